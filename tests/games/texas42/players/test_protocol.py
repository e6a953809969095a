import json
import shlex

import pytest

from allfives import Game as FivesGame
from allfives.arena.answers import answer
from allfives.games import read_record
from allfives.games.fives.players.protocol import request_of as fives_request_of
from allfives.games.texas42.players.protocol import read_request, request_of
from tests.commands import ALLFIVES, allfives, allfives_in_process
from tests.games.texas42.games import hand_after
from tests.games.texas42.players.positions import views

TILES = "6-6 6-5 6-3 6-1 5-5 3-2 1-0", "6-4 4-4 4-2 4-1 3-3 2-1 0-0"
BIDDING = request_of(hand_after("bid 31", *TILES, rules="texas-42").view(1))
PLAYING = request_of(hand_after("bid 31, pass, pass, pass, trump 6, 5-5", *TILES, rules="texas-42").view(1))


def reply(request, level="medium"):
    return answer(json.dumps(request).encode(), level, 0)


def steps(*moves):
    return [{"seat": seat, "action": action, "play": play} for seat, action, play in moves]


def test_a_request_has_these_fields():
    assert {
        "protocol": 1,
        "rules": "texas-42",
        "seat": 1,
        "scores": [0, 0],
        "shaker": 3,
        "hand": TILES[1].split(),
        "held": [7, 7, 7, 7],
        "history": [{"seat": 0, "action": "bid", "play": "bid 31"}],
        "legal": ["pass", *(f"bid {points}" for points in (*range(32, 43), 84))],
    } == BIDDING


def test_a_request_reads_back_as_its_view():
    for view in views()[::23]:
        assert read_request(json.dumps(request_of(view))) == view


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"protocol": 2}, "protocol 2 is unknown"),
        ({"rules": "texas-42 nello=maybe"}, "nello"),
        ({"seat": 4}, '"seat" must be from 0 to 3'),
        ({"shaker": None}, '"shaker" must be a whole number'),
        ({"shaker": 0}, 'entry 1 of "history" is out of turn: seat 1 is next'),
        ({"scores": [7, 0]}, '"scores" must be two numbers from 0 to 6'),
        ({"held": [7, 7, 7]}, '"held" must be four numbers'),
        ({"held": [7, 7, 6, 7]}, "how many tiles seat 2 holds"),
        ({"hand": ["6-4"] * 7}, "have 6-4 twice"),
        ({"history": []}, "it is the turn of seat 0"),
        ({"history": steps((0, "pass", "pass"))}, "an action is bid, trump or play"),
        ({"history": steps((0, "bid", "trump 5"))}, "the action of 'trump 5' is trump, not bid"),
        ({"history": steps((0, "bid", "plunge"))}, "these rules have no plunge"),
        ({"history": steps(*((seat, "bid", "pass") for seat in range(4)))}, "the hand is over"),
        ({"legal": ["pass"]}, "which are: pass, bid 32, "),
    ],
)
def test_a_wrong_request_is_told_why(change, cause):
    assert cause in reply(BIDDING | change)["error"]


def test_a_request_that_no_deal_fits_is_refused():
    doubles = ["6-6", "5-5", "4-4", "3-3", "1-0", "2-0", "3-0"]
    plunge = BIDDING | {"rules": "social-42", "hand": doubles, "history": steps((0, "bid", "plunge"))}
    assert "cannot have had the doubles" in reply(plunge)["error"]

    opening = [(seat, "bid", "pass" if seat else "bid 30") for seat in range(4)] + [(0, "trump", "trump 6")]
    request = BIDDING | {"seat": 0, "held": [6] * 4, "hand": ["6-5", "5-5", "4-4", "3-3", "2-2", "1-1"]}
    trick = [(seat, "play", tile) for seat, tile in enumerate(["6-6", "1-0", "2-0", "3-0"])]
    assert "a seat did not follow" in reply(request | {"history": steps(*opening, *trick)})["error"]
    trick = [(seat, "play", tile) for seat, tile in enumerate(["6-6", "6-0", "6-1", "6-2"])]
    assert "play" in reply(request | {"history": steps(*opening, *trick), "legal": request["hand"]})


def test_no_damaged_request_gets_past_the_reader():
    junk = [None, True, -1, 3, 10**30, 1.5, "", "6-6", [], [[]], [{}], ["pass"], [0] * 4, {}]
    for request in (BIDDING, PLAYING):
        changes = [{name: value} for name in request for value in junk]
        *earlier, last = request["history"]
        changes += [{"history": [*earlier, last | {name: value}]} for name in last for value in junk]
        changes.append({"history": request["history"] * 9})
        for change in changes:
            answered = reply(request | change)
            assert "error" in answered or answered["play"] in request["legal"]


@pytest.mark.slow
def test_one_bot_answers_both_games_at_the_strongest_level_of_each():
    game = FivesGame.new(seed=1)
    requests = BIDDING, fives_request_of(game.view(game.turn)), PLAYING
    assert reply(BIDDING, None) == reply(BIDDING, "expert")
    assert "Texas 42 has no level 'master'" in reply(BIDDING, "master")["error"]
    for arguments, asked in ((("--level", "easy"), requests), ((), requests[::2])):
        lines = allfives("bot", *arguments, typed="".join(json.dumps(each) + "\n" for each in asked)).stdout
        assert all(
            json.loads(line)["play"] in each["legal"] for line, each in zip(lines.splitlines(), asked, strict=True)
        )


@pytest.mark.slow
def test_a_match_is_the_same_over_the_protocol_and_on_workers_and_keeps_its_records(tmp_path):
    options = "--rules", "social-42 target=2", "--games", 4, "--seed", 1, "--json"
    here = allfives_in_process("match", "easy", "medium", *options, "--jobs", 1, "--save", tmp_path / "here")
    bot = f"cmd:{shlex.join(ALLFIVES)} bot --level easy"
    assert allfives("match", bot, "medium", *options, "--jobs", 2, "--save", tmp_path / "bot").stdout == here.stdout
    ours, bots = (
        [read_record(path.read_text()) for path in sorted((tmp_path / name).iterdir())] for name in ("here", "bot")
    )
    assert [record.hands for record in ours] == [record.hands for record in bots]
    firsts = [(record.hands[0].shaker, *map(set, record.hands[0].deal.hands)) for record in ours]
    assert firsts[0] == firsts[1] != firsts[2] == firsts[3]
    assert [record.names[0][0] for record in ours] == ["A", "B", "A", "B"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("master", "easy"), "Texas 42 has no level 'master'"), (("easy", "easy", "--players", 2), "four players")],
)
def test_a_match_that_42_cannot_play_is_refused(arguments, cause):
    run = allfives_in_process("match", *arguments, "--rules", "texas-42")
    assert run.returncode == 1
    assert cause in run.stderr
