"""The table's shared parts in a game with bids and tricks."""

import re

from playwright.sync_api import expect

from tests.browser.pages import view_of
from tests.browser.playing import button, covers, hand, log, playable, scores, sit_down, tile
from tests.loops import bounded

# In seat order.
DEAL = (
    "6-6 6-5 6-3 6-1 5-5 3-2 1-0",
    "6-4 5-4 4-4 4-2 3-3 2-0 0-0",
    "6-2 5-3 5-1 4-3 3-1 2-2 1-1",
    "6-0 5-2 5-0 4-1 4-0 3-0 2-1",
    "",
)
PEOPLE = ("Ann", "Bob", "Cy", "Di")


def order(page):
    return hand(page).get_by_role("button").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel.slice(0, 3))")


def uncover(page, name):
    expect(hand(page)).to_have_count(0)
    button(page, f"Show tiles for {name}").press("Enter")
    expect(hand(page)).to_be_visible()


def drag(page, name, onto):
    start, end = (tile(page, each).bounding_box() for each in (name, onto))
    page.mouse.move(start["x"] + 20, start["y"] + 30)
    page.mouse.down()
    page.mouse.move(end["x"] + 20, end["y"] + 30, steps=3)
    page.mouse.up()


def bid_round(page, bids):
    """Di shakes first at this server."""
    for name, bid in zip(PEOPLE, bids, strict=True):
        uncover(page, name)
        button(page, bid).press("Enter")
        if name != "Di":
            expect(covers(page)).to_be_visible()


def bid_two_marks(page):
    button(page, "Bid 84").press("Enter")
    page.get_by_role("group", name="Bid 2 marks?").get_by_role("button", name="Bid 84").press("Enter")


def test_one_device_goes_round_through_bids_trump_and_a_trick(page, server):
    sit_down(page, server, "texas-42", PEOPLE, DEAL)
    bid_round(page, ["Pass", "Pass", "Pass", "Bid 30"])
    # The turn stays with Di, and so her tiles stay face up.
    button(page, "Trump: fours").press("Enter")
    tile(page, "6-0").and_(playable(page)).press("Enter")
    uncover(page, "Ann")

    expect(tile(page, "6-6")).to_be_enabled()
    tile(page, "5-5").press("Enter")
    expect(log(page)).to_contain_text("you hold 6-")
    tile(page, "6-6").press("Enter")
    expect(button(page, "Show tiles for Bob")).to_be_visible()
    assert "you hold" not in page.locator("main").text_content()

    for name, played in (("Bob", "4-2"), ("Cy", "6-2")):
        uncover(page, name)
        tile(page, played).and_(playable(page)).press("Enter")
    expect(button(page, "Show tiles for Bob")).to_be_visible()
    expect(page.locator(".prompt")).to_have_text("Bob took it")
    expect(page).to_have_title(re.compile("^● Bob to lead"))
    uncover(page, "Bob")
    expect(page.locator(".prompt")).to_have_text("Bob to lead")


def test_an_arranged_hand_survives_a_reload_until_trump_is_named(page, server):
    sit_down(page, server, "texas-42", ("Ann", "cpu:easy", "cpu:easy", "cpu:easy"), DEAL)
    expect(button(page, "Pass")).to_be_visible()
    page.wait_for_function("() => !document.querySelector('.hand').getAnimations({subtree: true}).length")
    drag(page, "1-0", "6-5")
    tile(page, "6-6").press("Shift+End")
    expect(tile(page, "6-6")).to_be_focused()
    page.reload()
    expect(button(page, "Sort")).to_be_visible()
    assert order(page) == ["1-0", "6-5", "6-3", "6-1", "5-5", "3-2", "6-6"]

    bid_two_marks(page)
    button(page, "Trump: fives").press("Enter")
    expect(tile(page, "5-5")).to_be_enabled()
    assert order(page)[:2] == ["5-5", "6-5"]
    expect(button(page, "Sort")).to_be_hidden()


def test_a_bid_can_be_taken_back_and_the_game_ends_with_a_link_to_its_review(page, server):
    table = sit_down(page, server, "texas-42 target=2", ("Ann", "cpu:easy", "cpu:easy", "cpu:easy"), DEAL)
    bid_two_marks(page)
    expect(button(page, "Trump: sixes")).to_be_visible()
    expect(button(page, "Hint")).to_be_enabled()
    button(page, "Take back").and_(page.locator("[aria-disabled=false]")).press("Enter")
    button(page, "Take it back").press("Enter")
    expect(log(page)).to_contain_text("Taken back.")
    bid_two_marks(page)
    button(page, "Trump: blanks").press("Enter")
    for _ in bounded():
        playable(page).or_(button(page, "Rematch")).first.wait_for()
        if button(page, "Rematch").count():
            break
        playable(page).last.press("Enter")
    assert view_of(page, table)["scores"] == [0, 2]
    assert sorted(scores(page)) == [0, 2]
    expect(page.locator(".all-marks [data-won]")).to_have_count(2)
    expect(log(page)).to_contain_text(re.compile(r"named .* took the trick.* is set\..* win\. Score"))
    expect(page.get_by_role("table", name="Score by hand")).to_contain_text("set")
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", f"/review?table={table}")
