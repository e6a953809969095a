"""What a request of the bot protocol is in any game: a line of JSON, whose fields each have a type."""

import json
from typing import Any, TypeVar, cast

from allfives.core.errors import AllFivesError

PROTOCOL = 1
MAX_LINE = 64 * 1024

T = TypeVar("T")
_KINDS = {int: "a whole number", str: "a string", bool: "true or false", list: "a list", dict: "an object"}


class BadRequestError(AllFivesError, ValueError):
    """A request that describes no position of the game."""


def parse_line(line: str | bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise BadRequestError("the line is not JSON") from None


def check_protocol(request: Any) -> None:
    if (protocol := field(request, "protocol", int)) != PROTOCOL:
        raise BadRequestError(f"protocol {protocol} is unknown; this release speaks protocol {PROTOCOL}")


def field(source: Any, name: str, kind: type[T]) -> T:
    if not isinstance(source, dict):
        raise BadRequestError("a request is a JSON object")
    if type(source.get(name)) is not kind:
        raise BadRequestError(f'"{name}" must be {_KINDS[kind]}' if name in source else f'"{name}" is missing')
    return cast(T, source[name])


def items(source: Any, name: str, kind: type[T]) -> tuple[T, ...]:
    items = field(source, name, list)
    if any(type(item) is not kind for item in items):
        raise BadRequestError(f'each item of "{name}" must be {_KINDS[kind]}')
    return tuple(items)
