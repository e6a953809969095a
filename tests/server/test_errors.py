from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.server.clients import Party, bearer, client_of, ok, refusal, timeless

SEATS = ["open", "open"]


def lead_of(party):
    view = party.look(party.look()["turn"])
    return view["seat"], {"seq": view["seq"], "play": view["legal"][0]}


def test_a_play_sent_many_times_at_once_lays_one_tile(client):
    party = Party(client)
    seat, action = lead_of(party)
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: party.act(seat, **action), range(6)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert len(party.look()["layout"]) == 1


def test_of_those_who_grab_the_last_seat_one_sits(client):
    party = Party(client, names=["Ann"])
    assert refusal(party.sit("Bob", seat=0)) == (409, "seat_taken")
    assert refusal(party.sit("Bob", seat=-1)) == refusal(party.sit("Bob", seat=2)) == (422, "no_such_seat")
    with ThreadPoolExecutor(3) as pool:
        replies = sorted(pool.map(party.sit, ["Bob", "Cy", "Di"]), key=lambda reply: reply.status_code)
    assert ok(replies[0])["seat"] == 1
    assert list(map(refusal, replies[1:])) == [(409, "table_full")] * 2


def test_a_refused_action_names_its_cause_and_changes_nothing(client):
    party = Party(client)
    seat, action = lead_of(party)
    before, seq = party.look(seat), action["seq"]
    assert refusal(party.act(1 - seat, **action)) == (409, "not_your_turn")
    for wrong, expected in [
        (action | {"seq": seq - 1}, (409, "stale")),
        (action | {"seq": 10**40}, (409, "stale")),
        (action | {"play": party.look(1 - seat)["hand"][0]}, (422, "illegal_play")),
        (action | {"play": "7-7"}, (422, "illegal_play")),
        (action | {"play": ""}, (422, "illegal_play")),
        ({"seq": seq, "muggins": 5}, (409, "cannot_call")),
        ({"ready": 2}, (409, "hand_not_over")),
        ({"ready": 0}, (422, "bad_request")),
        ({"ready": True}, (422, "bad_request")),
        ({"play": action["play"]}, (422, "bad_request")),
        (action | {"muggins": None}, (422, "bad_request")),
        ({"seq": seq}, (422, "bad_request")),
    ]:
        assert refusal(party.act(seat, **wrong)) == expected, wrong
    assert party.look(seat) == before


def test_nothing_is_played_before_the_start_or_after_the_end(client):
    assert refusal(Party(client, names=["Ann"]).act(0, seq=2, play="6-6")) == (409, "not_started")
    party = Party(client, "all-fives target=5")
    view = party.finish(Random(0))
    assert refusal(party.act(0, seq=view["seq"], play="6-6")) == (409, "game_over")
    assert refusal(party.act(0, ready=view["hand_number"] + 1)) == (409, "game_over")


def test_only_a_seats_own_token_acts_for_it(client):
    party, other = Party(client), Party(client)
    seat, action = lead_of(party)
    for headers in ({}, bearer("x"), bearer(other.tokens[seat]), bearer(party.host_token), {"Authorization": "x"}):
        assert refusal(client.post(f"{party.url}/actions", json=action, headers=headers))[0] == 401
    for headers in (bearer("x"), {"Authorization": party.tokens[0]}, {"Authorization": b"Bearer \xff"}):
        assert refusal(client.get(party.url, headers=headers)) == (401, "wrong_token")
    for asked in ({"headers": bearer(party.host_token)}, {"params": {"token": party.tokens[0]}}):
        assert timeless(ok(client.get(party.url, **asked))) == timeless(party.look())


def test_tokens_are_not_stored(client, tmp_path):
    party = Party(client)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Ann" in stored
    assert not any(token.encode() in stored for token in [party.host_token, *party.tokens.values()])


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"rules": "all-sixes", "seats": SEATS}, "bad_rules", "all-sixes"),
        ({"rules": "all-fives teams=yes", "seats": SEATS}, "bad_rules", "four players"),
        ({"rules": 5, "seats": SEATS}, "bad_request", '"rules"'),
        ({"seats": ["open"]}, "bad_seats", "two to four"),
        ({"seats": ["cpu:easy", "cpu:easy"]}, "bad_seats", "open"),
        ({"seats": ["open", "cpu:genius"]}, "bad_seats", "cpu:medium"),
        ({}, "bad_request", '"seats" is missing'),
        ([], "bad_request", "object"),
    ],
)
def test_a_table_that_cannot_be_made(client, body, code, cause):
    reply = client.post("/api/tables", json=body)
    assert refusal(reply) == (422, code)
    assert cause in reply.json()["message"]


def test_bad_names(client):
    party = Party(client, names=[])
    for name in ("", "  ", "x" * 41, "a\x00b", "\x1b[31m"):
        assert refusal(party.sit(name)) == (422, "bad_name")
    assert "40" in party.sit("x" * 41).json()["message"]
    ok(party.sit("李" * 40))


def test_bodies_that_are_no_json_or_no_text(client):
    party = Party(client, names=["Ann"])
    half = b'"\\ud800"'
    bodies = [b"", b"{", b"\xff\xfe\xfd", b"[" * 50_000, b"9" * 9000, b"null", b'{"seq": NaN, "name": NaN}']
    bodies.append(b'{"name": %s, "seats": ["open", %s], "seq": 2, "ready": %s}' % (half, half, half))
    for url in ("/api/tables", f"{party.url}/seats", f"{party.url}/actions", f"{party.url}/move"):
        for body in bodies:
            headers = bearer(None if url.endswith("seats") else party.tokens[0])
            assert refusal(client.post(url, content=body, headers=headers))[0] == 422, (url, body[:20])


def test_json_is_read_whatever_it_is_labelled(client):
    label = {"Content-Type": "application/x-www-form-urlencoded"}
    assert "id" in ok(client.post("/api/tables", content=b'{"seats": ["open", "open"]}', headers=label))


def test_the_size_limit_with_or_without_a_length(client):
    body = b'{"seats": ["open", "open"]}'.ljust(64 * 1024)
    ok(client.post("/api/tables", content=body))
    for content in (body + b" ", iter([body, b" "])):
        reply = client.post("/api/tables", content=content)
        assert refusal(reply) == (413, "too_large")
        assert "64 KB" in reply.text


def test_unknown_addresses_and_methods(client):
    for table_id in ("x", "A" * 16, "%00", "%ED%A0%80"):
        assert refusal(client.get(f"/api/tables/{table_id}")) == (404, "no_such_table")
    assert refusal(client.post("/api/tables/x/seats", json={"name": "Ann"})) == (404, "no_such_table")
    for url in ("/api/x", "/docs", "/static/x.js", "/static/%2e%2e/app.py", "/static/%00", "/static/" + "x" * 999):
        assert refusal(client.get(url)) == (404, "not_found"), url
    for url in ("/api/tables", "/", "/static/index.html"):
        assert refusal(client.delete(url)) == (405, "wrong_method")


def test_other_sites_are_turned_away(client, tmp_path):
    def make(**headers):
        return client.post("/api/tables", json={"seats": SEATS}, headers=headers)

    for origin in ("http://other.example", "null", "http://localhost:81", "http://localhost.other.example"):
        assert refusal(make(origin=origin)) == (403, "wrong_origin")
    for host in ("localhost:5510", "127.0.0.1:5510", "[::1]:5510"):
        ok(make(host=host, origin=f"http://{host}"))
    for host in ("other.example", "127.0.0.1.other.example", ""):
        assert refusal(client.get("/", headers={"host": host})) == (403, "wrong_host")
    with client_of(tmp_path / "public.db", loopback=False) as public:
        ok(public.get("/healthz", headers={"host": "dominoes.example"}))
