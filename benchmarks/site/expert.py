"""The expert in a browser against native code: its time for a choice, and whether it makes the same play.

Run from the repository's root: .venv/bin/python -m benchmarks.site.expert
"""

import statistics
import sys
from pathlib import Path

from benchmarks.site.browsers import BROWSERS, hosted, open_browser, parser_for, site_in
from tests.browser.site import choices, choices_42
from tests.browser.site.probe import Probe

MOST_RATIO, LEAST_SAME = 6, 0.99
GAMES = {"fives": choices, "texas42": choices_42}


def compare(name: str, game: str, probe: Probe, positions: int) -> bool:
    """Each position is timed on both sides in turn, so that a change in the machine's speed slows both."""
    of_game = GAMES[game]
    probe.run(Path(str(of_game.__file__)).read_text(encoding="utf-8"), game)
    for number in range(len(of_game.RULES)):  # each side prepares once for each set of rules
        of_game.choose(positions + number)
        probe.value_of(f"choose({positions + number})")
    pairs = [(of_game.choose(number), probe.value_of(f"choose({number})")) for number in range(positions)]
    native, browser = ([each[1] for each in side] for side in zip(*pairs, strict=True))
    ratio, same = sum(browser) / sum(native), sum(ours[0] == theirs[0] for ours, theirs in pairs)
    gap = max(abs(chance - theirs[2][play]) for ours, theirs in pairs for play, chance in ours[2].items())
    print(
        f"{name}, {game}: {ratio:.2f}× native ({1000 * statistics.mean(browser):.0f} ms a choice against "
        f"{1000 * statistics.mean(native):.0f}; 95th percentile "
        f"{statistics.quantiles(browser, n=20)[-1]:.2f} s, longest {max(browser):.2f} s); "
        f"the same play in {same} of {positions}; chances differ by at most {gap:.1g}",
        flush=True,
    )
    return ratio <= MOST_RATIO and same >= LEAST_SAME * positions


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--game", choices=GAMES, action="append", help="may be repeated; by default, both")
    given = parser.parse_args()
    met = {}
    with site_in(given.site) as site, hosted(site) as host:
        for name in given.browser or BROWSERS:
            with open_browser(name, host) as page:
                probe = Probe(page, host)
                page.goto("probe.html")
                met[name] = [compare(name, game, probe, given.positions) for game in given.game or GAMES]
    if not all(met.get("chromium", ())):
        sys.exit("Chromium missed a target")


if __name__ == "__main__":
    main()
