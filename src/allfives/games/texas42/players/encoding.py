"""Encodes a view as an array and a move as one number, for learning programs. docs/research.md documents both."""

from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from allfives import games
from allfives.core.actions import legal_play
from allfives.core.errors import IllegalPlayError
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules import TRUMPS, Bid, Move, View
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.moves import LEAST_BID, MARK
from allfives.games.texas42.rules.notation import read_move

HIGHEST_BID = 7 * MARK  # a plunge, and then one mark more from each other seat

_MARKS = "bid more marks"  # only one bid over 42 is ever legal, so they all share an action
_BIDS = ("pass", *(f"bid {points}" for points in range(LEAST_BID, MARK + 1)), _MARKS, "splash", "plunge")
_NAMES = (*map(str, TILES), *_BIDS, *map(str, TRUMPS.values()))
_NUMBER = {name: number for number, name in enumerate(_NAMES)}
ACTIONS = len(_NAMES)

_SIZE_AND_HIGHEST = {
    "hand": (28, 1),
    "trumps": (28, 1),
    "trick": (28, 1),
    "trump": (len(TRUMPS), 1),
    "bids": (4, HIGHEST_BID),
    "promised": (4, 4),
    "bid": (1, HIGHEST_BID),
    "bidder": (1, 4),
    "points": (2, MARK),
    "scores": (2, 1000 + HIGHEST_BID),
    "held": (4, 7),
    "seat": (1, 3),
    "shaker": (1, 4),
    "turn": (1, 4),
    "played_at": (28, 28),
    "played_by": (28, 4),
}
_SIZES = [size for size, _ in _SIZE_AND_HIGHEST.values()]
OBSERVATION_SIZE = sum(_SIZES)
FIELDS = {
    name: slice(end - size, end) for name, size, end in zip(_SIZE_AND_HIGHEST, _SIZES, accumulate(_SIZES), strict=True)
}
HIGHEST = {name: highest for name, (_, highest) in _SIZE_AND_HIGHEST.items()}


def observe(view: View) -> NDArray[np.int16]:
    """Encode all that a seat knows of this hand and the scores."""
    _check_game(view)
    if (me := view.seat) is None:
        raise IllegalPlayError("an observation is a seat's, not a spectator's")

    def place_of(seat: int | None) -> int:
        return 0 if seat is None else 1 + (seat - me) % 4

    flat = np.zeros(OBSERVATION_SIZE, np.int16)
    seen, side = {name: flat[place] for name, place in FIELDS.items()}, view.rules.side(me)
    seen["hand"][list(map(number_of, view.hand))] = 1
    seen["trick"][list(map(number_of, view.trick_tiles))] = 1
    if view.trump:
        seen["trumps"][:] = list(map(view.trump.is_trump, TILES))
        seen["trump"][list(TRUMPS).index(view.trump.name)] = 1
    seen["bid"][0], seen["bidder"][0] = view.bid.points if view.bid else 0, place_of(view.bidder)
    seen["points"][:] = view.points[side], view.points[1 - side]
    seen["scores"][:] = view.scores[side], view.scores[1 - side]
    seen["held"][:] = view.held[me:] + view.held[:me]
    seen["seat"][0], seen["shaker"][0], seen["turn"][0] = me, place_of(view.shaker), place_of(view.turn)
    plays = 0
    for seat, move in view.history:
        if isinstance(move, Bid):
            seen["bids"][(seat - me) % 4] = max(move.points, 1)
            seen["promised"][(seat - me) % 4] = DOUBLES_NEEDED.get(move.kind, 0)
        elif isinstance(move, Tile):
            plays += 1
            seen["played_at"][number_of(move)], seen["played_by"][number_of(move)] = plays, place_of(seat)
    return flat


def number_of(move: Move) -> int:
    is_marks = isinstance(move, Bid) and move.kind == "bid" and move.points > MARK
    return _NUMBER[_MARKS if is_marks else str(move)]


def action_of(view: View, play: Move | str) -> int:
    """The number of a legal move."""
    _check_game(view)
    move = read_move(play, view.stage) if isinstance(play, str) and view.stage else play
    for legal in view.legal:
        if str(legal) == str(move):
            return number_of(legal)
    raise IllegalPlayError(f"{move} is not a legal move")


def legal_actions(view: View) -> dict[int, Move]:
    _check_game(view)
    return {number_of(move): move for move in sorted(view.legal, key=number_of)}


def action_mask(view: View) -> NDArray[np.bool_]:
    """True for each legal action; there is none off turn."""
    return np.isin(np.arange(ACTIONS), list(legal_actions(view)))


def play_of(view: View, action: Any) -> Move:
    """The move that a legal action stands for."""
    return legal_play(legal_actions(view), action)


def action_in_words(action: int) -> str:
    return _NAMES[action]


def _check_game(view: View) -> None:
    if games.listing_for(view.rules.preset) != games.listing_for("texas-42"):
        raise IllegalPlayError("this view is not of Texas 42; allfives.batch encodes those of All Fives")
