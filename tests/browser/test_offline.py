"""The app with no network, and across an upgrade."""

import shutil
import socket
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from allfives.server.routes.pages import STATIC
from tests.browser.offline import (
    come_back_into_view,
    eventually,
    forget_downloads,
    kept,
    study_everything,
    wait_for_worker,
)
from tests.browser.serving import WIFI_NAME, Server

SERVES_A_COPY = (sys.executable, Path(__file__).with_name("copy_server.py"))
# A look that joins one that the browser began while the server was down fails with it.
LOOK_FOR_A_WORKER = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration.installing && !registration.waiting) await registration.update().catch(() => {});
}"""


@pytest.fixture
def upgradable(tmp_path):
    shutil.copytree(STATIC, tmp_path / "static")
    with Server(tmp_path, command=SERVES_A_COPY) as server:
        yield server


def upgrade(server):
    """Its new table screen needs something of a module that an open page has already loaded."""
    for name, line in {
        "lib/dom.js": "export const isNew = true; window.isNewRelease = true;",
        "screens/new-table/screen.js": 'export { isNew } from "../../lib/dom.js";',
    }.items():
        with (server.folder / "static" / name).open("a") as module:
            module.write(line)
    server.restart()


def open_card(page):
    """Returns once the worker has kept all that it needs."""
    page.goto("/score")
    page.get_by_role("button", name="Start").tap()
    expect(card_title(page)).to_be_visible()
    wait_for_worker(page)


def card_title(page):
    return page.get_by_role("heading", name="All Fives to 100")


def test_after_a_visit_to_home_every_page_opens_with_no_network(open_page, own_server):
    page = open_page(server=own_server, service_workers="allow", reduced_motion="reduce")
    page.clock.install(time=0)
    page.clock.pause_at(600)
    page.goto("/")
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    assert (page.evaluate("navigator.serviceWorker.getRegistrations()"), kept(page)) == ([], {})
    page.clock.run_for(10_000)
    page.clock.resume()
    wait_for_worker(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["id"]) == ([], f"{own_server.url}/")
    (urls,) = kept(page).values()
    assert [url for url in urls if "/static/" not in url] == [f"{own_server.url}/"]
    assert [url for url in urls if "texas42" in url] == []
    # A link to a friend's table is enough to have its game cached.
    table = page.request.post("/api/tables", data={"rules": "texas-42", "seats": ["open"] * 4}).json()
    page.goto(f"/t/{table['id']}")
    eventually(page, lambda: page.evaluate("caches.match('/static/games/texas42/').then(Boolean)"))
    page.goto("/")

    own_server.kill()
    forget_downloads(page)
    failed = []
    page.on("requestfailed", failed.append)
    page.reload()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    page.goto("/score")
    page.get_by_role("button", name="Start").tap()
    expect(card_title(page)).to_be_visible()
    page.reload()
    expect(card_title(page)).to_be_visible()
    study_everything(page)
    page.goto("/learn/tricks?game=texas-42")
    expect(page.locator(".trick-board")).to_be_visible()
    # A request is aborted when its page is left.
    missed = [each.url for each in failed if each.method == "GET" and "ABORTED" not in each.failure]
    assert [url for url in missed if "/static/" in url] == []

    with socket.create_server(("127.0.0.1", own_server.port)):  # it takes requests, and never answers
        page.goto("/")
        expect(page.get_by_role("button", name="Play now")).to_be_visible(timeout=5000)


def test_an_upgrade_reaches_open_pages_and_the_offline_copy(open_page, upgradable):
    scorer = open_page(server=upgradable, service_workers="allow")
    open_card(scorer)
    guest = open_page(server=upgradable, base_url=f"http://{WIFI_NAME}:{upgradable.port}")
    guest.goto("/")
    expect(guest.get_by_role("link", name="New table")).to_be_visible()
    assert guest.evaluate("isSecureContext") is False
    guest.wait_for_load_state("networkidle")
    upgrade(upgradable)

    guest.get_by_role("link", name="New table").tap()
    expect(guest.get_by_role("button", name="Start game")).to_be_visible()
    assert guest.evaluate("window.isNewRelease")

    come_back_into_view(scorer)
    scorer.wait_for_function("() => window.isNewRelease")
    scorer.evaluate("() => { setInterval(async () => (window.kept = await caches.keys()), 50); }")
    scorer.wait_for_function(
        """() => window.kept?.length === 1
            && document.querySelector("script").src.includes(kept[0].replace("allfives-", ""))"""
    )
    upgradable.kill()
    scorer.reload()
    expect(card_title(scorer)).to_be_visible()
    assert scorer.evaluate("window.isNewRelease")


def test_a_page_in_use_reaches_the_upgrade_after_the_server_has_gone(open_page, upgradable):
    page = open_page(server=upgradable, service_workers="allow")
    open_card(page)
    upgrade(upgradable)
    (old,) = kept(page)

    def has_new_worker():
        page.evaluate(LOOK_FOR_A_WORKER)
        return old not in kept(page)

    eventually(page, has_new_worker)
    upgradable.kill()
    forget_downloads(page)
    assert not page.evaluate("window.isNewRelease")
    come_back_into_view(page)
    page.wait_for_function("() => window.isNewRelease")
    expect(card_title(page)).to_be_visible()
