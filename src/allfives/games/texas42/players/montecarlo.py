"""The yardstick `montecarlo`: it draws likely deals, and solves them as if every tile were face up.

Open hands overrate a short trump suit and follow-me, so it takes its trump from `medium`.
"""

from math import ceil
from random import Random

from allfives.core.tiles import Tile
from allfives.games.texas42 import kernel
from allfives.games.texas42.players import medium
from allfives.games.texas42.players.bidding import best_trump
from allfives.games.texas42.rules import PASS, Bid, Move, View
from allfives.games.texas42.rules.options import partner_of
from allfives.games.texas42.rules.trumps import count_of

DEALS = 50
_MARGIN = 1  # a gap of one deal is mostly chance
_PERCENT_TO_BID = 45
_PERCENT_OVER_PARTNER = 70


def choose(view: View, random: Random) -> Move:
    """Play the tile that makes or sets the bid in the most deals, or `medium`'s if that is about as good."""
    if len(view.legal) == 1:
        return view.legal[0]
    if view.stage == "bid":
        return _bid(view, random)
    usual = medium.choose(view, random)
    if view.trump is None:
        return usual
    tiles = [move for move in view.legal if isinstance(move, Tile)]
    tiles.sort(key=lambda tile: (tile != usual, count_of(tile), tile.pips, tile))
    engine = kernel.load("engine")
    best: Move = engine.most_winning(view, engine.yardstick_deals(view, random.getrandbits(63), DEALS), tiles, _MARGIN)
    return best


def _bid(view: View, random: Random) -> Bid:
    assert view.seat is not None
    least = next(move for move in view.legal if isinstance(move, Bid) and move.kind == "bid")
    if PASS not in view.legal:
        return least
    percent = _PERCENT_OVER_PARTNER if view.bidder == partner_of(view.seat) else _PERCENT_TO_BID
    engine = kernel.load("engine")
    deals = engine.yardstick_deals(view, random.getrandbits(63), DEALS)
    is_good = engine.makes_often(view, deals, best_trump(view, least), least.points, ceil(DEALS * percent / 100))
    return least if is_good else PASS
