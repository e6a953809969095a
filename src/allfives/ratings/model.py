"""A player's rating, and what one game does to it. web/lib/rating/update.js repeats this for a browser."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from allfives.core.shapes import Shape
from allfives.ratings import scale


class Rating(NamedTuple):
    """What is known of a player's strength: a mean and a standard deviation, in points. A sigma of 0 never moves."""

    mu: float
    sigma: float


class ShownRating(Shape):
    rating: int
    uncertainty: int
    """Half the width of a 95% interval."""
    provisional: bool


NEW = Rating(float(scale.START), float(scale.START_SIGMA))


def of_level(game: str, level: str) -> Rating:
    """A CPU level's fixed point. `game` is a `GameType.name`."""
    return Rating(float(scale.LEVEL_POINTS[game][level]), 0.0)


def after_game(game: str, sides: Sequence[Sequence[Rating]], ranks: Sequence[int]) -> list[list[Rating]]:
    """The ratings, by side, after a game. The sides with the lowest rank won, and the others lost.

    Places below the first are not told apart: in measured games they say next to nothing about strength.
    """
    if min(ranks) == max(ranks):
        return [list(side) for side in sides]
    spread = scale.SPREADS[game][seating_of(sides)]
    return [
        _side_after(side, [*sides[:number], *sides[number + 1 :]], rank == min(ranks), spread)
        for number, (side, rank) in enumerate(zip(sides, ranks, strict=True))
    ]


def seating_of(sides: Sequence[Sequence[object]]) -> str:
    """Such as `2v2`."""
    return "v".join(str(len(side)) for side in sides)


def shown(rating: Rating) -> ShownRating:
    uncertainty = _nearest(1.96 * rating.sigma)
    return {
        "rating": _nearest(rating.mu),
        "uncertainty": uncertainty,
        "provisional": uncertainty > scale.PROVISIONAL_ABOVE,
    }


def _side_after(side: Sequence[Rating], others: Sequence[Sequence[Rating]], won: bool, spread: float) -> list[Rating]:
    if not any(each.sigma for each in side):
        return list(side)
    # openskill adds up one beta squared for each side. Its own gamma would keep sigma far wider than the true error.
    model = PlackettLuce(beta=spread / math.sqrt(2), tau=scale.DRIFT, gamma=lambda *_: 1.0)
    teams = [[model.rating(*each) for each in side], [model.rating(*_as_one(others, spread))]]
    rated, _ = model.rate(teams, ranks=[0, 1] if won else [1, 0])
    rivals = [each.mu for other in others for each in other]
    return [
        Rating(_within_limits(old.mu, new.mu, rivals, won), min(new.sigma, NEW.sigma)) if old.sigma else old
        for old, new in zip(side, rated, strict=True)
    ]


def _as_one(sides: Sequence[Sequence[Rating]], spread: float) -> Rating:
    """A single opponent who is as hard to beat as all of these sides."""
    odds = [math.exp(sum(each.mu for each in side) / spread) for side in sides]
    sigmas = (each.sigma * part / sum(odds) for side, part in zip(sides, odds, strict=True) for each in side)
    return Rating(spread * math.log(sum(odds)), math.hypot(*sigmas))


def _within_limits(old: float, new: float, rivals: Sequence[float], won: bool) -> float:
    """A game moves a rating by a whole point, but not across so wide a gap that such points would add up for ever."""
    if won:
        return min(max(new, old + 1), max(old, max(rivals) + scale.WIDEST_GAP))
    if old > min(rivals) - scale.WIDEST_GAP:
        new = min(new, old - 1)
    return max(new, float(scale.LOWEST))


def _nearest(number: float) -> int:
    """Halves go up, as in JavaScript. `round` would show 1501.5 and 1502.5 alike."""
    return math.floor(number + 0.5)
