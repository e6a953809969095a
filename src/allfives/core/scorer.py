"""What a scorecard asks of a game. An `Any` is the game's own type of rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from allfives.core.errors import InvalidError

MAX_POINTS = 500
PARTNERS_JOINED_BY = " & "

Facts = dict[str, Any]
"""What happened, as JSON in a game's own terms, such as who bid what."""
Carry = Callable[[Facts | None], Facts | None]
"""From the facts that a card begins with to those that it ends with. An evening's first card begins with None."""


class Line(Protocol):
    """An entry of a card."""

    @property
    def side(self) -> int: ...
    @property
    def points(self) -> int: ...
    @property
    def pips(self) -> int | None: ...
    @property
    def ends_hand(self) -> bool: ...
    @property
    def note(self) -> str: ...
    @property
    def facts(self) -> Facts | None: ...


class Worth(NamedTuple):
    """The entry that some facts make."""

    side: int
    points: int
    ends_hand: bool
    facts: Facts
    """As they are stored."""


class Row(NamedTuple):
    """A game's part of an entry's row in a spreadsheet."""

    has_side: bool
    """False if the entry has a side only because every entry must."""
    cells: Sequence[str | int | None]


class Scorer(Protocol):
    """A scorecard's arithmetic."""

    COLUMNS: Sequence[str]
    """The headings of a `Row`'s cells."""
    NAMES_PARTNERS: bool
    """Whether a side called `Ann & Cy` is two names, each of which may have the full length."""

    def points_of(self, rules: Any, points: int | None, pips: int | None) -> int:
        """What an entry of points or pips is worth, or a `RefusedError`."""

    def worth_of(self, rules: Any, facts: Mapping[str, Any]) -> Worth:
        """What an entry of facts is worth, or a `RefusedError`."""

    def awards(self, rules: Any, scores: Sequence[int], entry: Line) -> Sequence[int]:
        """By side, what an entry adds to these scores."""

    def winner(self, rules: Any, scores: Sequence[int], entry: Line) -> int | None:
        """The side that has won, once an entry has brought the scores to these."""

    def carry(self, entries: Sequence[Line]) -> Carry:
        """What the entries tell besides the scores. It is cached for many cards, so it must not hold the entries."""

    def rows(self, sides: Sequence[str], entries: Sequence[Line], before: Facts | None) -> Iterator[Row]:
        """`before` is the facts that the card begins with."""


def checked_points(points: int) -> int:
    if not 0 <= points <= MAX_POINTS:
        raise InvalidError("bad_points", f"Points are from 0 to {MAX_POINTS}.")
    return points


def for_one_side(scores: Sequence[int], side: int, points: int) -> list[int]:
    """The awards of an entry that pays only its own side."""
    return [points if each == side else 0 for each in range(len(scores))]
