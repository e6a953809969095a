"""A review of a resigned game, in both games."""

import json

import pytest

from allfives import games
from allfives.reviews.events import read_for_review
from tests.commands import allfives_in_process
from tests.games.test_resigned_records import BEGUN, OUT
from tests.games.texas42.coach.review.reviewing import quick_coach as quick_coach

DEALT = "rules: texas-42\nplayers: Ann, Bob, Cy, Di\nhand 1\nAnn holds: 6-6 6-5 6-3 6-1 5-5 3-2 1-0\n"
OTHERS = "Bob holds: 6-0 5-4 4-2 4-4 3-3 2-2 0-0\nCy holds: 6-4 5-0 4-1 3-1 2-1 1-1 2-0\n"
BID = f"{DEALT}{OTHERS}Ann: 31, pass, pass, pass\n"


def reviewed(tmp_path, text, *flags):
    (path := tmp_path / "game.txt").write_text(text, encoding="utf-8")
    run = allfives_in_process("review", path, *flags)
    assert not run.returncode, run.stderr
    return json.loads(run.stdout) if flags else " ".join(run.stdout.split())


@pytest.mark.slow
@pytest.mark.usefixtures("quick_coach")
@pytest.mark.parametrize(
    ("played", "then"),
    [
        (BEGUN, ""),
        (OUT.replace("Ann: 6-6", "Ann holds: 6-6 6-2 2-0\nAnn: 6-6") + "Bob left: 10\n", "hand 2\n"),
        (f"{BID}trump 6\nAnn: 6-6 6-0\n", ""),
    ],
)
def test_resigning_is_neither_skill_nor_luck(tmp_path, played, then):
    before, after = (reviewed(tmp_path, text, "--json") for text in (played, f"{played}{then}Ann: resigns"))
    assert 0 < after["splits"][0]["end"] < 1
    for split in filter(None, after["splits"]):
        note = "The figures stop where the game was given up, which counts as neither skill nor luck."
        assert split["note"].startswith(note)
        split["note"] = split["note"].removeprefix(note).strip()
    assert after == before


@pytest.mark.slow
def test_it_says_who_gave_up_and_how(tmp_path):
    assert reviewed(tmp_path, f"{BEGUN}Ann: resigns").startswith("Ann resigned, so Bob won. Scores: Ann 10, Bob 0.")
    assert reviewed(tmp_path, f"abandoned: Ann\n{BEGUN}Ann: resigns").startswith("Ann abandoned the game, so Bob won.")


@pytest.mark.parametrize(
    ("played", "sentence"),
    [
        (DEALT, "The bidding was not finished."),
        (f"{DEALT}Ann: 31\n", "The bidding was not finished."),
        (BID, "Ann bid 31."),
        (f"{BID}trump 6\n", "Ann bid 31 in sixes."),
        (BID.replace("31", "pass"), "All four passed, so the hand was thrown in."),
    ],
)
def test_a_hand_of_42_is_told_as_far_as_it_went(played, sentence):
    record = games.read_record(f"{played}Bob: resigns")
    assert games.GAMES["texas-42"].coach().outline(record)["hands"][0]["sentence"] == f"{sentence} Bob resigned."


def test_only_a_header_that_explains_the_resignation_changes_the_stored_text():
    headers = "abandoned: Ann\nbots: Bob\n"
    for ending in ("", "Bob: resigns"):
        assert read_for_review(f"{headers}{BEGUN}{ending}").text == read_for_review(f"{BEGUN}{ending}").text
    assert "\nabandoned: Ann\n\nhand 1" in read_for_review(f"{headers}{BEGUN}Ann: resigns").text
