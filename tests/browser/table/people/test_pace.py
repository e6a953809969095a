"""Choosing a pace, the clock of a timed table, and coming back to a slow one."""

import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.friends import call, join, link, look, notice, open_people, seat_people, table_of, take_a_step
from tests.browser.pages import assert_accessible, assert_fits, stored_game
from tests.browser.playing import HURRY, assert_sound, button, hand, log
from tests.browser.serving import Server
from tests.loops import bounded, polls

IMPATIENT = (sys.executable, Path(__file__).parents[2] / "impatient_server.py")


def test_the_host_changes_the_pace_in_the_room_and_the_same_link_tells_the_guest(phone, server):
    ann, bob = phone(), phone()
    ann.goto("/")
    button(ann, "Play a friend").tap()
    bob.goto(link(ann))
    expect(bob.locator("form")).to_contain_text("Relaxed. No clock.")
    ann.get_by_role("radio", name="Timed").check()
    ann.get_by_label("Time for each turn").select_option("30 seconds")
    ann.get_by_role("switch", name="List it for anyone").check()
    expect(bob.locator("form")).to_contain_text("Timed, 30 seconds a turn. If your time runs out, a CPU plays for you")
    expect(bob.get_by_role("heading", name="Join this table")).to_be_visible()
    for page in (ann, bob):
        assert_fits(page)
        assert_accessible(page)


def test_new_table_asks_for_a_pace_only_with_a_friend_and_never_lists_unasked(phone, server):
    page = phone()
    page.goto("/new")
    expect(page.get_by_role("heading", name="Pace", include_hidden=True)).to_be_hidden()
    page.get_by_label("Seat 2", exact=True).select_option("friend")
    page.get_by_role("radio", name="Slow").check()
    page.get_by_role("switch", name="List it for anyone").check()
    button(page, "Invite friends").tap()
    expect(page.get_by_text("You can close this page and come back.")).to_be_visible()
    view = look(server, table_of(page))
    assert (view["pace"], view["listed"]) == ("slow", True)
    page.goto("/new")
    expect(page.get_by_role("radio", name="Slow")).to_be_checked()
    expect(page.get_by_role("switch", name="List it for anyone")).not_to_be_checked()


def test_the_clock_counts_down_by_itself_warns_once_and_says_when_a_cpu_has_stood_in(phone, server):
    table, *pages = seat_people(phone, server, ("Ann", "Bob"), pace="timed", turn_seconds=600)
    turn = look(server, table)["turn"]
    page = pages[turn]
    for each in pages:
        expect(each.get_by_role("timer")).to_have_count(1)
        expect(each.locator(f"[data-seat='{turn}']").get_by_role("timer")).to_have_text(re.compile(r"^(10:00|9:..)$"))
    expect(page.locator(".short-of-time")).to_have_count(0)
    assert_sound(page)

    # As after sleep, the time of day has moved on and no timer has run.
    page.evaluate("() => { const { now } = Date; window.slept = 510; Date.now = () => now() + 1000 * slept; }")
    expect(page.locator(".short-of-time").get_by_role("timer")).to_have_text(re.compile(r"^[01]:..$"))
    page.evaluate("slept = 600")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(log(page).get_by_text(re.compile("seconds left"))).to_have_count(1)

    call(server, f"tables/{table}/leave", token=stored_game(page, table)["tokens"][str(turn)])
    expect(notice(page)).to_contain_text("Time ran out. The CPU is playing for you. You can now only lose rating")
    expect(pages[1 - turn].locator(".last")).to_contain_text(f"CPU for {('Ann', 'Bob')[turn]} led")
    button(page, "Take my seat back").tap()
    expect(notice(page)).to_have_count(0)


def test_a_bot_is_labelled_while_its_clock_runs(phone, server):
    table = call(server, "tables", {"rules": "all-fives", "seats": ["open", "open"], "pace": "timed"})["id"]
    bots = [call(server, f"tables/{table}/seats", {"name": name, "bot": True}) for name in ("Rob", "Tom")]
    page = phone()
    page.goto(f"/t/{table}?watch")
    face = page.locator(".seat.timed .player-face")
    assert face.evaluate("(face) => getComputedStyle(face, '::before').content") == '"Bot"'
    expect(page.locator(".seat:not(.timed) .bot")).to_have_count(len(bots) - 1)


def test_between_hands_the_clock_is_on_whoever_is_not_ready(phone, server):
    table, ann, bob = seat_people(phone, server, ("Ann", "Bob"), "all-fives target=500 hand_size=3", pace="timed")
    for _ in bounded():
        if look(server, table)["phase"] == "between-hands":
            break
        take_a_step(server, table, {0: ann, 1: bob})
    button(ann, "Next hand").tap()
    expect(notice(bob)).to_have_text(re.compile(r"The next hand is dealt in [01]:\d\d\."))
    expect(bob.locator("[data-mine]").get_by_role("timer")).to_be_visible()
    expect(bob.get_by_role("timer")).to_have_count(1)


def test_a_slow_table_shows_the_last_hand_once_to_those_who_stay_and_to_those_who_come_back(phone, server):
    table, ann, bob = seat_people(phone, server, ("Ann", "Bob"), "all-fives target=500 hand_size=3", pace="slow")
    watcher = phone()
    watcher.goto(f"/t/{table}?watch")
    expect(watcher.get_by_text("You are watching this game.")).to_be_visible()
    expect(notice(ann)).to_have_text("You can close this page and come back.")
    open_people(ann)
    expect(ann.get_by_role("dialog")).to_contain_text("Whoever keeps the game waiting for 14 days loses it.")
    expect(button(ann, "Leave seat")).to_have_count(0)
    button(ann, "Close").tap()
    bob.route("**/hands", lambda route: route.abort())
    for _ in bounded():
        if look(server, table)["hand_number"] == 2:
            break
        take_a_step(server, table, {0: ann, 1: bob})

    expect(bob.get_by_role("heading", level=1)).to_contain_text("Hand 2")  # the last one is still to be shown
    bob.unroute("**/hands")
    bob.reload()
    for page in (ann, bob, watcher):
        expect(page.locator(".verdict h2")).to_have_text(re.compile("went out|Blocked"))
        expect(page.get_by_role("heading", level=1)).to_contain_text("Hand 1")
        expect(page.locator(".last")).to_contain_text("played")
        button(page, "Next hand").tap()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Hand 2")
    bob.reload()
    expect(hand(bob)).to_be_visible()
    expect(button(bob, "Next hand")).to_have_count(0)


def test_nobody_is_away_from_a_slow_table(phone, server):
    table = call(server, "tables", {"rules": "all-fives", "seats": ["open", "open"], "pace": "slow"})["id"]
    bot = call(server, f"tables/{table}/seats", {"name": "Rob", "bot": True})
    page = phone()
    page.goto(f"/t/{table}")
    expect(button(page, re.compile("^Seat 1: Rob, Bot · Seated"))).to_be_visible()
    join(page, f"/t/{table}", "Ann")
    expect(page.locator("[data-seat='0']")).to_contain_text("Bot")
    for _ in polls(60):
        if look(server, table)["turn"] == bot["seat"]:
            break
        take_a_step(server, table, {1: page})
    page.evaluate("() => { const { now } = Date; Date.now = () => now() + 3_600_000; }")
    button(page, "Notify me").tap()
    expect(page.get_by_role("dialog", name="A slow game")).to_contain_text("when it’s your turn")
    expect(page.get_by_role("img", name="Away")).to_have_count(0)
    expect(log(page)).not_to_contain_text("away")


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), command=IMPATIENT) as server:
        yield server


@pytest.mark.parametrize(
    ("cpus", "then"), [([], ", which had waited for 14 days."), (["cpu:easy"], ", and a CPU played on.")]
)
def test_someone_who_left_a_game_for_14_days_is_never_said_to_have_resigned(open_page, impatient, cpus, then):
    made = {
        "rules": "all-fives target=5 finish=hand-end",
        "seats": ["open", *(cpus or ["open"]), *cpus],
        "pace": "slow",
    }
    table = call(impatient, "tables", made)["id"]
    people = [
        {"name": name, "profile": call(impatient, "profiles", {"name": name})["token"]} for name in ("Ann", "Bob")
    ]
    seats = [call(impatient, f"tables/{table}/seats", each) for each in people[: made["seats"].count("open")]]
    for _ in polls():
        if (view := look(impatient, table))["phase"] == "over":
            break
    (absent,) = (seat for seat in seats if view["seats"][seat["seat"]]["abandoned"])
    page = open_page(server=impatient, reduced_motion="reduce")
    page.add_init_script(HURRY)
    page.goto(f"/t/{table}#seat={absent['token']}")
    expect(page.locator(".finale-card")).to_contain_text(f"You abandoned the game{then}")
    open_people(page)
    expect(page.locator("body")).not_to_contain_text(re.compile("[Rr]esigned"))
    page.goto("/")
    expect(page.get_by_text("Lost after 14 days")).to_be_visible()
