"""Moves as people type them."""

from allfives.core.tiles import Tile
from allfives.games.texas42.rules.moves import PASS, Bid, Move, Stage
from allfives.games.texas42.rules.trumps import TRUMPS

_PRINTED: dict[str, Move] = {
    str(move): move
    for move in (
        PASS,
        Bid("plunge"),
        Bid("splash"),
        *(Bid("bid", points) for points in (*range(30, 42), *range(42, 42 * 8, 42))),
        *TRUMPS.values(),
    )
}


def read_move(text: str, stage: Stage) -> Move:
    """`stage` is the kind of move that is due, which tells the bid 31 from the tile 3-1."""
    return _PRINTED.get(text) or Tile.parse(text)
