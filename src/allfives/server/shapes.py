"""A table's whole view, as /openapi.json describes it: the table's fields and its game's."""

from collections.abc import Callable
from typing import Any, Literal

from pydantic import ConfigDict, RootModel, TypeAdapter, with_config

from allfives.core.shapes import Shape
from allfives.games.fives import shapes as fives
from allfives.games.texas42 import shapes as texas42
from allfives.tables.view import TableFields


def _describing(*parts: type) -> Callable[[dict[str, Any]], None]:
    """pydantic does not find the docstrings of inherited fields."""

    def describe(schema: dict[str, Any]) -> None:
        for part in parts:
            for name, field in TypeAdapter(part).json_schema()["properties"].items():
                if "description" in field:
                    schema["properties"][name]["description"] = field["description"]

    return describe


@with_config(ConfigDict(json_schema_extra=_describing(TableFields, fives.HandFields, fives.GameFields)))
class View(TableFields, fives.GameFields):
    """What one seat, or a spectator, may know of an All Fives table. A spectator has no `seat` or `hand`."""

    game: Literal["fives"]  # type: ignore[misc]
    phase: fives.Phase  # type: ignore[misc]


@with_config(ConfigDict(json_schema_extra=_describing(TableFields, texas42.Texas42Hand)))
class Texas42View(TableFields, texas42.Texas42Fields):
    """What one seat, or a spectator, may know of a Texas 42 table. A spectator has no `seat` or `hand`."""

    game: Literal["texas-42"]  # type: ignore[misc]
    phase: texas42.Phase  # type: ignore[misc]


# A model builds its schema once. A bare union would be built again for each route, and slow the server's start.
class AnyView(RootModel[View | Texas42View]):
    """A view of a table of any game."""


class FinishedHands(Shape):
    hands: list[fives.HandFields] | list[texas42.Texas42Hand]
