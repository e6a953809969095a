"""Learn for Texas 42: each kind of question, the way into a game, and that the two games stay apart."""

import re

from playwright.sync_api import expect

from tests.browser.net.test_study import both, with_study
from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.screens.lessons42 import give, held, right_answer, wrong_answer
from tests.browser.screens.test_learn import button, learner

API = "/api/learn/texas-42"
STORED = "Object.keys(localStorage).filter((key) => /lesson|drills/.test(key)).sort()"


def go_on(page):
    page.clock.fast_forward(1000)  # past the pause that guards against a double tap
    page.locator(".study-panel .primary").tap()
    page.clock.fast_forward(1000)


def solve(page, step):
    expect(page.locator(".asked")).to_have_text(step["prompt"])
    give(page, step, answer := right_answer(step))
    expect(page.locator(".told.right")).to_have_text(answer["says"] if answer else step["solution"])
    go_on(page)


def test_a_beginner_goes_from_the_hub_to_a_first_bid_and_a_game(open_page):
    page = learner(open_page, size=(320, 568))
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.clock.install()
    page.goto("/learn/tiles")
    page.get_by_role("link", name="Learn").tap()
    expect(page.get_by_role("link", name="Puzzles")).to_be_visible()
    assert not [url for url in fetched if "texas" in url]
    button(page, "Texas 42").tap()
    expect(page.get_by_role("link", name="Nello Lose every trick")).to_be_visible()
    page.get_by_role("link", name="Start").tap()

    lead, pick, taker = page.request.get(f"{API}/lessons/tricks").json()["steps"]
    solve(page, lead)
    give(page, pick, wrong_answer(pick))
    expect(page.locator(".told.wrong")).to_have_text(wrong_answer(pick)["says"])
    go_on(page)
    expect(held(page, wrong_answer(pick)["given"])).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    assert_fits(page)
    give(page, pick, pick["answers"][0])
    expect(page.locator(".told.wrong")).to_contain_text("You left out a tile. 5-4")
    go_on(page)
    solve(page, pick)
    expect(page.locator(".ring button")).to_have_count(4)
    expect(button(page, "5-2, led by you")).to_be_focused()
    assert page.locator(".whose bdi").evaluate_all("(all) => all.map((n) => n.scrollWidth - n.clientWidth)") == [0] * 4
    expect(page.locator(".taking")).to_have_count(0)
    assert not re.search(r"(?i)trump|bid|point|mark|count", page.locator(".table").aria_snapshot())
    solve(page, taker)
    expect(page).to_have_url(re.compile(r"/learn/following\?game=texas-42$"))
    assert page.evaluate(STORED) == ["allfives:lesson:texas-42:tricks"]

    page.evaluate("localStorage.setItem('allfives:lesson:texas-42:first-bid', JSON.stringify({version: 1, value: 1}))")
    page.goto("/learn/first-bid?game=texas-42")
    for step in page.request.get(f"{API}/lessons/first-bid").json()["steps"][1:]:
        solve(page, step)
    button(page, "Play now").tap()
    expect(page.locator(".table:not(.study)")).to_have_attribute("data-game", "texas-42")


def test_drills_give_the_reason_and_keep_their_own_record(open_page):
    page = learner(open_page)
    page.clock.install()
    batch = page.request.get(f"{API}/drills?kind=traps&seed=3").json()
    taker, pick = batch["taker"][0], batch["playable"][0]
    page.route("**/drills?kind=*", lambda route: route.fulfill(json={"taker": [taker] * 6, "playable": [pick] * 6}))
    page.goto("/drills?game=texas-42")
    give(page, taker, wrong_answer(taker))
    expect(page.locator(".told")).to_have_text([wrong_answer(taker)["says"], right_answer(taker)["says"]])
    go_on(page)
    expect(page.locator(".asked")).to_contain_text("Which tiles may you play?")
    give(page, pick, None)
    expect(page.locator(".told.right")).to_have_text(pick["solution"])
    expect(page.locator(".run")).to_have_text("1 in a row")
    assert page.evaluate(STORED) == ["allfives:drills:texas-42"]
    page.get_by_role("link", name="Learn").tap()
    expect(page.get_by_role("link", name="Drills")).to_contain_text("A suit as trump, best run 1")


def test_the_hub_says_so_if_a_games_code_cannot_be_fetched(page):
    page.route("**/games/texas42/**", lambda route: route.abort())
    page.goto("/learn?game=texas-42")
    expect(page.get_by_text("This needs a connection.")).to_be_visible()
    button(page, "All Fives").tap()
    expect(page.get_by_role("link", name="Puzzles")).to_be_visible()


def test_the_study_files_answer_as_the_server_does(page):
    with_study(page)
    for path in "lessons", "lessons/nello", "lessons/spinner", "drills?kind=doubles&seed=3":
        ours, theirs = both(page, f"{API}/{path}")
        assert ours == theirs, path
        assert ours["status"] == (404 if "spinner" in path else 200)
    assert [each["status"] for each in both(page, f"{API}/drills?kind=spinner")] == [422, 422]
