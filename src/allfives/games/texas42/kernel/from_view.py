"""From the rules' values to the kernel's, and a seat's view as the moves that led to it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from allfives.core.tiles import Tile
from allfives.games.texas42.rules import Bid, Hand, Move, View
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.moves import MOST_MOVES_A_HAND
from allfives.native.compiling import Array, inner, record

from .position import Position, play, start
from .suits import EVERY_TRUMP
from .tiles import NUMBER, bits_of
from .variant import Variant

HISTORY = record(
    seat=np.int64,
    shaker=np.int64,
    scores=(np.int64, 2),
    hands=(np.int64, 4),  # the tiles still held, and none for a seat that is hidden
    steps=np.int64,
    moves=(np.int64, MOST_MOVES_A_HAND),
)
History = Any


def code_of(move: Move) -> int:
    if isinstance(move, Tile):
        return NUMBER[move]
    return DOUBLES_NEEDED.get(move.kind, move.points) if isinstance(move, Bid) else EVERY_TRUMP.index(move)


def codes_of(moves: Sequence[Move]) -> Array:
    return np.array([code_of(move) for move in moves], np.int64)


def history_of(known: View | Hand) -> Array:
    """A seat's view, or a whole hand with every tile in it."""
    history = np.zeros(1, HISTORY)
    if isinstance(known, View):
        history["seat"] = known.seat
        history["hands"][0][known.seat] = bits_of(known.hand)
    else:
        history["hands"][0] = [bits_of(tiles) for tiles in known.tiles]
    history["shaker"], history["steps"] = known.shaker, len(known.history)
    history["scores"][0] = [score - won for score, won in zip(known.scores, known.award, strict=True)]
    history["moves"][0][: len(known.history)] = [code_of(step.move) for step in known.history]
    return history


@inner
def replay(position: Position, variant: Variant, history: History) -> None:
    start(position, history.shaker, history.scores[0], history.scores[1])
    for step in range(history.steps):
        play(position, variant, history.moves[step])
    for seat in range(4):
        position.hands[seat] = history.hands[seat]
