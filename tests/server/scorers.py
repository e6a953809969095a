"""People who keep score, through the HTTP API."""

from copy import copy

from tests.server.clients import bearer, ok


class Scorer:
    def __init__(self, client, rules="all-fives", sides=("Ann", "Bob")):
        made = ok(client.post("/api/scorecards", json={"sides": sides, "rules": rules}))
        self.client, self.id, self.token = client, made["id"], made["token"]

    @property
    def url(self):
        return f"/api/scorecards/{self.id}"

    def but(self, **changes):
        """Another scorer, with another client, card id or token."""
        other = copy(self)
        vars(other).update(changes)
        return other

    def ask(self, method, path="", body=None):
        return self.client.request(method, self.url + path, json=body, headers=bearer(self.token))

    def look(self):
        return ok(self.client.get(self.url))

    def put(self, key, side, points=None, **more):
        body = {"side": side, **more} | ({} if points is None else {"points": points})
        return ok(self.ask("PUT", f"/entries/{key}", body))

    def delete(self, key):
        return ok(self.ask("DELETE", f"/entries/{key}"))

    def next(self):
        return self.but(id=ok(self.ask("POST", "/next"))["id"])

    def socket(self):
        return self.client.websocket_connect(f"ws://localhost{self.url}/live")


def column(card, name):
    return [entry[name] for entry in card["entries"]]
