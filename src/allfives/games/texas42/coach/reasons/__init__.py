"""The sentences that say why one move is better than another, in hints, reviews and puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from allfives.core.tiles import Tile
from allfives.games.texas42.rules import Move, View

_DEALS = 300


class Reason(NamedTuple):
    kind: str
    """The idea's name, such as `give-count`, or `statistic` if there is none."""
    theme: str
    sentence: str


def explain(view: View, names: Sequence[str], best: Tile, rival: Tile, seed: int = 0, deals: int = _DEALS) -> Reason:
    """Why one tile is better than another, addressed to the seat on turn."""
    return Reason("statistic", "other", f"The {best} does better than the {rival}.")


def why(view: View, names: Sequence[str], best: Move, rival: Move | None, seed: int) -> str:
    """Why `best` beats `rival`, at any stage of a hand. With no rival, what `best` does."""
    return f"{best} does best."


def what_goes_wrong(view: View, names: Sequence[str], move: Move, best: Move, seed: int) -> str:
    """What is wrong with `move`, in words that do not give away `best`."""
    return f"There is better than {move}."
