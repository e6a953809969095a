"""No request gives a 500: schemathesis tries every route in /openapi.json, on real tables with real tokens.

ALLFIVES_FUZZ=N makes N requests a route from a new seed, in place of the quick seeded run.
"""

import os
from collections import defaultdict
from random import Random

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.loops import bounded
from tests.server.clients import Party, bearer, ok, refusal
from tests.server.players import Player
from tests.server.routes.test_reviews import OPENING, begin
from tests.server.scorers import Scorer

REQUESTS = int(os.environ.get("ALLFIVES_FUZZ", 0))
FUZZING = settings(
    max_examples=REQUESTS or 15,
    derandomize=not REQUESTS,
    phases=[Phase.generate],  # requests change the tables, so none can be repeated to shrink it
    suppress_health_check=list(HealthCheck),
)
# Values that chance would seldom find, by the name of a field or parameter. They get the rest of a request further in.
LIKELY = {
    "rules": ["all-fives", "muggins", "five-up target=30", "social-42"],
    "seats": [["open", "open"], ["open", "cpu:easy", "open"]],
    "seat": [0, 1, 3, "open", "cpu:easy"],
    "n": [0, 1, 3],
    "name": ["Ann"],
    "ready": [1, 2],
    "sides": [["Ann", ""], ["", "", "", ""]],
    "key": ["a", "b", "c"],
    "side": [0, 1],
    "points": [5, 50],
    "pips": [None],
    "note": [""],
    "ending": [None, {"left": [0, 13], "out": 0}],
    "date": ["2026-12-31"],
    "if_seq": [None],
    "op": [None, "tap"],
    "game": ["fives"],
    "card": ["a" * 16],
    "table": ["local-" + "a" * 16],
    "pace": ["slow"],
    "profile": [None],
    "puzzle": ["today", "fish-holds"],
}


def finished_game(client, random):
    party = Party(client, "all-fives target=20", seats=["open", "cpu:easy"])
    party.finish(random)
    return party


def tables_of(client):
    """A table in each phase, as its id and its tokens."""
    random = Random(0)
    waiting = Party(client, seats=["open"] * 4, names=["Ann"])
    playing, between_hands = Party(client, "muggins"), Party(client, "all-fives target=500")
    for _ in bounded():
        if between_hands.look()["phase"] == "between-hands":
            break
        ok(between_hands.step(random))
    over = finished_game(client, random)
    bidding = Party(client, "social-42", seats=["open"] * 4)
    return [
        (party.url.rpartition("/")[2], [*party.tokens.values(), party.host_token])
        for party in (playing, waiting, over, between_hands, bidding)
    ]


class Fuzzer:
    def __init__(self, client):
        self.client = client
        self.random = Random(None if REQUESTS else 0)
        self.statuses = defaultdict(set)
        # By collection, such as /api/tables. What a POST makes is added, so new kinds of things are reached too.
        self.things = defaultdict(list)
        self.are_tables_used = True
        self.record = finished_game(client, Random(0)).record()

    def run(self, operation):
        if not REQUESTS:
            self.random.seed(operation.label)  # so that no route's requests depend on what an earlier one answered
        if operation.path.startswith("/api/tables/"):
            if self.are_tables_used:
                self.things["/api/tables"][:4] = tables_of(self.client)
            self.are_tables_used = operation.method.upper() != "GET"
        if operation.path.startswith("/api/scorecards/"):  # the last route may have deleted them
            cards = [Scorer(self.client) for _ in range(4)]
            self.things["/api/scorecards"][:4] = [(card.id, [card.token]) for card in cards]
        if operation.path.startswith("/api/profiles/"):
            players = [Player(self.client) for _ in range(4)]
            self.things["/api/profiles"][:4] = [(player.id, [player.token]) for player in players]
            for player in players:
                ok(player.ask("PUT", f"/records/{LIKELY['table'][0]}", {"record": self.record, "seat": 0}))

        # Most routes have little to vary, and the number keeps Hypothesis from stopping early.
        @FUZZING
        @given(
            st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode),
            st.integers(),
        )
        def send(case, _):
            self.send(case)

        send()

    def send(self, case):
        collection, _, rest = case.operation.path.partition("/{")
        known, likely = self.things[collection], dict(LIKELY)
        headers = {name: value.encode() for name, value in (case.headers or {}).items()}
        if rest and known and self.random.random() < 0.9:
            id, tokens = self.random.choice(known[:5] if self.random.random() < 0.8 else known)
            case.path_parameters[rest.partition("}")[0]] = id
            if tokens and self.random.random() < 0.9:
                headers = bearer(self.random.choice(tokens))
                # An earlier request may have given up the token's seat.
                if (
                    collection == "/api/tables"
                    and (seen := self.client.get(f"{collection}/{id}", headers=headers)).status_code != 401
                ):
                    view = ok(seen)
                    likely |= {"seq": [view["seq"]], "play": view["legal"] or ["6-6"]}
        if case.operation.path.endswith("/actions") and isinstance(case.body, dict) and self.random.random() < 0.8:
            action = self.random.choice([["seq", "play"], ["seq", "play", "claim"], ["seq", "muggins"], ["ready"]])
            case.body = {name: case.body.get(name, 5) for name in action}
        if "/entries/" in case.operation.path and isinstance(case.body, dict) and self.random.random() < 0.7:
            case.body = {"side": 0, "points": 5} | case.body
        if case.operation.label == "PUT /api/scorecards/{id}" and self.random.random() < 0.5:
            case.body = {"sides": ["Ann", ""]}
        for fields in (case.body, case.query, case.path_parameters):
            for name in sorted(likely.keys() & fields.keys()) if isinstance(fields, dict) else ():
                if self.random.random() < 0.7:
                    fields[name] = self.random.choice(likely[name])

        parts = case.as_transport_kwargs(base_url="http://localhost")
        request = requests.Request(**{name: parts.get(name) for name in ("url", "params", "json", "data")}).prepare()
        headers["Content-Type"] = case.media_type or "application/json"
        reply = self.client.request(case.method, request.url, content=request.body, headers=headers)
        self.statuses[case.operation.label].add(reply.status_code)
        if reply.status_code != 200:
            assert refusal(reply)[0] < 500, reply.text
        elif case.method == "POST" and not rest and "id" in (made := reply.json()):
            known.append((made["id"], [value for name, value in made.items() if "token" in name]))


def test_no_request_gives_a_500(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert client.app.state.network is None  # so nothing here can open a port
    client.app.state.rate_limit = 0
    schema = schemathesis.openapi.from_dict(ok(client.get("/openapi.json")))
    operations = [result.ok() for result in schema.get_all_operations()]
    fuzzer = Fuzzer(client)
    fuzzer.things["/api/reviews"].append((begin(client, OPENING).rpartition("/")[2], []))
    for operation in sorted(operations, key=lambda operation: "{" in operation.path):
        fuzzer.run(operation)

    print(*fuzzer.statuses.items(), sep="\n")
    assert [operation.label for operation in operations if fuzzer.statuses[operation.label] <= {401, 404}] == []
    assert all(200 in seen for label, seen in fuzzer.statuses.items() if "/api/scorecards" in label)
    changes = [seen for label, seen in fuzzer.statuses.items() if "{" in label and not label.startswith("GET")]
    assert sum(bool(seen & {200, 409}) for seen in changes) > len(changes) / 2, "too few requests reached a game"
