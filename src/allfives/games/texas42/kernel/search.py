"""`expert`'s search: every move is tried on the same likely deals, and the net plays each deal out.

Each move is measured by its gap to the net's favourite, the anchor, so that the luck of the deals cancels.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from allfives.native.compiling import Array, copy, entry, inlined, inner, new_record, record

from .from_view import replay
from .inference import Query, begin, next_deal
from .net import begin_turn, contract_odds, evaluate_move, level_of, logistic, value_scale
from .playouts import chance_without, play_out
from .position import BIDDING, PLAYING, POSITION, Position, play
from .score_model import hand_won
from .suits import SEVENS_TRUMP

TALLY = record(
    move=np.int64,
    value=np.float64,  # the net's
    is_live=np.bool_,
    # Weighted sums of its gaps to the anchor: in the chance to win the game, to win the hand, and in points.
    weight=np.float64,
    gaps=(np.float64, 3),
    # For the standard error: the sums of weight² times 1, the gap in the chance, and that gap squared.
    squares=(np.float64, 3),
    # The results.
    gap=np.float64,  # to the anchor, in the net's units
    error=np.float64,
    means=(np.float64, 3),
)
Tally = Any

_TRACE = 0.8  # λ for the playouts
_ROUND = 16  # deals between two looks at the tallies
_LEAST_DEALS = 48  # before a move is dropped
_SURE = 2.5  # standard errors
_TOO_SMALL = 0.004  # a gain in the chance to win the hand that is not worth looking for


class Effort(NamedTuple):
    work: int = 150_000
    """In runs of the net."""
    prunes: bool = True
    """Whether to drop moves that are clearly worse, and stop when one is left."""
    prior_deals: float = 60.0
    """The net's own value of a move counts for as much as this many deals."""


@entry
def net_values(query: Query, moves: Array, values: Array) -> float:
    """The net's value of each move. Returns what a value of 1 adds to the chance to win the game."""
    position, scratch, net, variant = new_record(POSITION), query.scratch[0], query.net[0], query.variant[0]
    replay(position, variant, query.history[0])
    if position.stage != PLAYING or position.trump != SEVENS_TRUMP:
        begin_turn(scratch, net, position, variant)
        for at in range(len(moves)):
            values[at] = evaluate_move(scratch, net, position, variant, moves[at])
    return value_scale(position, variant)[1]


@entry
def make_chances(query: Query, bid: int, trumps: Array, chances: Array) -> None:
    position = new_record(POSITION)
    replay(position, query.variant[0], query.history[0])
    position.turn = query.history[0].seat
    for at in range(len(trumps)):
        chances[at] = logistic(contract_odds(query.scratch[0], query.net[0], position, trumps[at], level_of(bid)))


@entry
def search(query: Query, effort: Effort, tallies: Array) -> None:
    """Fill in each tally's results, given its move and value. The first is the anchor."""
    scratch, position, own = query.scratch[0], new_record(POSITION), new_record(TALLY)
    begin(query)
    span = value_scale(query.sampler[0].position, query.variant[0])[1]
    for at in range(len(tallies)):
        tallies[at].is_live = True
    deals, is_open = 0, True
    while is_open:
        for _ in range(_ROUND):
            weight = next_deal(query, position)
            anchor = _try(query, position, tallies[0].move)
            _note(own, weight, anchor[0], anchor[1], anchor[2])
            for at in range(1, len(tallies)):
                if tallies[at].is_live:
                    chance, hand, points = _try(query, position, tallies[at].move)
                    _note(tallies[at], weight, chance - anchor[0], hand - anchor[1], points - anchor[2])
        deals += _ROUND
        for at in range(1, len(tallies)):
            _measure(tallies[at], tallies[at].value - tallies[0].value, span, effort.prior_deals)
        is_open = scratch.work < effort.work and (not effort.prunes or _drop_worse(tallies, deals) > 1)
    for at in range(len(tallies)):
        tally = tallies[at]
        for figure in range(3):
            tally.means[figure] = own.gaps[figure] / own.weight + (tally.gaps[figure] / tally.weight if at else 0.0)
        from_the_net = own.gaps[0] / own.weight + tally.gap * span - tally.means[0]
        tally.means[0] += from_the_net
        tally.means[1] += 0.0 if position.stage == BIDDING else from_the_net / span
        tally.error *= span


@inner
def _try(query: Query, position: Position, move: int) -> tuple[float, float, float]:
    after, variant, side = new_record(POSITION), query.variant[0], position.turn & 1
    copy(after, position)
    play(after, variant, move)
    luck = play_out(query.scratch[0], query.net[0], after, variant, position.turn, _TRACE)
    return chance_without(luck, after, variant, side), hand_won(after, side) - luck, float(after.points[side])


@inlined
def _note(tally: Tally, weight: float, chance: float, hand: float, points: float) -> None:
    tally.weight += weight
    tally.gaps[0] += weight * chance
    tally.gaps[1] += weight * hand
    tally.gaps[2] += weight * points
    tally.squares[0] += weight * weight
    tally.squares[1] += weight * weight * chance
    tally.squares[2] += weight * weight * chance * chance


@inner
def _measure(tally: Tally, nets_gap: float, span: float, prior_deals: float) -> None:
    mean, deals = tally.gaps[0] / tally.weight, tally.weight**2 / tally.squares[0]
    spread = max(tally.squares[2] - 2 * mean * tally.squares[1] + mean**2 * tally.squares[0], 0.0)
    share = deals / (deals + prior_deals)
    tally.gap = share * mean / span + (1 - share) * nets_gap
    # A rare deal may not have come up yet, so the error is never 0.
    tally.error = math.sqrt(share * (spread / (tally.weight * span) ** 2 + 0.25 / deals**2))


@inner
def _drop_worse(tallies: Array, deals: int) -> int:
    """Stop trying the moves that cannot be much better than the best. Returns how many are left."""
    best, live = 0, 0
    for at in range(len(tallies)):
        best = at if tallies[at].is_live and tallies[at].gap > tallies[best].gap else best
    for at in range(len(tallies)):
        tally = tallies[at]
        error = math.sqrt(tally.error**2 + tallies[best].error ** 2)
        sure = _SURE if deals >= _LEAST_DEALS else 2 * _SURE
        if at != best and tally.gap - tallies[best].gap + sure * error < _TOO_SMALL:
            tally.is_live = at == 0
        else:
            live += tally.is_live
    return live
