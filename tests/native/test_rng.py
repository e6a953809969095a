import numpy as np

from allfives.native.compiling import inner
from allfives.native.rng import RNG, random_fraction


def split_mix(seed, count):
    for step in range(1, count + 1):
        mixed = (seed + step * 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        yield ((mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64 >> 32) / 2**32


@inner
def total(rng, count):
    """Nothing else in this loop writes to memory, so the compiler is free to reason about the state."""
    found = 0.0
    for _ in range(count):
        found += random_fraction(rng)
    return found


def test_a_tight_loop_gets_the_numbers_of_splitmix64():
    from numba import njit

    rng = np.zeros(1, RNG)
    rng["state"] = 7
    assert njit(lambda rngs, count: total(rngs[0], count))(rng, 50) == sum(split_mix(7, 50))
