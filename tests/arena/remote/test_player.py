"""A bot's actions, from views of a table with no server."""

import json
import shlex
import sys
from contextlib import closing
from random import Random

import pytest

from allfives.arena.remote.player import Player
from allfives.core.errors import AllFivesError
from allfives.games import GAMES
from allfives.tables import commands, waiting_room
from tests.games.fives.games import random_rules
from tests.games.texas42.games import EVERY_RULES
from tests.loops import bounded
from tests.tables.tables import SeededDealer, act, after, fold, opening, play, view_of

FIVES = GAMES["all-fives"]
RECORDING_BOT = """
import json, random, sys
with open(sys.argv[1], "w") as log:
    for line in sys.stdin:
        print(line, end="", file=log, flush=True)
        request = json.loads(line)
        print(json.dumps({"play": random.Random(request["seed"]).choice(request["legal"])}), flush=True)
"""


def dealt(rules, players):
    table = fold([commands.make(rules, ["open"] * players, "host", SeededDealer())])
    for seat in range(players):
        table = after(table, waiting_room.sit(table, f"Player {seat}", seat, f"token {seat}"))
    return table


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *((str(rules), rules.players) for rules in (random_rules(Random(seed)) for seed in range(12))),
        *((str(rules), 4) for rules in Random(0).sample(EVERY_RULES, 6)),
    ],
)
def test_a_bot_is_asked_just_what_it_would_be_in_a_match(rules, players, tmp_path):
    table, log, expected = dealt(rules, players), tmp_path / "requests", []
    command = shlex.join([sys.executable, "-S", "-c", RECORDING_BOT, str(log)])
    with closing(Player(table.game, f"cmd:{command}", 1, 60)) as player:
        for _ in bounded():
            if table.phase == "over" or table.state.hand_number > 4:
                break
            for seat in range(players):
                if action := player.action(json.loads(json.dumps(view_of(table, seat)))):
                    if "play" in action:
                        expected.append(table.game.bots.request_of(table.state.view(seat)))
                    table = act(table, seat, **action)
    requests = [json.loads(line) for line in log.read_text().splitlines()]
    assert all(request.pop("seed") < 2**53 for request in requests)
    assert requests == expected != []


def action_at(table, seat, **changes):
    return Player(table.game, "medium", 1, 1).action({**view_of(table, seat), **changes})


def muggins(more=""):
    hands = "5-5 6-1 6-2 6-3 6-4 1-0 2-1", "5-0 5-1 4-1 4-2 4-3 3-2 3-1"
    return fold(opening(f"all-fives claims=muggins {more}", ["open", "open"], *hands))


@pytest.mark.parametrize(("more", "points"), [("", 10), ("pegging=yes target=61", 2)])
def test_it_claims_its_points_and_calls_those_that_others_miss(more, points):
    table = muggins(more)
    assert action_at(table, 0) == {"seq": table.seq, "play": "5-5", "claim": points}
    table = play(table, "5-5")
    assert action_at(table, 0) is None
    assert view_of(act(table, 1, **action_at(table, 1)), 1)["scores"] == [0, points]


def test_it_lets_go_a_play_that_scores_nothing():
    table = play(play(muggins(), "5-5", claim=10), "5-1")
    assert action_at(table, 0) == {"seq": table.seq, "muggins": None}


def test_it_agrees_to_its_partners_offer_to_resign_and_makes_none():
    table = dealt("texas-42", 4)
    seat = (table.state.turn + 1) % 4
    offer = {"seat": (seat + 2) % 4, "seq": table.seq}
    assert action_at(table, seat, resign_offer=offer) == {"seq": table.seq, "resign": True}
    assert action_at(table, seat, resign_offer=offer | {"seat": seat}) is None


def test_a_hand_that_began_from_a_position_is_refused():
    with pytest.raises(AllFivesError, match="began from a position"):
        action_at(muggins(), 0, opening={"laid": 3})


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("grandmaster", "unknown level 'grandmaster'; the levels are easy.*write cmd:COMMAND"),
        ("cmd:", "no command"),
        ("./no-such-bot", "cannot start"),
        ("no-such-bot --fast", "cannot start"),
    ],
)
def test_a_bot_that_cannot_play_is_refused_at_once(bot, why):
    with pytest.raises(AllFivesError, match=why):
        Player(FIVES, bot, None, 1)
