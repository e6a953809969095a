"""Profiles, clocks and the lobby on each kind of database, with two workers."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from allfives.core.errors import StorageError
from allfives.profiles import ratings
from tests.hosting.clocks import StoppedClock
from tests.loops import polls
from tests.server.clients import Party, client_of, ok, refusal
from tests.server.players import Player, pass_time, table_of
from tests.server.scorers import Scorer

pytestmark = pytest.mark.slow


def at_once(work, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(work, items))


def test_games_that_end_at_once_on_two_workers_each_count_once(location):
    with client_of(location) as one, client_of(location) as other:
        ann, bob = Player(one), Player(one)
        parties = [table_of(ann, bob) for _ in range(6)]
        seq = parties[0].look()["seq"]
        twice = [party.at(party.id, party.tokens) for party in parties]
        for party in twice:
            party.client = other
        replies = at_once(lambda party: party.act(0, seq=seq, resign=True).status_code, parties + twice)
        assert sorted(replies) == [200] * 6 + [409] * 6

        in_turn, loser = Player(one), Player(one)
        for _ in range(6):
            ok(table_of(loser, in_turn).resign(0))
        assert (ann.rating(), bob.rating()) == (loser.rating(), in_turn.rating())


def test_a_games_end_is_not_stored_without_its_ratings(location, monkeypatch):
    def fail(*_, **__):
        raise StorageError("The disk is full.")

    with client_of(location) as client:
        ann, bob = Player(client), Player(client)
        party = table_of(ann, bob)
        with monkeypatch.context() as patch:
            patch.setattr(ratings, "put", fail)
            assert refusal(party.resign(0)) == (503, "storage_failed")
        assert party.look()["phase"] == ann.get()["games"][0]["phase"] == "playing"
        ok(party.resign(0))
        assert len(ann.get("/ratings/fives")["points"]) == ann.rating()["games"] == 1


def test_a_clock_holds_across_workers_and_a_restart_with_nobody_looking(location):
    clock = StoppedClock()
    with client_of(location, clock=clock) as one, client_of(location, clock=clock) as other:
        ann = Player(one)
        party = table_of(ann, "Bob", rules="all-fives target=500", pace="timed", turn_seconds=30)
        ok(other.get(party.url))
        clock.wait(5)
        (late,) = ok(party.step(Random(0)))["waiting_for"]
        clock.wait(10)
        assert ok(other.get(party.url))["turn_seconds_left"] == 20
    with client_of(location, clock=clock) as restarted:
        assert ok(restarted.get(party.url))["turn_seconds_left"] == 20
    with client_of(location, clock=clock) as ann.client:
        pass_time(ann.client, clock, 20)
        for _ in polls(120):
            if ann.get()["games"][0]["seats"][late]["stand_in_plays"]:
                break


def test_those_who_ask_at_once_on_two_workers_meet(location):
    with client_of(location) as one, client_of(location) as other:
        for _ in range(3):
            (table_id,) = set(at_once(lambda client: ok(client.post("/api/lobby", json={}))["id"], [one, other] * 2))
            ok(one.post(f"/api/tables/{table_id}/seats", json={"name": "Ann"}))
            assert (
                ok(other.post("/api/lobby", json={}))["id"]
                == ok(other.get("/api/lobby"))["tables"][0]["id"]
                == table_id
            )
            ok(other.post(f"/api/tables/{table_id}/seats", json={"name": "Bob"}))


def test_a_code_used_at_once_on_two_workers_adds_one_device(location):
    with client_of(location) as one, client_of(location) as other:
        body = ok(Player(one).ask("POST", "/links"))
        assert sorted(at_once(lambda client: client.post("/api/devices", json=body).status_code, [one, other])) == [
            200,
            401,
        ]


def test_all_that_a_profile_holds_is_merged_paged_exported_and_deleted(location):
    with client_of(location) as client:
        ann, old, card, local = Player(client), Player(client), Scorer(client), Party(client)
        ok(local.resign(1))
        for player in (ann, old):
            party = table_of(player, "cpu:easy")
            party.finish(Random(0))
            ok(player.ask("PUT", f"/cards/{card.id}", {"token": card.token}))
            ok(player.ask("PUT", "/values", {"values": {"lessons": {"value": "\0", "version": 0}}}))
            ok(player.ask("PUT", f"/records/local-{'a' * 16}", {"record": local.record(), "seat": 0}))
        helped = table_of(old, "cpu:easy")
        ok(helped.ask("GET", "aids", old.token))
        ok(ann.ask("POST", "/merge", {"token": old.token}))
        ann.cut_off(old)
        first = ann.get("?limit=3")
        assert (
            len(first["games"] + ann.get(f"?before={first['next']}")["games"]) == len(ann.get("/export")["games"]) == 4
        )
        assert [game["table"] for game in ann.get("?unfinished=true")["games"]] == [helped.id]
        assert ann.rating()["games"] == 2 and len(ann.get("/opponents")["opponents"]) == 2
        ok(ann.ask("DELETE"))
