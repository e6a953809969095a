"""Laying down, against trying every hand that another seat could hold."""

from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from allfives.core.tiles import TILES, parse_tiles
from allfives.games.texas42.rules import TRUMPS, Step
from allfives.games.texas42.rules.lay_down import played_out, sure_leads
from tests.games.texas42.games import EVERY_RULES, hand_after, random_hand

BASE = hand_after("bid 30, pass, pass, pass, trump 6").view(0)


def leading(trump, hand, unseen):
    played = tuple(Step(1, tile) for tile in TILES if tile not in (*hand, *unseen))
    return replace(BASE, trump=trump, hand=tuple(hand), legal=trump.playable(hand, None), history=played)


def can_take_one(trump, leads, hand):
    return bool(leads) and any(
        trump.winner([leads[0], tile]) or can_take_one(trump, leads[1:], [each for each in hand if each != tile])
        for tile in trump.playable(hand, leads[0])
    )


def is_sure(trump, leads, unseen):
    is_allowed = all(lead in trump.playable(leads[at:], None) for at, lead in enumerate(leads))
    return is_allowed and not any(can_take_one(trump, leads, hand) for hand in combinations(unseen, len(leads)))


def test_it_is_offered_just_when_some_order_of_leads_cannot_be_beaten():
    random, offered = Random(0), 0
    trumps = [trump for trump in TRUMPS.values() if not trump.is_nello]
    for _ in range(900):
        trump, size = random.choice(trumps), random.choice([2, 3, 3])
        tiles = random.sample(TILES, 4 * size)
        tiles.sort(key=lambda tile: -trump.rank(tile, trump.calls(tile)) - 10 * random.random())
        hand, unseen = tiles[:size], tiles[size:]
        leads = sure_leads(leading(trump, hand, unseen))
        offered += bool(leads)
        orders = [leads] if leads else permutations(hand)
        assert any(is_sure(trump, order, unseen) for order in orders) == bool(leads), (trump, hand, unseen)
    assert 200 < offered < 700


@pytest.mark.parametrize(
    ("trump", "hand", "unseen", "leads"),
    [
        ("1", "6-6 1-1", "1-0 6-5 5-5 4-4 3-3 2-2", "1-1 6-6"),
        ("1", "6-6 1-1", "1-0 2-1 5-5 4-4 3-3 2-2", None),
        ("none", "6-3 6-6", "6-5 5-5 4-4 3-3 2-2 1-1", "6-6 6-3"),
        ("none", "6-3 6-6", "6-5 6-0 4-4 3-3 2-2 1-1", None),
        ("nello", "6-6 5-5", "1-0 2-1 2-0 3-0 3-1 3-2", None),
    ],
)
def test_worked_cases(trump, hand, unseen, leads):
    assert sure_leads(leading(TRUMPS[trump], parse_tiles(hand), parse_tiles(unseen))) == (leads and parse_tiles(leads))


def test_a_hand_that_is_played_out_gives_the_leader_every_trick():
    random, laid_down = Random(1), 0
    for rules in EVERY_RULES * 3:
        for hand in random_hand(rules, random)[:-1]:
            if leads := sure_leads(hand.view(hand.turn)):
                ended, laid_down = played_out(hand, leads), laid_down + 1
                assert ended.end
                assert {trick.winner for trick in ended.tricks[len(hand.tricks) :]} == {hand.turn}
    assert laid_down > 5
