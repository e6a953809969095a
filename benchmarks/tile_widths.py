"""How wide the layout's tiles are on a 360 by 640 phone, for each preset, as Chromium draws them.

Run from the repository's root: .venv/bin/python -m benchmarks.tile_widths [HANDS]

`medium` plays HANDS hands for each preset and seating, and the page is shown seat 0's views. A hand's figure is the
narrowest that a tile gets before the result appears, with the whole layout in view.
"""

import sys
import tempfile
from dataclasses import replace
from itertools import count, islice
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, sync_playwright

from allfives import Game
from allfives.games.fives.rules import Hand
from allfives.games.fives.rules.options import PRESETS
from scripts.tools import CHROMIUM_HELP, find_chromium
from tests.browser.pages import PHONE
from tests.browser.serving import INSTALLED, Server
from tests.browser.staging import Stage, moments, played_game

TARGET_PX = 24
SEATINGS = {"two": (2, "no"), "three": (3, "no"), "four": (4, "no"), "partners": (4, "yes")}
NARROWEST = """(views) => Math.min(...views.map((view) => {
    socket.say(view);
    document.querySelector(".board-fit:not([hidden])")?.click();
    const tiles = [...document.querySelectorAll(".board-tile")].map((tile) => tile.getBoundingClientRect());
    if (tiles.length !== view.layout.length) throw new Error("The view was not drawn.");
    return Math.min(...tiles.map(({width, height}) => Math.min(width, height)));
}))"""


def fullest_moments(game: Game, number: int) -> list[Hand]:
    """For each size of seat 0's hand, the moment with the most tiles down. The hand's size decides the felt's."""
    *earlier, last = moments(game, number)
    fullest = {len(hand.tiles[0]): hand for hand in (*earlier, replace(last, end=None))}
    return sorted(fullest.values(), key=lambda hand: len(hand.history))


def widths_at(context: BrowserContext, rules: str, players: int, hands: int) -> list[float]:
    games = (played_game(rules, players, seed) for seed in count(1000))
    played = (fullest_moments(game, at + 1) for game in games for at in range(len(game.hands)))
    with context.new_page() as page:
        stage = Stage(page, played_game(rules, players, seed=0))
        return [
            page.evaluate(NARROWEST, [stage.view_at(moment, number) for moment in hand])
            for number, hand in enumerate(islice(played, hands), start=2)
        ]


def share(widths: list[float]) -> str:
    return f"{sum(width >= TARGET_PX for width in widths) / len(widths):.0%}"


def main() -> None:
    hands = int(sys.argv[1]) if sys.argv[1:] else 50
    chromium = find_chromium() or sys.exit(CHROMIUM_HELP)
    print(f"{'Preset':<10}{'Median':>8}{'9 in 10':>9}{f'{TARGET_PX} px+':>8}", *(f"{name:>9}" for name in SEATINGS))
    with tempfile.TemporaryDirectory() as folder, Server(folder, INSTALLED) as server, sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=chromium).new_context(
            base_url=server.url,
            viewport={"width": PHONE[0], "height": PHONE[1]},
            reduced_motion="reduce",
            service_workers="block",
        )
        for preset in PRESETS:
            tables = [(f"{preset} teams={teams}", players) for players, teams in SEATINGS.values()]
            by_seating = [widths_at(context, *table, hands) for table in tables]
            widths = [width for each in by_seating for width in each]
            figures = f"{median(widths):>8.1f}{quantiles(widths, n=10)[0]:>9.1f}{share(widths):>8}"
            print(f"{preset:<10}{figures}", *(f"{share(each):>9}" for each in by_seating), flush=True)


if __name__ == "__main__":
    main()
