"""The net's sparse inputs, a list of (row of the first layer, amount), and the description of a hand of tiles.

Each name in capitals is the first row of a feature. Most are one-hot. Changing any of them needs new weights.
"""

from itertools import count
from typing import Any

import numpy as np

from allfives.native.compiling import count_bits, inlined, inner, lowest_bit, record

from .position import BIDDING, NOT_YET, PASS, PLUNGE, Position, unseen_by
from .suits import BEATS, CALLS, MEMBERS, NO_SUIT, SECOND_SUIT, TRUMP_ORDER, TRUMP_TILES, is_nello
from .tiles import COUNT, COUNT_TILES, DOUBLE_TILES, count_in

INPUTS = record(size=np.int64, rows=(np.int16, 320), amounts=(np.float32, 320))
Inputs = Any


class Rows:
    """Hands out rows of the first layer."""

    def __init__(self, first: int = 0) -> None:
        self._numbering = count(first)

    def take(self, number: int = 1) -> int:
        return min([next(self._numbering) for _ in range(number)])


TILE_KINDS, SIDE_KINDS, BID_KINDS = 36, 36, 14
_rows = Rows()
_BIAS, _KIND, _SIDE, _TILE = _rows.take(), _rows.take(TILE_KINDS), _rows.take(SIDE_KINDS), _rows.take(56)
_SUIT, _VOIDS, _WHICH_SUIT, _TRUMP = _rows.take(108), _rows.take(32), _rows.take(48), _rows.take(15)
_TRUMPS, _TRUMP_NUMBERS, _TRUMP_VOIDS, _COUNT = _rows.take(256), _rows.take(64), _rows.take(8), _rows.take(100)
_BIDS = _rows.take(3 * BID_KINDS)
HAND_ROWS = _rows.take()


@inlined
def add(inputs: Inputs, row: int) -> None:
    inputs.rows[inputs.size] = row
    inputs.amounts[inputs.size] = 1
    inputs.size += 1


@inlined
def add_amount(inputs: Inputs, row: int, amount: float) -> None:
    inputs.rows[inputs.size] = row
    inputs.amounts[inputs.size] = amount
    inputs.size += amount != 0


@inlined
def add_flag(inputs: Inputs, row: int, holds: bool) -> None:
    add_amount(inputs, row, 1.0 if holds else 0.0)


@inlined
def up_to(tiles: int, most: int) -> int:
    return int(min(count_bits(tiles), most))


@inlined
def above(trump: int, suit: int, tile: int) -> int:
    return int(MEMBERS[trump, suit] & BEATS[trump, suit, tile])


@inlined
def below(trump: int, suit: int, tile: int) -> int:
    return int(MEMBERS[trump, suit] & ~BEATS[trump, suit, tile] & ~(1 << tile))


@inlined
def rank_of_best(trump: int, suit: int, mine: int, theirs: int) -> int:
    """How many of their tiles of a suit, up to two, are above the best of mine. With none of mine it is 3."""
    rank = 3
    while mine:
        rank = min(rank, up_to(BEATS[trump, suit, lowest_bit(mine)] & theirs, 2))
        mine &= mine - 1
    return rank


@inlined
def bid_kind(move: int) -> int:
    """Not yet spoken, a pass, a splash, a plunge, each of 30 to 36, up to 41, one mark, or more."""
    if move <= PLUNGE:
        return 0 if move == NOT_YET else 1 if move == PASS else move - 1
    return move - 26 if move <= 36 else 11 if move < 42 else 12 if move == 42 else 13


@inlined
def tile_kind(trump: int, tile: int, unseen: int) -> int:
    """Whether it is a trump, a double or an off, how many unseen tiles of its suit are higher, and its count."""
    kind = 0 if TRUMP_TILES[trump] >> tile & 1 else 1 if DOUBLE_TILES >> tile & 1 else 2
    return int(12 * kind + 3 * up_to(above(trump, CALLS[trump, tile], tile) & unseen, 3) + COUNT[tile] // 5)


@inlined
def side_kind(trump: int, tile: int, unseen: int) -> int:
    """In nello, the unseen tiles under it in each suit. Otherwise its rank in its second, and the count at risk."""
    first, second = CALLS[trump, tile], SECOND_SUIT[trump, tile]
    if is_nello(trump):
        in_second = up_to(below(trump, second, tile) & unseen, 4) if MEMBERS[trump, second] & unseen else 5
        return 6 * (up_to(below(trump, first, tile) & unseen, 4) if MEMBERS[trump, first] & unseen else 5) + in_second
    rank = 3 if second == NO_SUIT else up_to(above(trump, second, tile) & unseen, 2)
    at_risk = min(count_in(MEMBERS[trump, first] & unseen) // 5, 3)
    return int(8 * rank + 2 * at_risk + (above(trump, first, tile) & unseen != 0))


@inlined
def _holders(position: Position, tiles: int) -> int:
    """A bit for each other seat, clockwise, that could hold one of some unseen tiles."""
    seat, lacks = position.turn, position.lacks
    left, partner, right = tiles & ~lacks[seat + 1 & 3], tiles & ~lacks[seat ^ 2], tiles & ~lacks[seat + 3 & 3]
    return int((left != 0) + 2 * (partner != 0) + 4 * (right != 0))


@inner
def describe_hand(inputs: Inputs, base: int, position: Position, trump: int) -> None:
    """The tiles of the seat on turn under a trump, and what it knows of the others'. `base` is added to each row."""
    seat = position.turn
    hand, unseen, trumps = position.hands[seat], unseen_by(position, seat), TRUMP_TILES[trump]
    add(inputs, base + _BIAS)
    add(inputs, base + _TRUMP + trump)
    left = hand
    while left:
        tile, left = lowest_bit(left), left & left - 1
        add(inputs, base + _KIND + tile_kind(trump, tile, unseen))
        add(inputs, base + _SIDE + side_kind(trump, tile, unseen))
        add(inputs, base + _TILE + 28 * (trumps >> tile & 1) + tile)
    for suit in range(NO_SUIT):
        mine, theirs = MEMBERS[trump, suit] & hand & ~trumps, MEMBERS[trump, suit] & unseen & ~trumps
        if theirs:
            best = min(rank_of_best(trump, suit, mine, theirs), 2)
            shape, at_risk = 3 * up_to(mine, 2) + best, min(count_in(theirs) // 5, 2)
            add(inputs, base + _SUIT + 12 * shape + 3 * (up_to(theirs, 4) - 1) + at_risk)
            add(inputs, base + _WHICH_SUIT + 6 * suit + 2 * up_to(mine, 2) + (theirs & DOUBLE_TILES != 0))
            holders = _holders(position, theirs)
            add_flag(inputs, base + _VOIDS + 4 * holders + 2 * (mine != 0) + (at_risk != 0), holders != 7)
    if trumps:
        order = 1  # a bit for each trump not yet played, from the top, which is set if it is mine
        for place in range(7):
            tile = TRUMP_ORDER[trump, place]
            order = order << ((hand | unseen) >> tile & 1) | hand >> tile & 1
        add(inputs, base + _TRUMPS + order)
        add(inputs, base + _TRUMP_NUMBERS + 8 * count_bits(hand & trumps) + count_bits(unseen & trumps))
        add(inputs, base + _TRUMP_VOIDS + _holders(position, unseen & trumps))
    for place in range(5):
        tile = COUNT_TILES[place]
        where = _holders(position, 1 << tile) if unseen >> tile & 1 else 8 + (hand >> tile & 1)
        add(inputs, base + _COUNT + 20 * place + 10 * (trumps >> tile & 1) + where)
    for other in range(3):
        move = position.bids[seat + 1 + other & 3]
        # A bid stands only if the later seats pass, so it is judged as if they had.
        add(
            inputs,
            base + _BIDS + BID_KINDS * other + bid_kind(PASS if position.stage == BIDDING and move < 0 else move),
        )
