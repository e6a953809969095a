"""A CPU player of a named level."""

from collections.abc import Callable
from random import Random

from allfives.players import simple
from allfives.rules.errors import AllFivesError, IllegalPlayError, quote
from allfives.rules.tiles import Play
from allfives.rules.view import View

LEVELS = {
    "easy": "A beginner, who overlooks some scores.",
    "medium": "Takes every point that it can see.",
}
"""The levels that a table offers, weakest first, each with a line for players."""

_STRATEGIES: dict[str, Callable[[View, Random], Play]] = {"easy": simple.beginner, "medium": simple.greedy}
_EASY_SPEAKS_UP = 0.75


class UnknownLevelError(AllFivesError, ValueError):
    """A level that does not exist."""


class CPU:
    """A computer player. It is given only a view, and the same seed gives the same plays."""

    def __init__(self, level: str = "medium", seed: int | None = None) -> None:
        self.level = level.strip().lower()
        if self.level not in _STRATEGIES:
            raise UnknownLevelError(f"unknown level {quote(level)}; the levels are {', '.join(_STRATEGIES)}")
        self._random = Random(seed)

    def choose(self, view: View) -> Play:
        """The play that it makes from this view."""
        if not view.legal:
            raise IllegalPlayError("it is not this seat's turn")
        return _STRATEGIES[self.level](view, self._random)

    def speaks_up(self) -> bool:
        """In Muggins, whether it makes the claim or call that is open to it. Only `easy` ever misses one."""
        return self.level != "easy" or self._random.random() < _EASY_SPEAKS_UP

    def __repr__(self) -> str:
        return f"CPU({self.level!r})"
