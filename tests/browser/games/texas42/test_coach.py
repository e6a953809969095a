"""Hints, aids and "Play on" at a table of Texas 42."""

from playwright.sync_api import expect

from allfives.games.texas42.coach.aids import aids
from allfives.games.texas42.views import position_of
from tests.browser.games.texas42.staging import DEAL, Stage
from tests.browser.pages import BLANK, assert_accessible, assert_fits
from tests.browser.playing import button, hand, log, tile
from tests.games.texas42.games import hand_after

TWO_TRICKS = "bid 31, pass, pass, pass, trump 5, 5-5, 0-0, 5-2, 5-0, 6-6, 1-0, 6-0, 6-2"
HIDDEN = """() => [...document.querySelectorAll(".choice, .held, .hint-button")].filter((button) => {
    const {x, y, width, height} = button.getBoundingClientRect();
    return [0.2, 0.9].some((down) => !button.contains(document.elementFromPoint(x + width / 2, y + down * height)));
}).map((button) => button.ariaLabel)"""


def expect_a_hint_that_hides_no_button(page):
    expect(button(page, "Hint")).to_be_enabled()
    page.keyboard.press("h")
    expect(page.locator(".advice").get_by_role("group", name="Chance to")).to_be_attached(timeout=240_000)
    expect(log(page)).to_contain_text(f"Hint: {page.locator('.advice p > strong').inner_text()}.")
    expect(page.locator(".choice[aria-current]")).to_have_count(1)
    expect(page.locator(".just-shifted")).to_have_count(0)
    for width, height in [(1280, 800), (844, 390), (667, 331), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".tray .advice")).to_have_count(int(width == 844))
        assert page.evaluate(HIDDEN) == []
        assert_fits(page)


def test_a_practice_game_starts_at_its_position_where_a_hint_hides_no_button(open_page):
    page = open_page((320, 568), reduced_motion="reduce")
    page.goto(BLANK)
    # Ann speaks last, so any bid of hers names trump.
    position = position_of(hand_after("pass, pass, bid 30", *DEAL[1:], DEAL[0]), 3, ["Bob", "Cy", "Di", "Ann"])
    seats = [*[{"kind": "cpu", "level": "easy"}] * 3, {"kind": "person", "name": "Ann"}]
    start = "async (given) => (await import('/static/net/start-game.js')).startGame(...given)"
    page.goto("/t/" + page.evaluate(start, [{"rules": position["rules"], "seats": seats}, position]))
    expect(log(page)).to_contain_text("Play goes on from the position.")
    expect_a_hint_that_hides_no_button(page)
    expect(log(page)).not_to_contain_text("passed")
    assert_accessible(page)
    # The buttons move as a hint comes or goes, and take no taps just then.
    escape = "document.dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}))"
    assert "Pass" in page.evaluate(f"() => {{ {escape}; return ({HIDDEN})(); }}")
    expect(page.locator(".advice")).to_be_empty()
    button(page, "Bid 42").press("Enter")
    expect(button(page, "Trump: fives")).to_be_visible()
    expect(page.locator(".advice")).to_be_empty()
    expect_a_hint_that_hides_no_button(page)
    expect(page.locator(".advice")).to_contain_text("Chance to take every trick")


def test_the_aids_tell_what_is_still_out_and_a_hint_marks_its_tile(page):
    stage, shown = Stage(page, showCounts=True, showLacks=True), hand_after(TWO_TRICKS, *DEAL)
    page.route("**/aids", lambda route: route.fulfill(json={"seq": stage.view["seq"], **aids(shown.view(0))}))
    page.route("**/hint", lambda route: route.fulfill(json={"seq": stage.view["seq"], "play": "6-5", "why": "So."}))
    stage.show(shown)
    for label in ("Trumps out: 5-3, 5-1", "Count out: 6-4, 4-1, 3-2"):
        expect(page.get_by_role("img", name=label, exact=True)).to_be_visible()
    expect(page.locator(".lacks")).to_have_text("CPU 2 has no sixes or trumps.")
    button(page, "Hint").tap()
    expect(tile(page, "6-5")).to_have_accessible_name("6-5, trump, hint")
    button(page, "Hint").tap()
    expect(page.locator(".lacks")).to_be_visible()
    expect(page.locator(".advice")).to_be_empty()
    expect(hand(page).locator(".hinted")).to_have_count(1)
    stage.show(shown := hand_after("bid 31, pass, pass, pass, trump 5", *DEAL))
    expect(page.get_by_role("img", name="Trumps out: 5-3, 5-2")).to_be_visible()
    expect(page.locator(".lacks")).to_have_count(0)
    button(page, "Take back").press("Enter")
    expect(page.get_by_role("dialog", name="Take your trump back?")).to_be_visible()
