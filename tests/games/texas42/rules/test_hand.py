"""Bidding, contracts and scoring: worked cases, and what holds in any hand under any options."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from allfives import IllegalPlayError
from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES
from allfives.games.texas42.rules import TRUMPS, Bid, Game, Hand, Rules, scoring
from tests.games.texas42.games import (
    EVERY_RULES,
    EVERYTHING,
    any_rules,
    deal_with,
    hand_after,
    random_hand,
    random_move,
)
from tests.loops import bounded

FOUR_DOUBLES = "6-6 5-5 4-4 3-3 6-5 6-4 6-3"
EVERY_MOVE = [*TILES, *TRUMPS.values(), *(Bid("bid", points) for points in (0, 29, 30, 41, 42, 43, 84, 126, 168, 210))]
EVERY_MOVE += [Bid("pass"), Bid("plunge"), Bid("splash")]


def legal(hand):
    return [str(move) for move in hand.legal]


@pytest.mark.parametrize(
    ("bids", "numbers"),
    [
        ("", [*range(30, 43), 84]),
        ("bid 35, pass", [*range(36, 43), 84]),
        ("bid 42", [84]),
        ("bid 84", [126]),
        ("bid 84, bid 126, bid 168", [210]),
    ],
)
def test_what_may_be_bid(bids, numbers):
    assert legal(hand_after(bids, rules="texas-42")) == ["pass", *(f"bid {number}" for number in numbers)]


def test_four_passes_throw_the_hand_in_unless_the_shaker_must_bid():
    thrown_in = hand_after("pass, pass, pass, pass", rules="texas-42")
    assert (thrown_in.end, thrown_in.turn, thrown_in.bidder, thrown_in.award) == ("passed", None, None, (0, 0))
    assert "pass" not in legal(hand_after("pass, pass, pass"))
    assert "pass" in legal(hand_after("pass, bid 30, pass"))


@pytest.mark.parametrize(
    ("bids", "move", "points"),
    [
        ("pass, pass", "plunge", 168),
        ("pass, pass", "splash", 126),
        ("bid 84, pass", "splash", 126),
        ("bid 84, bid 126", "splash", 168),
        ("bid 84, bid 126", "plunge", 168),
    ],
)
def test_the_worth_of_a_plunge_or_a_splash(bids, move, points):
    hand = hand_after(f"{bids}, {move}", "", "", FOUR_DOUBLES)
    assert (hand.bid.points, legal(hand)[1]) == (points, f"bid {points + 42}")


def test_after_a_plunge_the_partner_names_trump_and_leads_but_not_once_it_is_overbid():
    hand = hand_after("plunge, pass, pass, pass", FOUR_DOUBLES)
    assert (hand.bidder, hand.turn, hand.apply("trump 6").turn) == (0, 2, 2)
    assert legal(hand)[7:] == ["trump doubles", "trump none", "trump none-low", "trump none-suit"]
    overbid = hand_after("plunge, bid 210, pass, pass", FOUR_DOUBLES)
    assert (overbid.turn, "trump nello" in legal(overbid)) == (1, True)


@pytest.mark.parametrize(
    ("moves", "rules", "cause"),
    [
        ("bid 31, bid 31", "42", "31 cannot be bid; after 31, a bid is 32 to 42, or 84"),
        ("bid 41, bid 126", "42", "after 41, a bid is 42 or 84"),
        ("bid 84, bid 168", "42", r"a bid is only 126 \(3 marks\)"),
        ("plunge", "42", "plunge=yes allows it"),
        ("pass, plunge", EVERYTHING, "a plunge needs 4 doubles, and this hand has 3"),
        ("pass, pass, pass, pass", EVERYTHING, "the shaker must bid"),
        ("bid 30, trump 5", "42", "the next move is a bid or a pass"),
        ("bid 42, pass, pass, pass, trump nello", "42", "nello=yes allows it"),
        ("bid 42, pass, pass, pass, trump nello-low", "42 nello=yes", "nello=any allows it"),
        ("bid 30, pass, pass, pass, trump none-low", "42", "follow_me=any allows it"),
        ("bid 41, pass, pass, pass, trump sevens", EVERYTHING, "sevens needs a bid of 42 or more, and the bid is 41"),
        ("splash, pass, pass, pass, trump nello", EVERYTHING, "nello cannot be named on a splash"),
        ("bid 30, pass, pass, pass, trump 6, 0-0", "42", "0-0 is not in this player's hand"),
        ("bid 30, pass, pass, pass, trump 6, 3-3, 0-0", "42", "renege: threes were called, and this player holds 3-"),
    ],
)
def test_a_wrong_move_gets_its_cause(moves, rules, cause):
    with pytest.raises(IllegalPlayError, match=cause):
        hand_after(moves, FOUR_DOUBLES, rules=rules)


def test_in_nello_the_partner_sits_out_and_one_trick_sets_the_bidder():
    hand = hand_after("bid 84, pass, pass, pass, trump nello, 6-5, 6-0, 6-1", "6-5", "6-0", "6-6", "6-1")
    assert (hand.tricks[0].seats, hand.end, hand.award, len(hand.tiles[2])) == ((0, 1, 3), "set", (0, 2), 7)


@pytest.mark.parametrize(
    ("rules", "bid", "is_made", "points", "award"),
    [
        ("42", 41, True, (1, 41), (0, 1)),
        ("42", 42, False, (1, 0), (1, 0)),
        ("42", 126, True, (0, 42), (0, 3)),
        ("42 scoring=points", 31, True, (7, 35), (7, 35)),
        ("42 scoring=points", 31, False, (12, 30), (43, 0)),
        ("42 scoring=points", 42, True, (0, 42), (0, 42)),
        ("42 scoring=points", 84, False, (6, 20), (84, 0)),
    ],
)
def test_what_a_hand_scores_when_side_1_bid(rules, bid, is_made, points, award):
    assert scoring.award(Rules.parse(rules), 1, bid, is_made, points) == award


def test_if_both_sides_reach_the_target_the_bidders_win():
    rules = Rules.parse("42 scoring=points")
    assert [scoring.game_winner(rules, (259, 251), bidders) for bidders in (0, 1)] == [0, 1]
    assert [scoring.game_winner(rules, scores, 1) for scores in ((250, 249), (249, 249))] == [0, None]


def is_settled(hand):
    side = hand.bidder % 2
    if hand.trump.is_nello:
        return any(trick.winner == hand.bidder for trick in hand.tricks)
    if hand.bid.points >= 42:
        return any(trick.winner % 2 != side for trick in hand.tricks)
    return hand.rules.scoring == "marks" and not hand.points[side] < hand.bid.points <= 42 - hand.points[1 - side]


def test_under_every_choice_of_options_a_hand_stops_just_when_it_is_settled():
    random, seen = Random(0), set()
    for rules in EVERY_RULES * 2:
        *before, last = random_hand(rules, random)
        assert not any(hand.end or (hand.trump and is_settled(hand)) for hand in before)
        assert last.end == "passed" or is_settled(last) or len(last.tricks) == 7
        assert last.scores == last.award
        if last.trump:
            seen |= {last.trump.name, last.bid.kind}
            whole = last.played_on()
            while whole.turn is not None:
                whole = whole.apply(whole.legal[0])
            assert (len(whole.tricks), whole.award, whole.end) == (7, last.award, last.end)
            assert sum(whole.points) == 42 or last.trump.is_nello
    assert seen == {*TRUMPS, "bid", "plunge", "splash"}


@given(any_rules, st.randoms(use_true_random=True))
def test_exactly_the_legal_moves_are_accepted(rules, random):
    moments = random_hand(rules, random)
    assert list(moments[-1].moments()) == moments
    for hand in [*moments[:5], random.choice(moments)]:
        accepted = set()
        for move in EVERY_MOVE:
            try:
                accepted.add(str(hand.apply(move).history[-1].move))
            except IllegalPlayError:
                continue
        assert accepted == set(legal(hand)) & set(map(str, EVERY_MOVE))


@given(any_rules, st.randoms(use_true_random=True))
def test_a_game_passes_the_shake_and_ends_at_its_target(rules, random):
    game = Game.new(rules, seed=random.randrange(100))
    for _ in bounded():
        if game.is_over:
            break
        game = game.apply(random_move(game.view(game.turn).legal, random))
    first = game.hands[0].shaker
    assert [hand.shaker for hand in game.hands] == [(first + at) % 4 for at in range(len(game.hands))]
    assert game.scores == tuple(map(sum, zip(*(hand.award for hand in game.hands), strict=True)))
    assert max(game.hand.scores_before) < rules.target <= game.scores[game.winner]
    with pytest.raises(IllegalPlayError, match="the game is over"):
        game.apply("pass")


def test_a_seed_fixes_the_deals_and_the_lot_falls_on_every_seat():
    assert Game.new(seed=3) == Game.new(seed=3) != Game.new(seed=4)
    assert {Game.new(seed=seed).hand.shaker for seed in range(20)} == {0, 1, 2, 3}


def test_a_deal_must_be_the_whole_set():
    hands = deal_with().hands
    with pytest.raises(IllegalPlayError, match="all 28 tiles"):
        Hand.start(Rules.parse(), Deal((hands[0], *hands[:3]), ()), 0)
