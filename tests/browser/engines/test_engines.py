"""The app in WebKit and in Firefox. Every other browser test uses Chromium."""

import json
import re

import pytest

from tests.browser.engines.page import LAUNCHERS
from tests.browser.engines.tour import PARTS, TARGET
from tests.loops import polls

in_each_engine = pytest.mark.parametrize("engine", LAUNCHERS)

ROUTES_NOT_VISITED = """async (paths) => {
    const { routes } = await import(new URL("lib/router.js", document.querySelector("script[type=module]").src));
    if (!routes.length) throw new Error("The router has no routes");
    return routes.filter((route) => !paths.some((path) => route.path.test(path))).map((route) => String(route.path));
}"""
# A heading that is not that of a notice, such as "You're offline".
HEADING = "() => document.querySelector('main h1:not(.notice *)')?.textContent"


@in_each_engine
def test_a_whole_game_a_card_and_every_screen(page, server):
    paths = []
    for screen in (screen for part in PARTS.values() for screen in part(page)):
        paths.append(page.path)
        page.wait_for(HEADING)
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), f"{screen} scrolls sideways"
        assert not page.evaluate("() => document.querySelector('#too-old').offsetHeight")
        assert page.take_errors() == [], screen
        if screen == "game-over":
            scores = json.loads(server.get(page.path.replace("/t/", "/api/tables/")))["scores"]
            assert max(scores) >= TARGET
            assert sorted(map(int, page.texts(".score"))) == sorted(scores)
        elif screen == "texas42-game-over":
            assert page.texts("[role=log] p")[-1].endswith(
                "Score: 0 marks to you and CPU 3, 1 mark to CPU 2 and CPU 4."
            )
        elif screen == "card":
            assert page.texts(".score-total b") == ["35", "25"]
            card = page.path.replace("/score/", "/api/scorecards/")
    page.wait_for("async (url) => String((await (await fetch(url)).json()).scores) === '35,25'", card)
    assert page.evaluate(ROUTES_NOT_VISITED, paths) == [], "Add these screens to tour.py"


@in_each_engine
def test_each_kind_of_console_error_is_noticed(page, engine):
    page.goto("/")
    blocked = ["was blocked"] if engine == "firefox" else []  # from its console, which may be later than the page
    # The mistakes are made in the app's own module, because a browser hides the errors of a driver's script.
    mistakes = {
        "console.error('logged')": ["logged"],
        "setTimeout(el, 0, 'no such tag')": [r"dom\.js:\d+\)"],
        "Promise.resolve('no such tag').then(el)": [r"el@\S+dom\.js"],
        "document.body.append(el('p', { style: 'color: red' }))": ["Refused by style-src"],
        "document.head.append(el('script', { src: '/missing.js' }))": ["Failed to load", *blocked],
    }
    for mistake, reports in mistakes.items():
        page.evaluate(f"async () => {{ const {{ el }} = await import('/static/lib/dom.js'); {mistake} }}")
        noticed = ""
        for _ in polls(30):
            noticed += "\n".join(page.take_errors())
            if all(re.search(report, noticed) for report in reports):
                break


@pytest.mark.parametrize("engine", ["webkit"])
def test_two_taps_on_a_link_open_its_screen(page):
    """WebKit resolves a second `import()` of a module too early if the module has a top-level await."""
    screens = {"Learn": "Learn", "Keep score": "Keep score", "Today’s puzzle": "puzzle", "Analyse": "Analyse"}
    for link, heading in screens.items():
        for gap_ms in (200, 500):  # the second comes after second-tap.js has stopped covering the link
            page.goto("/")
            spot = page.find(f"link {link}")
            page.evaluate("() => { document.cookie = 'slow=yes' }")
            page.tap_at(*spot, again_after_ms=gap_ms)
            page.evaluate("() => { document.cookie = 'slow=; max-age=0' }")
            page.wait_for(f"(heading) => ({HEADING})()?.includes(heading)", heading)
