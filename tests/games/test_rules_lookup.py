"""A preset that no game has, wherever rules of any game are read."""

import pytest

from allfives import games
from allfives.core.errors import AllFivesError, RefusedError
from allfives.tables import commands
from tests.tables.tables import SeededDealer

READERS = {
    "rules": games.parse_rules,
    "record": lambda rules: games.read_record(f"format: allfives 1\nrules: {rules}\nplayers: A, B, C, D\n"),
    "table": lambda rules: commands.make(rules, ["open"] * 4, "host", SeededDealer()),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        ("texsa-42", "did you mean texas-42"),
        ("socail 42 target=5", "did you mean social-42"),
        ("mugins", "did you mean muggins"),
        ("chess", ", ".join(games.GAMES)),
        ("straight", ", ".join(games.GAMES)),
    ],
)
def test_it_is_compared_with_the_presets_of_every_game(reader, rules, advice):
    with pytest.raises((AllFivesError, RefusedError), match=advice):
        READERS[reader](rules)
