"""The levels that stand on the compiled kernel. It is loaded when one of them first has a choice to make."""

from random import Random

from allfives.kernel import cache
from allfives.rules.errors import AllFivesError
from allfives.rules.tiles import Play
from allfives.rules.view import View

_MONTE_CARLO_DEALS = 500


def require_numba(purpose: str) -> None:
    if not cache.has_numba():
        raise AllFivesError(f"{purpose} needs numba, which is not installed; easy and medium play without it")


def hard(view: View, random: Random) -> Play:
    """The value net's first impression."""
    cache.fill()
    from allfives.kernel import engine

    return _best(engine.glance(view))


def expert(view: View, random: Random) -> Play:
    """A search over deals that fit what it has seen."""
    cache.fill()
    from allfives.kernel import engine

    return next(iter(engine.rank(view, random.getrandbits(63), engine.Effort())))


def montecarlo(view: View, random: Random) -> Play:
    """The best mean margin over sampled deals, each finished by `greedy`."""
    cache.fill()
    from allfives.kernel import engine

    return _best(engine.greedy_margins(view, random.getrandbits(63), _MONTE_CARLO_DEALS))


def _best(merits: dict[Play, float]) -> Play:
    return max(merits, key=merits.__getitem__)
