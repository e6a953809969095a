"""The net's inputs for a tile: what the seat on turn knows, and what each tile that it could play would do."""

from math import comb

import numpy as np

from allfives.native.compiling import count_bits, inlined, inner

from .inputs import (
    BID_KINDS,
    HAND_ROWS,
    SIDE_KINDS,
    TILE_KINDS,
    Inputs,
    Rows,
    above,
    add,
    add_amount,
    add_flag,
    below,
    bid_kind,
    describe_hand,
    rank_of_best,
    side_kind,
    tile_kind,
    up_to,
)
from .position import Position, counts_points, needs, next_seat, unseen_by
from .suits import BEATS, CALLS, MEMBERS, SECOND_SUIT, TRUMP_TILES
from .tiles import COUNT, count_in
from .variant import Variant

_rows = Rows(HAND_ROWS)
_ROLE, _TRICKS, _NEED = _rows.take(16), _rows.take(14), _rows.take(2 * 43)
_BID, _FOR_POINTS, _TRUMPS_PLAYED, _OPEN = _rows.take(BID_KINDS), _rows.take(), _rows.take(16), _rows.take(24)
_KIND, _SIDE, _TILE, _ACT = _rows.take(TILE_KINDS), _rows.take(SIDE_KINDS), _rows.take(56), _rows.take(96)
_LEAD, _TRUMP_LEAD, _LEAD_FOLLOWERS, _KEPT = _rows.take(48), _rows.take(72), _rows.take(24), _rows.take(2 * 48)
_AFTER, _SETTLES, _MAY_BEAT, _MUST_BEAT = _rows.take(60), _rows.take(8), _rows.take(6), _rows.take(3)
_OURS, _OUR_POINTS, _THEIR_POINTS = _rows.take(4), _rows.take(), _rows.take()
_NEEDS, _COUNT_LEFT = _rows.take(2 * 4), _rows.take(2)
PLAY_ROWS = _rows.take()

_BANDS = np.array([7, 13, 23, 43])
# Hypergeometric: [pool, wanted, taken] is the chance that tiles taken from a pool include no wanted one.
_MISSES = np.array(
    [[[comb(max(p - w, 0), min(t, p)) / comb(p, min(t, p)) for t in range(8)] for w in range(22)] for p in range(22)],
    np.float32,
)


@inner
def describe_turn(inputs: Inputs, base: int, position: Position, variant: Variant) -> None:
    """The inputs that all of a turn's tiles share."""
    seat, trumps = position.turn, TRUMP_TILES[position.trump]
    describe_hand(inputs, base, position, position.trump)
    add(inputs, base + _ROLE + 4 * (seat - position.namer & 3) + (seat - position.leader & 3))
    add(inputs, base + _TRICKS + 2 * position.tricks + (seat - position.bidder & 1))
    for side in range(2):
        need = min(max(needs(position, seat + side & 1), 0), 42)
        add(inputs, base + _NEED + 43 * side + need)
        for band in range(4):  # these ramps let it learn of one number from its neighbours
            add_amount(inputs, base + _NEEDS + 4 * side + band, max(1 - need / _BANDS[band], 0.0) * 2)
    add_amount(inputs, base + _COUNT_LEFT, count_in(position.hands[seat]) / 10)
    add_amount(inputs, base + _COUNT_LEFT + 1, count_in(unseen_by(position, seat)) / 10)
    add(inputs, base + _BID + bid_kind(position.bids[position.bidder]))
    add_flag(inputs, base + _FOR_POINTS, counts_points(variant, position.bid))
    add(
        inputs,
        base + _TRUMPS_PLAYED + 8 * (seat == position.namer) + count_bits(position.played[position.namer] & trumps),
    )
    if position.stake:
        led = 0 if MEMBERS[position.trump, position.called] & trumps else 1 + (trumps >> position.best & 1)
        add(inputs, base + _OPEN + 6 * (position.taker - seat & 3) + 2 * led + (position.stake > 1))


@inner
def describe_tile(inputs: Inputs, base: int, position: Position, tile: int) -> None:
    seat, trump = position.turn, position.trump
    kept, unseen, trumps = position.hands[seat] & ~(1 << tile), unseen_by(position, seat), TRUMP_TILES[trump]
    is_trump, count = trumps >> tile & 1, COUNT[tile] // 5
    add(inputs, base + _KIND + tile_kind(trump, tile, unseen))
    add(inputs, base + _SIDE + side_kind(trump, tile, unseen))
    add(inputs, base + _TILE + 28 * is_trump + tile)
    called, best, taker = position.called, position.best, position.taker
    if not position.stake:
        called, best, taker = CALLS[trump, tile], tile, seat
        _describe_lead(inputs, base, position, tile, unseen)
    else:
        takes = BEATS[trump, called, best] >> tile & 1
        act = 0 if MEMBERS[trump, called] >> tile & 1 else 1 + is_trump
        add(inputs, base + _ACT + 24 * (taker - seat & 3) + 8 * act + 4 * takes + count)
        if takes:
            best, taker = tile, seat
    for which in range(2):
        suit = SECOND_SUIT[trump, tile] if which else CALLS[trump, tile]
        theirs = MEMBERS[trump, suit] & unseen
        if theirs:
            rank = rank_of_best(trump, suit, kept & MEMBERS[trump, suit], theirs)
            was_best = not above(trump, suit, tile) & kept
            shape = 2 * (2 * rank + was_best) + (count_bits(kept & MEMBERS[trump, suit]) > 1)
            add(inputs, base + _KEPT + 48 * is_trump + 3 * shape + min(count_in(theirs) // 5, 2))
    _describe_outcome(inputs, base, position, called, best, taker, max(position.stake, 1) + COUNT[tile])


@inlined
def _describe_lead(inputs: Inputs, base: int, position: Position, tile: int, unseen: int) -> None:
    trump, called = position.trump, CALLS[position.trump, tile]
    trumps, theirs = TRUMP_TILES[trump], MEMBERS[trump, called] & unseen
    higher = up_to(above(trump, called, tile) & unseen, 2)
    if trumps >> tile & 1:
        mine = up_to(position.hands[position.turn] & trumps, 4) - 1
        add(inputs, base + _TRUMP_LEAD + 24 * higher + 6 * mine + up_to(theirs, 5))
    else:
        add(inputs, base + _LEAD + 16 * higher + 4 * up_to(unseen & trumps, 3) + (position.turn - position.namer & 3))
    add(inputs, base + _LEAD_FOLLOWERS + 4 * up_to(theirs, 5) + min(count_in(theirs) // 5, 3))


@inlined
def _describe_outcome(
    inputs: Inputs, base: int, position: Position, called: int, best: int, taker: int, stake: int
) -> None:
    """How the trick stands after a tile, and roughly how likely each later seat is to take it."""
    seat, trump = position.turn, position.trump
    unseen, suit, beats = unseen_by(position, seat), MEMBERS[trump, called], BEATS[trump, called, best]
    ours, later = 1.0 - (taker - seat & 1), next_seat(position, seat)
    while later != position.leader:
        pool, held = unseen & ~position.lacks[later], 7 - position.tricks
        size, relation = count_bits(pool), (later - seat & 3) - 1
        is_void = _MISSES[size, count_bits(pool & suit), held]
        outranks = 1 - _MISSES[size, count_bits(pool & suit & beats), held]
        trumps_in = is_void - _MISSES[size, count_bits(pool & (suit | beats)), held]
        add_amount(inputs, base + _MAY_BEAT + relation, outranks)
        add_amount(inputs, base + _MAY_BEAT + 3 + relation, trumps_in)
        cannot_duck = _MISSES[size, count_bits(pool & below(trump, called, best)), held] - is_void
        add_amount(inputs, base + _MUST_BEAT + relation, cannot_duck)
        ours += (outranks + trumps_in) * ((relation & 1) - ours)
        later = next_seat(position, later)
    odds = 0 if ours <= 0 else 4 if ours >= 1 else 1 + int(3 * ours)
    add(inputs, base + _AFTER + 15 * (taker - seat & 3) + 3 * odds + min(stake // 5, 2))
    # Whether the trick would settle the hand for each side: as it is, with five or ten more, or not even then.
    we_lack, they_lack = needs(position, seat & 1) - stake, needs(position, ~seat & 1) - stake
    for_us, for_them = min(max(we_lack + 4, 0) // 5, 3), min(max(they_lack + 4, 0) // 5, 3)
    add_amount(inputs, base + _SETTLES + for_us, ours)
    add_amount(inputs, base + _SETTLES + 4 + for_them, 1 - ours)
    add_amount(inputs, base + _OURS + (seat - position.namer & 3), ours)
    add_amount(inputs, base + _OUR_POINTS, ours * stake / 10)
    add_amount(inputs, base + _THEIR_POINTS, (1 - ours) * stake / 10)
