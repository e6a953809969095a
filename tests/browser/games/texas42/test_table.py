"""Texas 42 at the table, played by the names that assistive software hears."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.texas42.staging import DEAL, Stage
from tests.browser.pages import DESKTOP, LANDSCAPE, assert_accessible
from tests.browser.playing import (
    HURRY,
    assert_laid_out,
    button,
    hand,
    log,
    playable,
    stack_deal,
    tile,
)
from tests.browser.staging import LONG_NAMES
from tests.games.texas42.games import EVERYTHING, hand_after

SMALL_PHONE = (320, 568)
PANEL_FITS = """[...document.querySelectorAll(".choices")].every(
    (panel) => panel.scrollHeight <= panel.clientHeight && panel.scrollWidth <= panel.clientWidth)"""


class Friends:
    """Four people at a real table, of whom the page is one. Di has shaken."""

    def __init__(self, page, server, me, deal=DEAL):
        stack_deal(server, [*deal, ""])
        self.page = page
        self.id = self.post("", {"rules": EVERYTHING, "seats": ["open"] * 4})["id"]
        self.tokens = [self.post(f"/{self.id}/seats", {"name": name})["token"] for name in ("Ann", "Bob", "Cy", "Di")]
        page.add_init_script(HURRY)
        page.goto("/healthz")
        save = "([id, tokens]) => import('/static/net/seating.js').then((seating) => seating.saveTokens(id, {tokens}))"
        page.evaluate(save, [self.id, {str(me): self.tokens[me]}])
        page.goto(f"/t/{self.id}")
        hand(page).wait_for()

    def post(self, path, body, **options):
        reply = self.page.request.post(f"/api/tables{path}", data=body, **options)
        assert reply.ok, reply.text()
        return reply.json()

    def view(self):
        return self.page.request.get(f"/api/tables/{self.id}").json()

    def make(self, moves):
        """Makes each move for whoever is on turn."""
        for move in moves.split(", "):
            view = self.view()
            headers = {"Authorization": f"Bearer {self.tokens[view['turn']]}"}
            self.post(f"/{self.id}/actions", {"seq": view["seq"], "play": move}, headers=headers)

    def moves(self):
        return [step["play"] for step in self.view()["history"]]


@pytest.fixture
def page(open_page):
    return open_page(reduced_motion="reduce")


def held(page):
    return hand(page).get_by_role("button").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel)")


def test_a_hand_shows_its_bid_its_trumps_a_misfit_and_its_tricks(page, server):
    friends = Friends(page, server, me=0)
    friends.make("bid 30, bid 31, pass, pass, trump 5, 4-1, 6-4, 4-3")
    expect(playable(page)).to_have_count(2)
    assert held(page)[:4] == ["5-5, trump, count 10", "6-5, trump", "5-4, trump", "6-6"]
    for text in ("Fives are trump", "Bob bid 31", "needs 31 more", "12 more sets them", "Fours called", "partner"):
        expect(page.locator(".seats, .strip, .trick-board").filter(has_text=text)).to_have_count(1)
    tile(page, "5-4").tap(force=True)
    expect(page.locator(".felt-note")).to_have_text("Fours were called, and you hold 4-4 and 4-2. 5-4 is a trump.")

    tile(page, "4-2").drag_to(page.locator(".trick-board"))
    expect(log(page)).to_contain_text("You played 4-2. Cy took the trick, for 16 points. Fours were called")
    expect(page.get_by_role("heading", name="Bob’s bid of 31 is set")).to_be_visible()
    button(page, "Last trick").tap()
    sheet = page.get_by_role("dialog", name="Last trick")
    expect(sheet.get_by_role("img", name="Cy: 6-4, count 10")).to_be_visible()
    assert_accessible(page)


def test_a_double_tap_on_a_bid_does_not_name_the_trump_that_appears_under_it(open_page, server):
    page = open_page()
    friends = Friends(page, server, me=3)
    friends.make("pass, pass, pass")
    expect(page.get_by_role("group", name="Three passed, so you must bid")).to_be_focused()
    expect(button(page, "Pass")).to_have_count(0)
    button(page, "Bid 38").hover()
    # The second tap comes at the worst moment: as soon as the trumps have appeared. Timers are hurried here, so it is
    # the page that looks at what that tap would reach.
    reached = """(bid) => new Promise((resolve) => {
        const {x, y, width, height} = bid.getBoundingClientRect();
        const [clientX, clientY] = [x + width / 2, y + height / 2];
        const now = performance.now();
        performance.now = () => now; // however slow the server, its answer seems prompt
        const under = () => document.elementFromPoint(clientX, clientY).tagName;
        const observer = new MutationObserver(() => document.querySelector(".suits") && resolve(under()));
        observer.observe(document.body, {childList: true, subtree: true});
        bid.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1, clientX, clientY}));
    })"""
    assert button(page, "Bid 38").evaluate(reached) == "BODY"
    expect(button(page, "Trump: threes")).to_have_accessible_description("You hold 6-3, 4-3 and 3-2")
    assert friends.moves() == ["pass", "pass", "pass", "bid 38"]


def test_a_plunge_is_explained_before_it_is_made_and_its_tricks_are_stacked(page, server):
    friends = Friends(page, server, me=0)
    button(page, "Plunge").tap()
    expect(page.get_by_text("Your partner names trump and leads")).to_be_visible()
    assert friends.moves() == []
    button(page, "Plunge for 4 marks").tap()
    expect(log(page)).to_contain_text("You plunged. You hold at least four doubles. Cy names trump and leads")
    friends.make("pass, pass, pass, trump 6, 6-0, 6-2, 6-6, 0-0, 6-5, 1-0, 6-1, 6-3")
    expect(page.locator(".takings").first).to_contain_text("needs 5 more tricks")
    for name in ("Last trick", "Score sheet"):
        button(page, name).tap()
        sheet = page.get_by_role("dialog", name=name)
        expect(sheet.locator(".trick-list li")).to_have_count(1)
        expect(sheet).not_to_contain_text("6-6")
        page.keyboard.press("Escape")


def test_the_partner_of_a_nello_bidder_sits_out_and_is_told_why(page, server):
    friends = Friends(page, server, me=3)
    friends.make("pass, bid 42, pass, pass, trump nello")
    expect(page.locator(".announced")).to_contain_text("Bob must lose every trick, and you sit out.")
    friends.make("1-0, 6-1, 4-2")
    expect(page.locator(".takings").first).to_contain_text("must lose 6 more")
    expect(page.get_by_text("Doubles are their own suit.")).to_be_visible()
    tile(page, "6-3").tap(force=True)
    expect(page.locator(".felt-note")).to_contain_text("you sit this hand out")
    assert not any("count" in name for name in held(page))


def test_two_marks_take_two_taps_and_one_tap_lays_down_a_hand_that_is_sure(page, server):
    sixes = (
        "6-6 6-5 6-4 6-3 6-2 6-1 6-0",
        "5-5 5-4 5-3 5-2 5-1 5-0 4-4",
        "4-3 4-2 4-1 4-0 3-3 3-2 3-1",
        "3-0 2-2 2-1 2-0 1-1 1-0 0-0",
    )
    friends = Friends(page, server, me=0, deal=sixes)
    expect(page).to_have_title("● Your turn · Texas 42")
    expect(page.locator(".seat[data-place=far]")).not_to_contain_text(re.compile("partner.*partner"))
    button(page, "Bid 31").press("ArrowDown")
    expect(button(page, "Bid 37")).to_be_focused()
    button(page, "Bid 84").tap()
    asked = page.get_by_role("group", name="Bid 2 marks?")
    expect(asked).to_contain_text("the other side gets the 2 marks")
    assert friends.moves() == []
    asked.get_by_role("button", name="Bid 84").tap()
    expect(page).to_have_title("Texas 42")
    friends.make("pass, pass, pass")
    button(page, "Trump: sixes").tap()
    button(page, "Lay down").tap()
    expect(page.get_by_role("heading", name="Your bid of 2 marks is made")).to_be_visible()
    expect(log(page)).to_contain_text("You laid down, sure of every trick that is left. You led 6-6")
    expect(page.get_by_role("img", name="You and Cy: 2 marks of 7").locator("[data-won]")).to_have_count(2)
    assert log(page).inner_text().count("score 2 marks") == 1


def test_the_fullest_moments_fit_every_screen_and_axe_finds_nothing(page, server):
    stage = Stage(page, LONG_NAMES)
    play = "bid 31, pass, pass, pass, trump 5, 6-5, 0-0, 5-2, 5-0, 3-3, 3-0, 5-3, 3-2, 1-1, 5-1"
    made = f"{play}, 5-4, 1-0, 5-5, 4-1, 6-4, 2-2"
    for moves in ("", "bid 42, pass, pass, pass", play, made):
        stage.show(hand_after(moves, *DEAL))
        for size in (DESKTOP, LANDSCAPE, SMALL_PHONE[::-1], SMALL_PHONE):
            assert_laid_out(page, [size])
            assert page.evaluate(PANEL_FITS), size
        assert_accessible(page)

    stage.show(hand_after(made, *DEAL, scores=(6, 5)))
    expect(page.locator(".finale .all-marks [data-won]")).to_have_count(7 + 5)
    stage.show(hand_after("", *DEAL))
    page.set_viewport_size({"width": LANDSCAPE[0], "height": LANDSCAPE[1]})
    page.locator(".table").evaluate("(table) => { table.style.paddingInline = '47px' }")  # an iPhone's notch
    assert page.evaluate(PANEL_FITS)

    both_over = hand_after(made, *DEAL, rules="texas-42 scoring=points", scores=(220, 280))
    while both_over.legal:
        both_over = both_over.apply(both_over.legal[0])
    stage.show(both_over)
    assert both_over.scores[0] < both_over.scores[1]
    expect(page.locator(".finale h2")).to_have_text(re.compile("^You and .* win {} – {}$".format(*both_over.scores)))
