"""Plays the matches that place the CPU levels, on one core. It adds to games.json as it goes, and so can resume.

After a change to how a level plays, delete that file's rows for the game, and bring `EARLIER` up to date.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from allfives.games import game_for, parse_rules

SEED = 2028
FILE = Path(__file__).with_name("games.json")
SAVE_EVERY = 50

Ranks = tuple[int, ...]


class LineUp(NamedTuple):
    rules: str
    sides: tuple[tuple[str, ...], ...]

    @classmethod
    def parse(cls, text: str) -> "LineUp":
        """From text such as `texas-42: hard+medium v easy+easy`."""
        rules, sides = text.split(": ")
        return cls(rules, tuple(tuple(side.split("+")) for side in sides.split(" v ")))

    @property
    def game(self) -> str:
        return game_for(self.rules).name

    def __str__(self) -> str:
        return f"{self.rules}: {' v '.join(map('+'.join, self.sides))}"


OTHER_FIVES = ("five-up", "muggins", "cutthroat", "bones", "all-fives target=50", "all-fives target=250")
PLANNED = {
    "all-fives: easy v medium": 4000,
    "all-fives: hard v medium": 4000,
    "all-fives: hard v easy": 2000,
    "all-fives teams=yes: easy+medium v medium+medium": 2000,
    "all-fives teams=yes: hard+medium v medium+medium": 2000,
    "all-fives teams=yes: hard+easy v easy+easy": 1000,
    "all-fives teams=yes: medium+hard v hard+hard": 1000,
    "all-fives teams=yes: easy+easy v medium+medium": 1000,
    "all-fives teams=yes: hard+hard v medium+medium": 1000,
    "all-fives: easy v medium v medium": 1500,
    "all-fives: hard v medium v medium": 1500,
    "all-fives: medium v hard v hard": 700,
    "all-fives: easy v medium v medium v medium": 1500,
    "all-fives: hard v medium v medium v medium": 1500,
    "all-fives: medium v hard v hard v hard": 700,
    "texas-42: easy+medium v medium+medium": 1000,
    "texas-42: hard+medium v medium+medium": 1000,
    "texas-42: easy+medium v easy+easy": 700,
    "texas-42: hard+medium v easy+easy": 700,
    "texas-42: easy+hard v hard+hard": 700,
    "texas-42: medium+hard v hard+hard": 700,
    "texas-42: hard+hard v easy+easy": 500,
    "all-fives: expert v hard": 300,
    **{f"{rules}: {level} v medium": 500 for rules in OTHER_FIVES for level in ("easy", "hard")},
    **{f"partners: {level}+medium v medium+medium": 500 for level in ("easy", "hard")},
    "social-42: hard+hard v medium+medium": 400,
    "texas-42 scoring=points: hard+hard v medium+medium": 400,
}

EARLIER = {
    "all-fives: expert v medium": (2000, 0.834),
    "all-fives: expert v montecarlo": (2000, 0.617),
    "all-fives: montecarlo v medium": (2000, 0.791),
    "texas-42: easy+easy v medium+medium": (600, 0.340),
    "texas-42: hard+hard v medium+medium": (2000, 0.668),
    "texas-42: expert+medium v medium+medium": (300, 0.673),
    "texas-42: expert+expert v montecarlo+montecarlo": (600, 0.698),
    "texas-42: montecarlo+montecarlo v medium+medium": (300, 0.610),
    "social-42: easy+easy v medium+medium": (600, 0.285),
    "texas-42 scoring=points: easy+easy v medium+medium": (600, 0.327),
}
"""Games, and the first side's share, from the other benchmarks of strength. `greedy` there is `medium`."""


def play(line_up: LineUp, number: int) -> Ranks:
    """One game on deals of its own. The winner ranks first, and the others by score."""
    bots, sides = game_for(line_up.rules).bots, len(line_up.sides)
    rules = parse_rules(line_up.rules, sum(map(len, line_up.sides)))
    # The seats take turns, so that no level has the first one's advantage.
    seats = [line_up.sides[(seat + number) % sides][seat // sides] for seat in range(rules.players)]
    seeds = Random(f"{SEED} {line_up} {number}")
    game = bots.new_game(rules, seeds.getrandbits(53))
    while (turn := game.turn) is not None:
        game = game.apply(bots.cpu(seats[turn], seeds.getrandbits(53)).choose(game.view(turn)))
    merits = [(side == game.winner, score) for side, score in enumerate(game.scores)]
    return tuple(sum(other > merits[(side - number) % sides] for other in merits) for side in range(sides))


def played() -> dict[str, dict[str, int]]:
    """For each line-up, how often its sides finished with each list of ranks."""
    return json.loads(FILE.read_text()) if FILE.exists() else {}


def outcomes() -> dict[LineUp, Counter[Ranks]]:
    """Those of the games played here, and of the earlier ones."""
    found = {
        LineUp.parse(name): Counter({tuple(map(int, ranks)): count for ranks, count in counts.items()})
        for name, counts in played().items()
    }
    for name, (games, share) in EARLIER.items():
        wins = round(games * share)
        found[LineUp.parse(name)] = Counter({(0, 1): wins, (1, 0): games - wins})
    return found


def save(results: dict[str, dict[str, int]]) -> None:
    rows = (f"  {json.dumps(name)}: {json.dumps(counts, sort_keys=True)}" for name, counts in results.items())
    FILE.with_suffix(".part").write_text("{\n" + ",\n".join(rows) + "\n}\n")
    FILE.with_suffix(".part").replace(FILE)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    results = played()
    for name, games in PLANNED.items():
        line_up, start = LineUp.parse(name), time.process_time()
        counts = results[name] = Counter(results.get(name, {}))
        game_for(line_up.rules).kernel.prepare()
        for number in range(counts.total(), games):
            counts["".join(map(str, play(line_up, number)))] += 1
            if counts.total() % SAVE_EVERY == 0 or counts.total() == games:
                save(results)
        firsts = sum(count for ranks, count in counts.items() if ranks[0] == "0")
        print(f"{name}: won {firsts} of {counts.total()}, in {time.process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
