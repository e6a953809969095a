"""Tiles that are equal: whichever of them is played now, the hand can go in exactly the same ways."""

from collections.abc import Hashable

from allfives.core.tiles import Tile
from allfives.games.texas42.rules import Move, View
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.trumps import count_of


def equals_of(view: View, move: Move) -> list[Tile]:
    """The other legal tiles that are equal to a legal move. A bid or a trump has none."""
    if not isinstance(move, Tile):
        return []
    role = _role(view, move)
    return [tile for tile in view.legal if isinstance(tile, Tile) and tile != move and _role(view, tile) == role]


def _role(view: View, tile: Tile) -> Hashable:
    """All that a tile can do in this trick or a later one. Two tiles of one hand never meet in a trick."""
    trump, unseen = view.trump, view.unseen
    assert trump and view.bid
    if trump.is_sevens:
        return None  # the legal tiles are all as near to seven, and every trick is needed

    def beats(suit: int, others: tuple[Tile, ...]) -> tuple[bool, ...]:
        return tuple(trump.rank(tile, suit) > trump.rank(other, suit) for other in others)

    own = trump.calls(tile)
    as_lead = tuple((trump.follows(other, own), trump.rank(other, own) > trump.rank(tile, own)) for other in unseen)
    later = tuple((trump.follows(tile, suit), beats(suit, unseen)) for suit in sorted({*map(trump.calls, unseen)}))
    takes = view.led is None or all(beats(trump.calls(view.led), view.trick_tiles))
    now = takes and view.led is not None and beats(trump.calls(view.led), unseen)
    return count_of(tile) * (view.bid.points < MARK), as_lead, later, takes, now
