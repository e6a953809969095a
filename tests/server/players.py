"""People with profiles, through the HTTP API."""

from copy import copy

from tests.server.clients import Party, bearer, ok


class Player:
    def __init__(self, client, name="Ann", **more):
        made = ok(client.post("/api/profiles", json={"name": name, **more}))
        self.client, self.name, self.id, self.token = client, name, made["id"], made["token"]

    def ask(self, method, path="", body=None):
        return self.client.request(method, f"/api/profiles/{self.id}{path}", json=body, headers=bearer(self.token))

    def get(self, path=""):
        return ok(self.ask("GET", path))

    def rating(self, game="fives"):
        return self.get()["ratings"][game]

    def on_new_device(self, label=""):
        added = ok(
            self.client.post("/api/devices", json={"code": ok(self.ask("POST", "/links"))["code"], "device": label})
        )
        other = copy(self)
        other.token = added["token"]
        return other

    def cut_off(self, other):
        device = next(each for each in other.get("/devices")["devices"] if each["is_this"])
        return ok(self.ask("DELETE", f"/devices/{device['id']}"))


def table_of(*sitters, rules="all-fives target=30", **more):
    """Each is a Player, a guest's name, or "cpu:LEVEL". The party holds the seats' own tokens."""
    is_cpu = [str(each).startswith("cpu:") for each in sitters]
    client = next(each.client for each in sitters if isinstance(each, Player))
    party = Party(
        client, rules, [each if cpu else "open" for each, cpu in zip(sitters, is_cpu, strict=True)], (), **more
    )
    for seat, each in enumerate(sitters):
        if not is_cpu[seat]:
            taken = party.sit(each.name, profile=each.token) if isinstance(each, Player) else party.sit(each)
            party.tokens[seat] = ok(taken)["token"]
    return party


def rating_at(party):
    return ok(party.client.get(f"{party.url}/rating"))


def pass_time(client, clock, seconds):
    """Move a stopped clock on, and let the server do what then falls due."""
    clock.wait(seconds)
    while client.portal.call(client.app.state.deadlines.act_on_due) <= 0:
        pass
    client.portal.call(client.app.state.lobby.renew)
    client.portal.call(client.app.state.lobby.open_empty_seats)
