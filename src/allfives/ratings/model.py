"""A player's rating, and what one game does to it."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from allfives.core.shapes import Shape


class Rating(NamedTuple):
    mu: float
    sigma: float


class ShownRating(Shape):
    rating: int
    uncertainty: int
    provisional: bool


NEW = Rating(25.0, 25 / 3)


def of_level(game: str, level: str) -> Rating:
    """A CPU level's fixed point. `game` is a `GameType.name`."""
    return Rating(25.0, 0.1)


def after_game(game: str, sides: Sequence[Sequence[Rating]], ranks: Sequence[int]) -> list[list[Rating]]:
    """The ratings, by side, after a game. The lowest rank is the best, and sides may share one."""
    model = PlackettLuce()
    rated = model.rate([[model.rating(*each) for each in side] for side in sides], ranks=list(ranks))
    return [[Rating(each.mu, each.sigma) for each in side] for side in rated]


def shown(rating: Rating) -> ShownRating:
    return {"rating": round(60 * rating.mu), "uncertainty": round(120 * rating.sigma), "provisional": rating.sigma > 3}
