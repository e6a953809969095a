"""Help at the table: the hint, the aids, and taking a play back."""

import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, view_of
from tests.browser.playing import assert_sound, button, log, places, playable, scores, sit_down, tap_until, tile

# The CPU leads 6-6, and after 6-3 must draw twice.
THEY_DRAW = ("6-3 6-1 2-0", "6-6 5-4 5-5", "4-4 3-2")


def test_a_hint_marks_the_play_and_says_why(page, server):
    sit_down(page, server)
    expect(playable(page)).to_have_count(2)
    button(page, "Hint").tap()
    expect(page.locator(".advice")).to_contain_text("6-3 on 6-6 Scores 15", timeout=240_000)  # it may have to compile
    expect(log(page)).to_contain_text("Hint: 6-3 on 6-6. Scores 15")
    expect(tile(page, "6-3")).to_have_accessible_name("6-3, hint")
    assert_sound(page)
    places(page).tap()
    expect(log(page)).to_contain_text("You scored 15")
    expect(page.locator(".advice")).to_be_empty()
    expect(page.get_by_role("heading", level=1)).to_contain_text("All Fives")


def test_the_host_hears_of_an_aid_that_the_page_draws_by_itself(page, server):
    sit_down(page, server)
    expect(playable(page)).to_have_count(2)
    button(page, "Rules and settings").tap()
    with page.expect_response("**/aids") as asked:
        page.get_by_role("switch", name="The count that each tile makes").check()
    assert asked.value.ok


def test_the_aids_are_off_until_asked_for_and_a_play_can_be_taken_back(page, server):
    table = sit_down(page, server, "all-fives hand_size=3", deal=THEY_DRAW)
    expect(playable(page)).to_have_count(2)
    expect(page.locator(".badge, .unseen-tiles, .lacks")).to_have_count(0)
    expect(button(page, "Take back")).to_be_disabled()
    button(page, "Rules and settings").tap()
    for aid in ("The count that each tile makes", "The tiles still unseen", "The suits that others lack"):
        page.get_by_role("switch", name=aid).check()
    page.reload()
    expect(tile(page, "6-3")).to_have_accessible_name("6-3, makes 15")
    expect(page.locator(".unseen-tiles .tile")).to_have_count(24)
    unseen = page.locator(".unseen-tiles").bounding_box()
    assert unseen["x"] + unseen["width"] < page.viewport_size["width"]
    tile(page, "6-3").tap()
    expect(page.locator(".lacks")).to_have_text("CPU has no 6s or 3s.")
    expect(page.locator(".unseen-tiles .tile")).to_have_count(23)
    assert_sound(page)

    expect(button(page, "Take back")).to_have_text("Take back")
    button(page, "Take back").tap()
    expect(page.get_by_role("dialog")).to_contain_text("will become practice")
    assert_accessible(page)
    button(page, "Keep my play").tap()
    page.keyboard.press("u")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert not view_of(page, table)["practice"]
    button(page, "Take it back").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Practice")
    expect(page.locator(".board-tile")).to_have_count(1)
    expect(page.locator(".lacks")).not_to_contain_text("CPU")
    assert scores(page) == [0, 0]
    tap_until(page, "Next hand")
    button(page, "Take back").tap()
    expect(playable(page).first).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("main")).to_contain_text("Practice")


def test_people_get_no_help_against_each_other_and_the_end_leads_to_the_review(page, server):
    aids = {"showCounts": True, "showUnseen": True, "showLacks": True}
    table = sit_down(page, server, "all-fives target=15", seats=("Ann", "Bob"), **aids)

    def unaided():
        expect(button(page, re.compile("^(Hint|Take back)$"))).to_have_count(0)
        expect(page.locator(".badge, .unseen-tiles, .lacks")).to_have_count(0)

    tap_until(page, "Rematch", unaided)
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", f"/review?table={table}")


def test_a_large_hand_with_every_aid_and_a_hint_leaves_the_pips_and_the_layout_in_sight(open_page, server):
    page = open_page(reduced_motion="reduce")
    boneyard = "3-0 3-1 3-2 3-3 4-0 4-1 4-2 4-3 5-0 5-1 5-2 5-3 5-4 6-0"
    deal = ("1-0 2-0 2-1 5-5 4-4 0-0 1-1", "6-6 6-5 6-4 6-3 6-2 6-1 2-2", boneyard)
    table = sit_down(page, server, deal=deal, showCounts=True, showUnseen=True, showLacks=True)
    tile(page, "6-0").tap(timeout=120_000)  # after fourteen draws
    expect(tile(page, "5-0")).to_be_enabled()
    why = (
        "Passes up the 10 from 6-2 on 6-6. Your 4-2 and 1-0 fit, and nobody can shut you out. "
        "After 6-2 on 6-6, one tile, such as the 3-1, can shut you out. The 5-2 on 5-4 is about as good."
    )
    hint = {"seq": view_of(page, table)["seq"], "play": view_of(page, table)["legal"][0], "why": why}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    button(page, "Hint").tap()
    expect(page.locator(".advice")).to_contain_text(why)
    assert page.locator(".felt-board").bounding_box()["height"] > 150
    assert page.locator(".advice span").evaluate_all("(all) => all.every((tile) => !tile.getClientRects()[1])")
    assert not page.evaluate(
        """() => {
            const boxes = (parts) => [...document.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
            const covers = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom - 3 && a.bottom > b.top;
            return boxes(".badge").filter((badge) => boxes(".held .tile").some((face) => covers(badge, face))).length;
        }"""
    )
    assert_sound(page)
    page.set_viewport_size({"width": 375, "height": 553})
    board, note = (page.locator(part).bounding_box() for part in (".felt-board", ".advice > div"))
    assert board["height"] >= 130 and note["y"] + note["height"] <= board["y"] + 1
    assert_accessible(page)


def test_a_hint_that_fails_says_why_and_can_be_asked_for_again(page, server):
    sit_down(page, server, hurry=False)
    failure = {"code": "kernel_failed", "message": "The coach's compiled code cannot be loaded."}
    page.route("**/hint", lambda route: route.fulfill(status=503, json=failure))
    button(page, "Hint").tap()
    expect(page.get_by_text(failure["message"])).to_be_visible()
    with page.expect_request("**/hint"):
        button(page, "Hint").tap()
