"""A browser's profile, and games for it that are played through the API."""

from random import Random

from playwright.sync_api import expect

from tests.browser.pages import BLANK
from tests.browser.playing import button
from tests.browser.screens.test_home_news import Client
from tests.loops import bounded, polls
from tests.server.clients import Party, bearer, ok

SHORT = "all-fives target=5"


def stored(page, key):
    return page.evaluate("(key) => JSON.parse(localStorage[`allfives:${key}`] ?? '{}').value", key)


def store(page, values):
    if page.url == "about:blank":
        page.goto(BLANK)
    for key, value in values.items():
        keep = "([key, value]) => localStorage[`allfives:${key}`] = JSON.stringify({version: 1, value})"
        page.evaluate(keep, [key, value])


def until(page, find):
    """Waits for `find` to give something, and returns that."""
    for _ in polls():
        if found := find():
            return found
        page.wait_for_timeout(30)
    raise AssertionError("it never came")


class Profile:
    def __init__(self, page, held):
        self.client, self.id, self.token, self.name = Client(page), held["id"], held["token"], held["name"]

    @classmethod
    def of(cls, page):
        return cls(page, until(page, lambda: stored(page, "profile")))

    @classmethod
    def make(cls, page, name="Ann", face=None):
        """One that no browser has yet."""
        made = ok(Client(page).post("/api/profiles", json={"name": name, "face": face}))
        return cls(page, made | {"name": name})

    def ask(self, route="", method="GET", body=None):
        return self.client.request(method, f"/api/profiles/{self.id}{route}", json=body, headers=bearer(self.token))

    def get(self, route=""):
        return ok(self.ask(route))

    def tables(self):
        return [game["table"] for game in self.get()["games"] if game["held"]]

    def code(self):
        return ok(self.ask("/links", "POST"))["code"]

    def put_on(self, page):
        """As another device of the profile."""
        device = ok(self.client.post("/api/devices", json={"code": self.code(), "device": "Tablet"}))
        store(page, {"profile": device | {"face": None}, "name": device["name"]})
        return Profile(page, device)

    def game(self, rival="cpu:easy", rules=SHORT, **table):
        """The profile has seat 0. The rival is a level, or another profile."""
        party = Party(self.client, rules, ["open", rival if isinstance(rival, str) else "open"], names=(), **table)
        for seat, who in enumerate([self] if isinstance(rival, str) else [self, rival]):
            party.tokens[seat] = ok(party.sit(who.name, seat=seat, profile=who.token))["token"]
        return party


def play_until_turn_of(party, seat):
    for _ in bounded():
        if party.settle()["turn"] == seat:
            return party
        ok(party.step(Random(0)))
    raise AssertionError("that turn never came")


def sign_in(page, typed):
    page.goto("/profile")
    button(page, "I already have a profile").tap()
    page.get_by_label("Code or recovery phrase").fill(typed)
    page.keyboard.press("Enter")


def expect_name(page, name):
    expect(page.get_by_role("button", name=f"{name} Change name or face")).to_be_visible()
