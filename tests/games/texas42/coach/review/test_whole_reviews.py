"""Reviews of whole records of Texas 42, of each kind, through the API and the command."""

import json
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from allfives.cli import app
from allfives.core.review.findings import loss_in_words
from allfives.games.texas42.coach.review import edition
from allfives.games.texas42.coach.review.open_hand import open_hand
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.records import read_record
from allfives.games.texas42.rules.lay_down import sure_leads
from allfives.terminal.game import PERSON
from allfives.terminal.texas42.game import Texas42Game
from allfives.terminal.texas42.review import WORDS
from tests.games.texas42.coach.review.reviewing import NAMES, quick_coach  # noqa: F401
from tests.games.texas42.games import EVERY_RULES, random_hand
from tests.games.texas42.table.test_state import SIXES, table_after
from tests.local.device import Device
from tests.loops import polls
from tests.server.clients import client_of, ok, refusal
from tests.tables.tables import act

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_coach")]

ANN = "Ann holds: 6-6 6-5 6-3 6-1 5-5 3-2 1-0\n"
ALL = ANN + "Bob holds: 6-0 5-4 4-2 4-4 3-3 2-2 0-0\nCy holds: 6-4 5-0 4-1 3-1 2-1 1-1 2-0\n"
BID = "Ann: 31, pass, pass, pass\nAnn: trump 6\n"
MADE = BID + "6-6 6-0 6-4 6-2\n5-5 5-4 5-0 5-1\n6-5 4-2 4-1 3-0\n"
# Ann is sure of the rest from the first lead.
SURE = "Ann holds: 6-6 6-5 6-4 6-3 6-2 6-1 5-5\n" + ALL.removeprefix(ANN).replace("6-4", "3-2") + BID


def record(*hands, headers="", rules="texas-42"):
    text = "".join(f"\nhand {number}\n{hand}" for number, hand in enumerate(hands, 1))
    return f"format: allfives 1\nrules: {rules}\nplayers: Ann, Bob, Cy, Di\n{headers}{text}"


class Review:
    def __init__(self, text, host=None):
        self.host = host or Device(has_kernel=True)
        self.url = f"/api/reviews/{ok(self.host.post('/api/reviews', content=text.encode()))['id']}"
        self.findings, after = [], 0
        for _ in polls():
            page = ok(self.get(f"/findings?after={after}"))
            self.findings, after, self.splits = self.findings + page["findings"], page["next"], page["splits"]
            if page["done"]:
                break

    def get(self, path=""):
        return self.host.get(self.url + path)

    def of_kind(self, kind, field):
        return [each[field] for each in self.findings if each["kind"] == kind]


def printed(text, tmp_path, *flags):
    (tmp_path / "game.txt").write_text(text)
    run = CliRunner().invoke(app, ["review", str(tmp_path / "game.txt"), *flags])
    assert run.exit_code == 0, run.exception
    return run.stdout


def test_a_server_a_device_and_the_command_give_the_same_review(tmp_path):
    text = record(ALL + "Di: pass, pass, pass, pass\n", ALL + MADE, rules="texas-42 target=1")
    device = Review(text)
    with client_of(tmp_path / "a.db") as client:
        server = Review(text, client)
        assert (server.findings, server.splits) == (device.findings, device.splits)
        outline = ok(server.get())
    assert (outline["game"], outline["plays"], outline["winner"]) == ("texas-42", [4, 17], 0)
    thrown_in, made = (each["sentence"] for each in outline["hands"])
    assert (thrown_in, made) == ("All four passed, so the hand was thrown in.", "Ann bid 31 in sixes, and made it.")
    assert [(each["start"], each["end"]) for each in device.splits] == [(0.5, 1), (0.5, 0)]
    assert all(each["skill"] + each["luck"] == pytest.approx(each["result"]) for each in device.splits)
    found = json.loads(printed(text, tmp_path, "--json"))
    assert found["decisions"] + found["open_hands"] == [f for f in device.findings if f["kind"] in ("decision", "open")]
    assert (found["splits"], device.of_kind("open", "hand")) == (device.splits, [2])
    words = printed(text, tmp_path)
    assert words.startswith("Ann and Cy won. Marks: Ann and Cy 1, Bob and Di 0.")
    assert made in words and "Ann  held 6-6 6-5 6-3 6-1 5-5 3-2 1-0" in words


def test_tricks_written_after_the_hand_was_settled_change_nothing():
    assert Review(record(ALL + MADE + "6-3 0-0 2-0 4-0\n")).findings == Review(record(ALL + MADE)).findings


def test_a_record_that_starts_from_scores_and_stops_in_the_bidding(tmp_path):
    text = record("scores before: 1, 6\n" + ALL + "Ann: 31\n")
    review = Review(text)
    assert review.splits[0]["start"] < 0.2 and review.splits[0]["end"] + review.splits[1]["end"] == pytest.approx(1)
    assert (review.of_kind("decision", "ply"), review.of_kind("open", "ply")) == ([1], [])
    assert refusal(review.get("/hands/1/next-deal")) == (422, "no_such_hand")
    assert "The bidding is not finished." in printed(text, tmp_path)
    assert "Ann: no choice to grade" in printed(record(), tmp_path)


def test_unknown_tiles_are_not_graded_and_never_shown(tmp_path):
    review = Review(record(ANN + MADE))
    assert ({each["seat"] for each in review.findings}, review.of_kind("open", "ply")) == ({0}, [])
    assert (review.splits[1], "cannot be graded" in review.splits[0]["sentence"]) == (None, True)
    last = ok(review.get("/hands/1?seat=1"))[-1]
    assert (last["hand"], last["sorted"], "seat" in last) == ([], [], False)
    assert [len(tiles) for part in ("dealt", "hands") for tiles in last["result"][part]] == [7, 0, 0, 0, 4, 0, 0, 0]
    assert refusal(review.get("/hands/1/instead?ply=2&play=32")) == (422, "illegal_play")
    words = printed(record(MADE), tmp_path)
    assert words.count("not graded, as the tiles are not known") == 4 and "\n  Ann holds: " in words


def test_the_mean_of_one_loss_reads_as_that_loss():
    assert WORDS.mean_loss(0.0128) == loss_in_words(0.0128)


def test_a_stand_ins_moves_are_marked_and_not_graded():
    review = Review(record(ALL + MADE, headers="stand-in: hand 1 bid 2; hand 1 trump 5; hand 1 play 6\n"))
    assert {2, 5, 6}.isdisjoint(review.of_kind("decision", "ply")) and 1 in review.of_kind("decision", "ply")
    assert (ok(review.get())["stand_in_plays"], "stand-in" in review.splits[0]["note"]) == ([2, 1, 0, 0], True)
    marked = [
        [at for at, step in enumerate(each["history"], 1) if "stand_in" in step] for each in ok(review.get("/hands/1"))
    ]
    assert (marked[1], marked[2], marked[-1]) == ([], [2], [2, 5, 6])


def test_given_moves_have_no_findings_and_their_hand_no_luck():
    review = Review(record("given moves: 7\n" + ALL + MADE))
    assert (min(each["ply"] for each in review.findings), review.of_kind("luck", "ply")) == (8, [])
    assert "taken up" in review.of_kind("open", "sentence")[0]


def test_the_tiles_played_for_a_lay_down_are_not_graded():
    game = read_record(record(SURE, rules="texas-42 target=1")).game
    in_terminal = Texas42Game(game, NAMES, (PERSON,) * 4).after_laying_down(sure_leads(game.view(0)))
    at_table = act(table_after("bid 31, pass, pass, pass, trump 6", SIXES), 0, lay_down=True)
    for text in (in_terminal.record(), at_table.record()):
        assert "laid-down: hand 1 move 6\n" in text
        assert max(Review(text).of_kind("decision", "ply")) == 5
    assert max(Review(record(ALL + MADE, headers="laid-down: hand 1 move 6\n")).of_kind("decision", "ply")) > 5


def test_another_move_can_be_tried_and_the_next_hand_dealt():
    review = Review(record(ALL + MADE))
    assert ok(review.get("/hands/1/instead?ply=5&play=trump 5"))["trump"] == "5"
    assert ok(review.get("/hands/1/against?ply=6&play=3-2&best=6-6"))["why"]
    for path in ("against?ply=6&play=6-5&best=6-6", "against?ply=6&play=0-0&best=6-6", "instead?ply=1&play=bid 29"):
        assert refusal(review.get(f"/hands/1/{path}")) == (422, "illegal_play")
    for ply in (0, 18):
        assert refusal(review.get(f"/hands/1/instead?ply={ply}&play=pass")) == (422, "no_such_play")
    dealt = ok(review.get("/hands/1/next-deal?seat=2"))
    assert (dealt["shaker"], dealt["scores"], len(dealt["hand"])) == (0, [1, 0], 7)


def test_the_open_hand_names_each_tile_that_changed_the_result():
    turns = 0
    for seed in range(60):
        random = Random(seed)
        moments = random_hand(random.choice(EVERY_RULES), random)
        if not (opened := open_hand(moments[-1], 1, NAMES)):
            assert moments[-1].end == "passed"
            continue
        can_be_made, hand = opened["can_be_made"], moments[-1]
        if opened["points"] is not None:
            assert can_be_made == (opened["points"] >= min(hand.bid.points, 42))
        for turn in opened["turns"]:
            # A side can only throw the hand away, and never win it by its own move.
            assert turn["can_be_made"] != can_be_made == (turn["seat"] % 2 == hand.bidder % 2)
            kept = moments[turn["ply"] - 1].apply(turn["instead"][0])
            assert (kept.end == "made" if kept.end else engine.can_be_made(kept)) == can_be_made
            assert turn["sentence"].endswith(f"{'makes' if can_be_made else 'sets'} the bid.")
            can_be_made, turns = turn["can_be_made"], turns + 1
        assert can_be_made == (hand.end == "made")
        assert opened["sentence"].startswith(f"Face up, best play {'makes' if opened['can_be_made'] else 'sets'} this")
        assert "You" not in open_hand(hand, 1, ["You"] * 4)["sentence"]
        guessed = open_hand(replace(hand, unknown_seats=frozenset(range(4))), 1, NAMES)
        assert guessed == (opened if len(hand.tricks) == 7 else None)
    assert turns > 5


def test_the_edition_covers_all_of_the_coach_but_its_lessons_and_puzzles():
    hashed = {file for folder in edition._FOLDERS for file in (edition._GAME / folder).glob("*.py")}
    coach = {file for file in (edition._GAME / "coach").rglob("*.py") if not {"lessons", "puzzles"} & {*file.parts}}
    assert coach <= hashed
