"""The open-hand solver against plain minimax over the Python rules."""

from random import Random

import pytest

from allfives.core.errors import IllegalPlayError
from allfives.core.shuffle import deal_from
from allfives.core.tiles import TILES
from allfives.games.texas42 import kernel
from allfives.games.texas42.rules import TRUMPS, Hand, Rules
from allfives.terminal.texas42.bench import bench, hands_to_solve
from tests.games.texas42.games import EVERYTHING, hand_after

RULES = Rules.parse(f"{EVERYTHING} scoring=points")
FOR_POINTS = [trump for trump in TRUMPS.values() if not (trump.is_nello or trump.is_sevens)]


@pytest.fixture(scope="module")
def engine():
    return kernel.load("engine")


def moments(trump, random, rules=RULES):
    """Each moment of a random hand. Its bid is under 42 where the trump allows, so that all seven tricks are played."""
    hand = Hand.start(rules, deal_from(rules, random.sample(TILES, 28)), random.randrange(4))
    for move in (f"bid {random.randrange(30, 42) if trump in FOR_POINTS else 42}", "pass", "pass", "pass", trump):
        hand = hand.apply(move)
    while hand.turn is not None:
        yield hand
        after = [hand.apply(tile) for tile in hand.legal]
        hand = random.choice([each for each in after if each.end is None] or after)


def best_for_seat_on_turn(hand, values):
    return max(values) if hand.turn % 2 == hand.bidder % 2 else min(values)


def minimax(hand, worth):
    if hand.turn is None:
        return worth(hand)
    return best_for_seat_on_turn(hand, [minimax(hand.apply(tile), worth) for tile in hand.legal])


def is_made(hand):
    return hand.end == "made"


def points(hand):
    return hand.points[hand.bidder % 2]


@pytest.mark.parametrize("trump", FOR_POINTS, ids=str)
def test_short_endings_have_the_points_and_the_result_of_minimax(engine, trump):
    random = Random(trump.name)
    for hand in list(moments(trump, random))[-11:]:
        taken = minimax(hand, points)
        assert engine.open_points(hand) == taken
        assert engine.can_be_made(hand) == (taken >= hand.bid.points)


@pytest.mark.parametrize("name", ["nello", "nello-high", "nello-low", "sevens"])
def test_short_endings_of_nello_and_sevens_have_the_result_of_minimax(engine, name):
    random, found = Random(name), []
    for _ in range(2000):
        for hand in moments(TRUMPS[name], random):
            if len(hand.tricks) >= 4:
                found.append(minimax(hand, is_made))
                assert engine.can_be_made(hand) == found[-1]
        if min(found.count(True), found.count(False)) >= 12:
            return
    pytest.fail("too few endings of each result")


@pytest.mark.parametrize("trump", TRUMPS.values(), ids=str)
def test_from_the_first_lead_each_value_is_that_of_the_best_tile(engine, trump):
    """With the endings, this holds the whole hand to minimax, where the bounds and the table matter most."""
    random = Random(f"{trump.name} whole")
    for _ in range(3):
        for hand in moments(trump, random):
            after = [hand.apply(tile) for tile in hand.legal]
            assert engine.can_be_made(hand) == best_for_seat_on_turn(hand, map(engine.can_be_made, after))
            if trump in FOR_POINTS:
                taken = engine.open_points(hand)
                assert taken == best_for_seat_on_turn(hand, map(engine.open_points, after))
                assert engine.can_be_made(hand) == (taken >= hand.bid.points)


def test_a_plunge_is_led_by_the_partner_and_needs_every_trick(engine):
    doubles, sixes = "0-0 1-1 2-2 3-3 4-4 5-5 1-0", "6-6 6-5 6-4 6-3 6-2 6-1 6-0"
    for trump, expected in (("trump 6", True), ("trump 5", False)):
        hand = hand_after(f"plunge, pass, pass, pass, {trump}", doubles, "5-4 5-3 5-2 5-1 5-0", sixes)
        assert engine.can_be_made(hand) == expected


def test_a_hand_that_is_settled_keeps_its_result_and_is_solved_to_the_seventh_trick(engine):
    *_, hand = moments(TRUMPS["3"], Random(1), Rules.parse())
    over = hand.apply(hand.legal[0])
    played_on = over.played_on()
    assert len(over.tricks) < 7
    assert engine.can_be_made(over) == engine.can_be_made(played_on) == is_made(over)
    after = [engine.open_points(played_on.apply(tile)) for tile in played_on.legal]
    assert engine.open_points(over) == best_for_seat_on_turn(played_on, after)


def test_what_cannot_be_solved_is_refused(engine):
    with pytest.raises(IllegalPlayError, match="once trump is named"):
        engine.can_be_made(hand_after("bid 30"))
    with pytest.raises(IllegalPlayError, match="nello is not played for points"):
        engine.open_points(hand_after("bid 42, pass, pass, pass, trump nello"))


def test_an_exact_solve_takes_few_nodes(engine):
    solutions = [engine.solve(hand, for_points=True) for hand in hands_to_solve(Rules.parse(), 300, seed=0)]
    assert 1000 < sum(each.nodes for each in solutions) / 300 < 12_000
    mean = sum(each.value for each in solutions) / 300
    assert mean == pytest.approx(33.7, abs=1.5)
    figures = bench(Rules.parse(), 300, 0).figures
    assert figures.keys() == {"solves_per_second", "mean_points"} and figures["mean_points"] == round(mean, 2)
