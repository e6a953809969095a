"""How much chance to win a play gave up, and how long to search for that. `review.findings` names the grades."""

from typing import NamedTuple

from allfives.core.review.findings import INACCURACY
from allfives.games.fives.kernel import engine
from allfives.games.fives.kernel.engine import Effort, Estimate
from allfives.games.fives.rules import Play, View
from allfives.games.fives.rules.layout import equal_plays

_NOISE = 2.0
"""A gap of fewer standard errors than this may be just sampling noise."""

_SECOND_SEARCH_WORK = 300_000
_ABSOLUTE_PRECISION, _RELATIVE_PRECISION = 0.004, 0.1
"""The standard error wanted for a loss: 0.004, or a tenth of the loss if that is larger."""
_MOST_CONTENDERS = 3

Ranking = dict[Play, Estimate]
"""Each of `view.choices` with its chance to win, best first."""


class Assessment(NamedTuple):
    ranking: Ranking
    loss: float


def same_choice(view: View, play: Play) -> Play:
    """The one of `view.choices` that leaves the same ends as a legal play."""
    return equal_plays(view.layout, play)[0]


def assess(view: View, made: Play, seed: int) -> Assessment:
    """Find a play's loss. If it may be costly, a second search compares it with the best few on new deals."""
    made, ranking = same_choice(view, made), engine.rank(view, seed, Effort())
    best = next(iter(ranking))
    gap, error = _gap_and_error(ranking, made)
    precision = max(_ABSOLUTE_PRECISION, _RELATIVE_PRECISION * gap)
    if made != best and gap + _NOISE * error >= INACCURACY * 0.75 and error > precision:
        contenders = [play for play in ranking if is_as_good(ranking, play)][:_MOST_CONTENDERS]
        # With this margin the search does not try to separate near-equal plays, as their order changes no grade.
        effort = Effort(work=_SECOND_SEARCH_WORK, margin=3 * precision, precision=precision)
        second = engine.rank(view, seed + 1, effort, tuple(dict.fromkeys([*contenders, made])))
        # The other plays keep their gaps to the best play from the first search.
        shift = second[best].chance - ranking[best].chance
        rest = {p: e._replace(chance=max(e.chance + shift, 0.0)) for p, e in ranking.items() if p not in second}
        ranking = dict(sorted((second | rest).items(), key=lambda item: -item[1].chance))
        gap, error = _gap_and_error(ranking, made)
    # A gap that may be noise is capped, so that it is graded no worse than good.
    return Assessment(ranking, round(gap if gap > _NOISE * error else min(gap, INACCURACY - 0.001), 4))


def is_as_good(ranking: Ranking, play: Play, within: float = 0.002) -> bool:
    """Whether a play's gap to the best is no more than `within`, allowing for noise."""
    gap, error = _gap_and_error(ranking, play)
    return gap <= within + _NOISE * error


def _gap_and_error(ranking: Ranking, play: Play) -> tuple[float, float]:
    return next(iter(ranking.values())).chance - ranking[play].chance, ranking[play].error
