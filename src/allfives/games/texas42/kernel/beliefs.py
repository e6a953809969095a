"""Sampling deals, uniformly from exactly those that fit every failure to follow and any plunge or splash.

It first counts the ways to deal each remainder of the unseen tiles, so no sample is ever rejected.
"""

from typing import Any

import numpy as np

from allfives.native.compiling import count_bits, inlined, inner, lowest_bit, record
from allfives.native.rng import Rng, random_fraction

from .position import PASS, PLUNGE, Position, unseen_by
from .tiles import DOUBLE_TILES

_DOUBLE_SPLITS = 3**7

BELIEFS = record(
    seat=np.int64,
    room=(np.int64, 3),  # how many tiles each other seat holds, clockwise from this one
    possible=(np.int64, 3),  # and which it could hold
    others=np.int64,  # how many of `tiles` are filled
    tiles=(np.int64, 21),  # the unseen tiles that are not doubles
    ways=(np.float64, (22, 8, 8)),  # [n, a, b]: the ways to deal the first n of those, a and b to the first two seats
    splits=np.int64,  # how many of the next two are filled
    split=(np.int64, (_DOUBLE_SPLITS, 2)),  # each way to deal the unseen doubles that fits, as the first two seats'
    deals=(np.float64, _DOUBLE_SPLITS),  # the number of deals with that way or an earlier one
)
Beliefs = Any


@inner
def count_deals(beliefs: Beliefs, position: Position, seat: int) -> float:
    """Prepare to sample what a seat cannot see, and return how many deals fit. It reads no other seat's tiles."""
    unseen, beliefs.seat = unseen_by(position, seat), seat
    for other in range(3):
        beliefs.room[other] = 7 - count_bits(position.played[seat + 1 + other & 3])
        beliefs.possible[other] = unseen & ~position.lacks[seat + 1 + other & 3]
    beliefs.others, left = 0, unseen & ~DOUBLE_TILES
    beliefs.ways[0, 0, 0] = 1
    while left:
        beliefs.tiles[beliefs.others] = lowest_bit(left)
        beliefs.others, left = beliefs.others + 1, left & left - 1
        for first in range(8):
            for second in range(8):
                to_first, to_second, to_third = _ways_by_seat(beliefs, beliefs.others, first, second)
                beliefs.ways[beliefs.others, first, second] = to_first + to_second + to_third
    return _split_doubles(beliefs, position, unseen & DOUBLE_TILES)


@inlined
def _ways_by_seat(beliefs: Beliefs, number: int, first: int, second: int) -> tuple[float, float, float]:
    """The ways to deal the first `number` tiles, by which seat gets the last of them."""
    tile, ways, possible = beliefs.tiles[number - 1], beliefs.ways, beliefs.possible
    return (
        ways[number - 1, first - 1, second] if first and possible[0] >> tile & 1 else 0.0,
        ways[number - 1, first, second - 1] if second and possible[1] >> tile & 1 else 0.0,
        ways[number - 1, first, second] if possible[2] >> tile & 1 else 0.0,
    )


@inner
def _split_doubles(beliefs: Beliefs, position: Position, doubles: int) -> float:
    """List the ways to deal the doubles. They are dealt apart because a plunge or a splash promises some."""
    beliefs.splits, total, first = 0, 0.0, doubles
    while first >= 0:
        second = rest = doubles & ~first
        while second >= 0:
            if (
                _may_hold(beliefs, position, 0, first)
                and _may_hold(beliefs, position, 1, second)
                and _may_hold(beliefs, position, 2, rest & ~second)
            ):
                room = beliefs.room
                total += beliefs.ways[beliefs.others, room[0] - count_bits(first), room[1] - count_bits(second)]
                beliefs.split[beliefs.splits, 0], beliefs.split[beliefs.splits, 1] = first, second
                beliefs.deals[beliefs.splits] = total
                beliefs.splits += 1
            second = second - 1 & rest if second else -1  # the next subset
        first = first - 1 & doubles if first else -1
    return total


@inlined
def _may_hold(beliefs: Beliefs, position: Position, other: int, doubles: int) -> bool:
    seat = beliefs.seat + 1 + other & 3
    promised = position.bids[seat] if PASS < position.bids[seat] <= PLUNGE else 0
    fits = not doubles & ~beliefs.possible[other] and count_bits(doubles) <= beliefs.room[other]
    return bool(fits and count_bits((doubles | position.played[seat]) & DOUBLE_TILES) >= promised)


@inner
def sample(beliefs: Beliefs, rng: Rng, position: Position) -> None:
    """Give the other three seats tiles. `position` is the one that `count_deals` had, or a copy."""
    pick, low, high = random_fraction(rng) * beliefs.deals[beliefs.splits - 1], 0, beliefs.splits - 1
    while low < high:
        middle = low + high >> 1
        low, high = (middle + 1, high) if beliefs.deals[middle] <= pick else (low, middle)
    first, second = beliefs.split[low, 0], beliefs.split[low, 1]
    first_room, second_room = beliefs.room[0] - count_bits(first), beliefs.room[1] - count_bits(second)
    for number in range(beliefs.others, 0, -1):
        to_first, to_second, to_third = _ways_by_seat(beliefs, number, first_room, second_room)
        pick = random_fraction(rng) * (to_first + to_second + to_third)
        is_first = int(pick < to_first)
        is_second = int(pick < to_first + to_second) - is_first
        first, first_room = first | is_first << beliefs.tiles[number - 1], first_room - is_first
        second, second_room = second | is_second << beliefs.tiles[number - 1], second_room - is_second
    seat = beliefs.seat
    position.hands[seat + 1 & 3], position.hands[seat + 2 & 3] = first, second
    position.hands[seat + 3 & 3] = unseen_by(position, seat) & ~(first | second)
