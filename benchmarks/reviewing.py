"""What the measurements of both games' reviews share."""

import argparse
import json
import math
import statistics
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from allfives.core.game import Kernel
from allfives.core.review.findings import INACCURACY, MISTAKE
from allfives.core.review.split import Split

MOST_GAMES = 100
YARDSTICKS = ("easy", "medium", "hard")

Value = TypeVar("Value")
Pairs = list[tuple[float, float]]
"""For each choice, its loss by a review and by the longer search."""


def mean_in_percent(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values) * 100:+.2f} ± {1.96 * error * 100:.2f}%, of {len(values)}"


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


def print_grades(rules: str, edition: str, wanted: int, folder: Path | None, pairs_in: Callable[[int], Pairs]) -> Pairs:
    """Go through numbered games until they have `wanted` mistakes, both by the review and by the longer search."""
    pairs: Pairs = []
    confirmed: list[bool] = []
    caught: list[bool] = []
    played = 0
    while min(len(confirmed), len(caught)) < wanted and played < MOST_GAMES:
        pairs += checkpointed(folder, f"grades {edition} {rules} {played}", partial(pairs_in, played))
        confirmed = [truth > 0 for loss, truth in pairs if loss >= MISTAKE]
        caught = [loss >= INACCURACY for loss, truth in pairs if truth >= MISTAKE]
        played += 1
    print(f"{rules}, {played} games, {len(pairs)} choices: ", end="")
    print(f"{sum(confirmed)} of {len(confirmed)} mistakes confirmed, ", end="")
    print(f"{sum(caught)} of {len(caught)} losses of 5% caught", flush=True)
    return pairs


def sums_of(findings: Sequence[Any], split: Split) -> dict[str, float]:
    """For one side in one game: its choices, its loss, each level's loss there, and its luck."""
    own = [each for each in findings if "levels" in each]
    sums = {other: sum(each["levels"][other] for each in own) for other in YARDSTICKS}
    parts = {"luck": split["luck"], "scaled": split["scaled"]}
    return {"choices": len(own), "loss": sum(each["loss"] for each in own), **sums, **parts}


def print_level(rules: str, level: str, played: Sequence[dict[str, float]]) -> None:
    """`played` has the `sums_of` each game."""
    total, number = {field: sum(game[field] for game in played) for field in played[0]}, len(played)
    loss = total["loss"] / total["choices"]
    # The standard error of a ratio, with games as the samples.
    error = statistics.stdev(g["loss"] - loss * g["choices"] for g in played) * math.sqrt(number) / total["choices"]
    others = ", ".join(f"{other} {total[other] / total['choices']:.2%}" for other in YARDSTICKS)
    print(f"{rules}, {level}, {number} games: {loss:.2%} ± {1.96 * error:.2%} per choice ", end="")
    print(f"(at the same choices: {others}); luck of the result ", end="")
    print(f"{mean_in_percent([game['luck'] for game in played])}, scaled in {total['scaled']}", flush=True)


def run_parts(
    description: str | None,
    kernel: Kernel,
    with_rows: Sequence[Callable[[Sequence[str], Path | None], None]],
    without: Sequence[Callable[[], None]],
) -> None:
    """Run the parts that the command line names. Those `with_rows` are given its `--rules` and `--checkpoints`."""
    by_row, whole = {part.__name__: part for part in with_rows}, {part.__name__: part for part in without}
    parser = argparse.ArgumentParser(description=description)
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
