"""What stands after a line's colon in a record of any game."""

import re
from collections.abc import Iterable

from allfives.core.notation import DASHES, NUMBER, Scanner, number_of
from allfives.core.tiles import Tile

PLAYS = re.compile(r"(?:plays?|played|leads?|led|lays?|laid)\s++")
"""A verb that may stand before a tile."""

_UNIT = r"(?:points?|pts?|holes?)(?![a-z])"
_VERB = r"(?:scores?|scored|scoring|pegs|for)(?![a-z]):?|[=+]"
_SCORE = re.compile(
    rf"\( ?(?:(?:{_VERB}) ?)?({NUMBER}) ?(?:{_UNIT})? ?\)|(?:{_VERB}) ?({NUMBER}) ?(?:{_UNIT})?|({NUMBER}) ?{_UNIT}"
)
_UNKNOWN = re.compile(r"[\[(]? ?(?:[?？][?？ ,]*+|unknown|not known) ?[\])]?\.?", re.IGNORECASE)


def take_score(scanner: Scanner) -> int | None:
    """Move past a score such as `scores 15`, `(15)` or `15 points`."""
    found = scanner.take(_SCORE)
    return number_of(found[1] or found[2] or found[3]) if found else None


def is_unknown(text: str) -> bool:
    return bool(_UNKNOWN.fullmatch(text))


def is_nothing(text: str) -> bool:
    return text.lower().strip("().") in ("none", "nothing", "empty", *DASHES)


def tile_list(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, sorted(tiles, reverse=True)))
