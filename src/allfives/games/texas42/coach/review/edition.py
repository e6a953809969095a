"""What a review of Texas 42 depends on beside its game."""

from pathlib import Path

from allfives.core.review.edition import edition_of
from allfives.games.texas42.kernel.nets import net_file

_GAME = Path(__file__).parents[2]
_FOLDERS = ("coach", "coach/bidding", "coach/reasons", "coach/review", "kernel", "players", "rules")


def edition() -> str:
    return edition_of(_GAME, tuple(f"{folder}/*.py*" for folder in _FOLDERS), (net_file(),))
