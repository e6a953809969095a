"""Claiming and calling, with a page that never gives the count away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import double_tap, view_of
from tests.browser.playing import assert_sound, button, covers, log, playable, scores, sit_down, tap_until, tile
from tests.browser.table.test_table_connection import lose_reply, watch_toasts

# Ann leads 5-5 for ten, and Bob is next.
THREE = ("5-5 1-0 2-0", "5-1 3-0 4-0", "5-2 2-1 3-1", "")


def amounts(page):
    return button(page, re.compile(r"^(Claim|Call) \d+$")).all_text_contents()


def lead_unclaimed(page, server, seats):
    table = sit_down(page, server, "muggins hand_size=3", seats, (*THREE[: len(seats)], ""))
    covers(page).tap()
    tile(page, "5-5").tap()
    button(page, "No claim").tap()
    return table


@pytest.mark.parametrize(("claim", "after"), [("Claim 15", [15, 0]), ("Claim 10", [0, 15]), ("No claim", [0, 15])])
def test_only_the_right_claim_scores_and_the_cpu_takes_the_rest(page, server, claim, after):
    sit_down(page, server, "muggins")
    tile(page, "6-3").tap()
    button(page, claim).tap()
    expect(log(page)).to_contain_text("3-1 on 6-3")
    assert scores(page) == after
    assert ("Muggins! CPU took 15" in log(page).text_content()) == bool(after[1])
    assert "Count" not in log(page).text_content()


def test_the_note_of_a_call_stays_until_the_players_next_tile(page, server):
    sit_down(page, server, "muggins")
    tile(page, "6-3").tap()
    button(page, "No claim").tap()
    expect(button(page, "Muggins!")).to_be_visible()
    page.reload()
    note = page.locator(".calls").get_by_text("Muggins! CPU took 15")
    expect(note).to_be_visible()
    assert_sound(page)
    tile(page, "6-2").tap()
    button(page, "No claim").tap()
    expect(log(page)).to_contain_text("You played 6-2")
    expect(note).to_have_count(0)


def test_against_cpus_the_game_waits_for_a_call_and_a_double_tap_calls_nothing(page, server):
    deal = ("5-1 3-0 2-0", "4-4 5-0 2-1", "4-2 6-2 6-1", "")
    table = sit_down(page, server, "muggins hand_size=3", ("Ann", "cpu:medium", "cpu:medium"), deal, hurry=False)
    expect(button(page, "Let it go")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
    double_tap(page, button(page, "Muggins!"), 100)
    button(page, "Call 5").tap(trial=True)
    view = view_of(page, table)
    assert (view["phase"], view["callers"], view["call_seconds"]) == ("calling", [0], None)
    button(page, "Let it go").tap()
    expect(log(page)).to_contain_text("4-2 on 4-4")


def test_online_there_is_a_clock_and_only_those_who_may_call_are_asked(open_page, server):
    ann, bob = open_page(), open_page()
    table = sit_down(ann, server, "muggins hand_size=3", ("Ann", "friend", "friend"), THREE)
    bob.goto("/")
    bob.evaluate(
        """async (id) => (await import("/static/net/seating.js"))
            .sit(await (await fetch(`/api/tables/${id}`)).json(), {name: "Bob"})""",
        table,
    )
    cy = ann.request.post(f"/api/tables/{table}/seats", data={"name": "Cy"}).json()["token"]
    bob.goto(f"/t/{table}")
    tile(ann, "5-5").tap()
    button(ann, "No claim").tap()
    expect(ann.get_by_text("Waiting for a call", exact=True)).to_be_visible()
    expect(bob.locator(".prompt")).to_have_text("Call muggins?")
    expect(ann.get_by_text("Call muggins?")).to_have_count(0)
    timer = bob.get_by_role("timer")
    expect(timer).not_to_have_text(timer.text_content())

    button(bob, "Muggins!").tap()
    call = {"seq": view_of(ann, table)["seq"], "muggins": 10}

    def cy_calls_first(route):
        ann.request.post(f"/api/tables/{table}/actions", data=call, headers={"Authorization": f"Bearer {cy}"})
        route.continue_()

    bob.route("**/actions", cy_calls_first)
    button(bob, "Call 10").tap()
    expect(log(bob)).to_contain_text("Too late to call 10")


def test_a_call_whose_reply_is_lost_is_not_too_late(page, server):
    lead_unclaimed(page, server, ("Ann", "Bob"))
    button(page, "Muggins! Bob").tap()
    toasts = watch_toasts(page)
    lose_reply(page, "sent twice")
    button(page, "Call 10").tap()
    covers(page).tap()
    expect(playable(page).first).to_be_visible()
    assert (scores(page), toasts()) == ([0, 10], [])
    expect(log(page)).not_to_contain_text(re.compile("Too late|No points"))


def test_the_claim_looks_the_same_whether_or_not_the_play_scores(page, server):
    table = sit_down(page, server, "muggins")
    tile(page, "6-2").tap()
    for_fourteen = amounts(page)
    expect(playable(page)).to_have_count(0)
    button(page, "Undo").tap()
    tile(page, "6-3").tap()
    assert amounts(page) == for_fourteen == ["5", "10", "15", "20"]
    expect(page.get_by_role("img", name=re.compile("2 tiles, the last 6-3"))).to_be_visible()
    expect(page.locator(".count")).not_to_contain_text(re.compile(r"\d"))
    expect(page.locator(".board-mark")).to_have_count(0)
    assert len(view_of(page, table)["history"]) == 1
    assert_sound(page)


def test_the_player_on_turn_calls_from_under_the_cover(page, server):
    lead_unclaimed(page, server, ("Ann", "Bob"))
    expect(button(page, "Muggins! Bob")).to_be_visible()
    assert_sound(page)
    button(page, "Muggins! Bob").tap()
    button(page, "Call 10").tap()
    expect(log(page)).to_contain_text("Muggins! Bob took 10")
    expect(button(page, "Show tiles for Bob")).to_be_visible()
    assert scores(page) == [0, 10]


def test_on_a_shared_device_each_opponent_has_one_try_and_no_clock(page, server):
    table = lead_unclaimed(page, server, ("Ann", "Bob", "Cy"))
    expect(page.locator(".prompt")).to_have_text("Muggins, Bob or Cy?")
    expect(page.get_by_role("log").get_by_text("Muggins, Bob or Cy?", exact=True)).to_be_attached()
    expect(page.get_by_role("timer")).to_have_count(0)
    assert view_of(page, table)["call_seconds"] is None
    assert_sound(page)
    button(page, "Muggins! Cy").tap()
    button(page, "Call 5").tap()
    expect(log(page)).to_contain_text("No points for a call of 5")
    expect(button(page, "Muggins! Cy")).to_have_count(0)
    button(page, "Muggins! Bob").tap()
    button(page, "Call 10").tap()
    expect(log(page)).to_contain_text("Muggins! Bob took 10")
    assert scores(page) == [0, 10, 0]


def test_letting_it_go_answers_for_everyone_here(page, server):
    table = lead_unclaimed(page, server, ("Ann", "Bob", "Cy"))
    button(page, "Let it go").tap()
    expect(button(page, "Show tiles for Bob")).to_be_visible()
    page.wait_for_function("() => !document.querySelector('.amounts')")
    assert view_of(page, table)["callers"] == []
    assert scores(page) == [0, 0, 0]


def test_a_hand_of_muggins_against_two_cpus_reaches_its_end(open_page, server):
    page = open_page(reduced_motion="reduce")
    table = sit_down(page, server, "muggins", ("Ann", "cpu:easy", "cpu:medium"), deal=None)
    tap_until(page, "Next hand")
    assert scores(page) == view_of(page, table)["scores"]


def test_the_strip_follows_a_lead_that_awaits_its_claim_and_the_end(page, server):
    sit_down(page, server, "muggins hand_size=3 target=5", deal=("5-5 1-0 2-0", "5-0 3-0 4-0", ""))
    strip = page.locator(".count")
    expect(strip).to_contain_text("No tiles down")
    tile(page, "5-5").tap()
    expect(strip).to_contain_text("Count it yourself")
    button(page, "No claim").tap()
    expect(button(page, "Rematch")).to_be_visible()
    expect(strip).to_contain_text("Hand over")


def test_a_screen_reader_hears_the_open_ends_once_the_claim_is_made(page, server):
    lead_unclaimed(page, server, ("Ann", "Bob"))
    expect(button(page, "Muggins! Bob")).to_be_visible()
    assert "Open ends" in page.locator(".board-picture").get_attribute("aria-label")
