from tests.loops import bounded
from tests.server.clients import Party, bearer, ok, refusal
from tests.server.players import Player, pass_time, table_of

STOPPED_CLOCK = True


def listed(client):
    return [table["id"] for table in ok(client.get("/api/lobby"))["tables"]]


def find(client, **body):
    return ok(client.post("/api/lobby", json=body))["id"]


def sit(client, table_id, name="Ann"):
    return ok(client.post(f"/api/tables/{table_id}/seats", json={"name": name}))["token"]


def test_only_a_listed_table_with_an_open_seat_and_someone_waiting_is_shown(client):
    Party(client, names=["Ann"])
    party = Party(client, "texas-42", ["open", "cpu:easy", "open", "open"], (), listed=True, pace="timed")
    assert listed(client) == []
    token = ok(party.sit("<b>Zoë</b>"))["token"]
    (table,) = ok(client.get("/api/lobby"))["tables"]
    assert (table["id"], table["rules"], table["pace"], table["open"]) == (party.id, "texas-42", "timed", 2)
    assert table["seats"][0]["name"] == "<b>Zoë</b>"
    ok(party.ask("POST", "leave", token))
    assert listed(client) == []
    for name in ("Ann", "Bob", "Cy"):
        ok(party.sit(name))
    assert listed(client) == [] and not party.look()["listed"]


def test_a_table_leaves_the_lobby_when_its_people_go_and_returns_with_them(client, clock):
    gone, connected, slow = (
        Party(client, names=["Ann"], listed=True, pace=pace) for pace in ("relaxed", "timed", "slow")
    )
    with connected.socket() as socket:
        socket.send_json({"token": connected.tokens[0]})
        socket.receive_json()
        for _ in range(4):
            pass_time(client, clock, 10)
            gone.look()  # a spectator is not someone waiting
        assert set(listed(client)) == {connected.id, slow.id}
        gone.look(0)
        pass_time(client, clock, 1)
        assert len(listed(client)) == 3
    pass_time(client, clock, 4 * 24 * 3600)
    assert listed(client) == []


def test_all_who_ask_are_given_one_table_until_it_is_full(client):
    first = find(client)
    assert find(client) == first != find(client, rules="texas-42") != find(client, players=3)
    token = sit(client, first)
    assert find(client) == find(client, waiting=first) == first
    sit(client, first, "Bob")
    assert find(client) != first == find(client, waiting=first)
    assert refusal(client.post(f"/api/tables/{first}/leave?before_deal=true", headers=bearer(token))) == (
        409,
        "already_started",
    )
    assert refusal(client.post("/api/lobby", json={"rules": "chess"})) == (422, "bad_rules")


def test_nobody_is_sent_to_a_slow_table_or_to_someone_who_has_gone(client, clock):
    slow, ghost = Party(client, names=["Ann"], listed=True, pace="slow"), find(client)
    token = sit(client, ghost)
    pass_time(client, clock, 11)
    fresh = find(client)
    assert fresh not in (slow.id, ghost)
    sit(client, fresh)
    ok(client.get(f"/api/tables/{ghost}", headers=bearer(token)))
    assert find(client, waiting=fresh) == find(client, waiting=ghost) == ghost


def test_the_seat_of_someone_who_has_gone_is_opened_and_anyone_may_fill_seats(client, clock):
    table_id = find(client, rules="texas-42")
    sit(client, table_id, "Gone")
    token = sit(client, table_id)
    for _ in range(2):
        ok(client.get(f"/api/tables/{table_id}", headers=bearer(token)))
        pass_time(client, clock, 15)
    for seat in (0, 2, 3):
        view = ok(client.put(f"/api/tables/{table_id}/seats/{seat}", json={"seat": "cpu:easy"}, headers=bearer(token)))
    assert view["phase"] == "playing"


def test_among_strangers_a_profile_has_one_seat_that_nobody_else_can_ask_for_and_names_are_no_chat(client):
    ann = Player(client)
    alone = Party(client, names=(), listed=True)
    ok(alone.sit("Ann", profile=ann.token))
    assert refusal(alone.sit("Ann", profile=ann.token)) == (409, "already_seated")
    for name in ("A", "An", "Ann"):
        ok(alone.ask("PUT", "name", ann.token, {"name": name}))

    party = table_of(ann, "Bob", listed=True)
    assert refusal(party.ask("POST", "seat-requests", None, {"seat": 0, "token": "n" * 32})) == (
        409,
        "seat_has_profile",
    )
    ok(party.ask("PUT", "name", party.tokens[1], {"name": "Robert"}))
    assert refusal(party.ask("PUT", "name", party.tokens[1], {"name": "You play badly"})) == (409, "too_many_renames")
    ok(party.resign(0))
    rematch = party.at(ok(party.ask("POST", "rematch", ann.token))["id"], {}).look()
    assert rematch["strangers"] and not rematch["listed"]


def test_a_bot_is_labelled_at_its_table_in_the_record_and_at_the_rematch(client):
    party = Party(client, names=["Ann"])
    party.tokens[1] = ok(party.sit("Deep Five", bot=True))["token"]
    assert [seat["bot"] for seat in ok(party.resign(0))["seats"]] == [False, True]
    assert "bots: Deep Five\n" in party.record()
    assert party.at(ok(party.ask("POST", "rematch", party.tokens[0]))["id"], {}).look()["seats"][1]["bot"]


def test_a_table_at_which_many_have_waited_in_vain_is_not_used_for_ever(client):
    first = find(client)
    for _ in bounded(60):
        ok(client.post(f"/api/tables/{first}/leave", headers=bearer(sit(client, first))))
        if find(client) != first:
            break


def test_a_profile_that_is_deleted_no_longer_waits_in_the_lobby(client):
    ann = Player(client)
    ok(Party(client, names=(), listed=True, pace="slow").sit("Ann", profile=ann.token))
    ok(ann.ask("DELETE"))
    assert listed(client) == []
