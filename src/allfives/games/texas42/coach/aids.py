"""What a seat could work out by watching: the tiles that it has not seen, and the suits that each seat is out of."""

from allfives.core.game import Json
from allfives.games.texas42.rules import View


def aids(view: View) -> Json:
    return {
        "unseen": sorted(map(str, view.unseen), reverse=True),
        "lacks": [sorted(_shown_out_of(view, seat), reverse=True) for seat in range(4)],
    }


def _shown_out_of(view: View, seat: int) -> set[int]:
    """The suits that were called, and that the seat did not follow. Sevens has no suits, so all tiles follow."""
    if not (trump := view.trump):
        return set()
    tricks = [(trick.seats, trick.tiles) for trick in view.tricks]
    tricks.append((tuple(step.seat for step in view.trick), view.trick_tiles))
    plays = ((trump.calls(tiles[0]), tiles[seats.index(seat)]) for seats, tiles in tricks if seat in seats)
    return {suit for suit, tile in plays if not trump.follows(tile, suit)}
