"""A server that offers the site: `allfives serve --site FOLDER`."""

import os
import shutil

from playwright.sync_api import expect

from tests.browser.offline import FILL_STORAGE, eventually, expect_ready, forget_downloads, play_a_tile, stored_events
from tests.browser.playing import HURRY, button, next_control
from tests.browser.serving import Server
from tests.browser.site.releases import held, offered, play_on, publish

# The policy does not hold while a test's own script runs, so this first waits for another task.
ALLOWED = """async () => {
    await new Promise((resolve) => setTimeout(resolve));
    const attempts = {
        wasm: () => WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])),
        eval: () => new Function(""),
        script: () => import("data:text/javascript,"),
        connect: () => fetch("data:,"),
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts)) {
        await Promise.resolve().then(attempt).then(() => allowed.push(name), () => {});
    }
    return allowed;
}"""

HOLD_A_NEW_TABLE = """() => {
    const [real, held] = [fetch, new Promise((resolve) => (window.letGo = resolve))];
    window.fetch = (path, init) => (path === "/api/tables" ? held.then(() => real(path, init)) : real(path, init));
}"""


def assert_only_the_engine_may_compile(page):
    (worker,) = page.workers
    assert (page.evaluate(ALLOWED), worker.evaluate(ALLOWED)) == ([], ["wasm"])


def engine_files(paths):
    return {path for path in paths if path.startswith("engine/")}


def test_a_game_begun_with_the_server_stopped_is_listed_beside_the_served_ones(open_page, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    server = Server(tmp_path, env=os.environ | {"ALLFIVES_SITE": str(folder)})
    page = open_page(server=server, service_workers="allow", reduced_motion="reduce")
    with server:
        page.goto("/")
        expect_ready(page)
        assert_only_the_engine_may_compile(page)
        button(page, "Play now").tap()
        next_control(page)
        served = page.url.rpartition("/")[2]

    page.add_init_script(HURRY)  # not before, or the page would soon give up on the server
    forget_downloads(page)
    page.goto("/")
    expect_ready(page)
    button(page, "Play now").tap()
    play_a_tile(page)
    local = page.url.rpartition("/")[2]
    assert (served.startswith("local-"), local.startswith("local-")) == (False, True)
    assert_only_the_engine_may_compile(page)
    page.go_back()
    expect(page.locator(".game")).to_have_count(2)

    # The server comes back with another engine, which takes the game over.
    publish(folder, "next", new_engine=True)
    with server:
        page.goto("/")
        expect_ready(page)
        eventually(page, lambda: engine_files(held(page, f"{server.url}/")) == engine_files(offered(folder)))
        expect(page.locator(".game")).to_have_count(2)
        expect(page.locator(f".game[data-id='{served}']")).not_to_contain_text("On this device")
        page.locator(f".game[data-id='{local}']").get_by_role("link", name="On this device").tap()
        play_on(page)
        page.go_back()
        page.locator(f".game[data-id='{served}'] a").tap()
        play_a_tile(page)

    # And then with none, which leaves the game as it is.
    events, server.env = stored_events(page), None
    with server:
        page.goto(f"/t/{local}")
        expect(page.get_by_text("this server does not offer games there")).to_be_visible()
        assert stored_events(page) == events


def test_a_slow_server_still_starts_the_game_if_the_device_cannot(open_page, site_folder, tmp_path):
    with Server(tmp_path, env=os.environ | {"ALLFIVES_SITE": str(site_folder)}) as server:
        page = open_page(server=server, service_workers="allow")
        page.add_init_script(HURRY)
        page.goto("/")
        expect_ready(page)
        page.workers[0].evaluate(FILL_STORAGE)
        page.evaluate(HOLD_A_NEW_TABLE)
        button(page, "Play now").tap()
        eventually(page, lambda: page.workers[0].evaluate("self.refused"))
        page.evaluate("letGo()")
        next_control(page)
        assert "local-" not in page.url
