"""A trump's suits and ranks as bit masks, in which bit n stands for `TILES[n]`. They keep a CPU's move quick."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules.trumps import TRUMPS, count_of

NUMBER = {tile: number for number, tile in enumerate(TILES)}
ALL = (1 << len(TILES)) - 1
COUNT = tuple(count_of(tile) for tile in TILES)
COUNT_TILES = tuple(tile for tile, count in enumerate(COUNT) if count)
DOUBLES = sum(1 << number for tile, number in NUMBER.items() if tile.is_double)
_SUITS = range(8)  # blanks to sixes, then doubles


class Suits(NamedTuple):
    trumps: int
    calls: tuple[int, ...]
    """The suit that each tile calls."""
    members: tuple[int, ...]
    """The tiles that follow each suit."""
    suits_of: tuple[tuple[int, ...], ...]
    """The suits that each tile follows."""
    beats: tuple[tuple[int, ...], ...]
    """By the suit called and then by tile, the tiles that would take the trick from it."""
    ranked: tuple[tuple[int, ...], ...]
    """Each suit's tiles, highest first."""

    def higher(self, tile: int, suit: int) -> int:
        """The tiles of a suit that outrank one."""
        return self.beats[suit][tile] & self.members[suit]


@cache
def suits_for(name: str) -> Suits:
    """The masks of any trump but sevens, which has no suits."""
    trump = TRUMPS[name]
    numbers = range(len(TILES))
    members = tuple(mask_of(tile for tile in TILES if trump.follows(tile, suit)) for suit in _SUITS)
    ranks = [[trump.rank(tile, suit) for tile in TILES] for suit in _SUITS]
    return Suits(
        trumps=mask_of(filter(trump.is_trump, TILES)),
        calls=tuple(map(trump.calls, TILES)),
        members=members,
        suits_of=tuple(tuple(suit for suit in _SUITS if members[suit] >> tile & 1) for tile in numbers),
        beats=tuple(tuple(sum(1 << n for n in numbers if rank[n] > own) for own in rank) for rank in ranks),
        ranked=tuple(tuple(sorted(tiles_in(members[s]), key=ranks[s].__getitem__, reverse=True)) for s in _SUITS),
    )


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << NUMBER[tile] for tile in tiles)


def tiles_in(mask: int) -> list[int]:
    tiles = []
    while mask:
        lowest = mask & -mask
        tiles.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tiles


def count_in(mask: int) -> int:
    return sum(COUNT[tile] for tile in COUNT_TILES if mask >> tile & 1)
