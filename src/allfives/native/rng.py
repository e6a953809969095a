"""A fast seeded random number generator, SplitMix64, for sampled deals. Real deals never come from here."""

from typing import Any

import numpy as np

from allfives.native.compiling import Array, inlined, record

RNG = record(state=np.int64)
Rng = Any

_STEP, _MIX_1, _MIX_2 = (n - 2**64 for n in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


@inlined
def wrapping_product(left: int, right: int) -> int:
    """The low 64 bits. The compiler assumes that signed numbers never overflow, and miscompiles loops where they do."""
    product: Any = np.int64(np.uint64(left) * np.uint64(right))
    return int(product)


@inlined
def _bits(rng: Rng) -> int:
    """32 random bits. The integers are signed, so each mask clears the sign bits that its shift brought in."""
    rng.state = np.int64(np.uint64(rng.state) + np.uint64(_STEP))  # unsigned, as in `wrapping_product`
    mixed: int = rng.state
    mixed = wrapping_product(mixed ^ (mixed >> 30 & (1 << 34) - 1), _MIX_1)
    mixed = wrapping_product(mixed ^ (mixed >> 27 & (1 << 37) - 1), _MIX_2)
    return mixed >> 32 & 0xFFFFFFFF


@inlined
def random_below(rng: Rng, limit: int) -> int:
    return _bits(rng) * limit >> 32


@inlined
def random_fraction(rng: Rng) -> float:
    """From 0 up to, but not including, 1."""
    return _bits(rng) / 2.0**32


@inlined
def shuffle(rng: Rng, tiles: Array, start: int, stop: int) -> None:
    for last in range(stop - 1, start, -1):
        other = start + random_below(rng, last - start + 1)
        tiles[last], tiles[other] = tiles[other], tiles[last]
