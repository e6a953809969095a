from dataclasses import replace
from statistics import mean

import pytest

from allfives.arena.match import Match, share
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.players import habits
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.players.position import Position
from allfives.games.texas42.rules import PASS, Rules
from tests.games.texas42.games import hand_after
from tests.games.texas42.players.positions import views

pytestmark = pytest.mark.slow

both_levels = pytest.mark.parametrize("level", ["hard", "expert"])
SIXES = "6-6 6-5 6-4 6-3 6-2 5-5 4-4"


def move_of(level, hand):
    return CPU(level, 0).choose(hand.view(hand.turn))


@both_levels
def test_it_makes_a_legal_move_in_any_contract_and_its_seed_fixes_that(level):
    for seed, view in enumerate(views()[:: 13 if level == "hard" else 149]):
        move = CPU(level, seed).choose(view)
        assert move in view.legal
        assert CPU(level, seed).choose(replace(view, hand=view.hand[::-1])) == move


@both_levels
@pytest.mark.parametrize(("bids", "least"), [("pass, pass, pass", "bid 30"), ("bid 31, pass, bid 34", "bid 35")])
def test_the_last_to_speak_bids_no_more_than_it_must(level, bids, least):
    assert str(move_of(level, hand_after(bids, "", "", "", SIXES))) == least


@both_levels
def test_the_last_to_speak_bids_a_mark_for_nello(level):
    hand = hand_after("pass, pass, bid 31", "", "", "", "1-0 2-0 3-0 2-1 3-1 4-0 5-0")
    assert str(move_of(level, hand)) == "bid 42"
    assert move_of(level, hand.apply("bid 42")).is_nello


@both_levels
def test_of_trumps_that_cannot_lose_it_names_the_longest(level):
    assert str(move_of(level, hand_after("bid 84, pass, pass, pass", "6-6 6-5 6-4 6-3 6-2 6-1 6-0"))) == "trump 6"


@both_levels
def test_a_partners_bid_of_marks_is_left_alone(level):
    assert move_of(level, hand_after("bid 42, pass", "", "", SIXES)) == PASS


@both_levels
def test_a_poor_hand_passes(level):
    assert move_of(level, hand_after("bid 32", "", "6-5 6-2 5-3 4-3 4-1 2-0 3-1", rules="texas-42")) == PASS


@both_levels
def test_it_gives_count_on_its_partners_sure_trick_and_keeps_it_off_the_opponents(level):
    moves, tiles = "bid 30, pass, pass, pass, trump 3, 3-3", ("3-3 6-3 5-3 4-3 3-2 2-1 6-1", "3-1 3-0")
    rest = "6-4 6-0 5-1 4-2 2-0 1-0 5-2", "5-5 4-1 6-2 5-4 4-0 2-2 6-5"
    assert move_of(level, hand_after(f"{moves}, 3-0", *tiles, *rest)) == Tile(6, 4)
    assert move_of(level, hand_after(f"{moves}, 3-0, 6-4", *tiles, *rest)) not in (Tile(5, 5), Tile(4, 1))


@both_levels
def test_it_stakes_two_marks_only_on_a_hand_that_can_hardly_lose(level):
    assert str(move_of(level, hand_after("", "6-6 6-5 6-4 6-3 6-2 5-5 4-4", rules="texas-42"))) == "bid 84"
    assert move_of(level, hand_after("", "6-6 6-5 6-4 6-3 5-4 3-2 2-1", rules="texas-42")).points < 42


def test_hard_beats_medium():
    sets = Match("hard", "medium", Rules.parse(), 0).play_sets(range(30))
    assert share([each.wins for each in sets], 2).low > 0.5


def test_hard_seldom_breaks_a_habit_when_the_trick_is_settled():
    kept = []
    for view in views():
        if view.trump and len(view.trick) == 3 and not view.trump.is_sevens:
            habitual = {TILES[tile] for tile in habits.allowed(Position(view))}
            kept += [CPU("hard").choose(view) in habitual] * (len(habitual) < len(view.legal))
    assert len(kept) > 100 and mean(kept) > 0.96
