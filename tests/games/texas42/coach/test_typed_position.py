from random import Random

import pytest

from allfives.core.errors import InvalidError
from allfives.core.shuffle import Deal
from allfives.games.texas42.coach import advice
from allfives.games.texas42.rules import Hand
from tests.games.texas42.games import EVERY_RULES, random_hand

ASKED = {"rules": "texas-42", "hand": "6-6 6-5 6-3 6-1 5-5 3-2 1-0"}
WON = {"bids": "31, pass, pass, pass", "trump": "sixes"}
FOUR_DOUBLES = "6-6 5-5 4-4 3-3 6-5 2-1 1-0"


def typed(hand, tiles):
    moves = [str(step.move) for step in hand.history]
    parts = {"bids": moves[:4], "trump": moves[4:5], "played": moves[5:], "hand": map(str, tiles)}
    return {"rules": str(hand.rules), "scores": [1, 0]} | {name: ", ".join(part) for name, part in parts.items()}


def from_seat_zero(hand):
    turn, hands = hand.turn, hand.deal.hands
    turned = Hand.start(hand.rules, Deal(hands[turn:] + hands[:turn], ()), (hand.shaker - turn) % 4, (1, 0))
    for step in hand.history:
        turned = turned.apply(step.move)
    return turned.view(0)


def test_any_turn_of_any_hand_can_be_typed_in_with_the_tiles_dealt_or_those_left():
    random, stages = Random(0), set()
    for _ in range(60):
        moments = random_hand(random.choice(EVERY_RULES), random)[:-1]
        for hand in (random.choice(moments[:5]), random.choice(moments)):
            tiles = random.choice([hand.tiles, hand.deal.hands])[hand.turn]
            view, expected = advice.check(typed(hand, tiles)).view(0), from_seat_zero(hand)
            assert view == expected
            stages.add((view.stage, view.sitting_out is not None))
    assert stages == {("bid", False), ("trump", False), ("play", False), ("play", True)}


@pytest.mark.parametrize(
    "bids", ["pass, 31", "p 31", "Pass; bid 31.", "pass and thirty-one", "[pass, 31]", "pass\n31", "pass/31", "P | 31"]
)
def test_bids_as_people_type_them(bids):
    assert advice.describe(ASKED | {"bids": bids})["bids"] == ["pass", "bid 31"]


@pytest.mark.parametrize(
    "played",
    ["6-6 6-0 / 5-5", "6-6|6-0|5-5", "6/6 6/0 / 5/5", "[6|6] [6|0] | [5|5]", "66/60/55", "6 | 6, 6 | 0, 5 | 5"],
)
def test_a_slash_or_a_bar_may_part_tiles_or_their_halves(played):
    assert advice.describe(ASKED | WON | {"played": played})["played"] == ["6-6", "6-0", "5-5"]


@pytest.mark.parametrize(
    ("changes", "part", "words"),
    [
        ({"hand": ""}, "hand", "Your hand has no tiles."),
        ({"hand": "6-6 6-5 6-3 6-1 5-5 3-2"}, "hand", "A hand is seven tiles, and you hold six."),
        ({"hand": "6-6 6-5 6-3 6-1 5-5 3-2 2-3"}, "hand", "3-2 is in your hand twice."),
        ({"bids": "31, 31"}, "bids", "after 31, a bid is 32 to 42, or 84"),
        ({"bids": "3 marks"}, "bids", "'3 marks' cannot be bid yet: above two marks"),
        ({"bids": "2 marks, 3 marks, 1 mark"}, "bids", "'1 mark' cannot be bid: it does not beat three marks"),
        ({"bids": "29"}, "bids", "29 cannot be bid"),
        ({"bids": "pass " * 4}, "bids", "thrown in"),
        ({"bids": "pass " * 4, "rules": "social-42"}, "bids", "the shaker must bid"),
        ({"bids": "30 31 32 33 34"}, "bids", "at most four bids, not 5"),
        ({"bids": "plunge"}, "bids", "plunge=yes allows it"),
        ({"bids": "plunge", "rules": "social-42", "hand": FOUR_DOUBLES}, "bids", "East cannot plunge"),
        ({"bids": "splash, plunge", "rules": "social-42"}, "bids", "A plunge needs 4 doubles"),
        ({"scores": [3, 7]}, "scores", "at 7 it is over"),
        ({"scores": [-1, 0]}, "scores", "below 0"),
        ({"scores": [1]}, "scores", "give 2 scores"),
        ({"bids": "31", "trump": "6"}, "bids", "after all four bids, and you have given one"),
        (WON | {"trump": "", "played": "6-6"}, "trump", "say what is trump"),
        (WON | {"trump": "nello", "rules": "social-42"}, "trump", "needs a bid of 42"),
        (WON | {"played": "6-6 6-0"}, "played", "It is North's turn"),
        (WON | {"played": "6-6 6-0 6-0"}, "played", "6-0 is played twice"),
        (WON | {"played": "6-6 6-5"}, "played", "West does not hold 6-5; you do."),
        (WON | {"played": "6-6 4-0 6-4 6-2 6-5 6-0"}, "played", "in trick 1 sixes were called, and West played 4-0"),
        (WON | {"played": "3-2 3-3 3-0 3-1", "bids": "42 p p p"}, "played", "the bid was set in trick 1"),
    ],
)
def test_a_position_that_cannot_be(changes, part, words):
    described = advice.describe(ASKED | changes)
    assert (described["position"], described["part"]) == (None, part) and words in described["problem"]
    with pytest.raises(InvalidError) as refusal:
        advice.check(ASKED | changes)
    assert str(refusal.value) == described["problem"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"hand": "6-7"}, "In the hand"),
        ({"bids": "pass, 6-4"}, "In the bids, '6-4' is not a bid"),
        ({"bids": "42, nello"}, "'nello' is a trump.*in the field for trump"),
        ({"bids": "Bob 31, Cy pass"}, "leave out the names"),
        ({"played": "Bob: 6-6"}, "leave out the names"),
        ({"played": "pass"}, "In the tiles played, 'pass' is not a tile"),
        ({"table": "6-6"}, 'has no "table"'),
        ({"players": 2}, "for four players"),
    ],
)
def test_what_cannot_be_read(changes, words):
    with pytest.raises(InvalidError, match=words):
        advice.describe(ASKED | changes)
