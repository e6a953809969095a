"""Texas 42 as the commands see it."""

from typing import TYPE_CHECKING

from allfives.games.texas42.records.verify import dealings_of
from allfives.terminal.games import GameText
from allfives.terminal.texas42.bench import bench
from allfives.terminal.texas42.replay import hand_json, replay_lines

if TYPE_CHECKING:
    from allfives.terminal.texas42.table import Texas42Table


def _table() -> "type[Texas42Table]":
    from allfives.terminal.texas42.table import Texas42Table

    return Texas42Table


_REFUSALS = {
    "count": 'Texas 42 has no ends to count; to score a trick, try: allfives trick "4-1, 6-4, 3-3, 4-0" --trump 5',
}

TEXT = GameText(hand_json, replay_lines, dealings_of, _table, bench, _REFUSALS)
