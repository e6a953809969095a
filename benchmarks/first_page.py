"""The bytes that a first visit to each screen costs, with all that it loads, as Chromium sees them.

Run from the repository's root: .venv/bin/python -m benchmarks.first_page
"""

import gzip
import sys
import tempfile

from playwright.sync_api import Browser, Response, StorageState, sync_playwright

from scripts.tools import CHROMIUM_HELP, find_chromium
from tests.browser.pages import start_game
from tests.browser.serving import INSTALLED, Server

TARGET = 200_000
GAMES = {"All Fives": ("all-fives", 1), "Texas 42": ("texas-42", 3)}
"""By its title on Home, each game's rules and how many CPUs play."""


def visit(browser: Browser, url: str, storage: StorageState | None = None) -> tuple[int, int, int, int]:
    """Requests, then bytes: as written, gzipped, and as really sent with their headers."""
    with browser.new_context(storage_state=storage) as context:
        page = context.new_page()
        replies: list[Response] = []
        page.on("response", lambda reply: replies.append(reply))
        page.goto(url, wait_until="networkidle")
        if failed := [reply.url for reply in replies if not reply.ok]:
            sys.exit(f"did not load: {', '.join(failed)}")
        bodies = [reply.body() for reply in replies]
        sizes = [reply.request.sizes() for reply in replies]
    return (
        len(replies),
        sum(map(len, bodies)),
        sum(len(gzip.compress(body)) for body in bodies),
        sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes),
    )


def main() -> None:
    chromium = find_chromium() or sys.exit(CHROMIUM_HELP)
    with tempfile.TemporaryDirectory() as folder, Server(folder, INSTALLED) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        screens = {}
        for title, (rules, cpus) in GAMES.items():
            with browser.new_context(base_url=server.url) as player:
                page = player.new_page()
                page.goto("/")
                page.get_by_role("button", name=title, exact=True).click()
                chosen = player.storage_state()
                table = start_game(page, rules, ("", *["cpu:easy"] * cpus))
                seated = player.storage_state()
            screens[f"{title}: Home"] = visit(browser, server.url, chosen)
            screens[f"{title}: New table"] = visit(browser, f"{server.url}/new", chosen)
            screens[f"{title}: Table"] = visit(browser, f"{server.url}/t/{table}", seated)
    print(f"{'Screen':<22}{'Requests':>10}{'Plain KB':>10}{'Gzip KB':>10}{'Sent KB':>10}")
    for name, (requests, *sizes) in screens.items():
        print(f"{name:<22}{requests:>10}" + "".join(f"{size / 1000:>10.1f}" for size in sizes))
    if over := [name for name, (*_, sent) in screens.items() if sent >= TARGET]:
        sys.exit(f"over {TARGET // 1000} KB as sent: {', '.join(over)}")


if __name__ == "__main__":
    main()
