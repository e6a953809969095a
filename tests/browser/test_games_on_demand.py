"""A server's pages ask for a game's files only once it is used. test_offline.py has what the service worker keeps."""

from playwright.sync_api import expect

from tests.browser.offline import play_a_tile
from tests.browser.playing import HURRY, button


def test_a_game_of_all_fives_asks_for_nothing_of_42(page):
    page.add_init_script(HURRY)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    button(page, "Play now").tap()
    play_a_tile(page)
    page.go_back()
    expect(page.locator("a[href^='/t/']")).to_be_visible()
    assert [url for url in asked if "texas" in url] == []
    with page.expect_request("**/games/texas42/**"):
        button(page, "Texas 42").tap()
