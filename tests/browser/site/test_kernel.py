"""The kernels as WebAssembly, against native code."""

from pathlib import Path

import pytest

from tests.browser.offline import eventually, snapshot_bytes
from tests.browser.site import choices, choices_42
from tests.browser.site.probe import Probe

# Every function of `engine` that the players and the coach call, on one position.
EVERY_FIGURE = """
def every_figure(number):
    engine, view = kernel.load("engine"), position(number)
    forecasts = engine.forecasts(view, number, 20, view.choices)
    return [
        *engine.log_odds(view).values(),
        *engine.greedy_margins(view, number, 20).values(),
        *(each for estimate in engine.win_chances(view, number, engine.Effort(work=0)).values() for each in estimate),
        engine.expected_chance(view, number, 20),
        *(figure for forecast in forecasts for figure in forecast),
    ], str(engine.sample_deal(view, number))
"""
CODE = Path(choices.__file__).read_text("utf-8") + EVERY_FIGURE
EVERY_FIGURE_OF_42 = """
from allfives.games.texas42.rules import Bid

def every_figure(number):
    engine, (hand, view) = kernel.load("engine"), moment(number)
    ranked, bid = engine.rank(view, number, engine.Effort(work=3000)), Bid("bid", 42)
    figures = [
        *engine.instant(view).values(),
        engine.swing(view),
        *(figure for move in view.legal for figure in ranked[move]),
        *(
            figure
            for each in engine.forecasts(view, number, 10, view.legal[:3])
            for figure in (*each[:-2], *each.won.values(), *each.lost.values())
        ),
        *(engine.make_chances(view, bid).values() if view.stage == "bid" else ()),
        engine.expected_chance(view, number, 10),
        engine.chance_before_deal(view, number, 10),
        engine.chance_at(view.rules, view.scores, 0),
    ]
    has_points = hand.trump and not (hand.trump.is_nello or hand.trump.is_sevens)
    solved = hand.trump and engine.solve(hand, for_points=has_points)
    return figures, str([engine.sample_deal(view, 2**62 + number), engine.likely_deals(view, number, 2), solved])
"""
CODE_OF_42 = Path(choices_42.__file__).read_text("utf-8") + EVERY_FIGURE_OF_42
# A bid and a trump; and a play under a suit, doubles, follow me, a splash, nello and sevens.
MOMENTS_OF_42 = (3, 6, 10, 8, 37, 99, 87, 489)
# The kernel's thousandth call of exp traps, in the middle of its work.
TRAP_ONCE = """{
    const { exp } = Math;
    self.calls = 0;
    Math.exp = (power) => {
        if (++calls === 1000) throw new WebAssembly.RuntimeError("Out of bounds memory access");
        return exp(power);
    };
}"""


@pytest.fixture
def probe(open_site, host):
    page = open_site()
    made = Probe(page, host)
    page.goto("probe.html")
    return page, made


def test_every_figure_is_that_of_native_code_in_each_game_and_all_its_rules(probe):
    """The last round shows that a second kernel leaves the first as it was."""
    _, browser = probe
    rounds = ("fives", CODE, range(len(choices.RULES))), ("texas42", CODE_OF_42, MOMENTS_OF_42), ("fives", CODE, [0])
    for game, code, numbers in rounds:
        native = {}
        exec(code, native)
        browser.run(code, game)
        assert browser.value_of("kernel.load('engine').PACE.limit") == 2
        for number in numbers:
            (figures, exact), expected = browser.value_of(f"every_figure({number})"), native["every_figure"](number)
            assert (figures, exact) == (pytest.approx(expected[0], abs=1e-4), expected[1]), (game, number)


def test_a_trap_that_does_not_recur_changes_no_figure(probe, host):
    _, browser = probe
    script = host.folder / "probe.js"
    script.write_bytes(TRAP_ONCE.encode() + script.read_bytes())
    browser.run(CODE)
    assert browser.value_of("choose(0)")[2] == pytest.approx(choices.choose(0)[2], abs=1e-4)
    assert browser.run("import js; js.calls") > 1000


def test_two_starts_from_one_snapshot_share_no_random_number(probe):
    page, browser = probe
    drawing = "import random, secrets, allfives; from allfives.core import tokens"
    drawn = "[random.random(), secrets.token_hex(), tokens.new_id(), str(allfives.CPU('easy')._random.random())]"
    starts, hashes = [], set()
    for _ in range(3):
        browser.run(drawing)
        starts.append(browser.value_of(drawn))
        hashes.add(browser.value_of("hash('a')"))
        eventually(page, lambda: snapshot_bytes(page))
        page.reload()
    assert len(hashes) == 1, "A cold start has a new key for hashes, so the snapshot was not used."
    assert [len(set(same_kind)) for same_kind in zip(*starts, strict=True)] == [3] * 4
