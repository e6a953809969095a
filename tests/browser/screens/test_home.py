"""Home, and getting from screen to screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import SIZES, assert_accessible, assert_fits, view_of

AT_A_TABLE = re.compile(r"/t/[\w-]+$")


def stay_offline(page):
    """For games that the server does not have, which Home would otherwise find to be gone."""
    page.context.route("**/api/summaries", lambda route: route.abort())


def remember(page, table, names=("Ann", "Bob"), winner=None, minutes_ago=0):
    """Puts a game on the list, in which this browser holds seat 0."""
    sides = [{"seats": [seat], "names": [name], "score": 45 - 15 * seat} for seat, name in enumerate(names)]
    game = {
        "id": table,
        "hostToken": "host",
        "tokens": {"0": "token"},
        "standing": {"seq": 9, "title": "All Fives", "hand": 2, "sides": sides, "winner": winner},
    }
    page.evaluate(
        """async ([game, minutes]) =>
            (await import("/static/lib/storage/store.js"))
                .saveGame({...game, playedAt: Date.now() - minutes * 60000})""",
        [game, minutes_ago],
    )


def games(page):
    return page.get_by_role("region", name="Your games").get_by_role("link")


def test_one_tap_starts_all_fives_against_the_easy_cpu_and_home_leads_back_to_it(page):
    page.goto("/")
    page.get_by_role("button", name="Play now").tap()
    page.wait_for_url(AT_A_TABLE)
    expect(page.get_by_role("group", name="Your tiles")).to_be_visible()
    address = page.url
    view = view_of(page, address.rpartition("/")[2])
    assert view["rules"] == "all-fives"
    assert [(seat["kind"], seat["level"]) for seat in view["seats"]] == [("person", None), ("cpu", "easy")]

    page.go_back()
    expect(games(page)).to_contain_text(["All Fives · Hand 1"])
    games(page).tap()
    expect(page.get_by_role("group", name="Your tiles")).to_be_visible()
    assert page.url == address


def test_a_double_tap_starts_one_game(page):
    made = []
    page.on("request", lambda request: request.url.endswith("/api/tables") and made.append(request))
    page.goto("/")
    page.get_by_role("button", name="Play now").evaluate("(button) => { button.click(); button.click(); }")
    page.wait_for_url(AT_A_TABLE)
    assert len(made) == 1


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (None, "Can’t reach the game"),
        ({"status": 507, "json": {"code": "storage", "message": "games.db is full."}}, "games.db is full."),
        ({"status": 502, "body": "<h1>Bad gateway</h1>"}, "status 502"),
        ({"status": 200, "body": "<h1>Sign in to the Wi-Fi</h1>"}, "status 200"),
    ],
)
def test_a_start_that_fails_says_why_and_can_be_tried_again(page, answer, message):
    page.goto("/")
    page.route("**/api/tables", lambda route: route.fulfill(**answer) if answer else route.abort(), times=1)
    page.get_by_role("button", name="Play now").tap()
    expect(page.get_by_role("alert")).to_contain_text(message)
    page.get_by_role("button", name="Play now").tap()
    page.wait_for_url(AT_A_TABLE)


def test_with_no_network_unfinished_games_come_first_and_each_says_how_old_it_is(page):
    stay_offline(page)
    page.goto("/")
    remember(page, "won", ["Winner", "Bob"], winner=0, minutes_ago=1)
    remember(page, "old", ["Older", "Bob"], minutes_ago=130)
    remember(page, "lost", ["Loser", "Bob"], winner=1, minutes_ago=2)
    remember(page, "new", ["Newer", "Bob"], minutes_ago=5)
    page.reload()
    rows = [
        "Newer 45.*as of 5 min ago.*Continue",
        "Older 45.*as of 2 h ago.*Continue",
        "Winner 45 Bob 30.*Won",
        "Loser 45 Bob 30.*Lost",
    ]
    expect(games(page)).to_have_text([re.compile(row) for row in rows])
    expect(page.get_by_role("status")).to_contain_text("Offline")

    page.context.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("status")).to_be_empty()
    page.get_by_role("button", name=re.compile("Newer.*No longer on this server")).tap()
    expect(page.get_by_role("dialog").get_by_role("link", name="New table")).to_be_visible()
    page.get_by_role("button", name="Remove", exact=True).tap()
    expect(page.get_by_role("main").get_by_text("Newer")).to_have_count(0)


def test_a_game_is_removed_only_once_confirmed_and_by_keyboard_alone(page):
    stay_offline(page)
    page.goto("/")
    remember(page, "first")
    remember(page, "second", ["Cy", "Di"], minutes_ago=1)
    page.reload()
    remove = page.get_by_role("button", name="Remove All Fives: Ann 45, Bob 30")
    remove.press("Enter")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(remove).to_be_focused()

    remove.press("Enter")
    page.get_by_role("button", name="Remove", exact=True).press("Enter")
    expect(games(page)).to_have_text([re.compile("Cy 45")])
    expect(games(page)).to_be_focused()

    for key in ["Tab", "Enter", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Play now")).to_be_focused()
    page.reload()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page.get_by_text("Your games")).to_be_hidden()


def test_a_long_list_unfolds_and_follows_another_tab(page):
    stay_offline(page)
    page.goto("/")
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    other = page.context.new_page()
    other.goto("/")
    for number in range(11):
        remember(other, f"game-{number}")
    page.get_by_role("button", name="Show all 11").tap()
    expect(games(page)).to_have_count(11)


def test_home_is_accessible_at_every_size_and_names_stay_text(open_page):
    page = open_page(reduced_motion="reduce")
    stay_offline(page)
    page.goto("/")
    names = ["<b>Zoë</b>", "李", "O'Neil, Jr: #1", "W" * 40]
    remember(page, "odd", names)
    remember(page, "over", winner=0)
    page.reload()
    for name in names:
        expect(games(page).first).to_contain_text(name)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("button", name="Play now")).to_be_in_viewport(ratio=1)
        assert_fits(page)
        assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)


@pytest.mark.parametrize("path", ["/", "/new"])
def test_text_at_twice_its_size_is_not_cut_off_on_a_small_phone(open_page, path):
    page = open_page((320, 568), reduced_motion="reduce")
    stay_offline(page)
    page.goto("/")
    remember(page, "long", ["Christopher", "W" * 40])
    page.goto(path)
    page.get_by_text("House rules" if path == "/new" else "Your games").tap()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_fits(page)
    assert not page.evaluate(
        """() => [...document.querySelectorAll("main :is(a, button, label, h1, h2, p)")]
            .filter((part) => part.getBoundingClientRect().right > innerWidth
                || part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1)
            .map((part) => part.textContent)"""
    )


def test_links_and_back_change_screens_without_loading_anything_from_elsewhere(page, server):
    asked = []
    page.on("request", lambda request: asked.append(request))
    page.goto("/")
    page.get_by_role("link", name="New table").tap()
    expect(page).to_have_title("New table · All Fives")
    expect(page.get_by_role("main")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page).to_have_title("All Fives")
    assert sum(request.is_navigation_request() for request in asked) == 1
    assert all(request.url.startswith(f"{server.url}/") for request in asked)


def test_a_screen_that_cannot_be_fetched_can_be_tried_again(page):
    page.goto("/")
    page.route("**/new-table/screen.js", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="New table").tap()
    page.get_by_role("link", name="Try again").tap()
    expect(page.get_by_role("button", name="Start game")).to_be_visible()


def test_the_scorecards_styles_leave_the_tables_scores_alone(page):
    """A style sheet stays on the page after its screen is left."""
    page.goto("/score")
    page.get_by_role("link", name="Home").tap()
    page.get_by_role("button", name="Play now").tap()
    assert page.locator(".seat .score").first.bounding_box()["height"] < 60
