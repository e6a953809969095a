import pytest

from allfives.games.fives.rules.layout import Layout
from allfives.games.fives.rules.options import Rules
from tests.js.games.fives.geometry import arrange, check
from tests.js.games.fives.hands import HABITS, PRESETS, SEATINGS, contrived, played

pytestmark = pytest.mark.slow

# The one way of playing that real tiles cannot always follow: spinners packed on spinners leave no ground between.
PACKED = ("all", "doubles first, close in")


def judge(layouts):
    """For each layout: doubles off centre and in line, tiles apart, and a tile's width when all fits a phone."""
    pictures = zip(layouts, arrange(layouts), strict=True)
    return zip(*[(*check(layout, picture["tiles"]), picture["width"]) for layout, picture in pictures], strict=True)


def test_hands_of_every_preset_and_seating_lie_like_real_dominoes():
    tables = [(preset, *seating) for preset in PRESETS for seating in SEATINGS]
    layouts = [played(*table, seed=100 * index + seed) for index, table in enumerate(tables) for seed in range(50)]
    off_centre, in_line, apart, widths = judge(layouts)
    assert max(len(layout.placed) for layout in layouts) >= 27
    assert sum(apart) == 0
    assert sum(in_line) < len(layouts) / 400
    assert sum(off_centre) < len(layouts) / 50
    for at, preset in enumerate(PRESETS):
        assert sum(width >= 24 for width in widths[200 * at : 200 * (at + 1)]) >= 180, preset
    assert sum(width < 16 for width in widths) < len(layouts) / 50


def test_the_whole_set_fits_however_it_is_laid():
    ways = [(spinners, habit) for spinners in ("first", "none", "all") for habit in HABITS]
    layouts = [contrived(*way, seed) for way in ways if way != PACKED for seed in range(10)]
    _, _, apart, _ = judge(layouts)
    assert sum(len(layout.placed) == 28 for layout in layouts) > 50
    assert max(map(longest_arm, layouts)) >= 24
    assert sum(apart) == 0


def longest_arm(layout):
    depth = {None: -1}
    for placed in layout.placed:
        depth[placed.tile] = depth[placed.on] + 1
    return max(depth.values())


def test_a_tile_with_no_room_lies_apart_and_still_touches_nothing():
    _, _, apart, _ = judge([contrived(*PACKED, seed) for seed in range(30)])
    assert 0 < sum(apart) < 30


def test_tiles_never_move_and_land_where_their_ghost_was():
    layouts = [contrived(spinners, "anywhere", seed=1) for spinners in ("first", "none", "all")]
    layouts += [contrived(*PACKED, seed) for seed in range(4)]
    for picture in arrange(layouts, stepwise=True):
        tiles = picture["tiles"]
        assert picture["reloads"] == [tiles[:size] for size in range(len(tiles))]
        assert picture["ghosts"] == tiles


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"left": 0, "right": 4}, "overlaps"),
        ({"left": 2, "right": 6}, "not joined"),
        ({"top": 0, "bottom": 2}, "not centred|not joined"),
        ({"halves": [3, 6]}, "does not match"),
        ({"left": -1, "right": 1, "top": 2, "bottom": 6}, "wrong side"),
    ],
)
def test_the_checker_sees_faults(change, complaint):
    layout = Layout(Rules.parse("all-fives")).lay("6-6").lay("6-3")
    spinner = {"left": -1, "right": 1, "top": -2, "bottom": 2, "halves": [6, 6], "apart": False}
    joined = {"left": 1, "right": 5, "top": -1, "bottom": 1, "halves": [6, 3], "apart": False}
    assert check(layout, [spinner, joined]) == (0, 0, 0)
    with pytest.raises(AssertionError, match=complaint):
        check(layout, [spinner, joined | change])
