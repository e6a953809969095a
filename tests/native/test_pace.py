"""A slow machine's search is cut to fit a limit on time."""

from types import SimpleNamespace

import pytest

from allfives import CPU
from allfives.games.fives import kernel
from allfives.native.pace import TRIAL_WORK, Pace
from tests.browser.site.choices import position


def pace_after(*searches, limit=2.0):
    pace = Pace()
    pace.limit = limit
    for work, seconds in searches:
        pace.note(work, seconds)
    return pace


@pytest.mark.parametrize(
    ("searches", "allowed"),
    [
        ([(150_000, 0.5)], 150_000),
        ([(150_000, 6)], 50_000),
        ([(10_000, 60)], 15_000),  # never less than a tenth
        ([(150_000, 1), (150_000, 600)], 150_000),  # the phone slept in a search
        ([(150_000, 1), *[(150_000, 6)] * 3], 50_000),  # it has become hot
        ([(150_000, 6), (100, 0.0001)], 50_000),  # too short to tell
    ],
)
def test_the_work_fits_the_limit(searches, allowed):
    assert pace_after(*searches).allowed(150_000) == allowed


def test_with_no_limit_nothing_is_cut_or_tried():
    assert pace_after((150_000, 60), limit=None).allowed(150_000) == 150_000
    assert not pace_after(limit=None).needs_trial


def test_one_limit_holds_for_every_kernel_and_each_is_measured_by_itself(monkeypatch):
    monkeypatch.setattr(Pace, "limit", 2.0)
    measured, other = Pace(), Pace()
    measured.note(150_000, 6)
    assert (measured.allowed(150_000), other.allowed(150_000), other.needs_trial) == (50_000, 150_000, True)


def test_even_the_experts_first_choice_on_a_slow_machine_is_cut_to_fit(monkeypatch):
    engine, clock, asked = kernel.load("engine"), SimpleNamespace(now=0.0), []
    search = engine.search.search

    def slow_search(query, moves, effort, *results):
        search(query, moves, effort, *results)
        asked.append(effort.work)
        clock.now += query.scratch["work"][0] / 20_000

    monkeypatch.setattr(engine, "PACE", pace_after())
    monkeypatch.setattr(engine, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    monkeypatch.setattr(engine.search, "search", slow_search)
    for _ in range(2):
        CPU("expert", 0).choose(position(1))
    assert asked == [TRIAL_WORK, 40_000, 40_000]
