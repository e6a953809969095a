"""`medium`: rules of thumb for every move. It needs no random numbers, so a view always gets the same move."""

from random import Random

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.players import bidding, nello, play
from allfives.games.texas42.players.position import Position
from allfives.games.texas42.rules import Move, View
from allfives.games.texas42.rules.trumps import count_of


def choose(view: View, random: Random) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.trump is None:
        return bidding.choose_bid(view) if view.stage == "bid" else bidding.choose_trump(view)
    if view.trump.is_sevens:
        return in_sevens(view)
    choose_tile = nello.choose_tile if view.trump.is_nello else play.choose_tile
    return TILES[choose_tile(Position(view))]


def in_sevens(view: View) -> Tile:
    """The legal tiles are equally near seven, so the choice changes nothing but which side has the count."""
    assert view.trump and view.seat is not None
    tiles = sorted((tile for tile in view.hand if tile in view.legal), key=lambda tile: (count_of(tile), tile))
    seats = [*(step.seat for step in view.trick), view.seat]
    taker = seats[view.trump.winner([*view.trick_tiles, tiles[0]])]
    return tiles[-1] if view.rules.side(taker) == view.rules.side(view.seat) else tiles[0]
