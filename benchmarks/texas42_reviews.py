"""Measures the reviews of Texas 42, for docs/benchmarks.md. Name the parts to run, or none for all."""

import statistics
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from allfives.arena.match import Match
from allfives.core.game import GameRecord
from allfives.core.review.findings import INACCURACY, MISTAKE
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach import grading, interface
from allfives.games.texas42.coach.review import luck
from allfives.games.texas42.coach.review.edition import edition
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.kernel.engine import Effort
from allfives.games.texas42.players.cpu import CPU, LEVELS
from allfives.games.texas42.rules import Game, Move, Rules, View
from benchmarks.reviewing import Pairs, checkpointed, mean_in_percent, print_grades, print_level, run_parts, sums_of

SEED = 2026
NAMES = ("A", "B", "C", "D")
GRADED = {"texas-42": 45, "social-42": 20, "texas-42 scoring=points": 10}
"""The rows of `grades`. Each plays until it has this many mistakes, both by the review and by the longer search."""
FEWEST_MISTAKES = 30
GAMES_A_LEVEL = 3
LONGER = Effort(work=10 * Effort().work, prunes=False)
"""The reference. It does ten times the most that a hint does, and spends all of that on the few moves that matter."""
_MOST_COMPARED = 3


def record_of(a: str, b: str, rules: str, number: int) -> GameRecord:
    """A game with level `a` on side 0, and new deals for each number."""
    game = Match(a, b, Rules.parse(rules), SEED).game(number, 0)
    return GameRecord(game.rules, game.hands, NAMES, {})


def choices(record: GameRecord) -> Iterator[tuple[View, Move]]:
    for hand in record.hands:
        for before, (seat, made) in zip(hand.moments(), hand.history, strict=False):
            if len(grading.equal_moves(view := before.view(seat))[made]) < len(view.legal):
                yield view, made


def findings_of(record: GameRecord, seed: int = 0) -> Iterator[Any]:
    return (each for hand in range(1, len(record.hands) + 1) for each in interface.findings(record, hand, seed))


def graded_pairs(rules: str, number: int) -> Pairs:
    """The longer search is slow, and only mistakes are counted.

    So it is skipped where the review finds none, and a search on other deals puts the loss four standard errors below
    one. It compares the move with the best few of that search, and with the review's best.
    """
    pairs = []
    for view, made in choices(record_of("easy", "medium", rules, number)):
        graded, screen = grading.assess(view, made, 0), engine.rank(view, SEED + 1, Effort())
        truth = next(iter(screen.values())).chance - screen[made].chance
        if graded.loss >= MISTAKE or truth + 4 * screen[made].error >= MISTAKE:
            moves = tuple(dict.fromkeys([made, next(iter(graded.ranking)), *list(screen)[:_MOST_COMPARED]]))
            longer = engine.rank(view, SEED, LONGER, moves)
            truth = next(iter(longer.values())).chance - longer[made].chance
        pairs.append((graded.loss, truth))
    return pairs


def grades(rows: Sequence[str] = (), folder: Path | None = None) -> None:
    for rules in rows or GRADED:
        pairs = print_grades(rules, edition(), GRADED.get(rules, FEWEST_MISTAKES), folder, partial(graded_pairs, rules))
        mistakes = [(loss, truth) for loss, truth in pairs if loss >= MISTAKE]
        costly = sum(truth >= INACCURACY for _, truth in mistakes)
        apart = statistics.mean(abs(loss - truth) for loss, truth in mistakes)
        print(
            f"  {costly} of those mistakes lose 2% or more by it, and the two losses are {apart:.1%} apart on average"
        )


def level_sums(rules: str, level: str, number: int) -> dict[str, float]:
    record = record_of(level, "medium", rules, number)
    findings = list(findings_of(record, number))
    split: Any = interface.splits(record, findings, None)[0]
    return sums_of([each for each in findings if record.rules.side(each["seat"]) == 0], split)


def levels(rows: Sequence[str] = (), folder: Path | None = None) -> None:
    for rules, level in product(rows or ["texas-42"], LEVELS):
        name, sums = f"levels {edition()} {rules} {level}", partial(level_sums, rules, level)
        print_level(
            rules, level, [checkpointed(folder, f"{name} {at}", partial(sums, at)) for at in range(GAMES_A_LEVEL)]
        )


def speed() -> None:
    for a, b in (("easy", "medium"), ("hard", "hard")):
        records = [record_of(a, b, "texas-42", number) for number in range(2)]
        start = time.process_time()
        for record in records:
            list(findings_of(record))
        reviewing, views = time.process_time() - start, [view for record in records for view, _ in choices(record)]
        start = time.process_time()
        for view in views:
            CPU("expert", 0).choose(view)
        hands, times = sum(len(record.hands) for record in records), reviewing / (time.process_time() - start)
        print(f"{a} against {b}, {hands} hands: {times:.2f}x expert's time; {reviewing / len(records):.1f} s a game")


def luck_of_deals() -> None:
    """One seat's luck in each deal, as those of one deal are not independent."""
    found = [list(luck.of_deal(Game.new(seed=seed).hand, 1, SEED * seed)) for seed in range(300)]
    lucks = [[each["luck"] for each in some if each["kind"] == "luck"][at % 4] for at, some in enumerate(found)]
    print(f"luck: {mean_in_percent(lucks)} deals")


if __name__ == "__main__":
    run_parts(__doc__, kernel, (grades, levels), (speed, luck_of_deals))
