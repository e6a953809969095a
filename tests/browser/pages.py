"""What browser tests do with a page."""

from pathlib import Path

PHONE = (360, 640)
LANDSCAPE = (844, 390)
DESKTOP = (1280, 800)
SIZES = [PHONE, LANDSCAPE, DESKTOP]

BLANK = "/static/lib/hex.js"
"""Shown as text, it gives a document of the server's origin that loads nothing, from which to call modules."""
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
CONTROLS = Path(__file__).with_name("controls.js").read_text(encoding="utf-8")


def start_game(page, rules="all-fives", seats=("", "cpu:easy"), **settings):
    """Opens a new game at fast speed, and returns its id. A seat is a name, `friend` or `cpu:LEVEL`."""
    setup = {"rules": rules, "seats": list(map(_seat, seats))}
    page.goto(BLANK if page.url == "about:blank" else "/")
    table = page.evaluate(
        """async ([setup, settings]) => {
            (await import("/static/lib/storage/store.js")).saveSettings(settings);
            return (await import("/static/net/start-game.js")).startGame(setup);
        }""",
        [setup, {"speed": "fast", **settings}],
    )
    page.goto(f"/t/{table}")
    return table


def _seat(text):
    if text.startswith("cpu:"):
        return {"kind": "cpu", "level": text.removeprefix("cpu:")}
    return {"kind": "friend"} if text == "friend" else {"kind": "person", "name": text}


def stored_game(page, table):
    return page.evaluate("async (id) => (await import('/static/lib/storage/store.js')).getGame(id)", table)


def store_game(page, game):
    page.evaluate("async (game) => (await import('/static/lib/storage/store.js')).saveGame(game)", game)


def view_of(page, table, seat=0):
    """The server's view for one of the seats that this browser holds."""
    token = stored_game(page, table)["tokens"][str(seat)]
    return page.request.get(f"/api/tables/{table}", headers={"Authorization": f"Bearer {token}"}).json()


def double_tap(page, control, milliseconds):
    """Two raw taps on one spot. Playwright's own would wait until the second is safe."""
    control.hover()  # waits until nothing covers it
    box = control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    # The page times the pause and makes the second tap, so that a busy machine cannot stretch it by a round trip.
    page.evaluate(
        """([[x, y], pause]) => {
            window.secondTap = new Promise((done) => addEventListener("click", () => setTimeout(() => {
                const tap = {bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y};
                done(document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", tap)));
            }, pause), {once: true, capture: true}));
        }""",
        [spot, milliseconds],
    )
    page.touchscreen.tap(*spot)
    page.evaluate("secondTap")


def assert_accessible(page):
    """Fails on anything that axe-core finds."""
    if not page.evaluate("'axe' in window"):
        assert AXE.exists(), "axe-core is missing: run `npm ci`, or `make test`"
        page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    found = page.evaluate(
        """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
            (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}\\n${node.failureSummary}`))"""
    )
    assert not found, "\n\n".join(found)


def assert_fits(page):
    """Fails if the page scrolls sideways, or a control is under 44 px. A control's label counts as part of it."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], "it scrolls sideways"
    small = page.evaluate(
        """() => [...document.querySelectorAll("a, button, input, select, summary")].filter((control) => {
            const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
            return control.checkVisibility() && Math.min(width, height) < 43.5;
        }).map((control) => control.outerHTML)"""
    )
    assert not small, small
