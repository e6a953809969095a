"""The static site is replaced while phones hold it."""

import json
import re
import shutil

from playwright.sync_api import expect

from scripts.site.engine import pack
from tests.browser.offline import (
    come_back_into_view,
    eventually,
    expect_ready,
    forget_downloads,
    kept,
    stored_events,
    wait_for_worker,
)
from tests.browser.playing import HURRY, button
from tests.browser.site.releases import held, offered, play_on, publish


def hollow_out(folder):
    """Empties the engine's files, where a test has no use for Python and need not wait for it to start."""
    site = json.loads((folder / "site.json").read_bytes())
    for file in (*site["engine"]["files"].values(), *site["engine"]["kernels"].values()):
        file["bytes"] = (folder / file["path"]).write_bytes(pack({}))
    (folder / "site.json").write_text(json.dumps(site))
    publish(folder, "hollow")


def expect_release(page, name):
    page.wait_for_function("(name) => window.release === name", arg=name)


def cut_short(host, pattern):
    host.alter = lambda path, body: body[: len(body) // 2] if re.search(pattern, path) else body


def try_to_upgrade(page):
    """Returns whether the new service worker took over."""
    return page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (!["activated", "redundant"].includes(installing.state)) {
                await new Promise((resolve) => (installing.onstatechange = resolve));
            }
            return installing.state === "activated";
        }"""
    )


def play_on_offline(page, host, release):
    host.stop()
    forget_downloads(page)
    page.reload()
    expect_release(page, release)
    play_on(page)
    host.start()


def test_a_game_goes_on_through_an_upgrade_a_broken_one_and_a_new_engine(open_site, host):
    page = open_site(reduced_motion="reduce")
    page.add_init_script(HURRY)
    page.goto("./")
    expect_ready(page)
    button(page, "Play now").tap()
    play_on(page)
    first = stored_events(page)

    publish(host.folder, "pages")
    host.sent.clear()
    come_back_into_view(page)
    expect_release(page, "pages")
    play_on(page)
    assert [path for path, _ in host.sent if re.search(r"engine/.*\.bin", path)] == []
    eventually(page, lambda: held(page, host.url) == offered(host.folder))

    publish(host.folder, "engine", new_engine=True)
    for broken in "kernel", r"table\.css":
        cut_short(host, broken)
        assert not try_to_upgrade(page)
    play_on_offline(page, host, "pages")

    cut_short(host, "nothing")
    come_back_into_view(page)
    expect_release(page, "engine")
    eventually(page, lambda: held(page, host.url) == offered(host.folder))
    play_on_offline(page, host, "engine")
    assert stored_events(page)[: len(first)] == first


def test_sites_in_two_folders_keep_their_own_files_and_a_page_in_use_keeps_its_release(open_site, host):
    hollow_out(host.folder)
    inner_url = f"{host.url}beta/"
    publish(inner_folder := shutil.copytree(host.folder, host.root / "beta"), "inner")
    page = open_site()
    page.goto("./")
    eventually(page, lambda: held(page, host.url) == offered(host.folder))
    wait_for_worker(page)
    old = offered(host.folder)

    publish(host.folder, "outer", new_engine=True)
    inner_folder = inner_folder.rename(host.folder / "beta")
    inner = page.context.new_page()
    inner.goto(inner_url)
    eventually(inner, lambda: held(inner, inner_url) == offered(inner_folder))

    # The tap holds back the reload. The sheet's code is no longer on the host.
    page.locator(".home-picture").tap()
    assert try_to_upgrade(page)
    button(page, "Save or open a file").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.evaluate("window.release") == "hollow"
    assert held(page, host.url) == old | offered(host.folder)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Learn").tap()
    expect_release(page, "outer")
    eventually(page, lambda: held(page, host.url) == offered(host.folder))
    assert held(page, inner_url) == offered(inner_folder)

    host.stop()
    forget_downloads(page)
    for url, release in (inner_url, "inner"), (host.url, "outer"):
        page.goto(f"{url}#/learn/muggins")
        expect_release(page, release)
        expect(page.locator(".table:not(.loading)")).to_be_visible()


def test_a_download_that_broke_off_before_an_upgrade_goes_on_from_the_new_release(open_site, host):
    cut_short(host, r"engine/.*\.bin")
    page = open_site()
    page.goto("./")
    wait_for_worker(page)
    button(page, "Try again").tap()

    publish(host.folder, "new", new_engine=True)
    assert try_to_upgrade(page)
    button(page, "Try again").tap()
    expect_release(page, "new")


def test_a_lost_cache_is_filled_again_and_never_sets_the_page_reloading(open_site, host):
    """Another app on the same host may delete every cache but its own."""
    lose_caches = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    hollow_out(host.folder)
    page = open_site()
    page.goto("./")
    wait_for_worker(page)
    page.evaluate(lose_caches)
    page.reload()
    eventually(page, lambda: any(host.url in urls for urls in kept(page).values()))

    page.evaluate(lose_caches)
    publish(host.folder, "new")
    (host.folder / "static" / "favicon-turn.svg").unlink()  # so that the new service worker cannot install
    forget_downloads(page)
    page.reload()
    expect_release(page, "new")
    loads = []
    page.on("load", loads.append)
    assert not try_to_upgrade(page)
    come_back_into_view(page)
    page.wait_for_timeout(500)
    assert loads == []
