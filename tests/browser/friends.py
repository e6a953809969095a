"""Several people at one table, each with a browser of their own."""

import json
import re
import sys
from pathlib import Path
from urllib.request import Request

import pytest
from playwright.sync_api import expect

from tests.browser.pages import start_game
from tests.browser.playing import HURRY, button, hand, more, places, playable
from tests.browser.serving import DIRECT, WIFI_NAME, Server
from tests.loops import bounded

SHORT = "all-fives target=5"
HOME_SERVER = (sys.executable, Path(__file__).with_name("home_server.py"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A folder's conftest.py imports this and `phone`, to put its pages on the same Wi-Fi as a server."""
    with Server(tmp_path_factory.mktemp("home"), command=HOME_SERVER) as running:
        yield running


@pytest.fixture
def phone(open_page, server):
    """Opens pages that reach the server by a name over plain HTTP, and that do not linger over each play."""

    def phone(hurry=True):
        page = open_page(base_url=f"http://{WIFI_NAME}:{server.port}", reduced_motion="reduce")
        if hurry:
            page.context.add_init_script(HURRY)
        return page

    return phone


def look(server, table):
    """A spectator's view."""
    return json.loads(server.get(f"/api/tables/{table}"))


def table_of(page):
    return re.search(r"/t/([\w-]+)", page.url)[1]


def link(page):
    return page.get_by_role("textbox", name="Link").input_value()


def chair(page, number):
    return button(page, re.compile(f"^Seat {number}:"))


def join(page, address, name, seat=None):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    (chair(page, seat) if seat else button(page, "Sit down")).tap()


def two_friends(phone, rules="all-fives", **how):
    ann, bob = phone(**how), phone(**how)
    table = start_game(ann, rules, ("Ann", "friend"))
    join(bob, link(ann), "Bob")
    for page in (ann, bob):
        expect(hand(page)).to_be_visible()
    return table, ann, bob


def call(server, path, body=None, token=None):
    """POSTs to the API, as a program would."""
    headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
    with DIRECT.open(Request(f"{server.url}/api/{path}", json.dumps(body or {}).encode(), headers)) as reply:
        return json.load(reply)


def with_profile(page, server, name):
    """On a busy machine, a game might start before the page had made one."""
    stored = {"version": 1, "value": {**call(server, "profiles", {"name": name}), "name": name, "face": None}}
    page.context.add_init_script(f"localStorage['allfives:profile'] ??= {json.dumps(json.dumps(stored))}")
    return page


def seat_people(phone, server, names, rules="all-fives", cpus=0, **settings):
    """Makes a table with settings such as `pace`, and returns its id and a page for each name."""
    seats = ["open"] * len(names) + ["cpu:easy"] * cpus
    table = call(server, "tables", {"rules": rules, "seats": seats, **settings})["id"]
    pages = [with_profile(phone(), server, name) for name in names]
    for seat, (page, name) in enumerate(zip(pages, names, strict=True), start=1):
        join(page, f"/t/{table}", name, seat)
        expect(page.locator(".chair.own, .seat[data-mine]")).to_be_visible()
    for page in pages:
        expect(page.locator(".table.settled")).to_be_visible()
    return table, *pages


def tiles(page):
    names = hand(page).get_by_role("button").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel)")
    return sorted(name[:3] for name in names)


def notice(page):
    """The line that says what a table or its waiting room is held up by."""
    return page.locator(".notices p, .room-notice p")


def open_people(page):
    button(page, re.compile("^People")).tap()


def take_a_step(server, table, pages):
    """Has whoever the table waits for tap what is needed, and waits for it to count. `pages` are by seat."""
    view = look(server, table)
    if view["phase"] == "over":
        return False
    unready = [seat for seat in pages if not view["seats"][seat]["ready"]]
    if view["phase"] == "between-hands" and unready:
        page = pages[unready[0]]
        with page.expect_response("**/actions"):
            button(page, "Next hand").tap()
    elif page := pages.get(view["turn"]):
        with page.expect_response("**/actions"):
            playable(page).first.tap()
            if places(page).count():
                places(page).first.tap()
    return True


def play_out(server, table, pages):
    for _ in bounded():
        if not take_a_step(server, table, pages):
            break
    for page in pages.values():
        expect(button(page, "Rematch")).to_be_visible()


def check_shuffle(page):
    more(page, "Check the shuffle").tap()
    return page.get_by_role("dialog", name="Check the shuffle")
