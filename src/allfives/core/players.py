"""Programs that play, in any game: a CPU at one of its levels, and what matches and bots ask of a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from allfives.core.errors import AllFivesError, IllegalPlayError, KernelError, quote

if TYPE_CHECKING:
    from allfives.core.game import GameType, Kernel, Level

M = TypeVar("M")


class UnknownLevelError(AllFivesError, ValueError):
    """A level that does not exist."""


def level_named(level: str, known: Mapping[str, "Level"], game: str = "") -> str:
    """A level's name as `known` spells it. `game` is the title of the one game whose levels those are."""
    name = level.strip().lower()
    if name not in known:
        lacking = f"{game} has no level" if game else "unknown level"
        raise UnknownLevelError(f"{lacking} {quote(level)}; the levels are {', '.join(known)}")
    return name


def is_warming_up(game: "GameType", level: str | None) -> bool:
    """Whether a level must wait for the game's kernel to be compiled, as it does once after an install."""
    known = game.bots.levels.get(level or "")
    return known is not None and known.compiled and game.kernel.is_warming_up()


class BaseCPU(Generic[M]):
    """What every game's `CPU` has: a level, and random numbers from a seed. M is the game's type of move."""

    def __init__(self, level: str, seed: int | None, known: Mapping[str, "Level"], game: str = "") -> None:
        self.level = level_named(level, known, game)
        self._level = known[self.level]
        self._random = Random(seed)

    def _check_can_play(self, kernel: "Kernel") -> None:
        if self._level.compiled and not kernel.is_available():
            raise KernelError(
                f"the level {self.level} needs numba, which is not installed; easy and medium play without it"
            )

    def _choose(self, view: Any) -> M:
        if not view.legal:
            raise IllegalPlayError("it is not this seat's turn")
        move: M = self._level.strategy(view, self._random)
        return move

    def __repr__(self) -> str:
        return f"CPU({self.level!r})"


class Bots(NamedTuple):
    """One game's part of matches and of the bot protocol. Each `Any` is that game's own rules, game, view or move."""

    levels: Mapping[str, "Level"]
    """Its levels and its yardsticks."""
    cpu: Callable[[str, int | None], Any]
    """Takes a level and a seed. The result has `level` and `choose(view)`."""
    new_game: Callable[[Any, int], Any]
    """Takes rules and a seed. The result deals for itself, and has `turn`, `view`, `apply`, `winner` and `hands`."""
    request_of: Callable[[Any], dict[str, Any]]
    view_of: Callable[[Any], Any]
    """The view that a parsed request describes, or a `BadRequestError`."""
    read_reply: Callable[[Any, str], Any]
    """The move that a bot means by some text, given its view. The move may still be illegal."""
    table_action: Callable[[Any, Any], dict[str, Any]] = lambda _, move: {"play": str(move)}
    """Takes a view and a move. Gives the action that makes it at a table, with any claim, and without `seq`."""
    table_call: Callable[[Mapping[str, Any]], dict[str, Any] | None] = lambda _: None
    """Takes a table's view, as JSON. Gives the action with which its seat answers another's move, if one is due."""
