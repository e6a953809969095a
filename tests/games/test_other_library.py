"""Each game's library, given something of the other game, names the library to use."""

import pytest

import allfives
from allfives import RulesError, texas42

FIVES, FORTY_TWO = allfives.Game.new(seed=1), texas42.Game.new(seed=1)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: allfives.Game.new("Texas 42 nello=yes"), "allfives.texas42.Rules"),
        (lambda: allfives.Game.new(FORTY_TWO.rules), "allfives.texas42.Rules"),
        (lambda: allfives.write_record(FORTY_TWO), "allfives.texas42.write_record"),
        (lambda: allfives.CPU().choose(FORTY_TWO.view(FORTY_TWO.turn)), "allfives.texas42.CPU"),
        (lambda: texas42.write_record(FIVES), "allfives.write_record"),
    ],
)
def test_it_names_the_other_library(call, advice):
    with pytest.raises(RulesError, match=f"another game; use {advice}$"):
        call()
