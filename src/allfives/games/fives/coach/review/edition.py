"""What a review of All Fives depends on beside its game."""

from pathlib import Path

from allfives.core.review.edition import edition_of
from allfives.games.fives.kernel.nets import net_file
from allfives.games.fives.rules import Rules

_GAME = Path(__file__).parents[2]
_CODE = (
    "coach/*.py*",
    "coach/reasons*/**/*.py*",
    "coach/review/*.py*",
    "kernel/*.py*",
    "rules/*.py*",
    "players/simple.py*",
)


def edition_under(rules: Rules) -> str:
    return edition_of(_GAME, _CODE, (net_file(rules),))
