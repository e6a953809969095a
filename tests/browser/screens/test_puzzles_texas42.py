"""Solving Texas 42's puzzles."""

import re

from playwright.sync_api import expect

from allfives.games.texas42.coach.puzzles import catalog
from tests.browser.net.test_study import both, with_study
from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.playing import button, tile

NAMES_THAT_MEET = """() => {
    const names = [...document.querySelectorAll(".ring .whose")];
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const meetsAnother = (name) =>
        names.some((other) => other !== name && meet(name.getBoundingClientRect(), other.getBoundingClientRect()));
    return names.filter(meetsAnother).map((name) => name.textContent);
}"""


def first(is_wanted):
    return next(filter(is_wanted, catalog.puzzles().values()))


def test_a_bid_is_tried_solved_and_remembered_for_its_own_game(open_page):
    page = open_page(size=(320, 568), reduced_motion="reduce")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/puzzles")
    expect(page.get_by_role("radio", name="Partners")).to_be_visible()
    assert not [url for url in fetched if "texas" in url]
    button(page, "Texas 42").tap()
    page.get_by_role("radio", name="Nello").check()
    expect(page.get_by_role("link", name="Setting nello")).to_be_visible()
    expect(page.get_by_role("link", name="Bid or pass")).to_have_count(0)
    assert_fits(page)

    puzzle = first(lambda each: each.answers == ["pass"] and "bid 41" in each.why_not)
    page.goto(f"/puzzles/{puzzle.id}?game=texas-42&theme=bid")
    button(page, "Bid 41").press("Enter")
    expect(page.locator(".study-panel")).to_contain_text(f"{puzzle.why_not['bid 41']} It gives up ")
    button(page, "Try again").press("Enter")
    button(page, "Pass").press("Enter")
    expect(page.locator(".study-panel")).to_contain_text(puzzle.why)
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name="Puzzles").press("Enter")
    expect(page.get_by_role("link", name="Any theme")).to_contain_text(f"1 of {len(catalog.puzzles())}")
    button(page, "All Fives").press("Enter")
    expect(page.get_by_role("link", name="Blocking")).to_be_visible()
    expect(page.get_by_role("link", name="Any theme").locator("small")).to_have_text(re.compile("^0 of"))


def test_every_trick_of_a_nello_can_be_seen(open_page):
    page = open_page(reduced_motion="reduce")
    puzzle = first(lambda each: each.part == "nello" and len(each.view.tricks) > 1)
    page.goto(f"/puzzles/{puzzle.id}?game=texas-42")
    button(page, "Tricks").wait_for()
    for width, height in [(320, 568), (447, 700), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(NAMES_THAT_MEET) == []
    button(page, "Tricks").press("Enter")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(len(puzzle.view.tricks))
    page.keyboard.press("Escape")
    tile(page, puzzle.answers[-1]).press("Enter")
    expect(page.get_by_role("link", name="Next")).to_have_attribute("href", re.compile(r"\?game=texas-42$"))
    expect(page.locator(".study-panel").get_by_role("button", name="Play on from here")).to_be_visible()


def test_a_game_whose_code_cannot_be_fetched_says_so_and_can_be_tried_again(page):
    page.route("**/games/texas42/**", lambda route: route.abort())
    notice = page.get_by_text("It isn’t stored on this device yet.")
    page.goto("/puzzles/today?game=texas-42")
    expect(notice).to_be_visible()
    page.goto("/puzzles")
    button(page, "Texas 42").tap()
    expect(notice).to_be_visible()
    page.unroute("**/games/texas42/**")
    page.get_by_role("link", name="Try again").press("Enter")
    expect(page.get_by_role("radio", name="Nello")).to_be_visible()


def test_the_study_files_answer_as_the_server_does(page):
    with_study(page)
    asked = [("", None), ("/today", None), ("/none", None)]
    for puzzle in {(each.part, each.view.stage): each for each in catalog.puzzles().values()}.values():
        asked += [(f"/{puzzle.id}/answer", {"play": play}) for play in (None, *puzzle.position["legal"])]
    for path, body in asked:
        ours, theirs = both(page, f"/api/learn/texas-42/puzzles{path}", body)
        assert ours == theirs, (path, body)
        assert ours["status"] == (404 if path == "/none" else 200)
