"""What Home says of a player's loss per choice."""

import json
import subprocess
from pathlib import Path
from random import Random

DAY_MS = 24 * 3600 * 1000
LEVELS = {"easy": 0.04, "medium": 0.03, "hard": 0.01}


def said(*histories, game="fives"):
    command = ["node", Path(__file__).with_name("standard.js"), game]
    return json.loads(subprocess.check_output(command, input=json.dumps(histories), encoding="utf-8"))


def games(number, loss, days_ago=1, stakes=1, rng=None):
    """Of 15 choices each. `stakes` scales everyone's losses, as a target does."""
    levels = {level: 15 * stakes * each for level, each in LEVELS.items()}
    game = {"at": -days_ago * DAY_MS, "choices": 15, "levels": levels}
    return [game | {"loss": 15 * stakes * loss * (rng.gammavariate(3, 1 / 3) if rng else 1)} for _ in range(number)]


def test_the_level_is_judged_at_the_players_own_choices_whatever_the_rules():
    expected = {
        0.06: "less well than easy",
        0.041: "about as well as easy",
        0.035: "at a level between easy and medium",
        0.028: "about as well as medium",
        0.02: "at a level between medium and hard",
        0.009: "about as well as hard",
        0.001: "about as well as expert",
        0: "about as well as expert",
    }
    for stakes in (0.4, 1, 2):
        sentences = said(*(games(8, loss, stakes=stakes) for loss in expected))
        assert sentences == [f"You choose {words}." for words in expected.values()]


def test_few_games_claim_little_and_results_of_the_first_release_count():
    old = [{"at": -400 * DAY_MS, "choices": 15, "loss": 0.39}] * 8
    one, three, long_ago = said(games(1, 0.03), games(3, 0.03), old)
    assert one.startswith("After a few more games")
    assert (three, long_ago) == ("So far, you choose about as well as medium.", "You choose about as well as medium.")


def test_texas_42_is_never_measured_by_the_losses_of_all_fives():
    small = {"stakes": 0.02}  # so that `hard` gives up what All Fives' `expert` usually does
    unmeasured = [{"at": -DAY_MS, "choices": 15, "loss": 0.39}] * 8
    hard, between, unknown = said(games(8, 0.01, **small), games(8, 0.005, **small), unmeasured, game="texas42")
    assert (hard, between) == ("You choose about as well as hard.", "You choose at a level between hard and expert.")
    assert unknown.startswith("After a few more games")


def test_a_change_from_last_month_needs_games_in_both_and_is_not_a_change_of_target():
    now = games(10, 0.03)
    lasts = games(6, 0.05, 40), games(6, 0.01, 40), games(4, 0.05, 40), games(9, 0.05, 70), games(9, 0.03, 40, stakes=2)
    assert [
        each.removeprefix("You choose about as well as medium") for each in said(*(last + now for last in lasts))
    ] == [
        ", and better than last month.",
        ", but not as well as last month.",
        ".",
        ".",
        ", with no clear change from last month.",
    ]


def test_chance_alone_seldom_passes_for_a_change_and_a_real_one_is_seen():
    rng = Random(0)
    same = said(*(games(5, 0.03, 40, rng=rng) + games(rng.choice([5, 20]), 0.03, rng=rng) for _ in range(400)))
    assert sum("no clear change" not in each for each in same) < 0.08 * 400
    better = said(*(games(20, 0.04, 40, rng=rng) + games(20, 0.02, rng=rng) for _ in range(100)))
    assert sum("better than last month" in each for each in better) > 80
