"""Playing at the table as a person does, by the names that assistive software hears."""

import json
import re
import sys
from pathlib import Path

from tests.browser.pages import SIZES, assert_accessible, assert_fits, start_game
from tests.loops import bounded

STACKED = (sys.executable, Path(__file__).with_name("stacked_server.py"))
# Timers and animations run 25 times as fast. Each frame takes some of a test's time.
# A timer that takes a message away keeps its length, or the message could come and go between two looks at the page.
HURRY = r"""{
    const [wait, { animate }] = [setTimeout, Element.prototype];
    const hurry = (animation) => Object.assign(animation, { playbackRate: 25 });
    const endsMessage = (then) => /\.(replaceChildren\(\)|remove\(\)|hidden ?=|textContent ?=)/.test(then);
    window.setTimeout = (then, ms, ...rest) => wait(then, endsMessage(then) ? ms : ms / 25, ...rest);
    Element.prototype.animate = function (...how) { return hurry(animate.apply(this, how)); };
    for (const start of ["animationstart", "transitionrun"]) {
        addEventListener(start, ({ target }) => target.getAnimations({ subtree: true }).forEach(hurry));
    }
}"""

# Bob must lead 6-6. Ann's 6-3 then makes 12 + 3.
ANN = "6-3 6-2 3-2 4-1 1-0 2-0 4-0"
BOB = "6-6 3-1 5-5 5-4 5-1 4-2 2-2"


def stack_deal(server, deal):
    """Sets the first hand of new games: each seat's tiles, then the top of the boneyard. None leaves it to the seed."""
    stack = server.folder / "deal.json"
    stack.unlink(missing_ok=True)
    if deal:
        stack.write_text(json.dumps(deal))


def sit_down(page, server, rules="all-fives", seats=("Ann", "cpu:medium"), deal=(ANN, BOB, ""), hurry=True, **settings):
    """Starts a game whose first hand is `deal`."""
    stack_deal(server, deal)
    if hurry:
        page.add_init_script(HURRY)
    return start_game(page, rules, seats, **settings)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def hand(page):
    return page.get_by_role("group", name="Your tiles")


def playable(page):
    return hand(page).get_by_role("button", disabled=False)


def tile(page, name):
    return hand(page).get_by_role("button", name=re.compile(f"^{name}"))


def places(page):
    return button(page, re.compile("^Play on"))


def covers(page):
    return button(page, re.compile("^Show tiles for"))


def log(page):
    return page.get_by_role("log")


def scores(page):
    """By side. Partners' seats must agree."""
    shown = page.locator(".seat").evaluate_all(
        "(seats) => seats.map((seat) => [Number(seat.dataset.side), Number(seat.querySelector('.score').textContent)])"
    )
    assert len(dict(shown)) == len(set(map(tuple, shown))), shown
    return list(dict(shown).values())


def more(page, name):
    """One of the lesser choices at the end of a game."""
    button(page, "More").tap()
    return button(page, name).or_(page.get_by_role("link", name=name))


def next_control(page):
    """Waits for whatever the game needs next, and returns it."""
    others = button(page, re.compile("^(Next hand|Rematch|Show tiles for .*|No claim|Let it go|Draw from .*)$"))
    control = playable(page).or_(others).first
    control.wait_for()
    return control


def tap_until(page, goal, each_turn=lambda: None):
    """Taps the first thing that can be tapped, until the button named `goal` is there."""
    for _ in bounded():
        control = next_control(page)
        if button(page, goal).is_visible():
            return
        each_turn()
        # It stays until the server answers. If it were found again, the tap would fall on whatever came next.
        if next_hand := page.query_selector("button:text-is('Next hand'):visible"):
            next_hand.tap()
            next_hand.wait_for_element_state("hidden")
            continue
        control.tap()
        if places(page).count():
            places(page).first.tap()


MISPLACED = """() => {
    const boxOf = (part) => part.getBoundingClientRect();
    const felt = boxOf(document.querySelector(".felt"));
    if (felt.height < 110) return ["the felt is squeezed out"];
    const meets = (a, b) =>
        a.left + 1 < b.right && a.right > b.left + 1 && a.top + 1 < b.bottom && a.bottom > b.top + 1;
    const parts = [...document.querySelectorAll(".table .seat, .story, .finale-card, .state, .table :is(button, a)")]
        .filter((part) => part.checkVisibility({visibilityProperty: true}) && !part.closest(".felt, .study-panel"));
    const isWrong = (part) => {
        const box = boxOf(part);
        const off = box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
        const onFelt = !part.matches(".finale-card") && meets(box, felt);
        return off || onFelt || parts.some((other) => other !== part && meets(box, boxOf(other)));
    };
    const spills = (seat) => [...seat.querySelectorAll(".name, .score")].some((part) =>
        boxOf(part).right > boxOf(seat).right || boxOf(part).left < boxOf(seat).left);
    return parts.filter((part) => isWrong(part) || spills(part)).map((part) => part.ariaLabel ?? part.textContent);
}"""


def assert_laid_out(page, sizes):
    """At each size, every part of the table is on the screen, off the layout and clear of the other parts."""
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("() => document.getAnimations().every((a) => a.effect.getTiming().iterations > 1)")
        assert_fits(page)
        misplaced = page.evaluate(MISPLACED)
        assert not misplaced, (width, height, misplaced)


def assert_sound(page):
    """The table is well laid out at the usual sizes, and axe finds nothing."""
    assert_laid_out(page, [*SIZES[1:], SIZES[0]])
    assert_accessible(page)
