"""The review of a game that was resigned."""

import re

from playwright.sync_api import expect

from tests.browser.screens.test_review import OPENING, check
from tests.browser.screens.test_review_texas42 import RECORD, button, reviewed

STORY = ".moment-story"


def test_all_fives_stops_where_it_was_given_up(open_page):
    page = open_page((320, 568), reduced_motion="reduce")
    review = reviewed(page, f"abandoned: Bob\n{OPENING}Bob: resigns")
    expect(page.locator(".review-result")).to_contain_text("Bob abandoned the game · Ann won")
    expect(page.locator(".skill-luck")).to_contain_text("The figures stop where the game was given up")
    assert not page.locator(".graph-line").get_attribute("d").endswith("L100.00 0.0")
    check(page)
    page.goto(f"{review}?hand=1&play=1")
    expect(page.locator(STORY)).to_contain_text("The tiles are dealt.")
    page.keyboard.press("End")
    expect(page.locator(STORY)).to_have_text(re.compile(r"^\w+ played [^.]*\. Bob abandoned the game\.$"))
    expect(page.locator("body")).not_to_contain_text(re.compile("Blocked|went out"))


def test_a_game_resigned_before_any_play_has_a_review(open_page):
    page = open_page(reduced_motion="reduce")
    reviewed(page, f"{OPENING.partition('Bob: 6-6')[0]}Ann: resigns")
    expect(page.locator(".review-result")).to_contain_text("Ann resigned · Bob won")
    page.get_by_role("link", name="Step through the game").tap()
    expect(page.locator(STORY)).to_contain_text("The tiles are dealt. Ann resigned.")
    assert "NaN" not in page.content()
    check(page)


def test_a_hand_of_42_that_was_resigned_is_neither_thrown_in_nor_set(open_page):
    page = open_page((320, 568), reduced_motion="reduce")
    review = reviewed(page, RECORD.partition("Cy: pass\nDi: pass\nAnn: bid")[0] + "Bob: resigns")
    hands = page.locator(".hand-list").get_by_role("link")
    expect(hands).to_contain_text(["Everyone passed Thrown in", "No bid Not played out"])
    button(page, "Hand 2: all four hands").tap()
    expect(page.locator(".hand-ending")).to_have_text("Bob resigned.")
    expect(page.get_by_role("dialog")).not_to_contain_text("The coach has not reached")

    page.goto(f"{review}?hand=1&play=5")
    button(page, "Forward").tap()
    expect(page.locator(STORY)).to_contain_text("Bob resigned.")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(STORY)).to_contain_text("Everyone passed.")
    # The next hand is only a resignation, so it is dealt anew.
    with page.expect_request(re.compile("/hands/1/next-deal")):
        button(page, "Play on from here").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
