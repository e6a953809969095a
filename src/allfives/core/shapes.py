"""The base of every JSON shape. mypy checks the shapes, and the server describes them in /openapi.json."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypedDict

from allfives.core.game import GameRules, Options

if not TYPE_CHECKING:
    # Before Python 3.12, pydantic can describe only this TypedDict. With no server, the standard one will do.
    with suppress(ImportError):
        from typing_extensions import TypedDict


class Shape(TypedDict):
    pass


Shape.__pydantic_config__ = {"use_attribute_docstrings": True}  # type: ignore[attr-defined]


class RulesInForce(Shape):
    rules: str
    title: str
    options: Options
    rules_in_words: list[str]


class Sitter(Shape):
    name: str
    side: int


def sitters(rules: GameRules, names: Sequence[str]) -> list[Sitter]:
    return [{"name": names[seat], "side": rules.side(seat)} for seat in range(rules.players)]
