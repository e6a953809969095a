"""The reasons for bids, passes and trumps."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from allfives.games.texas42.coach.bidding.bids import fault_of_bid, why_bid
from allfives.games.texas42.coach.bidding.trumps import fault_of_trump, why_trump
from allfives.games.texas42.rules import Bid, Move, Trump, View

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Estimate


def why(
    view: View,
    names: Sequence[str],
    best: Move,
    rival: Move | None,
    seed: int,
    shown: "Mapping[Move, Estimate] | None" = None,
) -> str:
    """Why `best` beats `rival`. A chance that is also in the ranking `shown` is quoted from it."""
    if isinstance(best, Trump):
        return why_trump(view, best, rival if isinstance(rival, Trump) else None)
    assert isinstance(best, Bid)
    return why_bid(view, names, best, rival if isinstance(rival, Bid) else None, seed, shown)


def what_goes_wrong(view: View, names: Sequence[str], move: Move, best: Move, seed: int) -> str:
    """What is wrong with `move`, without a word on what `best` is."""
    if isinstance(move, Trump):
        return fault_of_trump(view, move)
    assert isinstance(move, Bid) and isinstance(best, Bid)
    return fault_of_bid(view, names, move, best, seed)
