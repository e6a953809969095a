"""Measures the coach's figures in docs/benchmarks.md. Name the parts to run, or none for all."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path

from allfives import CPU, Game, Play, Rules, View
from allfives.arena.match import Match
from allfives.core.review.findings import MISTAKE, totals
from allfives.games.fives import kernel
from allfives.games.fives.coach import grading
from allfives.games.fives.coach.puzzles.catalog import puzzles
from allfives.games.fives.coach.review.edition import edition_under
from allfives.games.fives.coach.review.game_review import review
from allfives.games.fives.coach.review.split import splits
from allfives.games.fives.kernel import engine
from allfives.games.fives.players.cpu import LEVELS
from allfives.games.fives.rules.game import replay_hand
from benchmarks.reviewing import checkpointed, mean_in_percent, print_grades, print_level, run_parts, sums_of

SEED = 2026
NAMES = ["A", "B", "C", "D"]
FEWEST_MISTAKES = 50
GRADED = {
    "all-fives": 130,
    "all-fives teams=yes": 50,
    "five-up": 50,
    "five-up teams=yes": 20,
    "cutthroat target=60": 10,
}
"""The rows of `grades`. Each plays until it has this many mistakes, both by the review and by the longer search."""
LEVELS_UNDER = {"all-fives": 40, "all-fives target=250": 10, "all-fives teams=yes": 15}
"""The rows of `levels`, with the games that each level plays."""
# The reference search. It has over ten times the work of a review's second search, and under a tenth of its variance.
LONGER = engine.Effort(work=4_000_000, margin=0.0006, precision=0.00095)
SCREEN = engine.Effort(work=400_000, margin=0.015, precision=0.005)


def games(a: str, b: str, number: int, seed: int = SEED, rules: str = "all-fives") -> Iterator[Game]:
    """Games between two levels, with `a` in seat 0 and new deals for each game."""
    return (Match(a, b, Rules.parse(rules), seed).game(each, 0) for each in range(number))


def choices(game: Game) -> Iterator[tuple[View, Play]]:
    for number in range(1, len(game.hands) + 1):
        for hand, laid in replay_hand(game, number):
            if laid and len((view := hand.view(laid.seat)).choices) > 1:
                yield view, laid.play


def speed() -> None:
    for a, b in (("random", "random"), ("medium", "hard"), ("expert", "expert")):
        reviewing = choosing = 0.0
        firsts = []
        for game in games(a, b, 10):
            start, findings = time.process_time(), review(game, NAMES)
            next(each for each in findings if each["kind"] == "decision")
            firsts.append(time.process_time() - start)
            list(findings)
            reviewing += time.process_time() - start
            views, start = [view for view, _ in choices(game)], time.process_time()
            for view in views:
                CPU("expert", 0).choose(view)
            choosing += time.process_time() - start
        first = statistics.median(firsts) * 1e3
        print(f"{a} against {b}: {reviewing / choosing:.2f}x; {reviewing / 10:.2f} s, first grade in {first:.0f} ms")


def loss_by(effort: engine.Effort, seed: int, view: View, made: Play) -> tuple[float, float]:
    """A play's loss, and the largest standard error of any play's gap."""
    found = engine.win_chances(view, seed, effort)
    loss = max(each.chance for each in found.values()) - found[grading.same_choice(view, made)].chance
    return loss, max(each.error for each in found.values())


def graded_pairs(rules: str, number: int) -> list[tuple[float, float]]:
    """For each choice of one game, its loss by a review and by the longer search.

    The longer search is slow, and only mistakes are counted. So it is skipped where the review finds none, and a
    search on other deals puts the loss four standard errors below one. With no tile hidden it is never skipped.
    """
    pairs = []
    for view, made in choices(Match("easy", "medium", Rules.parse(rules), SEED).game(number, 0)):
        graded, (truth, error) = grading.assess(view, made, 0).loss, loss_by(SCREEN, SEED + 1, view, made)
        is_sampled = view.rules.players > 2 or view.boneyard
        if graded >= MISTAKE or truth + 4 * error >= MISTAKE or not is_sampled:
            truth, _ = loss_by(LONGER, SEED, view, made)
        pairs.append((graded, truth))
    return pairs


def grades(rows: Sequence[str] = (), folder: Path | None = None) -> None:
    for rules in rows or GRADED:
        edition = edition_under(Rules.parse(rules))
        print_grades(rules, edition, GRADED.get(rules, FEWEST_MISTAKES), folder, partial(graded_pairs, rules))


def level_sums(rules: str, level: str, number: int) -> dict[str, float]:
    """For a level's side in one game against `medium`: its choices, its loss, each level's loss there, and its luck."""
    game = Match(level, "medium", Rules.parse(rules), SEED).game(number, 0)
    findings = list(review(game, NAMES, number))
    split = splits(game, NAMES, findings, None)[0]
    assert split
    return sums_of([each for each in findings if game.rules.side(each["seat"]) == 0], split)


def levels(rows: Sequence[str] = (), folder: Path | None = None) -> None:
    for rules, level in product(rows or LEVELS_UNDER, LEVELS):
        name, number = f"levels {edition_under(Rules.parse(rules))} {rules} {level}", LEVELS_UNDER.get(rules, 15)
        played = [checkpointed(folder, f"{name} {at}", partial(level_sums, rules, level, at)) for at in range(number)]
        print_level(rules, level, played)


def puzzle_answers() -> None:
    held = [str(next(iter(engine.rank(each.view, SEED, LONGER)))) in each.answers for each in puzzles().values()]
    print(f"puzzles that hold: {sum(held)} of {len(held)}")


def calibration() -> None:
    bins: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    seed = SEED
    while len(bins) < 10 or min(map(len, bins.values())) < 2000:
        game, said = Game.new(seed=(seed := seed + 1)), []
        while (turn := game.turn) is not None:
            view = game.view(turn)
            play = view.choices[0]
            if len(view.choices) > 1:
                play, estimate = next(iter(engine.rank(view, seed, engine.Effort()).items()))
                said.append((turn, estimate.chance))
            game = game.apply(play)
        for seat, chance in said:
            bins[min(int(chance * 10), 9)].append((chance, game.winner == seat))
    print(f"{seed - SEED} games")
    for _, rows in sorted(bins.items()):
        said, won = map(statistics.mean, zip(*rows, strict=True))
        print(f"said {said:.1%}, won {won:.1%} of {len(rows)} positions: {(won - said) * 100:+.1f}")


def loss_and_luck() -> None:
    luck = []
    for seed, (a, b) in enumerate((("random", "greedy"), ("hard", "expert")), SEED):
        seats = [totals(review(game, NAMES, number), 2) for number, game in enumerate(games(a, b, 75, seed))]
        luck += [seat["luck"] for game in seats for seat in game]
        for at, level in enumerate((a, b)):
            print(
                f"{level}: loss per choice {mean_in_percent([g[at]['loss'] / g[at]['choices'] for g in seats])} games"
            )
    print(f"luck: {mean_in_percent(luck)} seats")


if __name__ == "__main__":
    run_parts(__doc__, kernel, (grades, levels), (speed, puzzle_answers, calibration, loss_and_luck))
