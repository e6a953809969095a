from allfives.games.texas42 import kernel
from tests.local.device import Device
from tests.server.clients import ok, refusal

ASKED = {"rules": "texas-42", "hand": "6-6 6-5 6-3 6-1 5-5 3-2 1-0", "bids": "pass, 41", "scores": [3, 5]}


def test_a_server_and_a_device_give_the_same_replies(client):
    kernel.prepare()
    for path in ("/api/positions", "/api/advice"):
        reply = ok(client.post(path, json=ASKED))
        assert reply == ok(Device(has_kernel=True).post(path, json=ASKED))
    assert {option["play"] for option in reply["options"]} == {*reply["position"]["legal"]}
    assert len(reply["trumps"]["trumps"]) == 9
    for host in (client, Device()):
        assert ok(host.post("/api/positions", json=ASKED | {"bids": "31, 30"}))["part"] == "bids"
        assert refusal(host.post("/api/advice", json=ASKED | {"bids": "31, 30"})) == (422, "bad_position")
        assert refusal(host.post("/api/positions", json=ASKED | {"rules": "texas-42 nello=7"})) == (422, "bad_rules")
