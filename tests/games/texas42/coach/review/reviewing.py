"""What the tests of Texas 42's reviews share."""

from contextlib import suppress
from functools import reduce

import pytest

from allfives.core.errors import IllegalPlayError
from allfives.core.shuffle import Deal
from allfives.games.texas42 import kernel
from allfives.games.texas42.rules import Hand

NAMES = ("Ann", "Bob", "Cy", "Di")


@pytest.fixture
def quick_coach(monkeypatch):
    """The real coach, with a small part of its work."""
    engine = kernel.load("engine")
    from allfives.games.texas42.coach.review import luck, odds

    def rank(view, seed, effort=engine.Effort(), moves=(), real=engine.rank):  # noqa: B008
        return real(view, seed, effort._replace(work=effort.work // 100), moves)

    def forecasts(view, seed, deals, moves, real=engine.forecasts):
        return real(view, seed, min(deals, 20), moves)

    monkeypatch.setattr(engine, "rank", rank)
    monkeypatch.setattr(engine, "forecasts", forecasts)
    for module, name in ((luck, "_DEALS"), (luck, "_DEALS_BEFORE"), (odds, "_DEALS")):
        monkeypatch.setattr(module, name, 10)


def with_hidden_tiles_swapped(hand, seat, random):
    """The same moves from a deal that differs only in tiles that the seat has not seen."""
    unseen = hand.view(seat).unseen
    for _ in range(10_000):
        swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
        deal = Deal(tuple(tuple(swap.get(tile, tile) for tile in tiles) for tiles in hand.deal.hands), ())
        with suppress(IllegalPlayError):
            start = Hand.start(hand.rules, deal, hand.shaker, hand.scores_before)
            return reduce(Hand.apply, (step.move for step in hand.history), start)
    raise AssertionError("no other deal fits")
