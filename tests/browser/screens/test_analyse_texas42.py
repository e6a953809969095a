"""Analyse for Texas 42: a hand and its bids, the answer, and a link that hides it."""

import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.playing import button
from tests.browser.screens.analysing import COMPILING_MS, pick, step

HAND = "6-6,6-5,6-3,6-1,5-5,3-2,1-0"
ASKED = f"/analyse?rules=texas-42&hand={HAND}&bids=pass,31"


def test_a_hand_is_tapped_in_mended_and_answered_and_its_link_asks_a_friend(open_page):
    page = open_page(size=(320, 568), reduced_motion="reduce")
    page.goto("/")
    button(page, "Texas 42").tap()
    page.get_by_role("link", name="Analyse").tap()
    *six, seventh = HAND.split(",")
    for tile in six:
        pick(page, tile).tap()
    step(page, "Bids").tap()
    for name in ("Pass", "Bid 32", "Take back", "Bid 31"):
        button(page, name).tap()
    expect(button(page, "Bid 30")).to_be_disabled()
    assert_accessible(page)
    assert_fits(page)
    button(page, "Best bid").tap()
    expect(page.get_by_role("alert")).to_have_text("A hand is seven tiles, and you hold six.")
    pick(page, seventh).tap()
    expect(page).to_have_url(f"{ASKED}&show=edit")

    button(page, "Best bid").tap()
    trumps = page.get_by_role("group", name="Chance to make")
    expect(trumps.get_by_role("listitem").filter(has_text="Sixes")).to_contain_text("3-2 and 1-0", timeout=COMPILING_MS)
    assert_accessible(page)
    assert_fits(page)

    page.goto(f"{ASKED}&show=try.")
    button(page, "Bid 41").tap()
    expect(page.get_by_text("A bid of 41 wins the game").first).to_be_visible()
    button(page, "See the ranking").tap()
    expect(page.get_by_role("group", name="Your chance to win the game")).to_contain_text("your pick")


def test_quick_taps_on_pass_and_take_back_all_count_but_name_no_trump(page):
    page.goto("/analyse?rules=texas-42&bids=31&show=edit")
    button(page, "Pass").click(click_count=2)
    expect(page).to_have_url(re.compile("bids=31,pass,pass&show"))
    button(page, "Take back").click(click_count=2)
    expect(page).to_have_url(re.compile("bids=31&show"))
    button(page, "Pass").click(click_count=2)
    expect(button(page, "Pass")).not_to_have_attribute("data-repeats", re.compile(""))


def test_the_editor_says_who_played_each_tile(page):
    moves = "bids=pass,42,pass,pass&trump=nello&played=2-0,2-1,3-2,6-6"
    page.goto(f"/analyse?rules=social-42&hand={HAND}&{moves}&show=edit")
    expect(page.get_by_role("img", name="Trick 1: West 2-0, Partner 2-1, You 3-2")).to_be_visible()
    expect(page.locator(".analyse-tricks")).to_contain_text("You: pass, West: 42,")
    expect(page.locator(".analyse-tricks")).to_contain_text("Next: West.")


def test_a_blank_editor_keeps_its_game_through_a_reload(page):
    page.goto("/")
    button(page, "Texas 42").tap()
    page.goto("/analyse?hand=6-6&show=edit")
    pick(page, "6-6").tap()
    expect(page).not_to_have_url(re.compile("hand="))
    page.reload()
    expect(button(page, "Best play")).to_be_visible()
