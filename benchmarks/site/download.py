"""The bytes that the static site needs before each of its parts can be used.

Run from the repository's root: .venv/bin/python -m benchmarks.site.download
"""

import gzip
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.site.browsers import BROWSERS, hosted, open_browser, parser_for, site_in
from tests.browser.engines import tour
from tests.browser.engines.page import Page
from tests.browser.site.hosting import FOLDER


class Visit(NamedTuple):
    name: str
    address: str
    use: Callable[[Page], object]
    withheld: tuple[str, ...]
    """Files that come in the background. The host lacks them, which shows that the visit needs none of them."""
    most_bytes: int


def start_lesson(page: Page) -> None:
    page.tap("link Start")
    page.wait_for("() => document.querySelector('.table:not(.loading)')")


def keep_score(page: Page) -> None:
    page.tap("button Start.*")
    page.tap("button 15 for .*")


def start_game(page: Page) -> None:
    page.tap("button Play now")
    page.find(tour.TILE, seconds=120)


def start_42(page: Page) -> None:
    page.tap("button Texas 42")
    page.tap("button Play now")
    page.find("button (Pass|Bid .*)", seconds=120)


def get_ready(page: Page) -> None:
    page.wait_for(tour.SAID, "Ready to play offline", 120)


def get_42_ready(page: Page) -> None:
    page.tap("button Texas 42")
    page.wait_for(tour.SAID, "Bid, name trump")
    get_ready(page)


def get_both_ready(page: Page) -> None:
    get_ready(page)
    get_42_ready(page)


BACKGROUND = ("service-worker.js", "engine/*")
KERNELS = ("service-worker.js", "engine/*kernel*")
VISITS = [
    Visit("Home", "", lambda page: page.find("button Play now"), BACKGROUND, 200_000),
    Visit("A lesson", "#/learn", start_lesson, BACKGROUND, 200_000),
    Visit("The scorecard", "#/score", keep_score, BACKGROUND, 200_000),
    Visit("A game against easy", "", start_game, KERNELS, 7_000_000),
    Visit("A game of Texas 42", "", start_42, KERNELS, 7_000_000),
    Visit("All of All Fives", "", get_ready, ("engine/*texas42*",), 12_000_000),
    Visit("All of Texas 42", "", get_42_ready, ("engine/kernel-*",), 12_000_000),
    Visit("Both games", "", get_both_ready, (), 12_000_000),
]


def measure(browser: str, site: Path, visit: Visit) -> tuple[int, int]:
    """Bytes from a host that compresses, and from one that does not."""
    with hosted(site) as host:
        for pattern in visit.withheld:
            for file in host.folder.glob(pattern):
                file.unlink()
        with open_browser(browser, host) as page:
            page.goto(visit.address)
            visit.use(page)
        paths = [path.removeprefix(f"/{FOLDER}/") or "index.html" for path, _ in host.sent]
        files = [(host.folder / path).read_bytes() for path in paths if (host.folder / path).is_file()]
    return sum(min(len(data), len(gzip.compress(data, 6))) for data in files), sum(map(len, files))


def main() -> None:
    given = parser_for(__doc__).parse_args()
    missed = []
    with site_in(given.site) as site:
        for browser in given.browser or BROWSERS:
            for visit in VISITS:
                compressed, plain = measure(browser, site, visit)
                print(f"{browser}: {visit.name}: {compressed / 1000:,.0f} KB compressed, {plain / 1000:,.0f} KB plain")
                missed += [visit.name] * (browser == "chromium" and compressed > visit.most_bytes)
    if missed:
        sys.exit(f"Chromium missed a target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
