"""`hard` and `expert`, which use the compiled kernel. It is loaded when one of them first has a choice to make."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from allfives.core.tiles import TILES
from allfives.games.texas42 import kernel
from allfives.games.texas42.players import habits, medium
from allfives.games.texas42.players.position import Position
from allfives.games.texas42.rules import PASS, Bid, Move, Trump, View
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.options import partner_of

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Estimate

# What a move must gain, as a share of the hand, to be made in place of the one that a partner would expect.
_CAUSE_FOR_THE_NET = 0.015
_CAUSE_FOR_A_SEARCH = 0.005  # and a standard error
_MOST_CAUSE = 0.02
# The same, where a partner would think any other tile foolish.
_GOOD_CAUSE_FOR_THE_NET = 0.1
_GOOD_CAUSE_FOR_A_SEARCH = 0.06


def hard(view: View, random: Random) -> Move:
    """Take the move that the net rates highest, with no search."""
    moves = _considered(view)
    if len(moves) == 1:
        return moves[0]
    values = kernel.load("engine").instant(view)
    ranked = sorted(moves, key=lambda move: -values[move])
    cause = _GOOD_CAUSE_FOR_THE_NET if _habits_are_firm(view) else _CAUSE_FOR_THE_NET
    return _most_usual(view, [move for move in ranked if values[ranked[0]] - values[move] <= cause])


def expert(view: View, random: Random) -> Move:
    """Take the best move by a search over likely deals."""
    moves = _considered(view)
    if len(moves) == 1:
        return moves[0]
    engine = kernel.load("engine")
    ranked = engine.rank(view, random.getrandbits(63), engine.timely_effort(view), moves)
    if not _habits_are_firm(view):
        return preferred(view, ranked)
    least = next(iter(ranked.values())).chance - _GOOD_CAUSE_FOR_A_SEARCH * engine.swing(view)
    return _most_usual(view, [move for move, estimate in ranked.items() if estimate.chance >= least])


def preferred(view: View, ranked: Mapping[Move, "Estimate"]) -> Move:
    """Of the moves that are about as good as the first, the one that a good partner would make."""
    best, swing = next(iter(ranked.values())), kernel.load("engine").swing(view)
    near = [
        move
        for move, estimate in ranked.items()
        if best.chance - estimate.chance <= min(_CAUSE_FOR_A_SEARCH * swing + estimate.error, _MOST_CAUSE * swing)
    ]
    return _most_usual(view, near)


def _considered(view: View) -> tuple[Move, ...]:
    """The legal moves, less the bids that a partner would resent.

    A partner's bid of marks is left alone. The last to speak bids only what it must: for nello or sevens, 42.
    """
    if view.trump and view.trump.is_sevens:
        return (medium.in_sevens(view),)
    if view.stage == "bid" and view.bid and view.bid.points >= MARK and view.bidder == partner_of(view.seat or 0):
        return (PASS,)
    if view.stage != "bid" or view.seat != view.shaker:
        return view.legal
    bids = [bid for bid in view.legal if isinstance(bid, Bid)]
    least, mark = min(bid.points for bid in bids if bid != PASS), Bid("bid", MARK)
    allowed = {0, least}
    if mark in bids:
        trump = next(iter(kernel.load("engine").make_chances(view, mark)))
        allowed |= {MARK} if trump.is_nello or trump.is_sevens else set()
    return tuple(bid for bid in bids if bid.points in allowed)


def _habits_are_firm(view: View) -> bool:
    """They are only rules of thumb for the namer of trump on lead, and while a partner may yet take the trick."""
    if view.trump is None or view.trump.is_nello:
        return False
    position = Position(view)
    if not position.trick:
        return position.seat != position.namer
    return not (position.partner in position.later and position.may_beat(position.partner, position.best))


def _most_usual(view: View, near: list[Move]) -> Move:
    """`near` has moves that are about equal, best first."""
    if len(near) == 1:
        return near[0]
    if view.stage == "trump":
        return max((move for move in near if isinstance(move, Trump)), key=lambda it: sum(map(it.is_trump, view.hand)))
    if view.trump is None:
        return _plainest_bid(view, [bid for bid in near if isinstance(bid, Bid)])
    if view.trump.is_sevens:
        return usual if (usual := medium.in_sevens(view)) in near else near[0]
    if view.trump.is_nello:
        return near[0]
    habitual = {TILES[tile] for tile in habits.allowed(Position(view))}
    return next((tile for tile in near if tile in habitual), near[0])


def _plainest_bid(view: View, near: list[Bid]) -> Bid:
    """Leave the bid with a partner who has it, and bid the least when last to speak."""
    assert view.seat is not None
    if PASS in near and (near[0] == PASS or view.bidder == partner_of(view.seat)):
        return PASS
    bids = [bid for bid in near if bid != PASS]
    if view.seat != view.shaker:
        return bids[0]
    lowest = min(bids, key=lambda bid: bid.points)
    least = next(bid for bid in view.legal if isinstance(bid, Bid) and bid != PASS)
    return least if lowest.points < MARK else lowest
