"""People at a table, through the HTTP API."""

import time
from copy import copy
from functools import cache

from fastapi.testclient import TestClient

from allfives.server.app import create_app
from allfives.storage.database import open_database
from tests.hosting.clocks import FixedTimers
from tests.loops import bounded, polls
from tests.tables.tables import SeededDealer


@cache
def dealer_of(path):
    """One for each database, so that a restart does not repeat its secrets."""
    return SeededDealer()


def client_of(path, call_seconds=None, **settings):
    if call_seconds is not None:
        settings["clock"] = FixedTimers(call_seconds)
    return TestClient(create_app(open_database(path), dealer=dealer_of(path), **settings), base_url="http://localhost")


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """An error's status and code, once its shape is checked."""
    problem = response.json()
    assert list(problem) == ["code", "message"], problem
    assert problem["message"]
    return response.status_code, problem["code"]


def timeless(view):
    """A view without the clocks that run between two requests."""
    seats = [seat | {"away_seconds": None} for seat in view["seats"]]
    return view | {"call_seconds": None, "idle_seconds": None, "seats": seats}


class Party:
    def __init__(self, client, rules="all-fives", seats=("open", "open"), names=("Ann", "Bob", "Cy", "Di"), **more):
        self.client = client
        made = ok(client.post("/api/tables", json={"rules": rules, "seats": seats, **more}))
        self.url, self.host_token = f"/api/tables/{made['id']}", made["host_token"]
        self.commitment, self.tokens = made["commitment"], {}
        for name in names[: seats.count("open")]:
            taken = ok(self.sit(name))
            self.tokens[taken["seat"]] = taken["token"]

    @property
    def id(self):
        return self.url.rpartition("/")[2]

    def resign(self, seat):
        return self.act(seat, seq=self.settle()["seq"], resign=True)

    def sit(self, name, **more):
        return self.client.post(f"{self.url}/seats", json={"name": name, **more})

    def look(self, seat=None):
        return ok(self.client.get(self.url, headers=bearer(self.tokens.get(seat))))

    def act(self, seat, **action):
        return self.client.post(f"{self.url}/actions", json=action, headers=bearer(self.tokens[seat]))

    def ask(self, method, path, token, body=None):
        return self.client.request(method, f"{self.url}/{path}", json=body, headers=bearer(token))

    def at(self, table_id, tokens):
        """The same people at another table."""
        party = copy(self)
        party.url, party.tokens = f"/api/tables/{table_id}", dict(tokens)
        return party

    def socket(self, **more):
        return self.client.websocket_connect(f"ws://localhost{self.url}/live", **more)

    def record(self):
        return self.client.get(f"{self.url}/record").text

    def settle(self):
        """A spectator's view, once no CPU is on turn."""
        for _ in polls():
            view = self.look()
            turn = view["turn"]
            if turn is None or (turn in self.tokens and not view["seats"][turn]["stand_in"]):
                break
            time.sleep(0.002)
        return view

    def step(self, random):
        """Do one thing that the table waits for. Returns the reply, or None once the game is over."""
        view = self.settle()
        if view["phase"] == "over":
            return None
        if view["phase"] == "between-hands":
            seat = next(seat for seat in self.tokens if not view["seats"][seat]["ready"])
            return self.act(seat, ready=view["hand_number"] + 1)
        if view.get("callers"):
            ends = [step for step in view["history"] if step["action"] == "play"][-1]["ends"]
            count = sum(end["value"] or 0 for end in ends)
            return self.act(view["callers"][0], seq=view["seq"], muggins=random.choice([count, count, None]))
        legal = self.look(view["turn"])["legal"]
        return self.act(view["turn"], seq=view["seq"], play=random.choice(legal), claim=random.choice([5, 10]))

    def finish(self, random):
        for _ in bounded():
            if (reply := self.step(random)) is None:
                break
            ok(reply)
        return self.look()
