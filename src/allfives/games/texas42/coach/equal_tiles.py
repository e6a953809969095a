"""Which of a seat's legal tiles are equal: whatever the others hold, one does all that another would."""

from collections import defaultdict
from collections.abc import Hashable

from allfives.core.tiles import Tile
from allfives.games.texas42.rules import Move, View
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.trumps import count_of


def equal_moves(view: View) -> dict[Move, tuple[Move, ...]]:
    """For each legal move, the legal moves that are equal to it, itself among them. A bid or a trump has no equal."""
    groups = defaultdict[Hashable, list[Move]](list)
    for move in view.legal:
        groups[_powers(view, move) if isinstance(move, Tile) else move].append(move)
    return {move: tuple(group) for group in groups.values() for move in group}


def _powers(view: View, tile: Tile) -> Hashable:
    """All that can matter about a tile in the rest of the hand."""
    trump, unseen = view.trump, view.unseen
    assert trump and view.bid
    if trump.is_sevens:
        return None  # the legal tiles are all as near to seven
    live = (*unseen, *view.trick_tiles)

    def beaten_by(suit: int, others: tuple[Tile, ...]) -> frozenset[Tile]:
        return frozenset(other for other in others if trump.rank(other, suit) > trump.rank(tile, suit))

    suits = sorted({trump.calls(lead) for lead in (*unseen, *view.trick_tiles[:1])})
    following = tuple((trump.follows(tile, suit), beaten_by(suit, live)) for suit in suits)
    called = trump.calls(tile)
    leading = frozenset(other for other in unseen if trump.follows(other, called)), beaten_by(called, unseen)
    return count_of(tile) if view.bid.points < MARK else 0, following, leading
