"""Fits the levels' points and the seatings' spreads to the matches, and checks how well they hold at each table.

It plays nothing. It maximises the Plackett-Luce likelihood of the winners, which is the model that rates a game.
"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from allfives.ratings import scale
from allfives.ratings.model import seating_of
from benchmarks.ratings.matches import LineUp, Ranks, outcomes

USUAL_RULES = ("all-fives", "all-fives teams=yes", "texas-42")
STEPS = 40

Outcomes = Mapping[LineUp, Counter[Ranks]]
Values = Mapping[str, float]
"""Points by level, and spreads by seating."""


class Estimate(NamedTuple):
    value: float
    error: float
    """Half the width of a 95% interval."""

    def __str__(self) -> str:
        return f"{self.value:.0f} ± {self.error:.0f}"


def log_chance(strengths: Sequence[float], ranks: Ranks) -> float:
    """That the side which won would win."""
    return strengths[ranks.index(0)] - math.log(sum(map(math.exp, strengths)))


def most_likely(results: Outcomes, known: Values, guesses: Values) -> dict[str, Estimate]:
    """The values of `guesses` that fit best, by Newton's method with the gradients' outer product as the curvature."""
    rows = [(line_up.sides, ranks) for line_up, counts in results.items() for ranks in counts]
    weights = np.array([count for counts in results.values() for count in counts.values()])

    def log_chances(free: np.ndarray) -> np.ndarray:
        values = {**known, **dict(zip(guesses, free, strict=True))}
        return np.array(
            [
                log_chance([sum(map(values.get, side)) / values[seating_of(sides)] for side in sides], ranks)
                for sides, ranks in rows
            ]
        )

    free = np.array(list(guesses.values()), float)
    for _ in range(STEPS):
        slopes = np.array(
            [(log_chances(free + step) - log_chances(free - step)) / 0.02 for step in np.eye(len(free)) / 100]
        )
        covariance = np.linalg.inv(slopes * weights @ slopes.T)
        free += np.clip(covariance @ slopes @ weights, -50, 50)
    return dict(zip(guesses, map(Estimate, free, 1.96 * np.sqrt(covariance.diagonal())), strict=True))


def only(test: Callable[[LineUp], bool]) -> Outcomes:
    return {line_up: counts for line_up, counts in outcomes().items() if test(line_up)}


def usual_games(game: str, seating: str) -> Outcomes:
    return only(lambda each: (each.game, seating_of(each.sides)) == (game, seating) and each.rules in USUAL_RULES)


def fit(game: str) -> dict[str, Estimate]:
    """The levels are placed at the game's first seating. Each other seating's spread is then fitted to those points."""
    first, *others = scale.SPREADS[game]
    known = {"medium": scale.START, first: scale.SPREADS[game][first]}
    guesses = dict.fromkeys(("easy", "hard", "expert", "montecarlo"), scale.START)
    found = most_likely(usual_games(game, first), known, guesses)
    points = known | {level: each.value for level, each in found.items()}
    for seating in others:
        found |= most_likely(usual_games(game, seating), points, {seating: known[first]})
    return found


def settles_at(line_up: LineUp, counts: Counter[Ranks]) -> Estimate:
    """The rating of a person who plays as the first seat does, at this table alone. A partner alike is one too."""
    (level, *partners), *others = line_up.sides
    is_pair = partners == [level]
    own = ("person", *(["person"] if is_pair else partners))
    known = scale.LEVEL_POINTS[line_up.game] | scale.SPREADS[line_up.game]
    return most_likely({line_up._replace(sides=(own, *others)): counts}, known, {"person": known[level]})["person"]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for game, seatings in scale.SPREADS.items():
        print(game, {seating: sum(map(Counter.total, usual_games(game, seating).values())) for seating in seatings})
        for name, estimate in fit(game).items():
            print(f"  {name}: {estimate}")
    print("Where the first seat settles, with the numbers that ship:")
    for line_up, counts in only(lambda each: "montecarlo" not in sum(each.sides, ())).items():
        won = sum(count for ranks, count in counts.items() if ranks[0] == 0) / counts.total()
        point = scale.LEVEL_POINTS[line_up.game][line_up.sides[0][0]]
        print(f"  {line_up}: won {won:.1%} of {counts.total()}; {settles_at(line_up, counts)}, against {point}")
        if len(line_up.sides) == 3:
            places = Counter(ranks[0] for ranks in counts.elements() if len(set(ranks)) == 3)
            print(f"    second in {places[1]} of the {places[1] + places[2]} games that it lost with no tie")


if __name__ == "__main__":
    main()
