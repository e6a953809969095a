"""Mine the puzzles from self-play, and write them into the package. The same weights give the same puzzles."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count

from allfives import CPU, Game, Rules, View
from allfives.coach import hints, puzzles, reasons
from allfives.coach.review import options_of
from allfives.kernel import engine
from allfives.kernel.engine import Effort, Estimate
from allfives.players import simple
from allfives.players.protocol import request_of
from allfives.rules.tiles import Play

WANTED = 366
MOST_OF_A_THEME = 90
MOST_WITHOUT_A_SACRIFICE = 120
"""In all the others, the answer scores less than another play would."""
LEAD, ERRORS = 0.03, 5
"""The answer is ahead of every other play by this chance to win, and by this many standard errors."""

TABLES = [
    *[Rules.parse("all-fives")] * 8,
    *[Rules.parse("all-fives teams=yes")] * 3,
    Rules.parse("all-fives", 3),
    Rules.parse("five-up"),
    Rules.parse("five-up teams=yes"),
    Rules.parse("bones"),
]
# Each is dearer than the last. The final one plays the hand out, so that the answer does not rest on the net alone.
SIEVES = [Effort(work=0), Effort(precision=0.003), Effort(turns=28, precision=0.004)]


def positions(seed: int) -> Iterator[View]:
    game, cpu = Game.new(TABLES[seed % len(TABLES)], seed=seed), CPU("hard")
    while (turn := game.turn) is not None:
        view = game.view(turn)
        if 2 <= len(view.choices) <= 7 and len(view.hand) > 1:
            yield view
        game = game.apply(cpu.choose(view))


def clear_answer(ranking: dict[Play, Estimate]) -> Play | None:
    (best, first), *others = ranking.items()
    return best if all(first.chance - each.chance >= max(LEAD, ERRORS * each.error) for _, each in others) else None


def difficulty(view: View, answer: Play, sacrifice: int) -> str:
    """Harder with more plays to weigh, more points to give up, and if the net's first impression is wrong."""
    odds = engine.glance(view)
    effort = len(odds) + sacrifice // 5 + 3 * (max(odds, key=odds.__getitem__) != answer)
    return "easy" if effort <= 3 else "medium" if effort <= 5 else "hard"


def puzzle_of(view: View, needs_sacrifice: bool) -> puzzles.Puzzle | None:
    most = max(simple.points(view, play) for play in view.choices)
    answer, rankings = None, []
    for seed, effort in enumerate(SIEVES if most or not needs_sacrifice else []):
        rankings.append(engine.rank(view, seed, effort))
        found = clear_answer(rankings[-1]) if seed else next(iter(rankings[-1]))
        points = simple.points(view, found) if found else 0
        if not found or answer not in (None, found) or (points == most and (most or needs_sacrifice)):
            return None
        answer = found
    if answer is None:
        return None
    ranking, position = rankings[1], request_of(view)
    reason = reasons.explain(view, answer, hints.tempting(view, list(ranking)[1:]), puzzles.names_around(view))
    return puzzles.Puzzle(
        id=hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:8],
        theme=reason.theme,
        difficulty=difficulty(view, answer, most - simple.points(view, answer)),
        position=position,
        answers=[str(play) for same in view.layout.choices(answer.tile) if answer in same for play in same],
        options=options_of(view, ranking),
        why=reason.sentence,
    )


def main() -> None:
    found: list[puzzles.Puzzle] = []
    themes: Counter[str] = Counter()
    quiet = 0
    for seed in count():
        for view in positions(seed):
            # Quiet positions are common, and would fill the common themes first.
            puzzle = puzzle_of(view, needs_sacrifice=quiet >= MOST_WITHOUT_A_SACRIFICE * (len(found) + 1) / WANTED)
            if puzzle and puzzle.theme in puzzles.THEMES and themes[puzzle.theme] < MOST_OF_A_THEME:
                found.append(puzzle)
                themes[puzzle.theme] += 1
                quiet += not any(option["points"] for option in puzzle.options)
                break  # one for each game, so that no two are alike
        if len(found) == WANTED:
            break
    found.sort(key=lambda puzzle: puzzle.id)
    puzzles.FILE.write_text("".join(json.dumps(asdict(each), separators=(",", ":")) + "\n" for each in found))
    print(f"{WANTED} puzzles from {seed + 1} games, {WANTED - quiet} of them giving up points")
    print(dict(themes), dict(Counter(puzzle.difficulty for puzzle in found)))


if __name__ == "__main__":
    main()
