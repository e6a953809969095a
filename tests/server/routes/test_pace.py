from random import Random

import pytest
from sqlalchemy import select

from allfives.hosting.tables import host
from allfives.storage.schema import profile_games
from allfives.tables.pace import ABANDON_SECONDS
from tests.loops import polls
from tests.server.clients import Party, client_of, ok, refusal
from tests.server.players import Player, pass_time, rating_at, table_of

LONG = "all-fives target=500"

STOPPED_CLOCK = True


def stand_ins(party):
    return [at for at, seat in enumerate(party.look()["seats"]) if seat["stand_in"]]


def wait_until(party, condition):
    """The server's own loop may have taken the table up first, and still be at work on it."""
    for _ in polls():  # a stand-in may wait for the first compile
        if condition(view := party.look()):
            break
    return view


@pytest.mark.parametrize(
    "settings",
    [
        {"pace": "fast"},
        {"pace": "timed", "turn_seconds": 4},
        {"pace": "timed", "turn_seconds": 601},
        {"turn_seconds": 30},
    ],
)
def test_a_pace_that_cannot_be_is_refused(client, settings):
    assert refusal(client.post("/api/tables", json={"seats": ["open", "open"], **settings})) == (422, "bad_request")


@pytest.mark.parametrize(("rules", "seats"), [(LONG, 2), ("texas-42", 4)])
def test_when_a_turn_runs_out_a_cpu_stands_in_until_its_person_acts(client, clock, rules, seats):
    party = Party(client, rules, ["open"] * seats, pace="timed", turn_seconds=30)
    pass_time(client, clock, 20)
    assert party.look()["turn_seconds_left"] == 10
    view = ok(party.step(Random(0)))
    (late,) = view["waiting_for"]
    assert view["turn_seconds_left"] == 30
    pass_time(client, clock, 29)
    assert ok(party.ask("PUT", "name", party.tokens[late], {"name": "More time"}))["turn_seconds_left"] == 1
    pass_time(client, clock, 1)
    view = wait_until(party, lambda view: view["seats"][late]["stand_in_plays"] and view["waiting_for"])
    assert stand_ins(party) == [late] and view["turn_seconds_left"] == 30
    ok(party.ask("DELETE", "stand-in", party.tokens[late]))
    assert stand_ins(party) == []


def test_between_hands_the_clock_runs_once_someone_is_ready(client, clock):
    party, random = Party(client, LONG, pace="timed"), Random(0)
    while party.look()["phase"] != "between-hands":
        ok(party.step(random))
    pass_time(client, clock, 1000)
    assert (party.look()["turn_seconds_left"], party.look()["hand_number"]) == (None, 1)
    view = ok(party.act(0, ready=2))
    assert (view["waiting_for"], view["turn_seconds_left"]) == ([1], 60)
    pass_time(client, clock, 60)
    wait_until(party, lambda view: view["hand_number"] == 2)
    assert stand_ins(party) == []


def test_a_rematch_keeps_the_pace(client):
    party = Party(client, pace="timed", turn_seconds=15)
    ok(party.resign(0))
    view = party.at(ok(party.ask("POST", "rematch", party.tokens[0]))["id"], {}).look()
    assert (view["pace"], view["turn_seconds"], view["turn_seconds_left"]) == ("timed", 15, None)


def test_the_host_may_change_the_pace_until_someone_else_sits_down(client):
    party = Party(client, seats=["open"] * 3, names=["Ann"])
    ok(party.ask("POST", "host", party.host_token, {"token": party.tokens[0]}))
    view = ok(party.ask("PUT", "pace", party.tokens[0], {"pace": "slow", "listed": True}))
    assert (view["pace"], view["listed"], len(ok(client.get("/api/lobby"))["tables"])) == ("slow", True, 1)
    view = ok(party.ask("PUT", "pace", party.host_token, {"pace": "relaxed", "listed": False}))
    assert (view["pace"], view["strangers"], ok(client.get("/api/lobby"))["tables"]) == ("relaxed", False, [])
    bob = ok(party.sit("Bob"))["token"]
    assert refusal(party.ask("PUT", "pace", bob, {"pace": "timed"})) == (401, "wrong_token")
    assert refusal(party.ask("PUT", "pace", party.host_token, {"pace": "timed"})) == (409, "others_seated")
    assert ok(party.ask("PUT", "pace", party.host_token, {"pace": "relaxed", "listed": True}))["listed"]


def test_at_a_slow_table_nobody_stands_in_and_hands_are_dealt_at_once(client, clock):
    party, random = Party(client, LONG, pace="slow"), Random(0)
    pass_time(client, clock, ABANDON_SECONDS - 1)
    assert refusal(party.ask("POST", "stand-in", party.tokens[0], {"seat": 1})) == (409, "slow_table")
    assert refusal(party.ask("POST", "leave", party.tokens[0])) == (409, "slow_table")
    while (view := ok(party.step(random)))["hand_number"] == 1:
        assert view["phase"] == "playing"
    assert len(ok(client.get(f"{party.url}/hands"))["hands"]) == 1


def test_at_a_slow_table_a_call_waits_for_its_caller(tmp_path):
    with client_of(tmp_path / "a.db", call_seconds=0) as client:
        party = Party(client, "muggins", ["open"] * 3, pace="slow")
        turn = party.look()["turn"]
        view = ok(party.act(turn, seq=party.look()["seq"], play=party.look(turn)["legal"][0]))
        assert (view["phase"], view["call_seconds"]) == ("calling", None)
        assert party.look()["waiting_for"] == view["waiting_for"] != []
        assert party.look()["seq"] == view["seq"]


def test_a_slow_table_that_nobody_has_open_leaves_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(host, "SLOW_IDLE_SECONDS", 0.02)
    with client_of(tmp_path / "a.db") as client:
        relaxed, watched, slow = Party(client), Party(client, pace="slow"), Party(client, pace="slow")
        with watched.socket() as socket:
            socket.send_json({"token": None})
            socket.receive_json()
            slow.look()
            for _ in polls(30):
                if {live.table.id for live in client.app.state.host.tables} == {relaxed.id, watched.id}:
                    break
        ok(slow.step(Random(0)))


def test_a_message_falls_due_for_whoever_a_slow_game_waits_for_and_at_its_end(client):
    players = [Player(client), Player(client)]

    def due():
        query = select(profile_games.c.seat).where(profile_games.c.notify_at > 0)
        return client.portal.call(client.app.state.log.query, lambda connection: connection.scalars(query).all())

    ok(table_of(*players).step(Random(0)))
    assert due() == []
    party = table_of(*players, pace="slow")
    for _ in range(3):
        assert due() == party.look()["waiting_for"]
        ok(party.step(Random(0)))
    (waiting,) = due()
    ok(party.resign(waiting))
    assert due() == [1 - waiting]


@pytest.mark.parametrize("pace", ["relaxed", "slow"])
def test_a_rated_game_is_lost_by_whoever_leaves_it_for_fourteen_days(client, clock, pace):
    players = [Player(client, "Ann"), Player(client, "Bob")]
    party = table_of(*players, pace=pace, rules=LONG)
    pass_time(client, clock, ABANDON_SECONDS - 1)
    (absent,) = ok(party.step(Random(0)))["waiting_for"]
    pass_time(client, clock, ABANDON_SECONDS - 1)
    assert party.look()["phase"] == "playing"
    pass_time(client, clock, 1)
    view = wait_until(party, lambda view: view["phase"] == "over")
    assert (view["winner"], view["ended_by"]) == (1 - absent, "abandoned")
    assert [seat["abandoned"] for seat in view["seats"]] == [seat == absent for seat in (0, 1)]
    assert f"abandoned: {players[absent].name}\n" in party.record()
    assert [seat["change"] < 0 for seat in rating_at(party)["seats"]] == [seat == absent for seat in (0, 1)]


def test_if_both_stay_away_the_lower_score_loses_and_nobody_gains(client, clock):
    party, random = table_of(Player(client), Player(client), rules=LONG), Random(0)
    while (view := party.look())["phase"] != "between-hands":
        ok(party.step(random))
    pass_time(client, clock, ABANDON_SECONDS)
    winner = wait_until(party, lambda view: view["phase"] == "over")["winner"]
    changes = [seat["change"] for seat in rating_at(party)["seats"]]
    assert view["scores"][winner] > view["scores"][1 - winner] and changes[winner] == 0 > changes[1 - winner]


def test_a_game_left_to_a_stand_in_is_lost_too(client, clock):
    party = table_of(Player(client), "cpu:easy", rules=LONG)
    ok(party.ask("POST", "leave", party.tokens[0]))
    assert party.settle()["phase"] == "between-hands"
    pass_time(client, clock, ABANDON_SECONDS)
    assert wait_until(party, lambda view: view["phase"] == "over")["winner"] == 1


def test_an_unrated_game_waits_for_ever(client, clock):
    ann = Player(client)
    parties = [Party(client), table_of(ann, "Guest"), table_of(ann, "cpu:easy")]
    parties[2].settle()
    ok(parties[2].ask("GET", "aids", ann.token))
    pass_time(client, clock, 3 * ABANDON_SECONDS)
    assert [party.look()["phase"] for party in parties] == ["playing"] * 3


@pytest.mark.parametrize("stayer", [0, 1])
def test_whoever_left_loses_even_if_the_game_then_waits_for_the_other(client, clock, stayer):
    party = table_of(Player(client), Player(client))
    while party.look()["turn"] != stayer:
        ok(party.step(Random(0)))
    ok(party.ask("POST", "leave", party.tokens[1 - stayer]))
    pass_time(client, clock, ABANDON_SECONDS)
    assert wait_until(party, lambda view: view["phase"] == "over")["winner"] == stayer
    assert max(seat["change"] for seat in rating_at(party)["seats"]) == 0
