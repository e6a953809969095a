"""How much chance to win a play gave up, and when to search again for that. `findings` names the grades."""

from collections.abc import Callable, Mapping
from typing import Protocol, Self, TypeVar

from allfives.core.review.findings import INACCURACY

_NOISE = 2.0
"""A gap of fewer standard errors than this may be just sampling noise."""
_ABSOLUTE_PRECISION, _RELATIVE_PRECISION = 0.004, 0.1
"""The standard error wanted for a loss: 0.004, or a tenth of the loss if that is larger."""
_MOST_CONTENDERS = 3


class Estimate(Protocol):
    """What any game's search says of a play. A *ranking* has one for each play, best first."""

    @property
    def chance(self) -> float: ...
    @property
    def error(self) -> float:
        """The standard error of its gap to the best play."""

    def _replace(self, *, chance: float) -> Self: ...


P = TypeVar("P")
E = TypeVar("E", bound=Estimate)


def checked(ranking: dict[P, E], made: P, search: Callable[[tuple[P, ...], float], dict[P, E]]) -> dict[P, E]:
    """The ranking, after a second search if `made` may be costly. That compares it with the best few, on new deals.

    `search` is given those plays and the standard error that is wanted.
    """
    best = next(iter(ranking))
    gap, error = gap_and_error(ranking, made)
    precision = max(_ABSOLUTE_PRECISION, _RELATIVE_PRECISION * gap)
    if made == best or gap + _NOISE * error < INACCURACY * 0.75 or error <= precision:
        return ranking
    contenders = [play for play in ranking if is_as_good(ranking, play)][:_MOST_CONTENDERS]
    second = search(tuple(dict.fromkeys([*contenders, made])), precision)
    # The other plays keep their gaps to the best play from the first search.
    shift = second[best].chance - ranking[best].chance
    rest = {p: e._replace(chance=max(e.chance + shift, 0.0)) for p, e in ranking.items() if p not in second}
    return dict(sorted((second | rest).items(), key=lambda item: -item[1].chance))


def loss_of(ranking: Mapping[P, Estimate], made: P) -> float:
    """A gap that may be noise is capped, so that it is graded no worse than good."""
    gap, error = gap_and_error(ranking, made)
    return round(gap if gap > _NOISE * error else min(gap, INACCURACY - 0.001), 4)


def is_as_good(ranking: Mapping[P, Estimate], play: P, within: float = 0.002) -> bool:
    """Whether a play's gap to the best is no more than `within`, allowing for noise."""
    gap, error = gap_and_error(ranking, play)
    return gap <= within + _NOISE * error


def gap_and_error(ranking: Mapping[P, Estimate], play: P) -> tuple[float, float]:
    return next(iter(ranking.values())).chance - ranking[play].chance, ranking[play].error
