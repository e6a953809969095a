"""One profile on several devices."""

import json
import re
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.browser.friends import link, notice, open_people, table_of
from tests.browser.pages import assert_accessible, assert_fits, start_game
from tests.browser.playing import HURRY, button, hand, places, playable
from tests.browser.screens.profile.profiles import (
    SHORT,
    Profile,
    expect_name,
    play_until_turn_of,
    sign_in,
    store,
    stored,
    until,
)
from tests.browser.screens.test_home import games
from tests.browser.screens.test_home_news import waiting
from tests.server.clients import Party, ok

BADGE = """navigator.setAppBadge = async (count) => void (window.badge = count);
    navigator.clearAppBadge = async () => void (window.badge = 0);"""


def expect_tiles(page):
    expect(hand(page).get_by_role("button").first).to_be_visible()


def test_a_qr_codes_link_works_once_and_the_new_phone_plays_in_the_same_seat(phone):
    old, new = phone(hurry=False), phone()
    table = start_game(old, seats=("Ann", "cpu:easy"))
    until(old, lambda: stored(old, "profile"))
    old.goto("/profile")
    button(old, "Use on another device").tap()
    address = link(old)
    assert old.locator(".profile-code").inner_text().replace(" ", "") == address.partition("#link=")[2]
    assert_fits(old)
    assert_accessible(old)

    new.goto(address)
    expect_name(new, "Ann")
    assert "link" not in new.url
    expect(old.get_by_role("dialog")).to_contain_text("has used the code")
    new.get_by_role("link", name="Home").tap()
    games(new).tap()
    assert table_of(new) == table
    with new.expect_response("**/actions") as played:
        playable(new).first.tap()
        if places(new).count():
            places(new).first.tap()
    assert played.value.ok

    late = phone()
    late.goto(address)
    expect(late.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    assert stored(late, "profile") is None


def test_no_link_or_file_carries_the_profiles_token_and_a_moved_seat_stays_in_the_profile(open_page):
    first, second = open_page(), open_page()
    profile = Profile.make(first)
    party, saved = profile.game(rules="all-fives"), profile.game(rules="all-fives")
    held = profile.put_on(first)
    profile.put_on(second)
    first.request.post("/api/reach")
    first.goto(f"/t/{party.id}")
    expect_tiles(first)
    open_people(first)
    button(first, "Move my seat to another device").tap()
    fragment = link(first).partition("#")[2]
    assert re.fullmatch("seat=[0-9a-f]{48}&move", fragment)

    second.goto(f"/t/{party.id}#{fragment}")
    expect_tiles(second)
    assert party.id in profile.tables()
    first.reload()
    expect_tiles(first)

    first.goto("/")
    expect(games(first)).to_have_count(2)
    button(first, "Save or open a file").tap()
    with first.expect_download() as download:
        button(first, "Save everything to a file").tap()
    text = Path(download.value.path()).read_text(encoding="utf-8")
    assert held.token not in text
    assert profile.id not in text
    saved.tokens[0] = json.loads(text)["values"][f"game:{saved.id}"]["value"]["tokens"]["0"]
    assert saved.look(0)["seat"] == 0
    assert saved.id in profile.tables()


def test_a_rematch_is_taken_from_a_device_that_never_had_the_seat(page):
    ann, bob = Profile.make(page), Profile.make(page, "Bob")
    party = ann.game(bob)
    party.finish(Random(0))
    rematch = party.at(ok(party.ask("POST", "rematch", party.tokens[1]))["id"], party.tokens)
    ok(rematch.ask("POST", "seats", party.tokens[1], {"profile": bob.token}))
    held = ann.put_on(page)
    page.route("**/api/reviews", lambda route: route.abort())
    page.goto("/")
    waiting(page).filter(has_text="Rematch waiting").tap()
    expect_tiles(page)
    assert ok(rematch.ask("GET", "rating", None))["rated"]
    holders = "(token) => Object.keys(localStorage).filter((key) => localStorage[key].includes(token))"
    assert page.evaluate(holders, held.token) == ["allfives:profile"]
    page.request.post("/api/reach")
    open_people(page)
    button(page, "Move my seat to another device").tap()
    assert re.fullmatch("seat=[0-9a-f]{48}&move", link(page).partition("#")[2])


def test_home_asks_for_a_further_page_only_to_find_a_game_that_waits(page):
    ann, bob = Profile.make(page), Profile.make(page, "Bob")
    oldest = play_until_turn_of(ann.game(bob, "all-fives", pace="slow"), 0)
    for _ in range(20):
        ok(Party(ann.client, SHORT, ["open", "open"], names=(), pace="slow").sit("Ann", profile=ann.token))
    assert oldest.id not in ann.tables()
    ann.put_on(page)
    page.goto("/")
    expect(waiting(page)).to_contain_text("Your turn")
    expect(waiting(page)).to_have_attribute("href", f"/t/{oldest.id}")

    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("?")[2]))
    settled = page.evaluate(
        "async () => [...await (await import('/static/screens/home/ask-profile.js')).askProfileGames()]"
    )
    assert oldest.id in settled
    assert {query for query in asked if "unfinished" in query} == {"unfinished=true"}


def test_slow_games_that_wait_head_home_and_mark_the_title_and_the_badge_with_no_table_loaded(page):
    ann, bob = Profile.make(page), Profile.make(page, "Bob")
    parties = [play_until_turn_of(ann.game(bob, "all-fives", pace="slow"), seat) for seat in (0, 0, 1)]
    ann.put_on(page)
    page.add_init_script(BADGE)
    loaded = []
    page.route(re.compile("/api/(summaries|tables)"), lambda route: loaded.append(route.request.url))
    page.goto("/")
    expect(waiting(page)).to_have_text([re.compile("Your turn")] * 2)
    expect(games(page)).to_contain_text("Waiting for Bob")
    expect(page).to_have_title("● Your turn in 2 games · All Fives")
    assert page.evaluate("badge") == 2

    page.get_by_role("link", name="Learn").tap()
    expect(page).to_have_title("● Your turn in 2 games · Learn · All Fives")
    for party, title in zip(parties, ["● Your turn · Learn · All Fives", "Learn · All Fives"], strict=False):
        play_until_turn_of(party, 1)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page).to_have_title(title)
    assert page.evaluate("badge") == 0

    page.go_back()
    button(page, re.compile("^Remove")).first.tap()
    button(page, "Remove").tap()
    with page.expect_response("**unfinished*"):
        page.reload()
    expect(games(page)).to_have_count(2)
    assert not loaded


def test_a_device_with_games_of_its_own_is_asked_and_merging_keeps_both(page):
    page.add_init_script(HURRY)
    ann = Profile.make(page)
    hers = ann.game().id
    ok(ann.ask("/values", "PUT", {"values": {"lesson:a": {"value": {"version": 1, "value": 1}, "version": 0}}}))
    own = start_game(page, SHORT)
    store(page, {"lesson:a": 3})
    before = Profile.of(page)

    sign_in(page, ann.code().lower())
    button(page, "Don’t merge").tap()
    expect(page.get_by_role("dialog")).to_contain_text("lost for good")
    button(page, "Back").tap()
    assert_accessible(page)
    button(page, "Cancel").tap()
    until(page, lambda: len(ann.get("/devices")["devices"]) == 1)
    assert (Profile.of(page).id, ann.tables()) == (before.id, [hers])

    sign_in(page, ann.code())
    button(page, "Merge the two").tap()
    expect_name(page, "Ann")
    expect(page.get_by_role("region", name="Games").get_by_role("link")).to_have_count(2)
    expect(page.get_by_role("region", name="Devices").get_by_role("listitem")).to_have_count(2)
    assert set(ann.tables()) == {hers, own}
    until(page, lambda: ann.get("/values")["values"]["lesson:a"]["value"]["value"] == 3)


def test_the_phrase_brings_a_profile_to_a_new_phone_which_cuts_off_the_lost_one(open_page):
    lost, new = open_page(), open_page()
    table = start_game(lost, seats=("Ann", "cpu:easy"))
    until(lost, lambda: stored(lost, "profile"))
    lost.goto("/profile")
    button(lost, "Recovery phrase").tap()
    button(lost, "Show my phrase").tap()
    words = lost.get_by_role("list", name="Your recovery phrase").get_by_role("listitem")
    expect(words).to_have_count(8)
    assert_accessible(lost)

    sign_in(
        new, " ".join(f"{number}. {word.strip().title()}" for number, word in enumerate(words.all_inner_texts(), 1))
    )
    button(new, re.compile("^Cut off")).tap()
    button(new, "Cut it off").tap()
    expect(new.get_by_role("region", name="Devices").get_by_role("listitem")).to_have_count(1)
    new.goto(f"/t/{table}")
    expect_tiles(new)

    lost.goto("/")
    expect(lost.get_by_role("complementary", name="Your profile")).to_contain_text("this device was cut off")
    lost.goto(f"/t/{table}")
    expect(notice(lost)).to_contain_text("Your seat moved to another device.")


def test_a_device_that_changes_profile_or_signs_out_leaves_its_things_in_the_one_that_it_had(page):
    ann, bob = Profile.make(page), Profile.make(page, "Bob")
    party = bob.game()
    bob.put_on(page)
    store(page, {"lesson:a": 3})
    sign_in(page, ann.code())
    button(page, "Don’t merge").tap()
    button(page, "Leave it").tap()
    expect_name(page, "Ann")
    # The device may also have got as far as noting the result of Bob's own game.
    assert set(bob.get("/values")["values"]) - {f"result:{party.id}"} == {"lesson:a"}
    assert bob.tables() == [party.id]

    store(page, {"lesson:b": 1})
    button(page, "Sign out").tap()
    page.get_by_role("dialog").get_by_role("button", name="Sign out").tap()
    expect(page.get_by_role("link", name="Profile", exact=True)).to_be_visible()
    assert (list(ann.get("/values")["values"]), ann.tables()) == (["lesson:b"], [])
    assert [len(each.get("/devices")["devices"]) for each in (ann, bob)] == [1, 1]
    assert [key for key in ("lesson:a", "lesson:b", f"game:{party.id}") if stored(page, key)] == []


def test_the_player_is_told_when_cutting_off_a_device_ends_the_phrase_that_it_made(page):
    other = Profile.make(page)
    ok(other.ask("/phrase", "POST"))
    other.put_on(page)
    page.goto("/profile")
    button(page, re.compile("^Cut off")).tap()
    button(page, "Cut it off").tap()
    expect(page.get_by_role("dialog", name="That device is cut off")).to_contain_text("phrase has stopped working")
    button(page, "Make a new one").tap()
    button(page, "Show my phrase").tap()
    expect(page.get_by_role("list", name="Your recovery phrase")).to_be_visible()
