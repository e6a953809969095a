"""The scale that ships, against the measured games and the docs."""

from collections import Counter
from pathlib import Path

import pytest

from allfives.ratings import scale
from benchmarks.ratings import fit, matches


@pytest.mark.parametrize("game", scale.LEVEL_POINTS)
def test_the_points_and_spreads_are_those_that_the_measured_games_give(game):
    found = {name: round(each.value) for name, each in fit.fit(game).items() if name != "montecarlo"}
    shipped = scale.LEVEL_POINTS[game] | scale.SPREADS[game]
    assert found == {name: shipped[name] for name in found}
    assert len(found) == len(shipped) - 2  # medium and the first seating set the scale


def test_the_fit_gives_elos_191_points_for_three_wins_in_four():
    results = {matches.LineUp.parse("all-fives: hard v medium"): Counter({(0, 1): 300, (1, 0): 100})}
    found = fit.most_likely(results, {"medium": 1500, **scale.SPREADS["fives"]}, {"hard": 1500})
    assert found["hard"] == pytest.approx((1691, 39), abs=1)


def test_the_players_page_gives_the_points():
    page = (Path(__file__).parents[2] / "docs" / "ratings.md").read_text("utf-8")
    for level in scale.LEVEL_POINTS["fives"]:
        assert f"| `{level}` | {' | '.join(str(each[level]) for each in scale.LEVEL_POINTS.values())} |" in page
