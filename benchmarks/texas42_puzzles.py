"""Checks every Texas 42 puzzle against a search ten times as long as those that found it, on other deals."""

from collections import Counter

from allfives.core.review.findings import INACCURACY
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach.puzzles.catalog import puzzles
from allfives.games.texas42.kernel import engine
from scripts.puzzles.texas42.mining import SEARCH
from scripts.puzzles.texas42.shortcuts import solved_by

SEED = 2026
LONGER = SEARCH._replace(work=10 * SEARCH.work)


def main() -> None:
    kernel.prepare()
    held = fair = 0
    asked: Counter[str] = Counter()
    solved: Counter[str] = Counter()
    for puzzle in puzzles().values():
        ranking = engine.rank(puzzle.view, SEED, LONGER)
        best = next(iter(ranking))
        wrong = [each.chance for move, each in ranking.items() if str(move) not in puzzle.answers]
        held += str(best) in puzzle.answers
        fair += ranking[best].chance - max(wrong) >= INACCURACY / 2
        if str(best) not in puzzle.answers:
            print(f"{puzzle.id}: the answer is {puzzle.answers[0]}, but the longer search prefers {best}")
        for name, is_right in solved_by(puzzle.view, puzzle.answers).items():
            asked[name] += 1
            solved[name] += is_right
    print(f"puzzles that hold: {held} of {len(puzzles())}")
    print(f"puzzles in which every refused move still loses {INACCURACY / 2:.0%} or more: {fair}")
    print("solved by a shortcut:", "; ".join(f"{name} {solved[name]} of {asked[name]}" for name in asked))


if __name__ == "__main__":
    main()
