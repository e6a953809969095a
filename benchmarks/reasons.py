"""Measures how often the coach's reasons come from the table, and not from statistics alone."""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from allfives import Game, Play, Rules, View
from allfives.core.review.findings import INACCURACY
from allfives.games.fives.coach import grading, hints, reasons
from allfives.games.fives.coach.reasons.taking import Points
from allfives.games.fives.coach.reasons.trends import Trend
from allfives.games.fives.kernel import engine
from allfives.games.fives.players import simple
from allfives.games.fives.rules.options import PRESETS

NAMES = ["Ann", "Bob", "Cy", "Di"]
RULES = [
    Rules.parse(preset + teams, players)
    for preset in PRESETS
    for players, teams in ((2, ""), (2, ""), (3, ""), (4, ""), (4, " teams=yes"))
    if players == 4 or preset != "partners"
]
TURNS_A_GAME = 6


def turns(seed: int) -> Iterator[tuple[View, Play]]:
    """Some turns with a choice from each of many games between beginners, with the play that was made."""
    for number in count(seed):
        random, found = Random(number), []
        game = Game.new(RULES[number % len(RULES)], seed=number)
        while game.turn is not None:
            view = game.view(game.turn)
            play = simple.beginner(view, random)
            found += [(view, play)] * (len(view.choices) > 1)
            game = game.apply(play)
        yield from random.sample(found, min(TURNS_A_GAME, len(found)))


def kind_of(reason: reasons.Reason) -> str:
    if isinstance(reason.facts[0], Trend):
        return "statistics alone"
    if isinstance(reason.facts[0], Points):
        return "points and an idea" if reason.facts[1:] or reason.rival_facts else "points alone"
    return "an idea first"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--show", action="store_true", help="print every reason")
    options = parser.parse_args()
    kinds: dict[str, Counter[str]] = {"hints": Counter(), "reviews": Counter()}
    for view, made in islice(turns(options.seed), options.turns):
        ranking = engine.rank(view, 0, engine.Effort())
        best, *others = ranking
        found = {}
        if worse := [play for play in others if not grading.is_as_good(ranking, play)]:
            found["hints"] = reasons.explain(view, best, hints.highest_scoring(view, worse), NAMES)
        if made in worse and ranking[best].chance - ranking[made].chance >= INACCURACY:
            found["reviews"] = reasons.explain(view, best, made, NAMES, deals=200)
        for use, reason in found.items():
            kinds[use][kind_of(reason)] += 1
            if options.show:
                print(f"{use}: {' '.join(map(str, view.hand))}: {best}. {reason.sentence}")
    for use, counts in kinds.items():
        for kind, times in counts.most_common():
            share = times / counts.total()
            margin = 1.96 * math.sqrt(share * (1 - share) / counts.total())
            print(f"{use}, {counts.total()}: {kind} {share:.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
