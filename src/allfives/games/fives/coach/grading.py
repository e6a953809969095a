"""How much chance to win a play gave up, by the searches of All Fives. `core.review.grading` has the method."""

from typing import NamedTuple

from allfives.core.review.grading import checked, is_as_good, loss_of
from allfives.games.fives.kernel import engine
from allfives.games.fives.kernel.engine import Effort, Estimate
from allfives.games.fives.rules import Play, View
from allfives.games.fives.rules.layout import equal_plays

__all__ = ["Assessment", "Ranking", "assess", "is_as_good", "same_choice"]

_SECOND_SEARCH_WORK = 300_000

Ranking = dict[Play, Estimate]
"""Each of `view.choices` with its chance to win, best first."""


class Assessment(NamedTuple):
    ranking: Ranking
    loss: float


def same_choice(view: View, play: Play) -> Play:
    """The one of `view.choices` that leaves the same ends as a legal play."""
    return equal_plays(view.layout, play)[0]


def assess(view: View, made: Play, seed: int) -> Assessment:
    def search_again(plays: tuple[Play, ...], precision: float) -> Ranking:
        # With this margin the search does not try to separate near-equal plays, as their order changes no grade.
        effort = Effort(work=_SECOND_SEARCH_WORK, margin=3 * precision, precision=precision)
        return engine.rank(view, seed + 1, effort, plays)

    made = same_choice(view, made)
    ranking = checked(engine.rank(view, seed, Effort()), made, search_again)
    return Assessment(ranking, loss_of(ranking, made))
