import json
import random
import statistics
from dataclasses import replace
from itertools import islice

import pytest

from allfives import CPU, Game, Rules, read_record, write_record
from allfives.core.review.findings import grade_of
from allfives.games.fives.coach import grading
from allfives.games.fives.coach.review import luck
from allfives.games.fives.coach.review.game_review import review
from allfives.games.fives.kernel import engine
from allfives.games.fives.kernel.engine import Estimate
from allfives.games.fives.rules.game import replay_hand
from tests.commands import allfives
from tests.games.fives.games import at_scores, dealt, played, random_game, random_rules, with_hidden_tiles_swapped
from tests.loops import bounded

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Bob", "Cy", "Di"]


def of_kind(kind, game, seat=None):
    return [each for each in review(game, NAMES) if each["kind"] == kind and seat in (None, each["seat"])]


def test_every_turn_with_more_than_one_legal_play_is_graded_and_no_other():
    for seed in range(7):
        *_, game = islice(random_game(random_rules(random.Random(seed), targets=(20,)), seed), 12)
        turns = [
            (number, ply, laid.seat, str(laid.play))
            for number in range(1, len(game.hands) + 1)
            for ply, (hand, laid) in enumerate(replay_hand(game, number), 1)
            if laid and len(hand.legal) > 1
        ]
        decisions = of_kind("decision", game)
        assert [(each["hand"], each["ply"], each["seat"], each["play"]) for each in decisions] == turns
        for each in decisions:
            assert each["grade"] == grade_of(each["loss"])
            assert (each["best"] == each["play"]) == (each["loss"] == 0)
            assert ("why" in each) == (each["loss"] >= 0.02)
            assert all(0 <= option["chance"] <= 1 for option in each["options"])


def test_swapping_the_tiles_that_a_seat_cannot_see_changes_nothing_said_of_it():
    for seed, (rules, players) in enumerate([("all-fives", 2), ("five-up", 3), ("bones teams=yes", 4)]):
        *_, game = islice(random_game(Rules.parse(rules, players), seed), 8)
        twin = with_hidden_tiles_swapped(game, 0, random.Random(0))
        ours, theirs = ([each for each in review(g, NAMES) if each["seat"] == 0] for g in (game, twin))
        assert ours == theirs
        assert {each["kind"] for each in ours} >= {"luck", "chance"}


def test_passing_up_the_game_is_a_blunder_and_winning_it_is_best():
    view = at_scores(played(dealt("hand_size=3", "6-6 5-4 2-1", "6-3 6-1 5-0"), "6-6"), 95, 95).view(1)
    winning, idle = view.choices
    assert grading.assess(view, winning, 0).loss == 0
    assert grade_of(grading.assess(view, idle, 0).loss) == "blunder"


def test_a_gap_within_the_noise_is_never_worse_than_good(monkeypatch):
    view = played(dealt("hand_size=3", "6-6 5-4 2-1", "6-3 6-1 5-0"), "6-6").view(1)
    best, made = view.choices
    for error, grade in ((0.04, "good"), (0.01, "mistake")):
        monkeypatch.setattr(engine, "rank", lambda *_, e=error: {best: Estimate(0.6, 0), made: Estimate(0.53, e)})
        assert grade_of(grading.assess(view, made, 0).loss) == grade


def test_a_draw_that_scores_is_lucky_and_a_long_run_of_draws_is_not():
    def luck_of(boneyard):
        game = played(dealt("hand_size=3", "6-6 5-4 2-1", "5-0 4-1 3-2", boneyard=boneyard), "6-6")
        change = luck.of_draws(game.hand, 0)
        return change.after - change.before

    assert luck_of("6-3") > 0.05
    assert luck_of("5-5 5-3 4-4 4-3 5-2 4-2 3-3 5-1 6-1") < -0.02


def test_luck_averages_zero(monkeypatch):
    monkeypatch.setattr(luck, "_DEALS", 100)
    deals, draws, cpu = [], [], CPU("hard")
    for seed in range(250):
        game = Game.new(("all-fives", "muggins reserve=2 hand_size=9")[seed % 2], seed=seed)
        hand = game.hand
        deals.append(luck.of_deal(hand, seed // 2 % 2, seed))
        for _ in bounded():
            if hand.end:
                break
            hand = hand.apply(cpu.choose(hand.view(hand.turn)))
            draws += filter(None, [luck.of_draws(hand, seed)])
    for changes in (deals, draws):
        amounts = [each.after - each.before for each in changes]
        assert statistics.stdev(amounts) > 0.02
        assert abs(statistics.mean(amounts)) < 3 * statistics.stdev(amounts) / len(amounts) ** 0.5


def test_the_command_prints_the_same_review_for_a_seed(tmp_path):
    *_, game = random_game(replace(Rules.parse("muggins"), target=30), 1)
    record = write_record(game, ["[red]x", "李"])
    printed = json.loads(allfives("review", "-", "--seed", 3, "--json", typed=record).stdout)
    decisions = [each for each in review(*read_record(record)[:2], seed=3) if each["kind"] == "decision"]
    assert printed["decisions"] == decisions
    for seat, total in enumerate(printed["seats"]):
        assert total["loss"] == pytest.approx(sum(each["loss"] for each in decisions if each["seat"] == seat))
    text = allfives("review", "-", typed=record).stdout
    assert "[red]x: gave up" in text
    assert "The costliest plays" in text


@pytest.mark.parametrize("record", ["rules: chess\nplayers: A, B\n", "x" * 3_000_000], ids=["wrong", "oversized"])
def test_a_bad_record_gets_the_message_that_replay_gives(record):
    reviewed, replayed = (allfives(command, "-", typed=record) for command in ("review", "replay"))
    assert (reviewed.returncode, reviewed.stderr) == (1, replayed.stderr)
