import re
from functools import reduce
from itertools import islice

from hypothesis import given

from allfives import Layout, Rules, Tile
from allfives.terminal.fives.arms import draw_layout
from tests.games.fives.games import any_rules, random_game, seeds


def test_arms_read_outwards_from_the_spinner():
    layout = reduce(Layout.lay, ["4-1", "1-1", "4-4", "2-1", "5-1"], Layout(Rules.parse()))
    assert draw_layout(layout, 80) == [
        "  <1|1> ┬─ [1|4][4|4] ← 4, counts 8",
        "        ├─ [1|2] ← 2",
        "        ├─ [1|5] ← 5",
        "        └─ ← 1, counts nothing",
    ]


@given(any_rules, seeds)
def test_every_tile_and_open_end_is_drawn_within_80_columns(rules, seed):
    for game in islice(random_game(rules, seed), 60):
        layout = game.hand.layout
        rows = draw_layout(layout, 80)
        text = "\n".join(rows)
        assert all(len(row) <= 80 for row in rows)
        assert set(map(Tile.parse, re.findall(r"\d\|\d", text))) == {placed.tile for placed in layout.placed}
        assert set(map(int, re.findall(r"← (\d)", text))) == {end.suit for end in layout.ends}
        assert all(left == right for left, right in re.findall(r"(\d)[\]>][\[<](\d)", text))
