"""Each trump's suits and ranks as tables, made from the rules. A trump is its place in `TRUMPS`, and indexes them."""

import numpy as np

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules.trumps import DOUBLES, SEVENS, TRUMPS, Trump, distance_from_seven
from allfives.native.compiling import inlined

from .tiles import NUMBER, bits_of

EVERY_TRUMP = tuple(TRUMPS.values())
DOUBLES_TRUMP, FOLLOW_ME, NELLO, SEVENS_TRUMP = map(list(TRUMPS).index, ("doubles", "none", "nello", "sevens"))
NO_SUIT = SEVENS
"""It has no tiles. A lead in sevens calls it, and it is the second suit of a tile that has only one."""

_SUITS = range(NO_SUIT + 1)


def _members(trump: Trump, suit: int) -> int:
    return bits_of(tile for tile in TILES if suit != NO_SUIT and trump.follows(tile, suit))


def _beats(trump: Trump, suit: int) -> list[int]:
    ranks = [trump.rank(tile, suit) for tile in TILES]
    above = {own: sum(1 << number for number, rank in enumerate(ranks) if rank > own) for own in set(ranks)}
    return [above[own] for own in ranks]


def _second_suit(trump: Trump, tile: Tile) -> int:
    return tile.low if tile.low != trump.calls(tile) and trump.follows(tile, tile.low) else NO_SUIT


def _from_the_top(trump: Trump) -> list[int]:
    trumps = sorted(filter(trump.is_trump, TILES), key=lambda tile: -trump.rank(tile, DOUBLES))
    return [NUMBER[tile] for tile in trumps] or [len(TILES)] * 7


CALLS = np.array([[trump.calls(tile) for tile in TILES] for trump in EVERY_TRUMP])
"""[trump, tile]: the suit that it calls when led."""
SECOND_SUIT = np.array([[_second_suit(trump, tile) for tile in TILES] for trump in EVERY_TRUMP])
"""[trump, tile]: the other suit that it follows."""
MEMBERS = np.array([[_members(trump, suit) for suit in _SUITS] for trump in EVERY_TRUMP])
"""[trump, suit]: the tiles that follow it."""
BEATS = np.array([[_beats(trump, suit) for suit in _SUITS] for trump in EVERY_TRUMP])
"""[trump, suit called, tile]: the tiles that would take the trick from it."""
TRUMP_TILES = np.array([bits_of(filter(trump.is_trump, TILES)) for trump in EVERY_TRUMP])
TRUMP_ORDER = np.array([_from_the_top(trump) for trump in EVERY_TRUMP])
"""[trump]: its seven tiles, highest first. With no trump suit, they are a number that is no tile's."""
_AT_DISTANCE = np.array([bits_of(tile for tile in TILES if distance_from_seven(tile) == far) for far in range(8)])


@inlined
def is_nello(trump: int) -> bool:
    return NELLO <= trump < SEVENS_TRUMP


@inlined
def nearest_to_seven(hand: int) -> int:
    for distance in range(8):
        if hand & _AT_DISTANCE[distance]:
            return int(hand & _AT_DISTANCE[distance])
    return 0


@inlined
def playable(trump: int, hand: int, called: int) -> int:
    """The tiles of a hand that may be played. On a lead, `called` is NO_SUIT."""
    if trump == SEVENS_TRUMP:
        return nearest_to_seven(hand)
    following = int(hand & MEMBERS[trump, called])
    return following if following else hand
