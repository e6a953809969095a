import re
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from allfives.arena.match import Match
from allfives.core.errors import AllFivesError, IllegalPlayError
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.players.unseen import narrowed
from allfives.games.texas42.rules import PASS, Rules
from tests.games.texas42.games import EVERYTHING, hand_after
from tests.games.texas42.players.positions import medium, moments, new_hand, views


@pytest.mark.parametrize("level", ["easy", "medium", "random", "greedy"])
def test_a_level_makes_a_legal_move_that_its_seed_fixes_whatever_the_hidden_tiles(level):
    random = Random(1)
    for seed, hand in enumerate(moments()[::13]):
        others = [seat for seat in range(4) if seat != hand.turn]
        hidden = [tile for seat in others for tile in hand.tiles[seat]]
        random.shuffle(hidden)
        holding = [
            tuple(hidden.pop() for _ in held) if seat in others else held[::-1] for seat, held in enumerate(hand.tiles)
        ]
        move = CPU(level, seed).choose(hand.view(hand.turn))
        assert move in hand.legal
        changed = replace(hand, tiles=tuple(holding)).view(hand.turn)
        assert CPU(level, seed).choose(replace(changed, legal=hand.legal)) == move


def test_the_positions_have_every_contract():
    assert len({view.trump for view in views() if view.trump}) == 15
    assert {view.bid.kind for view in views() if view.trump} == {"bid", "plunge", "splash"}


def test_a_level_that_42_lacks_and_a_seat_that_is_not_on_turn_are_refused():
    with pytest.raises(AllFivesError, match="Texas 42 has no level 'master'; the levels are easy, medium, hard"):
        CPU("master")
    with pytest.raises(IllegalPlayError, match="not this seat's turn"):
        medium(hand_after("").view(1))


@pytest.mark.parametrize(
    ("tiles", "bid", "trump"),
    [
        ("5-5 6-5 5-4 5-1 3-3 2-1 1-0", "bid 30", "5"),
        ("6-6 5-5 4-4 3-3 1-1 2-1 3-0", "bid 35", "doubles|none.*"),
        ("6-6 6-5 6-4 5-5 5-4 4-4 3-3", "bid 42", "6|none.*"),
        ("1-0 2-0 3-0 2-1 3-1 0-0 4-0", "bid 42", "nello.*"),
        ("6-1 5-2 4-3 6-0 5-3 4-2 6-2", "bid 42", "sevens"),
    ],
)
def test_it_names_the_trump_that_a_hand_calls_for(tiles, bid, trump):
    assert medium(hand_after("", tiles).view(0)) != PASS
    assert re.fullmatch(trump, medium(hand_after(f"{bid}, pass, pass, pass", tiles).view(0)).name)


def test_a_plungers_partner_names_its_long_suit_and_leads_to_the_double():
    hand = hand_after("plunge, pass, pass, pass", "6-6 5-5 3-3 2-2", "", "6-3 5-3 3-1 3-0 6-4 2-1 5-0")
    trump = medium(hand.view(2))
    assert trump.name == "3"
    assert trump.is_trump(medium(hand.apply(trump).view(2)))


def test_it_plunges_to_catch_up_but_not_at_even_scores():
    def kind(scores):
        return medium(hand_after("", "5-5 4-4 2-2 1-1 5-3 4-2 6-1", scores=scores).view(0)).kind

    assert (kind((3, 3)), kind((3, 6))) == ("bid", "plunge")


def test_it_does_not_bid_high_on_a_short_suit_without_its_double():
    assert medium(hand_after("bid 34", "", "6-5 6-4 6-3 6-0 2-0 1-1 0-0", rules="texas-42").view(1)) == PASS


def test_a_poor_hand_passes_unless_it_is_forced_to_bid():
    tiles = "", "", "", "6-5 6-2 5-3 4-3 4-1 2-0 6-1"
    assert medium(hand_after("pass, pass, pass", *tiles, rules="texas-42").view(3)) == PASS
    assert str(medium(hand_after("pass, pass, pass", *tiles, rules="texas-42 all_pass=forced").view(3))) == "bid 30"


def test_it_bids_with_an_eye_on_the_score():
    def bid(scores):
        return medium(hand_after("", "6-6 6-5 6-4 6-3 6-2 5-5 4-4", rules="texas-42", scores=scores).view(0))

    assert (bid((0, 0)).marks, bid((6, 0)).marks) == (2, 1)

    random, overcalls = Random(2), {0: 0, 6: 0}
    for _ in range(200):
        hand = replace(new_hand(Rules.parse(), random), shaker=3, turn=0).apply("bid 31")
        for theirs in overcalls:
            overcalls[theirs] += medium(replace(hand, scores=(theirs, 3)).view(1)) != PASS
    assert overcalls[6] > overcalls[0] * 1.2


@pytest.mark.parametrize("rules", [EVERYTHING, "texas-42 scoring=points"])
def test_medium_makes_about_two_bids_in_three(rules):
    random, ends = Random(rules), []
    for _ in range(150):
        hand = replace(new_hand(Rules.parse(rules), random), scores=(0, 0))
        while hand.turn is not None:
            hand = hand.apply(medium(hand.view(hand.turn)))
        ends.append(hand.end)
    assert 0.55 < ends.count("made") / (len(ends) - ends.count("passed")) < 0.8
    assert ends.count("passed") < 30


def test_easy_beats_random_and_wins_some_games_against_medium():
    def games(b, sets):
        """Each game, and the side that `easy` had in it."""
        match = Match("easy", b, Rules.parse(), seed=1)
        return [(match.game(number, side), side) for number in range(sets) for side in (0, 1)]

    assert all(game.winner == side for game, side in games("random", 2))
    played = games("medium", 30)
    assert 10 < sum(game.winner == side for game, side in played) < 30
    made = [hand.end == "made" for game, side in played for hand in game.hands if hand.bid and hand.bidder % 2 != side]
    assert 0.6 < sum(made) / len(made) < 0.78


def test_narrowing_leaves_a_seat_exactly_the_tiles_that_some_deal_gives_it():
    random, held, owners = Random(4), (0, 2, 2, 1), set(permutations((1, 1, 2, 2, 3)))
    for _ in range(300):
        possible = {seat: random.getrandbits(5) | random.getrandbits(5) for seat in (1, 2, 3)}
        deals = [deal for deal in owners if all(possible[seat] >> tile & 1 for tile, seat in enumerate(deal))]
        tiles = {seat: sum(1 << n for n in range(5) if any(deal[n] == seat for deal in deals)) for seat in possible}
        assert narrowed(possible, held) == (tiles if deals else None)
