import numpy as np
from numba import njit

from allfives.native.compiling import inner
from allfives.native.rng import RNG, random_fraction


def split_mix(seed, count):
    for step in range(1, count + 1):
        mixed = (seed + step * 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        yield ((mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64 >> 32) / 2**32


@inner
def tosses(rng, weights):
    """A bit for each toss. With signed arithmetic in the generator, this loop was compiled to give all ones."""
    found, at = 0, int(random_fraction(rng) * 3)
    for number in range(len(weights) - 1, 0, -1):
        toss = int(random_fraction(rng) * weights[at] < 0.5)
        found, at = found | toss << number, at + toss & 3
    return found


def test_a_tight_loop_gets_the_numbers_of_splitmix64():
    rng = np.zeros(1, RNG)
    rng["state"] = 7
    _, *numbers = split_mix(7, 50)
    found = njit(lambda rngs, weights: tosses(rngs[0], weights))(rng, np.ones(50))
    assert found == sum((number < 0.5) << 49 - at for at, number in enumerate(numbers))
