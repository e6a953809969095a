"""What tends to follow a move or a moment, as means over likely deals that the net plays out."""

import numpy as np

from allfives.native.compiling import Array, copy, entry, inner, new_record, record

from .inference import Query, begin, next_deal
from .playouts import chance_without, net_move, play_out
from .position import OVER, PLAYING, POSITION, Position, deal, play, start
from .score_model import hand_won
from .suits import MEMBERS, TRUMP_TILES
from .tiles import COUNT_TILES

TOTALS = record(
    weight=np.float64,
    hand=np.float64,
    points=np.float64,
    trick=np.float64,
    trumped=np.float64,
    next_trick=np.float64,
    stands=np.float64,
    taken=(np.float64, (2, 5)),  # each count tile: by the seat's side, and by the other
)

_TRACE = 0.5  # λ. A chance that is not compared with another gains more from the net's steadiness


@entry
def forecasts(query: Query, moves: Array, deals: int, totals: Array) -> None:
    position, after = new_record(POSITION), new_record(POSITION)
    begin(query)
    for _ in range(deals):
        weight = next_deal(query, position)
        for at in range(len(moves)):
            copy(after, position)
            _follow(query, after, moves[at], weight, totals[at])


@inner
def _follow(query: Query, position: Position, move: int, weight: float, total: Array) -> None:
    variant, seat, first_trick, on_table = query.variant[0], position.turn, position.tricks, 0
    history, side = query.history[0], seat & 1
    # Count that was taken before this move is found by playing the hand again.
    hands = position.hands[0], position.hands[1], position.hands[2], position.hands[3]
    start(position, history.shaker, history.scores[0], history.scores[1])
    for each in range(4):
        position.hands[each] = hands[each]
    step = 0
    while position.stage != OVER:
        if step > history.steps:
            move = net_move(query.scratch[0], query.net[0], position, variant)[0]
        made = history.moves[step] if step < history.steps else move
        trick, called, step = position.tricks, position.called, step + 1
        on_table |= 1 << made if position.stage == PLAYING else 0
        play(position, variant, made)
        if position.tricks > trick:
            is_ours, trumps = position.taker & 1 == side, TRUMP_TILES[position.trump]
            for place in range(5):
                total.taken[0 if is_ours else 1, place] += weight * (on_table >> COUNT_TILES[place] & 1)
            is_trumped = trumps >> position.best & 1 == 1 and not MEMBERS[position.trump, called] & trumps
            total.trick += weight * (is_ours and trick == first_trick)
            total.trumped += weight * (is_trumped and not is_ours and trick == first_trick)
            total.next_trick += weight * (is_ours and trick == first_trick + 1)
            on_table = 0
    total.weight += weight
    total.hand += weight * hand_won(position, side)
    total.points += weight * position.points[side]
    total.stands += weight * (position.bidder == seat)


@entry
def expected_chance(query: Query, deals: int, is_dealt: int) -> float:
    """The seat's chance to win the game. Unless `is_dealt`, that is before the deal, whatever its own tiles."""
    position, scratch, history = new_record(POSITION), query.scratch[0], query.history[0]
    total, weights, weight = 0.0, 0.0, 1.0
    if is_dealt:
        begin(query)
    for _ in range(deals):
        if is_dealt:
            weight = next_deal(query, position)
        else:
            start(position, history.shaker, history.scores[0], history.scores[1])
            deal(position, scratch.rng)
        luck = play_out(scratch, query.net[0], position, query.variant[0], history.seat, _TRACE)
        total += weight * chance_without(luck, position, query.variant[0], history.seat & 1)
        weights += weight
    return total / weights
