"""Uses the app in Chromium as a person would, then saves the browser's storage and the server's database.

Run it once for each release, from the repository's root, with that release installed:

    .venv/bin/python -m tests.promises.freeze_browser tests/promises/v2/browser

Copy into that folder the release's service worker and the module that checks for an upgrade. Then load the folder in
tests/browser/test_released_storage.py and test_released_worker.py. Never change a folder that has been committed.
When the app starts to store a new kind of value, add a step here that writes it.
"""

import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from scripts.tools import CHROMIUM_HELP, find_chromium
from tests.browser.friends import join
from tests.browser.playing import HURRY, button, hand, next_control, places, tap_until, tile
from tests.browser.screens.score.cards import correct, domino, expect_scores, tap
from tests.browser.serving import INSTALLED, Server

COMPILING_MS = 600_000


def radio(page, group, answer):
    return page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=answer).first


def fill_new_table(page, game, name, others, target=None):
    page.goto("/new")
    radio(page, "Game", game).check()
    radio(page, "Number of players", str(len(others) + 1)).check()
    page.get_by_label("Name for seat 1").fill(name)
    for seat, other in enumerate(others, 2):
        page.get_by_label(f"Seat {seat}", exact=True).select_option(label=other)
    page.get_by_label("Points to win", exact=True).fill(target or "")


def finish_and_review_a_game(page):
    fill_new_table(page, "All Fives", "Ann", ["CPU · easy"], target="50")
    button(page, "Start game").tap()
    expect(hand(page)).to_be_visible()
    button(page, "Rules and settings").tap()
    page.get_by_role("radio", name="Fast").check()
    for setting in ("Sound", "Sort my tiles", "The tiles still unseen"):
        page.get_by_role("switch", name=setting).check()
    page.keyboard.press("Escape")
    tap_until(page, "Rematch")
    page.goto("/")
    expect(page.get_by_text("given up per choice")).to_be_visible(timeout=COMPILING_MS)
    page.get_by_role("link", name=re.compile("(Won|Lost) · Review")).tap()
    expect(page.get_by_role("heading", name="Your costliest plays")).to_be_visible()


def leave_a_game_in_progress(page):
    fill_new_table(page, "Bones", "Ann", ["CPU · medium"])
    button(page, "Start game").tap()
    for _ in range(2):
        next_control(page).tap()
        if places(page).count():
            places(page).first.tap()
    next_control(page)


def join_a_friends_table(page, friend):
    fill_new_table(friend, "All Fives", "Bob", ["Friend by link"], target="150")
    button(friend, "Invite friends").tap()
    friend.wait_for_url("**/t/*")
    join(page, friend.url, "Ann")
    expect(hand(page)).to_be_visible()


def host_a_waiting_room(page):
    fill_new_table(page, "Five-Up", "Ann", ["Friend by link", "CPU · medium"], target="200")
    page.get_by_text("House rules").tap()
    radio(page, "Smallest first score", "10").check()
    button(page, "Invite friends").tap()
    expect(page.get_by_text("Waiting for 1 more")).to_be_visible()


def study(page):
    page.goto("/learn/count")
    button(page, "7").tap()
    expect(button(page, "Next")).to_be_visible()

    drills = page.request.get("/api/drills?kind=ends&seed=1").json()
    page.route("**/api/drills?*", lambda route: route.fulfill(json=drills | {"count": drills["count"][:1] * 6}))
    page.goto("/drills")
    expect(page.locator(".asked")).to_have_text("What is the count?")
    page.keyboard.type(next(answer["given"] for answer in drills["count"][0]["answers"] if answer["right"]))
    expect(page.locator(".run")).to_contain_text("1")

    first = page.request.get("/api/puzzles").json()["puzzles"][0]["id"]
    answer = page.request.post(f"/api/puzzles/{first}/answer", data={"play": None}).json()
    name, _, on = answer["play"].partition(" on ")
    page.goto(f"/puzzles/{first}")
    tile(page, name).tap()
    if places(page).count():
        button(page, f"Play on {on}").tap()
    expect(page.locator(".study-panel")).to_contain_text(answer["solution"]["why"])


def start_card(page, game, names):
    page.goto("/score")
    radio(page, "Game", game).check()
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}").fill(name)


def follow_a_friends_card(page, friend):
    start_card(friend, "All Fives", ["Cy", "Di"])
    tap(friend, "Start", "20 for Di")
    page.goto(friend.url)
    expect_scores(page, 0, 20)


def keep_score_and_go_offline(page):
    start_card(page, "Bones", ["Zoë", "李"])
    page.get_by_text("House rules").tap()
    radio(page, "A blocked hand pays", "The difference").check()
    radio(page, "Smallest first score", "Any").check()
    tap(page, "Start", "10 for Zoë", "15 for 李", "Show the cribbage board", "Menu")
    page.get_by_label("Face both sides of the table").check()
    page.keyboard.press("Escape")
    tap(page, "5 for 李")
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('score-tap'))")
    page.context.set_offline(True)
    tap(page, "Undo 李’s 5", "20 for Zoë")
    correct(page, "Zoë +10", 5)
    domino(page, "李", "Zoë", 13)
    expect_scores(page, 25, 30)
    expect(page.get_by_role("status")).to_have_text("Offline · 4 taps kept")


def read_storage(page):
    assert page.context.cookies() == page.evaluate("indexedDB.databases()") == [], "save these too"
    return page.evaluate("({localStorage: {...localStorage}, sessionStorage: {...sessionStorage}})")


def main(folder):
    chromium = find_chromium() or sys.exit(CHROMIUM_HELP)
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch, INSTALLED) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            options = {"base_url": server.url, "has_touch": True, "reduced_motion": "reduce"}
            page, friend = (browser.new_page(**options, service_workers="block") for _ in range(2))
            page.add_init_script(HURRY)
            study(page)
            finish_and_review_a_game(page)
            leave_a_game_in_progress(page)
            join_a_friends_table(page, friend)
            host_a_waiting_room(page)
            follow_a_friends_card(page, friend)
            keep_score_and_go_offline(page)
            storage = read_storage(page)
        with closing(sqlite3.connect(server.db)) as database:
            dump = "".join(f"{line}\n" for line in database.iterdump())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "database.sql").write_text(dump, "utf-8")
    (folder / "storage.json").write_text(json.dumps(storage, indent=1, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
