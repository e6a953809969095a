"""`allfives` with nothing left to chance: first hands come from ./deal.json, and the others from a seed."""

import json
from functools import partial
from pathlib import Path

from allfives.cli import main
from allfives.core.shuffle import Deal, Dealer, new_secret, shuffle
from allfives.core.tiles import Tile
from allfives.hosting.clock import Clock
from allfives.server import app


class LongTimers(Clock):
    def timer_length(self, seconds):
        return 300  # so that no test races one


class StackedDealer(Dealer):
    def new_secret(self):
        return new_secret(seed=5)

    def new_cpu_seed(self):
        return 5

    def lot(self, rules, secret, hand_number, entropy):
        """With a stacked deal it falls on the last seat."""
        return rules.players - 1 if Path("deal.json").exists() else super().lot(rules, secret, hand_number, entropy)

    def deal(self, rules, secret, hand_number, entropy):
        fair = shuffle(rules, secret, hand_number)
        if hand_number > 1 or not Path("deal.json").exists():
            return fair
        *hands, top = [tuple(map(Tile.parse, tiles.split())) for tiles in json.loads(Path("deal.json").read_text())]
        named = set(top).union(*hands)
        rest = sorted({*fair.boneyard}.union(*fair.hands) - named, key=str)
        return Deal(tuple(hands), (*top, *rest))


if __name__ == "__main__":
    # The server imports this name only when it starts.
    app.create_app = partial(app.create_app, dealer=StackedDealer(), clock=LongTimers())
    main()
