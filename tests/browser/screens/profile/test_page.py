"""The screen at /profile."""

import json
import re
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.playing import button
from tests.browser.screens.profile.profiles import Profile, expect_name, store, stored
from tests.server.clients import ok

LONG = "<b>Zoë</b> Featherstonehaugh-Cholmondely"


def test_it_shows_the_rating_every_game_and_each_opponent(open_page):
    page = open_page((320, 568))
    ann, bob = Profile.make(page), Profile.make(page, LONG, "owl")
    parties = [ann.game(bob) for _ in range(6)]
    won = sum(party.finish(Random(0))["winner"] == 0 for party in parties)
    record = {"record": parties[0].record(), "seat": 1, "joined_at": 1.7e9}
    ok(ann.ask("/records/local-0123456789abcdef", "PUT", record))
    ann.put_on(page)
    page.goto("/profile")

    shown = ann.get()
    rating, newest = shown["ratings"]["fives"], shown["games"][0]
    expect(page.locator(".rating-figure")).to_have_text(re.compile(f"{rating['rating']} ±.* {rating['uncertainty']}"))
    expect(page.get_by_role("img", name=re.compile(f"to {rating['rating']} now.*medium 1500"))).to_be_visible()
    rows = page.get_by_role("region", name="Games").get_by_role("listitem")
    expect(rows).to_have_count(5)
    change = f"{newest['rating_change']:+}".replace("-", "−")
    for words in (newest["result"].title(), f"vs {LONG}", f"rating {change} Review"):
        expect(rows.first).to_contain_text(words)
    expect(rows.first.get_by_role("link")).to_have_attribute("href", f"/review?table={parties[-1].id}&seat=0")
    opponents = page.get_by_role("region", name="Opponents").get_by_role("listitem")
    expect(opponents.filter(has_text=LONG)).to_contain_text(f"{won} won {6 - won} lost")
    button(page, "Earlier games").tap()
    expect(rows).to_have_count(7)
    expect(rows.nth(5).get_by_role("link")).to_be_focused()
    expect(button(page, "Earlier games")).to_be_hidden()
    assert_fits(page)
    assert_accessible(page)

    page.route("**/api/reviews", lambda route: route.abort())
    with page.expect_request("**/api/reviews") as sent:
        rows.last.get_by_role("button", name="played offline").tap()
    assert ann.ask("/records/local-0123456789abcdef").text == sent.value.post_data


def test_a_name_and_a_face_are_chosen_and_reach_home_and_the_next_table(page):
    page.goto("/profile")
    assert_accessible(page)
    button(page, "Make a new one now").tap()
    button(page, re.compile("Choose a name and a face")).tap()
    page.get_by_role("textbox", name="Name").fill(f" {LONG} ")
    page.get_by_role("radio", name="Fox").check()
    assert_fits(page)
    assert_accessible(page)
    button(page, "Save").tap()
    expect_name(page, LONG)
    page.get_by_role("link", name="Home").tap()
    expect(page.get_by_role("link", name=f"Profile: {LONG}").locator("[data-face=fox]")).to_be_visible()
    button(page, "Play now").tap()
    expect(page.locator(".seat [data-face=fox]")).to_be_visible()
    assert Profile.of(page).get()["games"][0]["seats"][0]["name"] == LONG


def test_it_is_exported_and_deleted_after_asking_and_is_not_made_again_from_what_was_here(page):
    ann = Profile.make(page)
    party = ann.game()
    party.finish(Random(0))
    ann.put_on(page)
    store(page, {"lesson:counting": 2})
    page.goto("/profile")
    with page.expect_download() as download:
        button(page, "Export").tap()
    exported = json.dumps(json.loads(Path(download.value.path()).read_text(encoding="utf-8")))
    assert party.id in exported
    assert "lesson:counting" in exported

    button(page, "Delete profile").tap()
    button(page, "Keep it").tap()
    ann.get()
    button(page, "Delete profile").tap()
    button(page, "Delete it").tap()
    expect(page.get_by_role("link", name="Profile", exact=True)).to_be_visible()
    assert ann.ask().status_code == 401
    keys = ("profile", "name", "lesson:counting", f"game:{party.id}", f"result:{party.id}")
    assert [key for key in keys if stored(page, key)] == []
