"""A profile, its seats, and its devices."""

import json
import sqlite3
from contextlib import closing
from copy import copy
from random import Random

import pytest

from allfives.profiles import accounts, values
from allfives.storage.schema import metadata
from tests.hosting.clocks import StoppedClock
from tests.server.clients import Party, bearer, client_of, ok, refusal
from tests.server.players import Player, table_of
from tests.server.scorers import Scorer

NEW_TOKEN = "n" * 32


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return "\n".join(database.iterdump())


def test_a_profile_is_read_and_changed_only_with_its_own_token(client):
    ann, bob = Player(client, " <b>Zoë</b> ", face="fox"), Player(client, "Bob")
    profile = ann.get()
    assert (profile["name"], profile["face"], profile["games"], profile["next"]) == ("<b>Zoë</b>", "fox", [], None)
    assert {game: each["games"] for game, each in profile["ratings"].items()} == {"fives": 0, "texas-42": 0}
    for token, code in ((None, "no_token"), (bob.token, "wrong_token"), ("p.guess", "wrong_token")):
        for method in ("GET", "DELETE"):
            assert refusal(client.request(method, f"/api/profiles/{ann.id}", headers=bearer(token))) == (401, code)
    assert ok(ann.ask("PATCH", body={"name": "Ann"})) == {"id": ann.id, "name": "Ann", "face": "fox"}
    assert ok(ann.ask("PATCH", body={"face": None})) == {"id": ann.id, "name": "Ann", "face": None}
    assert refusal(ann.ask("PATCH", body={"name": " "})) == (422, "bad_name")
    assert refusal(ann.ask("PATCH", body={"face": "<img>"})) == (422, "bad_request")


def test_a_profiles_token_stands_for_its_seat_and_for_no_other(client):
    ann, bob = Player(client, face="fox"), Player(client, "Bob")
    party = table_of("Cy", ann)
    phone = party.at(party.id, {0: party.tokens[0], 1: ann.on_new_device().token})
    assert phone.look(1)["hand"] == party.look(1)["hand"] != []
    assert [seat["face"] for seat in party.look()["seats"]] == [None, "fox"]
    assert refusal(client.get(party.url, headers=bearer(bob.token))) == (401, "wrong_token")
    with party.socket() as socket:
        socket.send_json({"token": ann.token})
        view = socket.receive_json()
        assert view["seat"] == 1 and view["seats"][1]["connected"]
        assert ann.id not in json.dumps(view)
    asked = {"tables": [{"id": party.id, "tokens": [ann.token, bob.token, "p.dead"]}]}
    assert ok(client.post("/api/summaries", json=asked))[0]["summary"]["holds"] == [1, None, None]
    assert phone.finish(Random(0))["phase"] == "over"

    rematch = phone.at(ok(phone.ask("POST", "rematch", ann.token))["id"], phone.tokens)
    assert ok(rematch.ask("POST", "seats", ann.token, {}))["seat"] == 1
    assert [game["table"] for game in ann.get()["games"]] == [rematch.id, party.id]


def test_a_dead_profile_takes_no_seat(client):
    party = Party(client, names=())
    assert refusal(party.sit("Ann", profile="p.guess")) == (401, "wrong_token")
    assert [seat["kind"] for seat in party.look()["seats"]] == ["open", "open"]


def test_a_seat_stays_in_the_profile_only_if_the_profile_replaces_its_token(client):
    ann = Player(client)
    party = table_of(ann, "Bob")
    for _ in range(2):
        assert ok(party.ask("POST", "new-token", ann.token, {"token": NEW_TOKEN}))["token"] == NEW_TOKEN
    assert ok(client.get(party.url, headers=bearer(ann.token)))["seat"] == 0
    ok(party.ask("POST", "new-token", NEW_TOKEN, {"token": "m" * 32}))
    assert refusal(client.get(party.url, headers=bearer(ann.token))) == (401, "wrong_token")
    (game,) = ann.get()["games"]
    assert not game["held"] and not game["your_turn"] and ann.get()["waiting"] == []
    ok(party.ask("POST", "seats", "m" * 32, {"profile": ann.token}))
    assert ann.get()["games"][0]["held"]


def test_a_seat_given_up_before_the_deal_leaves_no_game(client):
    ann = Player(client)
    party = Party(client, names=())
    ok(party.sit("Ann", profile=ann.token))
    ok(party.ask("POST", "move", ann.token, {"seat": 1}))
    assert [(game["phase"], game["seat"]) for game in ann.get()["games"]] == [("waiting", 1)]
    ok(party.ask("POST", "leave", ann.token))
    assert ann.get()["games"] == []


def test_a_code_works_once_for_ten_minutes_however_it_is_typed(tmp_path):
    clock = StoppedClock()
    with client_of(tmp_path / "a.db", clock=clock) as client:
        ann = Player(client)
        code, late = (ok(ann.ask("POST", "/links"))["code"] for _ in range(2))
        typed = f" {code[:5]}-{code[5:]}. ".lower().replace("0", "o").replace("1", "l")
        added = ok(client.post("/api/devices", json={"code": typed}))
        assert (added["id"], added["name"]) == (ann.id, "Ann") and added["token"] != ann.token
        assert refusal(client.post("/api/devices", json={"code": code})) == (401, "wrong_code")
        clock.wait(601)
        assert refusal(client.post("/api/devices", json={"code": late})) == (401, "wrong_code")


def test_a_phrase_works_as_people_write_it_until_it_is_replaced(client):
    ann = Player(client)
    words = ok(ann.ask("POST", "/phrase"))["phrase"].split()

    def enter(phrase):
        return client.post("/api/devices", json={"phrase": phrase})

    assert ok(enter("\n".join(f"{at}. {word.title()}," for at, word in enumerate(words, 1))))["id"] == ann.id
    assert ok(enter(" ".join(word[:4] for word in words)))["id"] == ann.id
    assert "this has 7" in enter(" ".join(words[1:])).json()["message"]
    assert "'xyzzy'" in enter(" ".join(["xyzzy", *words[1:]])).json()["message"]
    ok(ann.ask("POST", "/phrase"))
    assert refusal(enter(" ".join(words))) == (401, "wrong_phrase")


def test_guessing_is_limited_even_for_the_right_code_and_stops_nothing_else(client):
    ann = Player(client)
    code = ok(ann.ask("POST", "/links"))["code"]
    assert {client.post("/api/devices", json={"code": f"GUESS{n}"}).status_code for n in range(10)} == {401}
    assert refusal(client.post("/api/devices", json={"code": code})) == (429, "too_many")
    Party(client)


def test_no_secret_is_stored_or_exported(tmp_path):
    with client_of(tmp_path / "a.db") as client:
        ann, card = Player(client), Scorer(client)
        party = table_of(ann, "cpu:easy")
        party.finish(Random(0))
        ok(ann.ask("PUT", f"/cards/{card.id}", {"token": card.token}))
        ok(ann.ask("PUT", "/values", {"values": {"lessons": {"value": [1], "version": 0}}}))
        secrets = [ann.token, ann.on_new_device().token, card.token, party.tokens[0]]
        secrets += [ok(ann.ask("POST", "/links"))["code"], ok(ann.ask("POST", "/phrase"))["phrase"]]
        export = ann.get("/export")
        assert export["games"][0]["record"] == party.record()
    assert (export["values"], export["cards"][0]["id"]) == ({"lessons": [1]}, card.id)
    assert len(export["ratings"]["fives"]["points"]) == 1
    kept = dump(tmp_path / "a.db") + json.dumps(export)
    assert ann.id in kept and [secret for secret in secrets if secret in kept] == []


def test_a_device_that_is_cut_off_loses_the_profile_its_seats_and_its_socket(client):
    lost = Player(client)
    kept = lost.on_new_device("iPad")
    playing, over = table_of(lost, "Bob"), table_of(lost, "Bob")
    ok(over.resign(1))
    rematch = over.at(ok(over.ask("POST", "rematch", over.tokens[1]))["id"], over.tokens)
    code = ok(lost.ask("POST", "/links"))["code"]
    with playing.socket() as socket:
        socket.send_json({"token": lost.token})
        socket.receive_json()
        assert [each["label"] for each in kept.cut_off(lost)["devices"]] == ["iPad"]
        assert socket.receive_json()["code"] == "reconnect"
    assert (
        refusal(lost.ask("GET")) == refusal(client.get(playing.url, headers=bearer(lost.token))) == (401, "wrong_token")
    )
    assert refusal(client.get(playing.url, headers=bearer(playing.tokens[0]))) == (401, "seat_moved")
    assert refusal(client.post("/api/devices", json={"code": code})) == (401, "wrong_code")
    assert ok(client.get(playing.url, headers=bearer(kept.token)))["hand"]

    for party, path in ((rematch, "new-token"), (rematch, "seats"), (over, "new-token"), (over, "rematch")):
        assert refusal(party.ask("POST", path, over.tokens[0], {"token": NEW_TOKEN})) == (401, "seat_moved")
    assert ok(rematch.ask("POST", "seats", kept.token, {}))["seat"] == 0


def test_a_device_that_signs_out_disturbs_no_game(client):
    ann = Player(client)
    borrowed, party = ann.on_new_device(), table_of(ann, "Bob")
    borrowed.cut_off(borrowed)
    assert refusal(borrowed.ask("GET")) == (401, "wrong_token")
    assert party.look(0)["hand"]


def test_a_deleted_profile_leaves_no_row_and_opens_nothing(tmp_path):
    with client_of(tmp_path / "a.db") as client:
        ann, old, card = Player(client, face="fox"), Player(client), Scorer(client)
        ok(ann.ask("POST", "/merge", {"token": old.token}))
        ok(table_of(ann, "cpu:easy").resign(0))
        party, phrase = table_of(ann, "Bob"), ok(ann.ask("POST", "/phrase"))["phrase"]
        ok(ann.ask("PUT", f"/cards/{card.id}", {"token": card.token}))
        with party.socket() as socket:
            socket.send_json({"token": ann.token})
            socket.receive_json()
            ok(ann.ask("DELETE"))
            assert socket.receive_json()["code"] == "wrong_token"
        for token in (ann.token, old.token):
            for url in (f"/api/profiles/{ann.id}", party.url, f"/api/scorecards/{card.id}"):
                assert refusal(client.get(url, headers=bearer(token))) == (401, "wrong_token")
        assert refusal(client.post("/api/devices", json={"phrase": phrase})) == (401, "wrong_phrase")
        assert party.finish(Random(0))["seats"][0]["face"] is None
    tables = {line.split('"')[1] for line in dump(tmp_path / "a.db").splitlines() if line.startswith("INSERT")}
    assert tables <= {"alembic_version", "events", "table_states", "workers", "notes"}
    assert set(accounts.OWNED) == {table for table in metadata.tables.values() if "profile" in table.c}


def test_a_cookie_brings_back_the_token_and_opens_nothing_itself(client):
    ann = Player(client)
    assert ok(client.post("/api/profiles/remembered")) == {"id": None, "token": None}
    cookie = ann.ask("POST", "/remember").headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=strict" in cookie and "path=/api/profiles/remembered" in cookie
    assert ok(client.post("/api/profiles/remembered")) == {"id": ann.id, "token": ann.token}
    assert ok(client.post("http://localhost:8001/api/profiles/remembered"))["id"] is None
    assert refusal(client.get(f"/api/profiles/{ann.id}")) == (401, "no_token")
    ok(ann.ask("DELETE"))
    assert ok(client.post("/api/profiles/remembered"))["token"] is None
    assert not client.cookies


def test_a_profiles_token_stands_for_a_card_that_it_keeps(client):
    ann, card = Player(client), Scorer(client)

    def write(card_id):
        return client.put(
            f"/api/scorecards/{card_id}/entries/a", json={"side": 0, "points": 500}, headers=bearer(ann.token)
        )

    assert refusal(write(card.id)) == (401, "wrong_token")
    assert refusal(ann.ask("PUT", f"/cards/{card.id}", {"token": "guess"})) == (401, "wrong_token")
    ok(ann.ask("PUT", f"/cards/{card.id}", {"token": card.token}))
    assert ok(write(card.id))["winner"] == 0
    following = ok(client.post(f"/api/scorecards/{card.id}/next", headers=bearer(ann.token)))["id"]
    ok(write(following))
    ok(ann.ask("DELETE", f"/cards/{card.id}"))
    assert ann.get("/cards") == {"cards": []} and refusal(write(card.id)) == (401, "wrong_token")


def test_a_value_that_another_device_changed_first_is_refused_with_theirs(client):
    ann = Player(client)

    def put(key, value, version):
        return ok(ann.ask("PUT", "/values", {"values": {key: {"value": value, "version": version}}}))

    first = put("lessons", ["李"], 0)["stored"]["lessons"]
    assert put("lessons", ["李"], 0)["stored"] == {"lessons": first}
    assert put("lessons", [2], 0)["refused"] == {"lessons": {"value": ["李"], "version": first}}
    seen = ann.get("/values")["version"]
    second = put("puzzles", {"a": None}, 0)["stored"]["puzzles"]
    assert ann.get(f"/values?since={seen}")["values"] == {"puzzles": {"value": {"a": None}, "version": second}}
    assert put("lessons", [2], first)["refused"] == {}


@pytest.mark.parametrize(("limit", "size"), [("MAX_VALUES", 2), ("MAX_BYTES", 20)])
def test_values_past_a_limit_are_refused_whole(client, monkeypatch, limit, size):
    monkeypatch.setattr(values, limit, size)
    ann = Player(client)
    three = {key: {"value": "12345678", "version": 0} for key in "abc"}
    assert refusal(ann.ask("PUT", "/values", {"values": three})) == (409, "profile_full")
    assert ann.get("/values")["values"] == {}


def test_cutting_off_a_device_ends_its_phrase_unless_another_has_used_that(client):
    lost = Player(client)
    written_down = {"phrase": ok(lost.ask("POST", "/phrase"))["phrase"]}
    kept, thief = copy(lost), lost.on_new_device()
    kept.token = ok(client.post("/api/devices", json=written_down))["token"]
    assert kept.cut_off(lost)["phrase_made_at"]
    stolen = {"phrase": ok(thief.ask("POST", "/phrase"))["phrase"]}
    assert kept.cut_off(thief)["phrase_made_at"] is None
    assert refusal(client.post("/api/devices", json=stolen)) == (401, "wrong_phrase")


def test_a_rematch_takes_a_new_profile_in_place_of_one_that_was_deleted(client):
    old, new = Player(client), Player(client)
    party = table_of(old, "cpu:easy")
    ok(party.resign(0))
    ok(old.ask("DELETE"))
    rematch = party.at(ok(party.ask("POST", "rematch", party.tokens[0]))["id"], party.tokens)
    ok(rematch.ask("POST", "seats", party.tokens[0], {"profile": new.token}))
    assert [game["table"] for game in new.get()["games"]] == [rematch.id]


def test_a_request_for_a_seat_that_is_sent_twice_takes_one(client):
    ann, party = Player(client), Party(client, names=())
    ok(party.sit("Ann", profile=ann.token))
    assert refusal(party.sit("Ann", profile=ann.token)) == (409, "already_seated")


def test_a_value_with_half_an_emoji_is_read_back(client):
    ann, body = Player(client), rb'{"values": {"name": {"value": "\ud83d", "version": 0}}}'
    ok(client.put(f"/api/profiles/{ann.id}/values", content=body, headers=bearer(ann.token)))
    assert ann.get("/values")["values"]["name"]["value"] == "\ud83d"


def test_a_seat_that_joins_a_profile_makes_nobodys_play_stale(client):
    party = Party(client)
    turn = party.look()["turn"]
    view = party.look(turn)
    for token in party.tokens.values():
        ok(Player(client).ask("POST", "/games", {"tables": [{"id": party.id, "token": token}]}))
    play = {"seq": view["seq"], "play": view["legal"][0]}
    assert refusal(party.act(turn, **play | {"seq": view["seq"] - 1})) == (409, "stale")
    assert ok(party.act(turn, **play))["seq"] == view["seq"] + 3
    assert refusal(party.act(turn, **play)) == (409, "stale")
