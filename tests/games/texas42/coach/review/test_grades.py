"""The grades of a review of Texas 42."""

import statistics
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from allfives.core.review.findings import grade_of
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach import grading, interface
from allfives.games.texas42.coach.review import hand_review, luck
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.rules import Game, Rules
from tests.games.texas42.coach.review.reviewing import NAMES, quick_coach, with_hidden_tiles_swapped  # noqa: F401
from tests.games.texas42.games import EVERY_RULES, EVERYTHING, hand_after, random_hand

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_coach")]

SIXES = "6-6 6-5 6-3 6-1 5-5 3-2 1-0", "6-0 5-4 4-2 4-4 3-3 2-2 0-0", "6-4 5-0 4-1 3-1 2-1 1-1 2-0"
BID = "bid 31, pass, pass, pass, trump 6"


def assessed(hand, move):
    return grading.assess(hand.view(hand.turn), hand.apply(move).history[-1].move, 0)


@pytest.mark.parametrize("seed", range(6))
def test_every_turn_with_more_than_one_legal_move_is_graded_and_no_other(seed):
    random = Random(seed)
    *moments, hand = random_hand(random.choice(EVERY_RULES), random)
    findings = list(hand_review.review(hand, 1, NAMES))
    decisions = [each for each in findings if each["kind"] == "decision"]
    assert [each["ply"] for each in decisions] == [at for at, each in enumerate(moments, 1) if len(each.legal) > 1]
    assert [each["ply"] for each in findings if each["kind"] == "chance"] == [0] * 3 + [*range(len(moments) + 1)]
    for each in decisions:
        before, options = moments[each["ply"] - 1], each["options"]
        assert (each["seat"], each["stage"]) == (before.turn, before.stage)
        listed = [play for option in options for play in (option["play"], *option.get("same", ()))]
        assert sorted(listed) == sorted(map(str, before.legal))
        chances = {option["play"]: option["chance"] for option in options}
        assert [*chances.values()] == sorted(chances.values(), reverse=True)
        assert all(0 <= option[figure] <= 1 for option in options for figure in ("chance", "wins_hand"))
        assert each["loss"] <= options[0]["chance"] - chances[each["play"]] + 0.0002
        assert each["grade"] == grade_of(each["loss"])
        assert (each["best"] == each["play"]) == (each["loss"] == 0)
        assert bool(each.get("why")) == (each["loss"] >= 0.02)
        assert ("levels" in each, "trumps" in each) == (len(options) > 1, each["stage"] != "play")


@pytest.mark.parametrize("seed", range(4))
def test_swapping_the_tiles_that_a_seat_cannot_see_changes_nothing_said_of_it(seed):
    random = Random(seed)
    hand = random_hand(Rules.parse(EVERYTHING if seed % 2 else "texas-42"), random)[:12][-1]
    twin = with_hidden_tiles_swapped(hand, 0, random)
    ours, theirs = (
        [found for found in hand_review.review(each, 1, NAMES) if found["seat"] == 0 and found["kind"] != "open"]
        for each in (hand, twin)
    )
    assert hand.deal != twin.deal and ours == theirs
    assert {each["kind"] for each in ours} == {"luck", "chance", "decision"}


def test_following_a_hint_is_graded_best():
    for seed, rules in enumerate(["texas-42", EVERYTHING, "texas-42 scoring=points"]):
        for hand in random_hand(Rules.parse(rules), Random(seed))[:-1:2]:
            assert assessed(hand, interface.hint(hand.view(hand.turn), NAMES)["play"]).loss == 0


def test_throwing_away_the_game_is_a_blunder():
    # Seat 3 is last to play, and the 6-2 is its only way to beat the 5-5 and set the bid.
    hands = "5-5 6-6 6-5 6-4 6-3 6-1 6-0", "5-4 4-4 4-3 4-2 4-1 4-0 5-3", "5-0 5-1 5-2 3-3 3-2 3-1 3-0"
    hand = hand_after(f"{BID}, 5-5, 5-4, 5-0", *hands, scores=(6, 6))
    assert assessed(hand, "6-2").loss == 0
    assert grade_of(assessed(hand, "0-0").loss) == "blunder"


def test_equal_tiles_are_one_option_with_one_grade():
    hand = hand_after(BID, *SIXES)
    assert assessed(hand, "6-6").loss == assessed(hand, "6-5").loss
    options = grading.options_of(hand.view(0), assessed(hand, "6-5").ranking)
    assert {each["play"]: each["same"] for each in options if "same" in each} == {"6-5": ["6-6"]}


def test_equal_tiles_come_to_the_same_with_all_hands_open():
    compared = 0
    for seed in range(40):
        random = Random(seed)
        for hand in random_hand(random.choice(EVERY_RULES), random)[9:-1]:
            for tiles in {each for each in grading.equal_moves(hand.view(hand.turn)).values() if len(each) > 1}:
                after = [hand.apply(tile) for tile in tiles]
                assert len({each.end == "made" if each.end else engine.can_be_made(each) for each in after}) == 1
                compared += 1
    assert compared > 20


@pytest.mark.parametrize(
    ("moves", "hands"),
    [
        # The bidder holds every trump.
        (BID, ("6-6 6-5 6-4 6-3 6-2 6-1 6-0",)),
        # The bidder needs every trick, and an opponent has this one for certain.
        ("bid 42, pass, pass, pass, trump 6, 6-0, 6-6", ("6-0 6-5 6-4 6-3 6-2 6-1 5-5", "6-6")),
    ],
)
def test_in_a_decided_hand_every_tile_is_best_whatever_the_net_says(moves, hands, monkeypatch):
    def rank(*asked, real=engine.rank):
        ranking = enumerate(real(*asked).items())
        return {move: each._replace(chance=each.chance - 0.03 * at, error=0.0) for at, (move, each) in ranking}

    monkeypatch.setattr(engine, "rank", rank)
    hand = hand_after(moves, *hands, scores=(6, 6))
    assert {assessed(hand, move).loss for move in hand.legal} == {0}


def test_luck_averages_zero_and_follows_the_tiles():
    kernel.prepare()
    starts = [replace(Game.new(seed=seed).hand, scores=(4, 2)) for seed in range(80)]
    lucks = [next(islice(luck.of_deal(start, 1, seed), 3, None))["luck"] for seed, start in enumerate(starts)]
    assert abs(statistics.mean(lucks)) < 3.5 * statistics.stdev(lucks) / len(lucks) ** 0.5
    _, every_six, *_ = luck.of_deal(hand_after("", "6-6 6-5 6-4 6-3 6-2 6-1 6-0", rules="texas-42"), 1, 0)
    assert every_six["luck"] > 0.05
