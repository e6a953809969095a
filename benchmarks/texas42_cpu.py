"""Texas 42's CPU: its levels' shares of games, and in `medium` against itself its bids and the time of a move."""

import argparse
import time
from collections import defaultdict
from statistics import mean, quantiles

from allfives.arena.match import Match, share
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.rules import Game, Rules

SEED = 2026
RULES = ("texas-42", "social-42", "texas-42 scoring=points")


def print_match(a: str, b: str, rules: Rules, games: int) -> None:
    sets = Match(a, b, rules, SEED).play_sets(range(games // 2))
    won = share([each.wins for each in sets], 2)
    print(f"  {a} against {b}: {won.win_rate:.1%} of {won.games} games ({won.low:.1%} to {won.high:.1%})", flush=True)


def print_self_play(rules: Rules, games: int) -> None:
    cpu, milliseconds, ends = CPU("medium"), defaultdict(list), defaultdict(list)
    for number in range(games):
        game = Game.new(rules, seed=SEED + number)
        while game.turn is not None:
            view, start = game.view(game.turn), time.process_time()
            move = cpu.choose(view)
            if len(view.legal) > 1:
                milliseconds[view.stage].append((time.process_time() - start) * 1000)
            game = game.apply(move)
        for hand in game.hands:
            ends["thrown in"].append(hand.end == "passed")
            if hand.trump:
                kind = "a trump suit" if hand.trump.suit is not None else hand.trump.name.partition("-")[0]
                for name in ("made", f"made with {'a plunge or splash' if hand.bid.partner_names_trump else kind}"):
                    ends[name].append(hand.end == "made")
    for name, hands in sorted(ends.items()):
        found = share(hands, 1)
        print(f"  {name}: {found.win_rate:.1%} of {len(hands)} hands ({found.low:.1%} to {found.high:.1%})")
    for stage, times in milliseconds.items():
        print(f"  {stage}: {mean(times):.2f} ms, and 99% within {quantiles(times, n=100)[-1]:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=RULES)
    parser.add_argument("--games", type=int, default=600, help="of easy against medium; the others have a quarter")
    arguments = parser.parse_args()
    for rules in map(Rules.parse, arguments.rules):
        print(rules)
        print_match("easy", "medium", rules, arguments.games)
        print_self_play(rules, arguments.games // 4)
        print_match("medium", "random", rules, arguments.games // 4)


if __name__ == "__main__":
    main()
