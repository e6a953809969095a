"""The yardstick `montecarlo`."""

from random import Random

import pytest

from allfives.games.texas42 import kernel
from allfives.games.texas42.players import montecarlo
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.rules import PASS, TRUMPS, Bid, Rules
from tests.games.texas42.games import EVERYTHING, hand_after, random_hand

SIXES = "6-6 6-5 6-4 6-3 6-2 6-1 6-0"
WEAK = "1-0 2-0 3-1 4-2 5-3 6-1 4-0"


def choice(hand, seed=0):
    return CPU("montecarlo", seed).choose(hand.view(hand.turn))


@pytest.mark.parametrize(
    ("moves", "hands", "expected"),
    [
        ("", [SIXES], "bid 30"),
        ("bid 35", ["1-0 1-1 2-0 2-1 2-2 3-0 3-1", SIXES], "bid 36"),
        ("bid 84", ["1-0 1-1 2-0 2-1 2-2 3-0 3-1", SIXES], "bid 126"),
        ("bid 38", ["", WEAK], "pass"),
        ("pass, pass, pass", ["", "", "", WEAK], "bid 30"),
        ("bid 42, pass, pass, pass", [SIXES], "trump 6"),
        ("plunge, pass, pass, pass", ["0-0 1-1 2-2 3-3", "", SIXES], "trump 6"),
    ],
)
def test_it_bids_the_least_that_it_can_and_names_its_best_trump(moves, hands, expected):
    assert str(choice(hand_after(moves, *hands))) == expected


@pytest.mark.parametrize(("moves", "times"), [("", 23), ("bid 30", 23), ("bid 30, pass", 35), ("pass, bid 30", 23)])
def test_it_needs_45_percent_of_50_deals_or_70_over_its_partner(monkeypatch, moves, times):
    asked = []
    monkeypatch.setattr(kernel.load("engine"), "makes_often", lambda *arguments: asked.append(arguments))
    assert choice(hand_after(moves)) == PASS
    assert [(deals, needed) for _, _, deals, _, _, needed in asked] == [(50, times)]


def test_stopping_early_changes_no_choice():
    engine, random = kernel.load("engine"), Random(0)
    for _ in range(4):
        hand = hand_after("", " ".join(map(str, random_hand(Rules.parse(), random)[0].tiles[0])))
        trumps = [TRUMPS[name] for name in "2456"]
        made = [
            sum(engine.makes_often(hand.view(0), 1, 8, [each], 30, times) for times in range(1, 9)) for each in trumps
        ]
        for move in (Bid("bid", 30), PASS, PASS, PASS):
            hand = hand.apply(move)
        assert engine.most_winning(hand.view(0), 1, 8, trumps) == trumps[made.index(max(made))]


def test_its_moves_are_legal_under_every_option():
    random = Random(0)
    for rules in (EVERYTHING, f"{EVERYTHING} scoring=points"):
        for _ in range(3):
            for hand in random_hand(Rules.parse(rules), random)[:-1]:
                assert montecarlo.choose(hand.view(hand.turn), random) in hand.legal
