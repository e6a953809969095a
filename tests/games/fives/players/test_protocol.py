import json
import random
from itertools import islice

import pytest

from allfives import CPU, Game, Rules
from allfives.arena.answers import answer
from allfives.games.fives.players.protocol import request_of
from allfives.games.fives.players.requests import view_of
from tests.commands import allfives
from tests.games.fives.games import random_game, random_rules
from tests.loops import bounded

GAME = list(islice(random_game(Rules.parse(), 3), 10))[-1]
REQUEST = request_of(GAME.view(GAME.turn))


def reply(request, level="hard"):
    return answer(json.dumps(request).encode(), level, 0)


@pytest.mark.slow
def test_a_request_holds_all_that_a_player_needs():
    for seed in range(40):
        for game in islice(random_game(random_rules(random.Random(seed)), seed), 0, 60, 3):
            if game.turn is not None:
                view = game.view(game.turn)
                read = view_of(json.loads(json.dumps(request_of(view))))
                assert request_of(read) == request_of(view)
                assert CPU("hard").choose(read) == CPU("hard").choose(view)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"protocol": 2}, "protocol 2 is unknown"),
        ({"rules": "chess"}, "unknown preset"),
        ({"seat": 7}, '"seat" must be from 0 to 1'),
        ({"scores": [3, 0]}, "multiples of five"),
        ({"hand": ["9-9"]}, "no tile 9-9"),
        ({"held": [1, 1]}, "how many tiles"),
        ({"boneyard": 28}, '"boneyard" disagrees'),
        ({"history": REQUEST["history"][1:]}, "on the table"),
        ({"legal": []}, '"legal" must list'),
        ({"seed": "x"}, '"seed" must be a whole number'),
    ],
)
def test_a_wrong_request_is_told_why(change, cause):
    assert cause in reply(REQUEST | change)["error"]


@pytest.mark.slow
def test_no_damaged_request_gets_past_the_reader():
    junk = [None, True, -1, 10**30, 1.5, "", "6-6", [], [[]], {}, [{}], [None], [0, 0, 0]]
    for name in REQUEST:
        for value in junk:
            answered = reply(REQUEST | {name: value})
            assert "error" in answered or answered["play"] in REQUEST["legal"]


def test_the_command_reads_on_after_bad_lines_and_a_seed_fixes_its_reply():
    opening = Game.new("cutthroat", players=4, seed=2)
    for _ in bounded():
        if len(opening.view(opening.turn).choices) >= 3:
            break
        opening = opening.apply(opening.hand.legal[0])
    request = request_of(opening.view(opening.turn))
    seeded = [json.dumps(request | {"seed": seed}) for seed in (*range(12), *range(12))]
    run = allfives("bot", "--level", "random", typed="\n".join(["{", "x" * 200_000, "[]", *seeded]) + "\n")
    replies = list(map(json.loads, run.stdout.splitlines()))
    assert [each["error"] for each in replies[:3]] == [
        "the line is not JSON",
        "a line is at most 64 KB",
        "a request is a JSON object",
    ]
    plays = [each["play"] for each in replies[3:]]
    assert plays[:12] == plays[12:]
    assert len(set(plays)) > 1 and set(plays) <= set(request["legal"])
