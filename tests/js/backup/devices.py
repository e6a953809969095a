"""A browser's storage, kept as the page keeps it, with the real host behind its games and scorecards."""

import json
import secrets
from itertools import count

from allfives.core import tokens
from allfives.local.host import Host
from tests.loops import bounded

_CLOCK = count(1)
NOTHING_NEW = "Nothing in it is new."


class Device:
    def __init__(self, node, server=None):
        self._node = node
        self._host = Host()
        self.server = server
        self.values = {}
        self.streams = {}

    def __getitem__(self, key):
        return self.values[key]["value"]

    def __setitem__(self, key, value):
        self.values[key] = {"version": 1, "value": value}

    def ids(self, kind):
        return [key.split(":", 1)[1] for key in self.values if key.startswith(f"{kind}:")]

    def contents(self):
        return json.loads(json.dumps({"server": self.server, "values": self.values, "streams": self.streams}))

    def save(self):
        return self._node("save", self.contents())

    def refusal(self, text):
        return self._node("merge", self.contents(), text).get("refused")

    def open(self, text, events_only=False):
        """Takes a file in as the page does, and returns what it says. `events_only` is when storage is full."""
        first = self._node("merge", self.contents(), text)
        assert "refused" not in first, first
        self._append(first["appends"])
        if not events_only:
            second = self._node("merge", self.contents(), text)
            assert not second["appends"]
            self.values = {key: stored for key, stored in {**self.values, **dict(second["values"])}.items() if stored}
        return first["said"]

    def _append(self, appends):
        for append in appends:
            stream = self.streams.setdefault(append["stream"], [])
            assert len(stream) == append["seq"]
            stream += append["entries"]

    def ask(self, method, path, token=None, **body):
        streams = {}
        for _ in bounded():
            request = {"method": method, "path": path, "token": token, "body": json.dumps(body), "streams": streams}
            answer = json.loads(self._host.answer(json.dumps(request)))
            if "needs" not in answer:
                break
            streams |= {name: self.streams.get(name, []) for name in answer["needs"]["streams"]}
        assert answer["reply"]["status"] == 200, answer["reply"]
        self._append(answer["appends"])
        return json.loads(answer["reply"]["body"])

    # Games, each between people at this device

    def start(self, rules="all-fives target=50", names=("<b>Zoë</b>", "李")):
        made = self.ask("POST", "/api/tables", rules=rules, seats=["open"] * len(names))
        seats = [self.ask("POST", f"/api/tables/{made['id']}/seats", name=name) for name in names]
        self._note(made["id"], {str(seat["seat"]): seat["token"] for seat in seats})
        return made["id"]

    def view(self, table, seat=0):
        return self.ask("GET", f"/api/tables/{table}", self[f"game:{table}"]["tokens"][str(seat)])

    def play(self, table, turns=1):
        """Stops early if the game ends."""
        held = self[f"game:{table}"]["tokens"]
        for _ in range(turns):
            view = self.view(table)
            if view["phase"] == "over":
                break
            if view["phase"] == "between-hands":
                seat = next(number for number, who in enumerate(view["seats"]) if not who["ready"])
                action = {"ready": view["hand_number"] + 1}
            else:
                seat = view["turn"]
                action = {"play": self.view(table, seat)["legal"][0]}
            self.ask("POST", f"/api/tables/{table}/actions", held[str(seat)], seq=view["seq"], **action)
        self._note(table, held)

    def go_own_way(self, table):
        """Does something that no other device has done."""
        held = self[f"game:{table}"]["tokens"]
        self.ask("PUT", f"/api/tables/{table}/name", held["0"], name=f"Ann {next(_CLOCK)}")
        self._note(table, held)

    def rematch(self, table):
        self.play(table, 1000)
        held = self[f"game:{table}"]["tokens"]
        made = self.ask("POST", f"/api/tables/{table}/rematch", held["0"])["id"]
        if f"game:{made}" not in self.values:
            seats = [self.ask("POST", f"/api/tables/{made}/seats", token) for token in held.values()]
            self._note(made, {str(seat["seat"]): seat["token"] for seat in seats})
        assert self.view(table)["rematch"]["id"] == made
        return made

    def _note(self, table, held):
        standing = {"seq": len(self.streams[table])}
        game = {"id": table, "hostToken": None, "tokens": held, "playedAt": next(_CLOCK), "standing": standing}
        self[f"game:{table}"] = game

    # Scorecards, whose taps wait until `send`

    def begin_card(self):
        card = tokens.LOCAL_PREFIX + tokens.new_id()
        self._blank(card, [], tokens.new_token())
        self.tap(card, kind="begin", sides=["Ann", "Bob"], date="2026-01-01")
        return card

    def score(self, card, points):
        key = secrets.token_hex(12)
        self.tap(card, key=key, written={"side": 0, "points": points})
        return key

    def next_card(self, card):
        pen = self[f"score-pen:{card}"]["token"]
        following = tokens.next_id(card, tokens.digest(pen))
        self.tap(card, kind="next", next=following, date="2026-01-01")
        if f"scorecard:{following}" not in self.values:
            self._blank(following, [*self[f"scorecard:{card}"]["card"]["earlier"], card], pen)
        return following

    def tap(self, card, **change):
        op, order = secrets.token_hex(12), max((tap["order"] for tap in self._taps()), default=0) + 1
        self[f"score-tap:{card}:{op}"] = {**change, "id": card, "op": op, "order": order}

    def send(self):
        for tap in self._taps():
            path, pen = f"/api/scorecards/{tap['id']}", self[f"score-pen:{tap['id']}"]["token"]
            match tap.get("kind"):
                case "begin":
                    self.ask("PUT", path, pen, sides=tap["sides"], date=tap["date"])
                case "next":
                    assert self.ask("POST", f"{path}/next?date={tap['date']}", pen)["id"] == tap["next"]
                case "reopen":
                    self.ask("DELETE", f"{path}/next?op={tap['op']}", pen)
                case "delete":
                    self.ask("DELETE", path, pen)
                    self.values = {key: stored for key, stored in self.values.items() if tap["id"] not in key}
                case _ if tap["written"]:
                    self.ask("PUT", f"{path}/entries/{tap['key']}", pen, op=tap["op"], **tap["written"])
                case _:
                    self.ask("DELETE", f"{path}/entries/{tap['key']}", pen)
            self.values.pop(f"score-tap:{tap['id']}:{tap['op']}", None)
        for card in self.ids("scorecard"):
            shown = self.ask("GET", f"/api/scorecards/{card}", self[f"score-pen:{card}"]["token"])
            self[f"scorecard:{card}"] = {"card": shown, "changedAt": 1}

    def evenings(self):
        """The points on each card of each evening, once every tap is sent."""
        self.send()
        cards = {card: self[f"scorecard:{card}"]["card"] for card in self.ids("scorecard")}

        def points_from(card):
            return (
                [[entry["points"] for entry in cards[card]["entries"]], *points_from(cards[card]["next"])]
                if card
                else []
            )

        return sorted(points_from(card) for card in cards if not cards[card]["earlier"])

    def _blank(self, card, earlier, pen):
        self[f"score-pen:{card}"] = {"token": pen, "proven": True}
        self[f"scorecard:{card}"] = {"card": {"id": card, "seq": 0, "earlier": earlier}, "changedAt": 1}

    def _taps(self):
        return sorted((self[f"score-tap:{name}"] for name in self.ids("score-tap")), key=lambda tap: tap["order"])


def exchange(one, other):
    """Passes files both ways, and checks that passing them again changes nothing."""
    other.open(one.save())
    one.open(other.save())
    for giver, taker in (one, other), (other, one):
        before = taker.contents()
        assert NOTHING_NEW in taker.open(giver.save())
        assert taker.contents() == before
