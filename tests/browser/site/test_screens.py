"""Every screen of the static site, from a sub-folder, with no network after one visit."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from allfives.games.fives.rules.options import PRESETS
from allfives.tables.setup import setup_json
from scripts.site.build import assemble, write_site
from scripts.site.node import files_in
from tests.browser.offline import (
    TABLE,
    eventually,
    expect_ready,
    forget_downloads,
    play_a_tile,
    stored_events,
    study_everything,
)
from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.playing import HURRY, button, covers, hand, more, next_control, tap_until
from tests.browser.screens.score.cards import domino, expect_scores, tap
from tests.browser.screens.test_new_table import HOUSE_RULES, field, radio

NEEDS_A_SERVER = re.compile(r"server|invit|\bshare\b|by link|open a link|move my seat|play a friend|reconnect", re.I)
STREAMS = """() => new Promise((resolve) => {
    indexedDB.open("allfives").onsuccess = ({ target: { result: database } }) => {
        database.transaction("events").objectStore("events").getAllKeys().onsuccess = ({ target }) => {
            database.close();
            resolve([...new Set(target.result.map(([stream]) => stream))]);
        };
    };
})"""


@pytest.fixture
def page(open_site, host):
    """A phone at Home, whose host has gone. It must never ask for anything outside the site's folder."""
    page = open_site(reduced_motion="reduce")
    asked, refused = [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: "Content Security Policy" in message.text and refused.append(message.text))
    page.add_init_script(HURRY)
    page.goto("./")
    expect_ready(page)
    host.stop()
    forget_downloads(page)
    yield page
    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] + refused == []


def link(page, name):
    return page.get_by_role("link", name=name)


def assert_stands_alone(page, but=()):
    """Nothing on the screen speaks of a server or of other devices, or leads out of the site's folder."""
    assert NEEDS_A_SERVER.findall(re.sub(r"/url: .*", "", page.locator("body").aria_snapshot())) == list(but)
    folder = page.url.partition("#")[0]
    addresses = page.locator("a[href]").evaluate_all("(links) => links.map((link) => link.href)")
    assert [address for address in addresses if address.partition("#")[0] != folder] == []


def look_into(page, name):
    button(page, name).tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_stands_alone(page)
    button(page, "Close").tap()


def download(page, control):
    with page.expect_download() as started:
        control.tap()
    return started.value.path()


def test_a_game_can_be_resigned(page):
    expect(button(page, "Play someone")).to_have_count(0)
    button(page, "Play now").tap()
    expect(hand(page)).to_be_visible()
    button(page, "Rules and settings").tap()
    button(page, "Resign").tap()
    button(page.get_by_role("dialog", name="Resign this game?"), "Resign").tap()
    expect(page.locator(".finale-card")).to_contain_text(re.compile("CPU wins.*You resigned."))


def test_a_game_against_the_cpu_leads_to_its_record_a_rematch_and_swapped_seats(page):
    assert_stands_alone(page)
    link(page, "New table").tap()
    field(page, "Name for seat 1").fill("Zoë")
    field(page, "Points to win").fill("20")
    button(page, "Start game").tap()
    tap_until(page, "Rematch")
    first = page.url
    for sheet in "People", "Score sheet", "Rules and settings", "More":
        look_into(page, sheet)
    record = download(page, more(page, "Download record"))
    page.reload()
    more(page, "Check the shuffle").tap()
    expect(page.get_by_role("dialog", name="Check the shuffle")).to_contain_text("fair", ignore_case=True)
    assert_stands_alone(page)
    button(page, "Close").tap()

    more(page, "Swap seats").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Practice")
    theirs = re.findall("holds: (.*)", record.read_text(encoding="utf-8"))[1]
    for name in theirs.split():
        expect(hand(page).get_by_role("button", name=name)).to_be_visible()

    page.goto(first)
    button(page, "Rematch").tap()
    expect(page).not_to_have_url(first)
    button(page, "Rules and settings").tap()
    page.get_by_role("switch", name="The tiles still unseen").check()
    button(page, "Close").tap()
    expect(page.locator(".unseen-tiles .tile").first).to_be_visible()

    link(page, "Home").tap()
    expect(page.locator(".game")).to_have_count(3)
    results = page.get_by_role("region", name="Your record")
    expect(results.get_by_role("listitem")).to_have_text(re.compile("easy (1 won 0|0 won 1) lost"))
    assert_stands_alone(page)

    # Home reviews a finished game unasked, and that review holds the record too.
    table = first.rpartition("/")[2]
    page.wait_for_function("(id) => localStorage[`allfives:result:${id}`].includes('loss')", arg=table, timeout=90_000)
    page.locator(f".game[data-id='{table}']").get_by_role("button", name="Remove").tap()
    page.get_by_role("dialog").get_by_role("button", name="Remove").tap()
    eventually(page, lambda: not any(each == table or each.startswith("review:") for each in page.evaluate(STREAMS)))

    link(page, "Analyse").tap()
    assert_stands_alone(page)
    link(page, "Review a record").tap()
    page.locator("[type=file]").set_input_files(record)
    page.wait_for_url("**/#/review/local-*")
    page.reload()
    expect(page.get_by_role("combobox", name="Whose game")).to_contain_text("Zoë")
    assert_stands_alone(page, but=["Share"])  # a review's link carries its record, so it needs no server
    link(page, "Step through the game").tap()
    page.reload()
    expect(page.locator(TABLE)).to_be_visible()


def test_new_table_offers_all_that_one_device_can_play_and_a_play_can_be_taken_back(page):
    button(page, "Play now").tap()
    play_a_tile(page)
    next_control(page)
    button(page, "Take back").tap()
    button(page, "Take it back").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Practice")
    expect(button(page, "Take back")).to_be_disabled()

    link(page, "Home").tap()
    link(page, "Pass and play").tap()
    page.reload()
    expect(field(page, "Name for seat 2")).to_be_visible()
    assert page.locator("[name=preset]").evaluate_all("(all) => all.map((each) => each.value)") == list(PRESETS)
    levels = [f"CPU · {level['name']}" for level in setup_json()["levels"]]
    expect(field(page, "Seat 2").locator("option")).to_have_text(["On this device", *levels])
    for players in 2, 3, 4:
        radio(page, "Number of players", players).check()
        expect(page.get_by_role("combobox")).to_have_count(players)
    page.get_by_role("switch", name="Partnerships").check()
    field(page, "Seat 4").select_option("medium")
    page.get_by_text("House rules").tap()
    wanted = {"teams": "yes"}
    for option, (question, answers) in HOUSE_RULES.items():
        wanted[option], words = list(answers.items())[-1]
        radio(page, question, words).check()
    assert_stands_alone(page)
    button(page, "Start game").tap()

    if next_control(page).inner_text() == "Let it go":  # the deal gave the CPU the lead
        button(page, "Let it go").tap()
    expect(covers(page)).to_be_visible()
    page.reload()
    expect(covers(page)).to_be_visible()
    expect(hand(page).get_by_role("button")).to_have_count(0)
    covers(page).tap()
    expect(hand(page).get_by_role("button")).to_have_count(5)
    expect(page.locator(".seat")).to_have_count(4)
    look_into(page, "People")
    rules = page.evaluate("JSON.parse(localStorage['allfives:last-setup']).value.rules")
    assert set(rules.split()[1:]) == {f"{option}={value}" for option, value in wanted.items()}


def test_study_and_the_scorecard_open_by_their_addresses_and_a_wrong_address_is_explained(page, host):
    study_everything(page, f"{host.url}#")
    page.goto("#/learn/count")
    button(page, "7").tap()
    button(page, "Next").tap()
    page.reload()
    expect(hand(page).get_by_role("button", name="3-1")).to_be_enabled()

    for path, words in {
        "learn/done": "lesson",
        "strategy": "Strategy",
        "puzzles": "Any theme",
        "t/local-0123456789abcdef": "This game is not on this device",
        "t/0123456789abcdef": "No such table",
        "score/local-0123456789abcdef": "not on this device",
        "review/local-0123456789abcdef": "not on this device",
        "nowhere": "Nothing here",
    }.items():
        page.goto("about:blank")
        page.goto(f"{host.url}#/{path}")
        expect(page.get_by_role("main")).to_contain_text(words)
        assert_stands_alone(page)

    page.goto("#/score")
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("Bob")
    tap(page, "Start", "10 for Bob")
    domino(page, "Ann", "Bob", 13)
    page.reload()
    expect_scores(page, 15, 10)
    expect(page.locator(".score-line")).to_have_text("Hand 2")
    button(page, "Menu").tap()
    exported = download(page, link(page, "Export CSV")).read_text(encoding="utf-8")
    assert exported.startswith("\ufeff"), "Excel needs the byte order mark"
    rows = csv.DictReader(exported.splitlines())
    assert [(row["Side"], row["Points"]) for row in rows] == [("Bob", "10"), ("Ann", "15")]
    assert_stands_alone(page)
    button(page, "Delete").tap()
    assert_stands_alone(page)
    button(page, "Delete from this device").tap()
    expect(button(page, "Start")).to_be_visible()
    expect(link(page, "Ann")).to_have_count(0)
    eventually(page, lambda: not [body for *_, body in stored_events(page) if "Ann" in body])


def test_a_server_that_the_owner_names_is_linked_to_and_a_failed_download_has_a_button(open_site, host):
    files = files_in(host.folder)
    code = {path.split("/", 2)[2]: data for path, data in files.items() if path.startswith("static/v-")}
    site = assemble(code, json.loads(files["site.json"])["engine"], "https://dominoes.example")
    write_site(host.folder, lambda: site | {path: data for path, data in files.items() if path.startswith("engine/")})
    host.alter = lambda path, body: body[:1000] if "/engine/" in path and not path.endswith(".js") else body

    page = open_site(service_workers="block", reduced_motion="reduce")
    page.goto("./")
    expect(button(page, "Try again")).to_be_visible()
    for screen in "./", "#/new":
        page.goto(screen)
        expect(link(page, "at dominoes.example")).to_have_attribute("href", "https://dominoes.example")
        expect(button(page, re.compile("^(Try again|Start game)$"))).to_be_visible()
        assert_fits(page)
        assert_accessible(page)
    expect(page.get_by_role("option", name="Friend by link")).to_have_count(0)
