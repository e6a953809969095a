"""A match between players who never bid."""

import pytest

from allfives import AllFivesError
from allfives.arena.match import Match
from allfives.games import parse_rules


def test_it_stops_with_the_cause(monkeypatch):
    passes = iter(["pass"] * 4 * 1001)  # they run out, so that the test cannot hang
    monkeypatch.setattr(Match, "_choose", lambda *_: next(passes))
    with pytest.raises(AllFivesError, match="nobody has scored in 1,000 hands in a row"):
        Match("cmd:a", "cmd:b", parse_rules("texas-42"), seed=1).game(0, 0)
