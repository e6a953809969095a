from random import Random

from allfives.games.texas42.coach.aids import aids
from tests.games.texas42.games import EVERY_RULES, hand_after, random_hand


def test_a_seat_that_does_not_follow_is_out_of_the_suit_although_it_holds_a_trump_of_that_number():
    hand = hand_after("bid 31, pass, pass, pass, trump 5, 4-1, 6-6", "4-1", "6-6 5-4 6-5 6-3 6-2 6-1 6-0")
    assert aids(hand.view(2))["lacks"] == [[], [4], [], []]


def test_the_aids_are_true_of_the_hidden_hands_under_any_contract():
    random, suits = Random(0), set()
    for rules in EVERY_RULES:
        hand = random.choice(random_hand(rules, random))
        told = aids(hand.view(0))
        assert sorted(told["unseen"]) == sorted(str(tile) for tiles in hand.tiles[1:] for tile in tiles)
        for tiles, lacks in zip(hand.tiles, told["lacks"], strict=True):
            assert not any(hand.trump.follows(tile, suit) for tile in tiles for suit in lacks)
            suits.update(lacks)
    assert suits == set(range(8))
