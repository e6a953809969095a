"""A visit to every screen. Each part yields a name whenever it has reached something to look at."""

import re

from tests.loops import polls

TILE = r"button \d-\d.*"
PLACE = "button Play on.*"
NEXT_HAND = "button Next hand"
REMATCH = "button Rematch"
TARGET = 40
BID_ASKED = "/analyse?rules=texas-42&hand=6-6,6-5,6-3,6-1,5-5,3-2,1-0&bids=pass,31"
COMPILING_SECONDS = 300
SAID = "(words) => new RegExp(words).test(document.body.innerText)"


def start_table(page, rules, seats):
    setup = {"rules": rules, "seats": seats}
    start = "async (setup) => (await import('/static/net/start-game.js')).startGame(setup)"
    page.goto(f"/t/{page.evaluate(start, setup)}", hurry=True)


def study(page):
    page.goto("/")
    page.find("button Play now")
    yield "home"
    page.tap("link Learn")
    page.find("link Drills.*")
    yield "learn"
    page.tap("link Start")
    page.wait_for("() => document.querySelector('.table:not(.loading)')")
    yield "lesson"
    for name, path in {"lessons-done": "/learn/done", "strategy": "/strategy", "puzzles": "/puzzles"}.items():
        page.goto(path)
        page.wait_for("() => document.querySelector('h1')")
        yield name
    for name, path in {"drills": "/drills", "puzzle": "/puzzles/today"}.items():
        page.goto(path)
        page.wait_for("() => document.querySelector('.table:not(.loading)')")
        yield name


def friends(page):
    page.goto("/new")
    page.find("button Start.*")
    yield "new-table"
    start_table(page, "all-fives", [{"kind": "person", "name": "Ann"}, {"kind": "friend"}])
    page.find("button Seat 2.*")
    yield "room"
    page.goto("/play")
    page.find("button Play the CPU meanwhile")
    yield "play-someone"
    names = ("Christopher", "Bartholomew", "Zoë O'Neil", "Maximiliana")
    start_table(page, "five-up", [{"kind": "person", "name": name} for name in names])
    page.tap("button Show tiles for .*")
    page.find(TILE)
    yield "table-of-four"


def to_the_end(page):
    """Plays the open game, always with the first tile that fits."""
    plays, seen = 0, set()
    for _ in polls():
        controls = page.controls()
        wanted = (REMATCH, NEXT_HAND, PLACE, TILE)
        control = next((pattern for pattern in wanted for each in controls if re.fullmatch(pattern, each)), None)
        name = {REMATCH: "game-over", NEXT_HAND: "hand-over", PLACE: "which-end"}.get(control, plays == 5 and "table")
        if control and name and name not in seen:
            seen.add(name)
            yield name
        if control == REMATCH:
            break
        if control and page.tap_if_there(control):
            plays += control == TILE


def open_review(page):
    page.tap("link Review")
    page.wait_for("() => document.querySelector('main progress')?.value === 1", seconds=COMPILING_SECONDS)


def game(page):
    """The game that "Play now" starts, and then a shorter one to its review."""
    page.goto("/", hurry=True)
    page.tap("button Play now")
    page.find(TILE)
    start_table(page, f"all-fives target={TARGET}", [{"kind": "person", "name": ""}, {"kind": "cpu", "level": "easy"}])
    yield from to_the_end(page)
    open_review(page)
    yield "review"
    page.goto(f"{page.path}?hand=1&play=4")
    page.wait_for("() => document.querySelector('.table:not(.loading)')")
    yield "review-step"
    page.goto("/review")
    page.find("button Open a file")
    yield "open-a-record"
    page.goto("/analyse?hand=5-0,4-2,3-2,3-3,6-1,1-0&table=6-6&show=edit")
    page.tap("button 6-3, fits")
    page.wait_for(SAID, "12 . 3 = 15")
    yield "analyse"
    page.tap("button Best play")
    page.find("button Play on from here")
    yield "analyse-answer"
    page.goto("/")
    page.find("button Play now")
    yield "home-after-a-game"
    page.tap("link Profile.*")
    page.find("button Export")
    page.wait_for("() => document.querySelector('.rating-graph')")
    yield "profile"
    page.tap("button .*Change name or face")
    page.find("button Save")
    yield "name-and-face"


def card(page):
    """Ann scores 15 and 20. Bob scores 10, and then goes out for 13 pips, which pay 15."""
    page.goto("/", hurry=True)
    page.tap("link Keep score")
    for number, name in enumerate(("Ann", "Bob"), 1):
        page.tap(f"textbox Player {number}")
        page.type(name)
    yield "new-card"
    page.tap("button Start.*")
    for key in ("15 for Ann", "10 for Bob", "20 for Ann", "End hand", "Bob"):
        page.tap(f"button {key}")
    page.tap("textbox Pips left with Ann")
    page.type("13")
    yield "end-of-hand"
    page.tap("button Score it")
    page.wait_for(SAID, "Hand 2")
    yield "card"
    page.tap("button Count")
    page.find("button Close")
    yield "count"
    page.tap("button Close")


def texas42(page):
    """A game of one hand. Ann bids a mark on a weak suit, so that it is soon set."""
    start_table(page, "texas-42 target=1", [{"kind": "person", "name": "Ann"}, *[{"kind": "cpu", "level": "easy"}] * 3])
    page.find("button Bid 42")
    page.tap("button Hint")
    page.wait_for(SAID, "Other trumps", seconds=COMPILING_SECONDS)
    yield "texas42-hint"
    for name, control in {"bid": "button Bid 42", "trump": "button Trump: blanks", "lead": TILE}.items():
        page.find(control)
        yield f"texas42-{name}"
        page.tap(control)
    yield from (f"texas42-{name}" for name in to_the_end(page))
    open_review(page)
    yield "texas42-review"
    page.tap("button Hand 1: all four hands")
    page.wait_for(SAID, "With all hands open")
    yield "texas42-four-hands"


def texas42_study(page):
    page.goto(f"{BID_ASKED}&show=edit")
    page.find("button Pass")
    yield "texas42-analyse"
    page.tap("button Best bid")
    page.wait_for(SAID, "Chance to make", seconds=COMPILING_SECONDS)
    yield "texas42-analyse-answer"
    page.goto("/puzzles/today?game=texas-42")
    page.wait_for("() => document.querySelector('.table:not(.loading)')")
    yield "texas42-puzzle"


PARTS = {part.__name__: part for part in (study, friends, game, card, texas42, texas42_study)}
