"""The commands with Texas 42: `trick`, `replay`, `verify`, and those that it does not have."""

import json
from pathlib import Path

import pytest
from rich.cells import cell_len

from allfives.core.shuffle import commitment_to, new_secret
from allfives.games.texas42.records import write_record
from allfives.games.texas42.rules import Game, Hand
from tests.commands import allfives_in_process as allfives

DATA = Path(__file__).parent.parent / "data"
CASES = [json.loads(line) for line in (DATA / "texas42.jsonl").read_text().splitlines()]
"""Whole games and their results."""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="game.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return save


@pytest.mark.parametrize(
    ("tiles", "trump", "winner", "points"),
    [
        ("6-3, 6-5, 6-2, 6-6", "2", 2, 1),
        ("4-1, 6-4, 3-3, 4-0", "fives", 1, 16),
        ("[6|1] double blank 56 five-blank", "doubles", 1, 6),
        ("4-1 4-4 4-0 6-6", "follow me", 1, 6),
        ("4-1 4-4 4-2 6-6", "none-low", 2, 6),
        ("1-1 6-1 2-2 5-5", "none-suit", 3, 11),
        ("4-1 4-4 4-0", "nillo", 0, 6),
        ("4-1 4-4 4-0", "nello-high", 1, 6),
        ("6-6 5-3 4-2 6-2", "sevens", 1, 1),
    ],
)
def test_trick(tiles, trump, winner, points):
    assert json.loads(allfives("trick", tiles, "--trump", trump, "--json").stdout) == {
        "winner": winner,
        "points": points,
    }


def test_trick_says_why():
    told = allfives("trick", "6-3", "6-5", "6-2", "6-4", "--trump", "2").stdout
    assert "→ 6-2   a trump, so not one of the sixes" in told
    assert "The third player takes it with 6-2.\nSixes were called, but 6-2 is the only trump played." in told
    assert "It is worth 11 points: 1 for the trick + 10 for 6-4." in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["trick", "4-1 1-4 3-3 4-0", "--trump", "5"], "4-1 is given twice"),
        (["trick", "4-1 3-3 4-0", "--trump", "5"], "a trick has four tiles, and this has 3"),
        (["trick", "4-1 3-3 4-0 6-6", "--trump", "nello"], "nello has three tiles"),
        (["trick", "4-1 3-3 4-0 6-6", "--trump", "31"], "'31' is not a trump; the trumps are 0 to 6"),
        (["trick", "4-1 3-3 4-0", "--trump", "nello", "--rules", "42"], "nello=yes allows it"),
        (["trick", "4-1 3-3 4-0 6-6", "--trump", "5", "--rules", "bones"], "All Fives has no tricks"),
        (["count", "4-1 6-4", "--rules", "Texas 42"], "allfives trick"),
    ],
)
def test_refusals(arguments, cause):
    run = allfives(*arguments)
    assert (run.returncode, run.stdout, cause in run.stderr) == (1, "", True)


def test_replay_json_for_both_games_in_one_run(saved):
    files = [saved(case["record"], f"{at}.txt") for at, case in enumerate(CASES)]
    fives, *results = map(json.loads, allfives("replay", DATA / "game.txt", *files, "--json").stdout.splitlines())
    assert results == [{"file": file, **case["result"]} for file, case in zip(files, CASES, strict=True)]
    assert "payout" in fives["hands"][0]


def test_replay_tells_the_game_in_80_columns_whatever_the_names(saved):
    record = next(case["record"] for case in CASES if "target=60" in case["record"])
    told = allfives("replay", saved(record)).stdout
    assert "    4   3-0     5-2    [5-4]  > 5-1    Cy +1         23-1\n" in told
    assert "Set: Ann & Cy took 19, and a bid of 30 can lose 12. 49 points to Ann & Cy." in told
    assert told.endswith("Bob & Di win, 66 to 67. Both sides reached the target, so the bidders win.\n")
    for old, new in {"Ann": "李" * 40, "Bob": "Christopher Robin", "Cy": "Christopher Wren", "Di": "D" * 40}.items():
        record = record.replace(old, new)
    lines = allfives("replay", saved(record)).stdout.splitlines()[1:]
    assert max(map(cell_len, lines)) <= 80
    assert any("Christo…2" in line and "Christo…3" in line for line in lines)


def served(change=lambda hand: hand):
    game = Game.new("texas-42", seed=1)
    game = Game(game.rules, (change(game.hand),), new_secret(1))
    for _ in range(4):
        game = game.apply("pass")
    headers = {"commitment": commitment_to(new_secret(1)), "secret": new_secret(1).hex()}
    return write_record(game, ["Ann", "Bob", "Cy", "Di"], headers)


def test_verify_checks_the_deals_and_the_first_shaker(saved):
    told = allfives("verify", saved(served())).stdout
    assert "All 2 deals follow from the secret.\nSo does the lot for the first shaker." in told
    cheats = {
        "hand 1 is shaken by": lambda hand: Hand.start(hand.rules, hand.deal, (hand.shaker + 1) % 4),
        "hand 1 is not the deal": lambda hand: Hand.start(
            hand.rules, hand.deal._replace(hands=hand.deal.hands[::-1]), hand.shaker
        ),
        "starts from a given position or scores": lambda hand: Hand.start(hand.rules, hand.deal, hand.shaker, (6, 0)),
    }
    for cause, change in cheats.items():
        assert cause in allfives("verify", saved(served(change))).stderr
    unseen = "".join(line for line in served().splitlines(True) if not line.startswith(("Bob holds", "Cy holds")))
    assert "hand 1 leaves out what Bob holds" in allfives("verify", saved(unseen)).stderr
