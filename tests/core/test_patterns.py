"""Regular expressions that hold on every Python that the package supports."""

import re

from allfives.core.patterns import run_of
from allfives.server.release import PACKAGE

# An f-string's field may hold a group too. `()*+` is part of a set of characters.
POSSESSIVE_GROUP = re.compile(r"(?<![\\(])[)}](?:[*+?]|\{[\d,]+\})\+")


def test_a_run_gives_back_what_its_last_try_took_and_nothing_else():
    assert re.match(run_of("a(?=b)|c"), "cca")[0] == "cc"
    assert re.fullmatch(run_of("ab?c", least=0), "a") is None
    assert re.match(run_of("a|b") + "b", "ab") is None


def test_no_group_is_made_possessive_in_any_other_way():
    lines = [line for path in PACKAGE.rglob("*.py") for line in path.read_text(encoding="utf-8").splitlines()]
    assert [line for line in lines if POSSESSIVE_GROUP.search(line)] == []
