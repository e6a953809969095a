"""Seven tiles as a bidder sizes them up under one trump: trumps, winners, offs, and the count at risk."""

from collections.abc import Sequence
from typing import NamedTuple

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules.trumps import DOUBLES, Trump, by_suit, count_of, distance_from_seven

_COUNT_TILES = sorted(filter(count_of, TILES), key=lambda tile: (count_of(tile), tile), reverse=True)
_SUITS = range(DOUBLES + 1)
_FAR_FROM_SEVEN = 2
"""Ten tiles are nearer than this, so one of them is likely to meet it."""


class Holding(NamedTuple):
    trump: Trump
    trumps: tuple[Tile, ...]
    """From the top down."""
    winners: tuple[Tile, ...]
    offs: tuple[Tile, ...]
    at_risk: tuple[Tile, ...]
    missing: tuple[Tile, ...]
    """The trumps in the other hands, from the top down."""

    @property
    def top_trumps(self) -> int:
        """How many of its trumps outrank every missing one."""
        if not self.missing:
            return len(self.trumps)
        return sum(_outranks(self.trump, tile, self.missing[0]) for tile in self.trumps)

    @property
    def count_at_risk(self) -> int:
        return sum(map(count_of, self.at_risk))


def holding_of(hand: Sequence[Tile], trump: Trump) -> Holding:
    unseen = by_suit((tile for tile in TILES if tile not in hand), trump)
    trumps = tuple(filter(trump.is_trump, by_suit(hand, trump)))
    rest = [tile for tile in by_suit(hand, trump) if tile not in trumps]
    if trump.is_sevens:
        offs = tuple(tile for tile in rest if distance_from_seven(tile) >= _FAR_FROM_SEVEN)
    elif trump.is_nello:
        offs = tuple(tile for tile in rest if any(_is_exposed(trump, tile, suit, hand) for suit in _SUITS))
    else:
        offs = tuple(tile for tile in rest if _is_beaten(trump, tile, trump.calls(tile), unseen))
    winners = tuple(tile for tile in rest if tile not in offs)
    holding = Holding(trump, trumps, winners, offs, (), tuple(filter(trump.is_trump, unseen)))
    if trump.is_sevens or trump.is_nello:
        return holding
    return holding._replace(at_risk=tuple(tile for tile in _COUNT_TILES if _is_at_risk(holding, tile, hand, unseen)))


def _is_exposed(trump: Trump, tile: Tile, suit: int, hand: Sequence[Tile]) -> bool:
    """In nello, whether both opponents can still play under a tile once the hand's lower ones of the suit are gone."""
    if not trump.follows(tile, suit):
        return False
    lower = [each for each in TILES if 0 < trump.rank(each, suit) < trump.rank(tile, suit)]
    theirs = [each for each in lower if each not in hand]
    guards = len(lower) - len(theirs)
    # A tile calls its higher half, so not every low tile of a suit can lead it.
    leads = sum(trump.calls(each) == suit for each in theirs)
    return leads > guards and len(theirs) >= 2 * (guards + 1)


def _outranks(trump: Trump, tile: Tile, other: Tile) -> bool:
    called = trump.calls(other)
    return trump.rank(tile, called) > trump.rank(other, called)


def _is_beaten(trump: Trump, tile: Tile, suit: int, unseen: Sequence[Tile]) -> bool:
    return any(trump.follows(other, suit) and trump.rank(other, suit) > trump.rank(tile, suit) for other in unseen)


def _is_at_risk(holding: Holding, count: Tile, hand: Sequence[Tile], unseen: Sequence[Tile]) -> bool:
    """An off that counts; a missing trump that the hand cannot draw; or a tile that can follow to an off's trick."""
    trump = holding.trump
    if count in hand:
        return count in holding.offs
    if trump.is_trump(count):
        return not holding.top_trumps or sum(_outranks(trump, tile, count) for tile in holding.trumps) < 2
    for suit in (suit for suit in _SUITS if trump.follows(count, suit)):
        held = [tile for tile in hand if trump.follows(tile, suit)]
        has_top = any(not _is_beaten(trump, tile, suit, unseen) for tile in held)
        # An off's lower half matters only when another seat leads that suit, and the top tile then takes the trick.
        if any(tile in holding.offs and (trump.calls(tile) == suit or not has_top) for tile in held):
            return True
    return False
