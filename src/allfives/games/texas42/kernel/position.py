"""One hand as a mutable record: its legal moves, making one, and what it pays.

A move is a number whose meaning depends on the stage: a bid's points or one of the codes below, a trump, or a tile.
"""

from typing import Any

import numpy as np

from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.moves import LEAST_BID, MARK
from allfives.native.compiling import Array, copy, count_bits, inlined, inner, lowest_bit, new_record, record
from allfives.native.rng import Rng, random_below

from .suits import BEATS, CALLS, MEMBERS, NO_SUIT, SEVENS_TRUMP, is_nello, playable
from .tiles import ALL, COUNT, DOUBLE_TILES
from .variant import Variant

BIDDING, NAMING, PLAYING, OVER = range(4)
# The code of a splash or a plunge is the number of doubles that it needs, which is also its least number of marks.
NOT_YET, PASS, SPLASH, PLUNGE = -1, 0, DOUBLES_NEEDED["splash"], DOUBLES_NEEDED["plunge"]
NOBODY = -1
MOST_MOVES = 17  # a pass, 30 to 42, 84, a plunge and a splash

POSITION = record(
    hands=(np.int64, 4),  # the tiles still held
    played=(np.int64, 4),
    lacks=(np.int64, 4),  # the tiles that each seat's play has shown that it does not hold
    bids=(np.int64, 4),  # each seat's move in the bidding
    scores=(np.int64, 2),  # before this hand
    points=(np.int64, 2),
    stage=np.int64,
    turn=np.int64,
    shaker=np.int64,
    bidder=np.int64,
    bid=np.int64,  # in points
    namer=np.int64,  # the seat that names trump and leads first
    trump=np.int64,
    sitting_out=np.int64,
    tricks=np.int64,  # how many are complete
    leader=np.int64,
    called=np.int64,  # NO_SUIT before the lead
    best=np.int64,  # the tile that has the open trick so far
    taker=np.int64,  # and its seat
    stake=np.int64,  # the open trick's points, and 0 before the lead
    winner=np.int64,  # the side that made or set the bid, once that is settled
)
Position = Any


@inner
def start(position: Position, shaker: int, first_score: int, second_score: int) -> None:
    """Begin a hand in which nobody has tiles yet."""
    copy(position, new_record(POSITION))
    for seat in range(4):
        position.bids[seat] = NOT_YET
    position.scores[0], position.scores[1] = first_score, second_score
    position.shaker, position.turn, position.called = shaker, shaker + 1 & 3, NO_SUIT
    position.bidder = position.namer = position.sitting_out = position.winner = NOBODY


@inner
def deal(position: Position, rng: Rng) -> None:
    for seat in range(4):
        position.hands[seat] = 0
    for tile in range(28):
        seat, place = 0, random_below(rng, 28 - tile)
        while place >= 7 - count_bits(position.hands[seat]):
            place -= 7 - count_bits(position.hands[seat])
            seat += 1
        position.hands[seat] |= 1 << tile


@inlined
def unseen_by(position: Position, seat: int) -> int:
    played = position.played
    return int(ALL & ~(position.hands[seat] | played[0] | played[1] | played[2] | played[3]))


@inlined
def points_of_bid(position: Position, move: int) -> int:
    return int(MARK * max(move, position.bid // MARK + 1)) if SPLASH <= move <= PLUNGE else move


@inlined
def least_bid(position: Position) -> int:
    high: int = position.bid
    return high + MARK if high >= MARK else max(high + 1, LEAST_BID)


@inlined
def legal_tiles(position: Position) -> int:
    return playable(position.trump, position.hands[position.turn], position.called)


@inlined
def legal_trumps(position: Position, variant: Variant) -> int:
    is_any = position.bid >= MARK and position.namer == position.bidder
    return int(variant.mark_trumps if is_any else variant.trumps)


@inner
def list_moves(position: Position, variant: Variant, moves: Array) -> int:
    """Write the legal moves in the rules' order for bids and trumps, and return how many there are."""
    if position.stage == BIDDING:
        return _list_bids(position, variant, moves)
    listed, left = 0, legal_tiles(position) if position.stage == PLAYING else legal_trumps(position, variant)
    while left:
        moves[listed] = lowest_bit(left)
        listed, left = listed + 1, left & left - 1
    return listed


@inner
def _list_bids(position: Position, variant: Variant, moves: Array) -> int:
    moves[0] = PASS
    listed = 0 if variant.forced and position.turn == position.shaker and not position.bid else 1
    least = least_bid(position)
    for points in range(least, MARK + 1):
        moves[listed] = points
        listed += 1
    moves[listed] = max(least, 2 * MARK)
    listed += 1
    doubles = count_bits(position.hands[position.turn] & DOUBLE_TILES)
    if variant.plunge and doubles >= PLUNGE:
        moves[listed] = PLUNGE
        listed += 1
    if variant.splash and doubles >= SPLASH:
        moves[listed] = SPLASH
        listed += 1
    return listed


@inner
def play(position: Position, variant: Variant, move: int) -> None:
    """Make a legal move. The seat's tiles need not be known."""
    seat = position.turn
    if position.stage >= PLAYING:  # a record may go on after the hand is settled
        _play_tile(position, variant, move)
    elif position.stage == NAMING:
        position.trump, position.stage, position.leader = move, PLAYING, seat
        position.sitting_out = seat ^ 2 if is_nello(move) else NOBODY
    else:
        position.bids[seat], position.turn = move, seat + 1 & 3
        if move != PASS:
            position.bid = points_of_bid(position, move)
            position.bidder, position.namer = seat, seat ^ 2 if move <= PLUNGE else seat
        if seat == position.shaker:
            position.stage, position.turn = NAMING if position.bid else OVER, position.namer


@inlined
def _play_tile(position: Position, variant: Variant, tile: int) -> None:
    seat, trump = position.turn, position.trump
    position.hands[seat] &= ~(1 << tile)
    position.played[seat] |= 1 << tile
    if not position.stake:
        position.called, position.best, position.taker, position.stake = CALLS[trump, tile], tile, seat, 1
    elif BEATS[trump, position.called, position.best] >> tile & 1:
        position.best, position.taker = tile, seat
    if trump == SEVENS_TRUMP:
        position.lacks[seat] |= BEATS[trump, NO_SUIT, tile]
    elif not MEMBERS[trump, position.called] >> tile & 1:
        position.lacks[seat] |= MEMBERS[trump, position.called]
    position.stake += COUNT[tile]
    position.turn = next_seat(position, seat)
    if position.turn == position.leader:
        _end_trick(position, variant)


@inlined
def next_seat(position: Position, seat: int) -> int:
    return seat + 2 & 3 if seat + 1 & 3 == position.sitting_out else seat + 1 & 3


@inlined
def _end_trick(position: Position, variant: Variant) -> None:
    position.points[position.taker & 1] += position.stake
    position.turn = position.leader = position.taker
    position.tricks, position.called, position.stake = position.tricks + 1, NO_SUIT, 0
    side = position.bidder & 1
    if position.sitting_out != NOBODY:
        position.winner = 1 - side if position.points[side] else side if position.tricks == 7 else NOBODY
    else:
        position.winner = side if needs(position, side) <= 0 else 1 - side if needs(position, 1 - side) <= 0 else NOBODY
    if position.tricks == 7 or (position.winner != NOBODY and not counts_points(variant, position.bid)):
        position.stage = OVER


@inlined
def needs(position: Position, side: int) -> int:
    """The points that a side must still take to make or set a bid that is not nello."""
    bid = min(position.bid, MARK)
    return int((bid if side == position.bidder & 1 else MARK + 1 - bid) - position.points[side])


@inlined
def counts_points(variant: Variant, bid: int) -> bool:
    """Whether the points taken are scored, so that all seven tricks are played."""
    return bool(variant.by_points and bid < MARK)


@inlined
def award(variant: Variant, bid: int, is_made: bool, taken: int) -> tuple[int, int]:
    """What the bidders score, having taken this many points, and what the others do."""
    if counts_points(variant, bid):
        return (taken, MARK - taken) if is_made else (0, MARK - taken + bid)
    prize = bid if variant.by_points else max(bid // MARK, 1)
    return (prize, 0) if is_made else (0, prize)
