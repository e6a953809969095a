"""From a server, a browser downloads a game's files only once it uses that game."""

from playwright.sync_api import expect

from tests.browser.offline import eventually, forget_downloads, kept, play_a_tile
from tests.browser.playing import HURRY, button


def test_all_fives_asks_for_nothing_of_42_and_a_link_to_a_table_of_42_caches_it_all(open_page, own_server):
    page = open_page(server=own_server, service_workers="allow", reduced_motion="reduce")
    page.add_init_script(HURRY)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    button(page, "Play now").tap()
    play_a_tile(page)
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=90_000)

    def held():
        return [url for urls in kept(page).values() for url in urls if "texas42" in url]

    assert [url for url in asked if "texas42" in url] == held() == []

    table = page.request.post("/api/tables", data={"rules": "texas-42", "seats": ["open"] * 4}).json()
    page.goto(f"/t/{table['id']}")
    eventually(page, lambda: any(url.endswith("/static/games/texas42/") for url in held()))
    own_server.kill()
    forget_downloads(page)
    page.goto("/")
    button(page, "Texas 42").tap()
    page.get_by_role("link", name="Learn").tap()
    page.get_by_role("link", name="Start").first.tap()
    expect(page.locator(".table:not(.loading) .trick-board")).to_be_visible()
