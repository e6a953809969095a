"""What a scorer does with a card."""

import json
import urllib.request
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.serving import DIRECT, Server


class Made(NamedTuple):
    server: Server
    id: str
    token: str

    @property
    def path(self):
        return f"/score/{self.id}"

    @property
    def pen(self):
        return f"{self.path}#pen={self.token}"

    def stored(self):
        return json.loads(self.server.get(f"/api/scorecards/{self.id}"))


def open_card(page, server, sides=("Ann", "Bob"), rules="all-fives"):
    """Makes a card, and opens it with the pen."""
    body = json.dumps({"sides": sides, "rules": rules}).encode()
    request = urllib.request.Request(f"{server.url}/api/scorecards", body, {"Content-Type": "application/json"})
    with DIRECT.open(request, timeout=30) as reply:
        made = json.load(reply)
    card = Made(server, made["id"], made["token"])
    page.goto(card.pen)
    expect_scores(page, *[0] * len(sides))
    return card


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, name).click()


def expect_scores(page, *scores):
    expect(page.locator(".score-total b")).to_have_text(list(map(str, scores)))


def domino(page, winner, loser, pips):
    tap(page, "End hand", winner)
    page.get_by_label(f"Pips left with {loser}").fill(str(pips))
    tap(page, "Score it")


def open_entry(page, text):
    tap(page, "Entries")
    page.get_by_role("dialog", name="Entries").get_by_role("button", name=text).click()


def correct(page, text, points):
    open_entry(page, text)
    page.get_by_label("Points", exact=True).fill(str(points))
    tap(page, "Save")
    close(page, "Entries")


def close(page, title):
    page.get_by_role("dialog", name=title).get_by_role("button", name="Close").click()


def await_sent(page):
    """Waits until the server has confirmed every tap."""
    page.evaluate(
        """async () => {
            const { allTaps } = await import("/static/screens/score/storage.js");
            for (let tries = 0; allTaps().length; tries++) {
                if (tries > 600) throw new Error("taps are still waiting");
                await new Promise((resume) => setTimeout(resume, 50));
            }
        }"""
    )


def decide(page, title, choice):
    """Opens the card's notice, and answers it."""
    button(page, f"{title} See why").click()
    tap(page, choice)
    expect(page.get_by_role("dialog")).to_have_count(0)


def card_id(page):
    return urlsplit(page.url).path.rpartition("/")[2]
