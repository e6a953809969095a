"""Each side's chance to win where a record starts and where it stops."""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import Protocol

from allfives.core.game import GameRules
from allfives.core.shapes import Shape

BySide = list[float | None]


class ReviewedHand(Protocol):
    @property
    def unknown_seats(self) -> frozenset[int]: ...


class ReviewedGame(Protocol):
    """What a review's shared code asks of any game."""

    @property
    def rules(self) -> GameRules: ...
    @property
    def hands(self) -> Sequence[ReviewedHand]: ...
    @property
    def scores(self) -> Sequence[int]: ...
    @property
    def winner(self) -> int | None: ...


class Odds(Shape):
    """By side, the chance to win where a record starts and where it stops. It is null if the tiles are not known."""

    start: BySide
    end: BySide


def even(rules: GameRules) -> BySide:
    return [1 / rules.sides] * rules.sides


def final_result(game: ReviewedGame) -> BySide | None:
    """Each side's chance at the end, if the game is over."""
    return None if game.winner is None else [float(side == game.winner) for side in range(game.rules.sides)]


def without_search(game: ReviewedGame, start: BySide | None) -> Odds | None:
    """The odds of a game that is over, if its start is known."""
    end = final_result(game)
    return Odds(start=start, end=end) if start and end else None


def of_seats(rules: GameRules, chances: Mapping[int, float]) -> BySide:
    """From the chances of some seats, each judged from its own tiles."""
    by_side = [[chances[seat] for seat in chances if rules.side(seat) == side] for side in range(rules.sides)]
    if all(by_side):
        return shares(list(map(mean, by_side)))
    return [round(mean(some), 4) if some else None for some in by_side]


def shares(chances: Sequence[float]) -> BySide:
    """Each side judges from its own tiles, so the chances must be scaled to add up to 1."""
    total = sum(chances)
    return [round(chance / total if total else 1 / len(chances), 4) for chance in chances]
