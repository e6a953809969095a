"""How many games it takes to place players of known strength, and whether the uncertainty shown is honest."""

import argparse
import math
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, stdev
from unittest.mock import patch

from allfives.arena.match import share
from allfives.ratings import model, scale
from allfives.ratings.model import Rating, after_game, of_level, seating_of, shown
from benchmarks.ratings.matches import LineUp, Ranks, outcomes

SEED = 2029
GAMES = 300
MARKS = (10, 30, 100, 300)
NEAR = 100
LEARNING = 300
"""The points that a learner gains, evenly, over all the games."""

Career = list[tuple[float, Rating]]
"""A player's true strength and rating after each game."""

REAL = {
    "fives": [
        "all-fives: easy v medium",
        "all-fives: hard v medium",
        "all-fives: expert v medium",
    ],
    "texas-42": [
        "texas-42: easy+medium v medium+medium",
        "texas-42: hard+medium v medium+medium",
        "texas-42: medium+hard v hard+hard",
        "texas-42: expert+medium v medium+medium",
    ],
}


def side_size(game: str) -> int:
    return int(next(iter(scale.SPREADS[game]))[0])


def any_strength(game: str, rng: Random) -> float:
    """From well below `easy` to above `expert`, evenly. It is not the prior, since people need not follow that."""
    return rng.uniform(of_level(game, "easy").mu - 200, of_level(game, "expert").mu + 100)


def result(game: str, strengths: Sequence[Sequence[float]], rng: Random) -> Ranks:
    lead = (sum(strengths[0]) - sum(strengths[1])) / scale.SPREADS[game][seating_of(strengths)]
    return (0, 1) if rng.random() < 1 / (1 + math.exp(-lead)) else (1, 0)


def play_cpus(game: str, strength: float, rating: Rating, rng: Random) -> Rating:
    """Against the level nearest to the rating, with the partner that Play now gives."""
    cpu = min((of_level(game, level) for level in scale.LEVEL_POINTS[game]), key=lambda each: abs(each.mu - rating.mu))
    partners, rivals = [max(cpu, of_level(game, "medium"))] * (side_size(game) - 1), [cpu] * side_size(game)
    ranks = result(game, [[strength, *(each.mu for each in partners)], [each.mu for each in rivals]], rng)
    return after_game(game, [[rating, *partners], rivals], ranks)[0][0]


def against_cpus(game: str, players: int, rng: Random, gain: float = 0) -> list[Career]:
    careers = []
    for _ in range(players):
        first, rating, career = any_strength(game, rng) - gain / 2, model.NEW, []
        for number in range(GAMES):
            strength = first + gain * number / GAMES
            career.append((strength, rating := play_cpus(game, strength, rating, rng)))
        careers.append(career)
    return careers


def learners(game: str, players: int, rng: Random) -> list[Career]:
    return against_cpus(game, players, rng, LEARNING)


def in_a_pool(game: str, players: int, rng: Random) -> list[Career]:
    """All start as newcomers, and meet at random. Nobody ever plays a CPU."""
    strengths, ratings = [any_strength(game, rng) for _ in range(players)], [model.NEW] * players
    careers: list[Career] = [[] for _ in range(players)]
    size = 2 * side_size(game)
    for _ in range(GAMES):
        order = rng.sample(range(players), players)
        for first in range(0, players, size):
            sides = [order[first : first + size : 2], order[first + 1 : first + size : 2]]
            ranks = result(game, [[strengths[each] for each in side] for side in sides], rng)
            after = after_game(game, [[ratings[each] for each in side] for side in sides], ranks)
            for player, rating in zip(sides[0] + sides[1], after[0] + after[1], strict=True):
                ratings[player] = rating
                careers[player].append((strengths[player], rating))
    return careers


def real_levels(game: str, players: int, rng: Random) -> list[Career]:
    """A level plays as a new person. Its games are drawn from those that were measured, so none is played again."""
    measured, careers = outcomes(), []
    for player in range(players):
        line_up = LineUp.parse(REAL[game][player % len(REAL[game])])
        sides = [[of_level(game, level) for level in side] for side in line_up.sides]
        strength, sides[0][0], career = sides[0][0].mu, model.NEW, []
        for ranks in rng.choices(list(measured[line_up]), list(measured[line_up].values()), k=GAMES):
            sides[0][0] = after_game(game, sides, ranks)[0][0]
            career.append((strength, sides[0][0]))
        careers.append(career)
    return careers


def median_of(numbers: Sequence[float]) -> str:
    """With a 95% interval from the order statistics."""
    ordered, middle, reach = sorted(numbers), len(numbers) // 2, round(0.98 * math.sqrt(len(numbers)))
    return f"{ordered[middle]} ({ordered[middle - reach]} to {ordered[middle + reach]})"


def after(careers: Sequence[Career], games: int) -> str:
    pairs = [(strength, shown(rating)) for strength, rating in (career[games - 1] for career in careers)]
    errors = [abs(seen["rating"] - strength) for strength, seen in pairs]
    widths = [seen["uncertainty"] for _, seen in pairs]
    held = share([error <= width for error, width in zip(errors, widths, strict=True)], 1)
    return (
        f"after {games}: mean error {mean(errors):.0f} ± {1.96 * stdev(errors) / math.sqrt(len(errors)):.0f}, "
        f"shown ±{mean(widths):.0f}, which holds {held.win_rate:.0%} ({held.low:.0%} to {held.high:.0%})"
    )


def report(careers: Sequence[Career]) -> None:
    def games_until(test: Callable[[int], bool]) -> float:
        return next((number + 1 for number in range(GAMES) if test(number)), math.inf)

    for games in MARKS:
        print(f"  {after(careers, games)}")
    near = [mean(abs(career[at][1].mu - career[at][0]) <= NEAR for career in careers) for at in range(GAMES)]
    for part in (0.8, 0.9):
        print(f"  {part:.0%} are within {NEAR} points after {games_until(lambda at, part=part: near[at] >= part)}")
    settled = [games_until(lambda at, career=career: not shown(career[at][1])["provisional"]) for career in careers]
    steps = [abs(career[-1][1].mu - career[-2][1].mu) for career in careers]
    print(
        f"  not provisional after a median of {median_of(settled)}; the last game moved {mean(steps):.1f}", flush=True
    )


def compare_settings(players: int) -> None:
    """Each setting meets the same players and the same luck."""
    for game in scale.SPREADS:
        for drift in (4, 8, 16):
            with patch.object(scale, "DRIFT", drift):
                for kind in (against_cpus, learners):
                    careers = kind(game, players, Random(SEED + 1))
                    print(f"{game}, drift {drift}, {kind.__name__}, {after(careers, GAMES)}", flush=True)
        for sigma in (100, 200, 350):
            with patch.object(model, "NEW", Rating(scale.START, sigma)), patch(f"{__name__}.GAMES", MARKS[0]):
                careers = against_cpus(game, 5 * players, Random(SEED + 1))
            print(f"{game}, first sigma {sigma}, {after(careers, MARKS[0])}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=300, help="a multiple of 4")
    parser.add_argument("--settings", action="store_true", help="compare other drifts and priors instead")
    options = parser.parse_args()
    if options.players < 8 or options.players % 4:
        parser.error("--players must be a multiple of 4, and 8 or more")
    if options.settings:
        return compare_settings(options.players)
    for game in scale.SPREADS:
        for kind in (against_cpus, real_levels, in_a_pool, learners):
            print(f"{game}, {kind.__name__}, {options.players} players")
            report(kind(game, options.players, Random(f"{SEED} {game} {kind.__name__}")))
    return None


if __name__ == "__main__":
    main()
