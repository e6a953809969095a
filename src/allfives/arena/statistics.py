"""A share of wins, with an interval that respects the pairing of games."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    games: int
    win_rate: float
    low: float
    high: float


def share(wins: Sequence[int], games_per_set: int) -> Share:
    """From the wins in each set of games that shared their deals: Wilson's 95% interval, at the effective sample size.

    The sets are independent and their games are not, so the variance is measured between sets. One imagined set won
    outright and one lost keep a short or lopsided match from claiming more than it knows.
    """
    rate = sum(wins) / (len(wins) * games_per_set)
    padded = [won / games_per_set for won in wins] + [0.0, 1.0]
    mean = sum(padded) / len(padded)
    variance = sum((each - mean) ** 2 for each in padded) / (len(padded) - 1)
    size = len(wins) * mean * (1 - mean) / variance
    centre = (rate + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    reach = _Z * math.sqrt(rate * (1 - rate) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return Share(
        len(wins) * games_per_set, rate, min(max(centre - reach, 0.0), rate), max(min(centre + reach, 1.0), rate)
    )
