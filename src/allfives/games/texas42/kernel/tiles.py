"""A tile as its place in `TILES`, and a set of tiles as one integer with a bit for each."""

from collections.abc import Iterable

import numpy as np

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules.trumps import count_of
from allfives.native.compiling import count_bits, inlined

NUMBER = {tile: number for number, tile in enumerate(TILES)}


def bits_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << NUMBER[tile] for tile in tiles)


def tiles_of(bits: int) -> tuple[Tile, ...]:
    return tuple(tile for tile, number in NUMBER.items() if bits >> number & 1)


ALL = bits_of(TILES)
DOUBLE_TILES = bits_of(tile for tile in TILES if tile.is_double)
FIVE_COUNT, TEN_COUNT = (bits_of(tile for tile in TILES if count_of(tile) == count) for count in (5, 10))
COUNT = np.array([count_of(tile) for tile in TILES])
COUNT_TILES = np.array([NUMBER[tile] for tile in TILES if count_of(tile)])


@inlined
def count_in(tiles: int) -> int:
    return int(5 * count_bits(tiles & FIVE_COUNT) + 10 * count_bits(tiles & TEN_COUNT))
