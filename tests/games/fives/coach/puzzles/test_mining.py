"""The search for puzzles."""

import pytest


@pytest.mark.slow
def test_a_search_that_was_cut_off_carries_on_to_the_same_puzzles(tmp_path):
    from scripts.puzzles.fives.mining import mine

    whole, cut = tmp_path / "whole.jsonl", tmp_path / "cut.jsonl"
    found = mine(3, whole)
    assert found
    cut.write_text(whole.read_text()[:-2])
    assert mine(3, cut) == found
    assert cut.read_text() == whole.read_text()
