"""Saves a picture of every screen in WebKit and in Firefox: python -m tests.browser.engines.screenshots FOLDER"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from tests.browser.engines.page import LAUNCHERS, WATCHED, open_engine
from tests.browser.engines.tour import PARTS
from tests.browser.pages import BLANK
from tests.browser.serving import Server


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--engine", nargs="+", choices=LAUNCHERS, default=LAUNCHERS)
    parser.add_argument("--part", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--size", default="360x640", help="WebKit's window is at least 447 wide")
    parser.add_argument("--dark", action="store_true")
    asked = parser.parse_args()
    size = tuple(map(int, asked.size.split("x")))
    asked.folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("ALLFIVES_CACHE", str(Path(sys.prefix) / "allfives-cache"))
    with tempfile.TemporaryDirectory() as scratch, Server(scratch, command=WATCHED) as server:
        for engine in asked.engine:
            with open_engine(engine, Path(scratch), server.url, size, asked.dark) as page:
                page.goto(BLANK)  # a part may begin by importing a module
                for part in asked.part:
                    for screen in PARTS[part](page):
                        page.screenshot(picture := asked.folder / f"{engine}-{screen}.png")
                        print(picture, *page.take_errors(), sep="\n    ")


if __name__ == "__main__":
    main()
