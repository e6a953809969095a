"""The search for puzzles, and what it takes for a sure answer."""

import pytest

from allfives.games.texas42 import kernel
from allfives.games.texas42.rules.notation import read_move

pytestmark = pytest.mark.slow


def answers(*searches, error=0.002, hand_per_game=4):
    """Each search gives its moves' losses, best first."""
    kernel.prepare()
    from allfives.games.texas42.kernel.engine import Estimate
    from scripts.puzzles.texas42.candidates import sure_answers

    rankings = [
        {
            read_move(move, None): Estimate(0.6 - loss, error, 0.7 - hand_per_game * loss, 0)
            for move, loss in each.items()
        }
        for each in searches
    ]
    return [str(move) for move in sure_answers(rankings)]


def test_tiles_are_equal_or_clearly_wrong_in_both_searches():
    clear = {"6-5": 0, "6-3": 0.001, "6-4": 0.04}
    assert answers(clear, clear) == ["6-5", "6-3"]
    assert answers(clear, {"6-5": 0, "6-3": 0.015, "6-4": 0.04}) == []
    assert answers(clear, {"6-5": 0, "6-3": 0.001, "6-4": 0.025}) == []
    assert answers(clear, {"6-4": 0, "6-5": 0.04, "6-3": 0.04}) == []
    assert answers(clear, clear, error=0.02) == []
    assert answers(clear, clear, hand_per_game=1) == []
    assert answers({"6-5": 0, "6-3": 0.001}) == []


def test_bids_that_are_about_as_good_are_accepted_if_the_pass_is_clearly_wrong_or_clearly_right():
    bids = {"bid 31": 0, "bid 30": 0.01, "bid 32": 0.025}
    assert answers(bids | {"pass": 0.05}) == ["bid 31", "bid 30"]
    assert answers(bids | {"pass": 0.028}) == []
    assert answers({"pass": 0, "bid 30": 0.04, "bid 31": 0.05}) == ["pass"]
    assert answers({"pass": 0, "bid 30": 0.002, "bid 31": 0.05}) == []


def test_a_search_that_was_cut_off_carries_on_to_the_same_puzzles(tmp_path):
    kernel.prepare()
    from scripts.puzzles.texas42.mining import mine

    whole, cut = tmp_path / "whole.jsonl", tmp_path / "cut.jsonl"
    hands = next(hands for hands in range(1, 200) if mine(hands, whole))
    cut.write_text(whole.read_text()[:-2])
    assert mine(hands, cut) == mine(hands, whole)
    assert cut.read_text() == whole.read_text()
