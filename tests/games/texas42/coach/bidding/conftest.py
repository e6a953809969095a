"""Turns to bid or to name trump, and an engine whose figures are arbitrary, so that every reason comes up."""

from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from allfives.games.texas42 import kernel
from allfives.games.texas42.rules import TRUMPS
from allfives.games.texas42.rules.bidding import legal_trumps
from tests.games.texas42.games import EVERY_RULES, random_hand


def _make_chances(view, bid):
    return _chances(view.rules, view.hand, bid)


@cache
def _chances(rules, hand, bid):
    random = Random(hash((hand, bid.points)))
    chances = {trump: random.random() ** 4 for trump in TRUMPS.values()}
    return {trump: chances[trump] for trump in sorted(legal_trumps(rules, bid), key=chances.get, reverse=True)}


def _forecasts(view, seed, deals, moves):
    randoms = [Random(hash((view.hand, move.points, len(move.kind)))) for move in moves]
    return [SimpleNamespace(hand=each.random(), stands=each.random()) for each in randoms]


@pytest.fixture
def engine(monkeypatch):
    arbitrary = SimpleNamespace(make_chances=_make_chances, forecasts=_forecasts)
    monkeypatch.setattr(kernel, "load", lambda _: arbitrary)
    return arbitrary


@pytest.fixture(scope="session")
def turns():
    random, views = Random(0), []
    for _ in range(150):
        rules = random.choice(EVERY_RULES)
        rules = replace(rules, target=7 if rules.scoring == "marks" else 250)
        scores = random.randrange(rules.target), random.randrange(rules.target)
        views += [replace(hand.view(hand.turn), scores=scores) for hand in random_hand(rules, random)[:5] if hand.stage]
    return views
