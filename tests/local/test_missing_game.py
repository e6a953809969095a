"""A device downloads a game's package only when a request needs it."""

import json
import subprocess
import sys

import pytest

from allfives import games
from allfives.local.host import Host
from tests.local.device import Device

TOKEN = "t" * 32
CARD = "/api/scorecards/local-" + "c" * 16


@pytest.fixture
def stored():
    """The streams of a table of each game and of a card for 42, and the tables' ids."""
    device = Device()
    ids = [
        device.post("/api/tables", json={"rules": rules, "seats": ["open"] + ["cpu:easy"] * 3}).json()["id"]
        for rules in ("all-fives", "texas-42")
    ]
    card = {"rules": "texas-42", "sides": ["We", "They"]}
    assert device.request("PUT", CARD, json=card, headers={"Authorization": TOKEN}).status_code == 200
    return device.streams, *ids


@pytest.fixture
def answer(stored, monkeypatch):
    """Asks a host that has the stored streams, and lacks 42's package."""
    load = games.load

    def load_all_but_42(folder):
        if folder == "texas42":
            raise ModuleNotFoundError(name="allfives.games.texas42")
        return load(folder)

    def answer(method, path, body=None, tried=()):
        asked = {"method": method, "path": path, "body": body and json.dumps(body), "token": TOKEN * (path == CARD)}
        return json.loads(Host().answer(json.dumps(asked | {"streams": stored[0], "tried_games": tried})))

    monkeypatch.setattr(games, "load", load_all_but_42)
    return answer


def test_whatever_needs_a_game_asks_for_it_and_is_refused_plainly_if_it_cannot_be_had(stored, answer):
    for asked in [
        ("POST", "/api/tables", {"rules": "social-42", "seats": ["open"] * 4}),
        ("GET", "/api/rules?rules=Texas+42"),
        ("GET", f"/api/tables/{stored[2]}"),
        ("GET", f"/api/tables/{stored[2]}/record"),
        ("GET", CARD),
    ]:
        assert answer(*asked) == {"needs": {"streams": [], "game": "texas42", "kernel": None}}
        refused = answer(*asked, tried=["texas42"])
        assert (refused["reply"]["status"], refused["appends"]) == (503, [])
        assert "isn’t on this device yet" in json.loads(refused["reply"]["body"])["message"]


def test_a_game_that_cannot_be_had_does_not_keep_home_from_the_others(stored, answer):
    asked = "POST", "/api/summaries", {"tables": [{"id": id} for id in stored[1:]]}
    assert answer(*asked)["needs"]["game"] == "texas42"
    fives, other = json.loads(answer(*asked, tried=["texas42"])["reply"]["body"])
    assert (fives["problem"], other["problem"]["code"]) == (None, "download_failed")


def test_a_start_and_the_default_games_requests_import_no_other_game():
    program = """
import json, sys
from allfives.local import start
start.import_all()
answer = start.new_host()
for rules in "all-fives", "all-fivs", "nonsense":
    body = json.dumps({"rules": rules, "seats": ["open", "cpu:easy"]})
    print(json.loads(answer(json.dumps({"method": "POST", "path": "/api/tables", "body": body})))["reply"]["status"])
print([name for name in sys.modules if "texas42" in name])
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.stdout.split(), run.stderr) == (["200", "422", "422", "[]"], "")
