"""The yardstick `montecarlo`."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from allfives.core.tiles import TILES
from allfives.games.texas42 import kernel
from allfives.games.texas42.players import montecarlo
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.players.suits import mask_of, tiles_in
from allfives.games.texas42.rules import PASS, Rules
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
        ("bid 35, pass, pass, pass", ["6-6 6-5 6-3 6-2 4-2 5-1 3-1"], "trump 6"),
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
    assert [(len(deals), needed) for _, deals, _, _, needed in asked] == [(50, times)]


def wins_after(hand, tile, deals):
    """In how many of the deals the seat on turn wins the hand with this tile, each solved apart."""
    engine, wins = kernel.load("engine"), 0
    gone = {step.move for step in hand.history}
    for deal in deals.tolist():
        tiles = tuple(tuple(TILES[each] for each in tiles_in(bits) if TILES[each] not in gone) for bits in deal)
        wins += engine.can_be_made(replace(hand, tiles=tiles).apply(tile)) == (hand.bidder % 2 == hand.turn % 2)
    return wins


def test_a_tile_replaces_the_first_only_if_it_wins_more_deals_by_over_the_margin():
    engine, random, gaps = kernel.load("engine"), Random(0), set()
    hands = [hand for _ in range(12) for hand in random_hand(Rules.parse(), random)[:-1] if hand.trump]
    for hand in hands:
        view = hand.view(hand.turn)
        deals = engine.yardstick_deals(view, 1, 8)
        wins = [wins_after(hand, tile, deals) for tile in hand.legal]
        gaps.add(gap := max(wins) - wins[0])
        for margin in (0, 1):
            expected = hand.legal[wins.index(max(wins)) if gap > margin else 0]
            assert engine.most_winning(view, deals, hand.legal, margin) == expected
    assert gaps >= {0, 1, 2}


def test_its_deals_give_the_bidder_a_long_trump_suit_whatever_weights_are_named(monkeypatch, tmp_path):
    (tmp_path / "texas-42.npz").write_text("not a net")
    monkeypatch.setenv("ALLFIVES_WEIGHTS", str(tmp_path))
    view = hand_after("bid 31, pass, pass, pass, trump 6", "6-6 6-5 6-4 6-3 5-5 2-1 1-1", WEAK).view(1)
    sixes = mask_of(tile for tile in TILES if 6 in tile)
    lengths = [(deal[0] & sixes).bit_count() for deal in kernel.load("engine").yardstick_deals(view, 0, 50).tolist()]
    assert mean(lengths) > 3  # uniform deals would give it two of the six that are unseen


def test_its_moves_are_legal_under_every_option():
    random = Random(0)
    for rules in (EVERYTHING, f"{EVERYTHING} scoring=points"):
        for _ in range(3):
            for hand in random_hand(Rules.parse(rules), random)[:-1]:
                assert montecarlo.choose(hand.view(hand.turn), random) in hand.legal
