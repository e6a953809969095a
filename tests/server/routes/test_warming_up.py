"""Texas 42's kernel is compiled only when someone needs it, and All Fives never waits for that."""

import threading

from allfives.games.texas42 import kernel
from allfives.games.texas42.coach import interface
from tests.server.clients import Party, refusal
from tests.server.routes.test_reviews import OPENING, begin, coach, findings_of

__all__ = ["coach"]

PASSED = "rules: texas-42\nplayers: Ann, Bob, Cy, Di\nhand 1\nAnn: pass, pass, pass, pass\n"


def test_a_table_starts_the_compiler_only_for_a_level_or_a_hint_that_needs_it(client, monkeypatch):
    started = []
    monkeypatch.setattr(kernel, "is_warming_up", lambda: True)
    monkeypatch.setattr(kernel, "prepare_in_background", lambda: started.append(1))
    party = Party(client, "texas-42", ["open", *["cpu:medium"] * 3])
    party.settle()
    assert not started
    assert (refusal(party.ask("GET", "hint", party.tokens[0])), started) == ((429, "warming_up"), [1])
    Party(client, "texas-42", ["open", "cpu:hard", "open", "cpu:hard"], names=[])
    assert started == [1, 1]


def test_a_review_of_all_fives_does_not_wait_behind_one_of_42(client, coach, monkeypatch):
    began, compiled = threading.Event(), threading.Event()
    monkeypatch.setattr(interface, "findings", lambda *_: began.set() or (compiled.wait() and iter(())))
    coach.run_free()
    try:
        begin(client, PASSED)
        assert began.wait(60)
        assert findings_of(client, begin(client, OPENING)) == coach.findings(1)
    finally:
        compiled.set()
