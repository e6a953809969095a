"""The strength of Texas 42's `hard` and `expert`, how true `expert`'s chances are, and how long a choice takes.

It takes a while, so it keeps each set of games in a file and can resume.
"""

import argparse
import json
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from typing import Any, NamedTuple

from allfives.arena.match import share
from allfives.arena.workers import fingerprint
from allfives.cli.common import cores
from allfives.games.texas42 import kernel
from allfives.texas42 import CPU, Game

SEED = 2027
BIN = 500


class Row(NamedTuple):
    player: str
    partner: str
    opponent: str
    rules: str
    games: int

    def __str__(self) -> str:
        partner = f" with {self.partner}" if self.partner != self.player else ""
        return f"{self.player}{partner} against {self.opponent}, {self.rules}"


MAIN = Row("expert", "expert", "montecarlo", "texas-42", 600)
EQUALS = MAIN._replace(opponent="expert", games=100)
"""For calibration alone. A weaker opponent lets more bids through than the chance says."""
VARIANTS = [MAIN._replace(rules=rules, games=150) for rules in ("social-42", "texas-42 scoring=points")]
ROWS = [
    MAIN,
    Row("hard", "hard", "medium", "texas-42", 2000),
    Row("expert", "medium", "medium", "texas-42", 300),
    *VARIANTS,
    Row("montecarlo", "montecarlo", "medium", "texas-42", 300),
    EQUALS,
]


def play_set(row: Row, number: int) -> dict[str, Any]:
    """Two games, on the same deals unless the sides are alike. It notes times, and `expert`'s chance of each bid."""
    engine, wins, seconds, bids = kernel.load("engine"), 0, [], []
    for side in range(2):
        seeds = Random(f"{SEED} {number} {side}")
        seats = {side: row.player, side + 2: row.partner}
        deals = SEED * 10**6 + number + (side * row.games if row == EQUALS else 0)
        game, chances = Game.new(row.rules, seed=deals), {}
        while game.turn is not None:
            view, level = game.view(game.turn), seats.get(game.turn, row.opponent)
            cpu, start = CPU(level, seeds.getrandbits(53)), time.process_time()
            move = cpu.choose(view)
            if level == row.player and len(view.legal) > 1:
                seconds.append(round(time.process_time() - start, 5))
            if level == "expert" and view.stage == "trump":
                chances[len(game.hands) - 1] = round(engine.make_chances(view, view.bid)[move], 4)
            game = game.apply(move)
        wins += game.winner == side
        bids += [(chance, game.hands[hand].end == "made") for hand, chance in chances.items()]
    return {"row": str(row), "wins": wins, "seconds": seconds, "bids": bids}


def print_share(name: str, sets: list[dict[str, Any]]) -> None:
    won = share([each["wins"] for each in sets], 2)
    times = [1000 * seconds for each in sets for seconds in each["seconds"]]
    percentiles = quantiles(times, n=100)
    print(f"{name}: {won.win_rate:.1%} ({won.low:.1%} to {won.high:.1%}) of {won.games}")
    print(f"  a choice: mean {mean(times):.2f} ms, 95% {percentiles[94]:.2f}, 99% {percentiles[98]:.2f}", flush=True)


def print_calibration(sets: list[dict[str, Any]]) -> None:
    """The last bin also takes what is left over."""
    bids = sorted((bid for each in sets for bid in each["bids"]), key=lambda bid: bid[0])
    bins = len(bids) // BIN
    for number in range(bins):
        part = bids[number * BIN : (number + 1) * BIN if number < bins - 1 else None]
        said, made = mean(chance for chance, _ in part), mean(is_made for _, is_made in part)
        print(f"  {len(part)} bids: chance {said:.1%}, made {made:.1%}, off by {100 * (made - said):+.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("progress", type=Path, help="the file that keeps the results so far")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    if not options.progress.exists():
        options.progress.write_text(json.dumps(fingerprint()) + "\n")
    whole_lines = options.progress.read_text().rpartition("\n")[0]  # a stop may have cut the last one short
    options.progress.write_text(whole_lines + "\n")
    engine, *kept = map(json.loads, whole_lines.splitlines())
    if engine != fingerprint():
        parser.error(f"{options.progress} holds the results of other code or other weights")
    results = defaultdict(list)
    for each in kept:
        results[each["row"]].append(each)
    kernel.prepare()
    with ProcessPoolExecutor(options.jobs) as pool, options.progress.open("a") as file:
        for row in ROWS:
            sets = results[str(row)]
            for played in pool.map(play_set, [row] * row.games, range(len(sets), row.games // 2)):
                sets.append(played)
                print(json.dumps(played), file=file, flush=True)
            print_share(str(row), sets)
            if row in (MAIN, EQUALS):
                print_calibration(sets)
    print_share("the variants pooled", [each for row in VARIANTS for each in results[str(row)]])


if __name__ == "__main__":
    main()
