"""Measures the coach's figures in docs/benchmarks.md. Name the parts to run, or none for all."""

import argparse
import json
import math
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import TypeVar, cast

from allfives import CPU, Game, Play, Rules, View
from allfives.arena.match import Match
from allfives.core.review.findings import INACCURACY, MISTAKE, totals
from allfives.games.fives import kernel
from allfives.games.fives.coach import grading
from allfives.games.fives.coach.puzzles.catalog import puzzles
from allfives.games.fives.coach.review.edition import edition_under
from allfives.games.fives.coach.review.game_review import review
from allfives.games.fives.coach.review.split import splits
from allfives.games.fives.kernel import engine
from allfives.games.fives.players.cpu import LEVELS
from allfives.games.fives.rules.game import replay_hand

SEED = 2026
NAMES = ["A", "B", "C", "D"]
FEWEST_MISTAKES, MOST_GAMES = 50, 100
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

Value = TypeVar("Value")


def games(a: str, b: str, number: int, seed: int = SEED, rules: str = "all-fives") -> Iterator[Game]:
    """Games between two levels, with `a` in seat 0 and new deals for each game."""
    return (Match(a, b, Rules.parse(rules), seed).game(each, 0) for each in range(number))


def choices(game: Game) -> Iterator[tuple[View, Play]]:
    for number in range(1, len(game.hands) + 1):
        for hand, laid in replay_hand(game, number):
            if laid and len((view := hand.view(laid.seat)).choices) > 1:
                yield view, laid.play


def mean_in_percent(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values) * 100:+.2f} ± {1.96 * error * 100:.2f}%, of {len(values)}"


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


def checkpointed(folder: Path | None, name: str, work: Callable[[], Value]) -> Value:
    """The work's result, which must be JSON. With a folder, it is kept there and not worked out again."""
    if folder is None:
        return work()
    if not (file := folder / f"{name}.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(".draft")
        draft.write_text(json.dumps(work()))
        draft.replace(file)
    return cast(Value, json.loads(file.read_text()))


def grades(rows: Sequence[str] = (), folder: Path | None = None) -> None:
    for rules in rows or GRADED:
        pairs: list[tuple[float, float]] = []
        confirmed: list[bool] = []
        caught: list[bool] = []
        played, edition = 0, edition_under(Rules.parse(rules))
        while min(len(confirmed), len(caught)) < GRADED.get(rules, FEWEST_MISTAKES) and played < MOST_GAMES:
            pairs += checkpointed(folder, f"grades {edition} {rules} {played}", partial(graded_pairs, rules, played))
            confirmed = [truth > 0 for loss, truth in pairs if loss >= MISTAKE]
            caught = [loss >= INACCURACY for loss, truth in pairs if truth >= MISTAKE]
            played += 1
        print(f"{rules}, {played} games, {len(pairs)} choices: ", end="")
        print(f"{sum(confirmed)} of {len(confirmed)} mistakes confirmed, ", end="")
        print(f"{sum(caught)} of {len(caught)} losses of 5% caught", flush=True)


def level_sums(rules: str, level: str, number: int) -> dict[str, float]:
    """For a level's side in one game against `medium`: its choices, its loss, each level's loss there, and its luck."""
    game = Match(level, "medium", Rules.parse(rules), SEED).game(number, 0)
    findings = list(review(game, NAMES, number))
    own = [f for f in findings if f["kind"] == "decision" and "levels" in f and game.rules.side(f["seat"]) == 0]
    split = splits(game, NAMES, findings, None)[0]
    assert split
    sums = {other: sum(each["levels"][other] for each in own) for other in ("easy", "medium", "hard")}
    parts = {"luck": split["luck"], "scaled": split["scaled"]}
    return {"choices": len(own), "loss": sum(each["loss"] for each in own), **sums, **parts}


def levels(rows: Sequence[str] = (), folder: Path | None = None) -> None:
    for rules, level in product(rows or LEVELS_UNDER, LEVELS):
        name, number = f"levels {edition_under(Rules.parse(rules))} {rules} {level}", LEVELS_UNDER.get(rules, 15)
        played = [checkpointed(folder, f"{name} {at}", partial(level_sums, rules, level, at)) for at in range(number)]
        total = {field: sum(game[field] for game in played) for field in played[0]}
        loss = total["loss"] / total["choices"]
        # The standard error of a ratio, with games as the samples.
        error = statistics.stdev(g["loss"] - loss * g["choices"] for g in played) * math.sqrt(number) / total["choices"]
        others = ", ".join(f"{other} {total[other] / total['choices']:.2%}" for other in ("easy", "medium", "hard"))
        print(f"{rules}, {level}, {number} games: {loss:.2%} ± {1.96 * error:.2%} per choice ", end="")
        print(f"(at the same choices: {others}); luck of the result ", end="")
        print(f"{mean_in_percent([game['luck'] for game in played])}, scaled in {total['scaled']}", flush=True)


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


def main() -> None:
    by_row = {part.__name__: part for part in (grades, levels)}
    whole = {part.__name__: part for part in (speed, puzzle_answers, calibration, loss_and_luck)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join([*by_row, *whole]))
    parser.add_argument("--rules", action="append", default=[], help="only this row of `grades` or `levels`")
    parser.add_argument("--checkpoints", type=Path, help="a folder from which those two go on after a stop")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - {*by_row, *whole}:
        parser.error(f"there is no part called {min(unknown)}")
    kernel.prepare()
    for name in asked.parts or [*by_row, *whole]:
        if name in by_row:
            by_row[name](asked.rules, asked.checkpoints)
        else:
            whole[name]()
        sys.stdout.flush()


if __name__ == "__main__":
    main()
