"""Measures how often the Texas 42 coach gives an idea as its reason for a tile, and not a statistic."""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from allfives.core.tiles import Tile
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach import hints, reasons
from allfives.games.texas42.players import easy, medium, strong
from allfives.games.texas42.rules import Game, View
from allfives.games.texas42.rules.trumps import by_suit

NAMES = ["Ann", "Bob", "Cy", "Di"]
RULES = ("texas-42", "social-42", "texas-42 scoring=points", "social-42 sevens=yes")
MATTERS = 0.05
"""The least gap between two tiles in the chance to win the hand."""
TURNS_A_GAME = 12


def turns(seed: int, only_nello: bool) -> Iterator[View]:
    """Some turns with a choice of tiles from each of many games, in which `medium` bids and `easy` plays."""
    for number in count(seed):
        random, found = Random(number), []
        game = Game.new("social-42" if only_nello else RULES[number % len(RULES)], seed=number)
        while game.turn is not None:
            view = game.view(game.turn)
            if view.trump and len(view.legal) > 1 and (view.trump.is_nello or not only_nello):
                found.append(view)
            game = game.apply((easy if view.trump else medium).choose(view, random))
        yield from random.sample(found, min(TURNS_A_GAME, len(found)))


def described(view: View) -> str:
    assert view.seat is not None and view.bidder is not None
    hand, trick = (" ".join(map(str, tiles)) for tiles in (by_suit(view.hand, view.trump), view.trick_tiles))
    return f"{NAMES[view.bidder]} {view.bid} {view.trump} {view.points}; {NAMES[view.seat]} has {hand}; trick [{trick}]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--nello", action="store_true", help="take only turns of nello")
    parser.add_argument("--show", action="store_true", help="print every reason")
    options = parser.parse_args()
    engine, random = kernel.load("engine"), Random(options.seed)
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for view in islice(turns(options.seed, options.nello), options.turns):
        ranking = engine.rank(view, 0)
        best = strong.preferred(view, ranking)
        costly = [tile for tile in ranking if ranking[best].hand - ranking[tile].hand >= MATTERS]
        # A review may have to explain any costly tile, so one is drawn at random.
        rivals = {"hints": hints.rival_of(view, ranking, best), "reviews": costly and random.choice(costly)}
        explained: dict[Tile, reasons.Reason] = {}
        for use, rival in rivals.items():
            if rival in costly:
                assert isinstance(best, Tile) and isinstance(rival, Tile)
                explained[rival] = explained.get(rival) or reasons.explain(view, NAMES, best, rival)
                kinds[use][explained[rival].kind] += 1
        for rival, reason in explained.items() if options.show else ():
            print(f"{reason.kind}: {described(view)}: {best} over {rival}. {reason.sentence}")
    for use, counts in kinds.items():
        share = 1 - counts["statistic"] / counts.total()
        margin = 1.96 * math.sqrt(share * (1 - share) / counts.total())
        print(f"{use}, {counts.total()} choices that matter: an idea in {share:.1%} ± {margin:.1%}")
        print("  " + ", ".join(f"{kind} {times}" for kind, times in counts.most_common()))


if __name__ == "__main__":
    main()
