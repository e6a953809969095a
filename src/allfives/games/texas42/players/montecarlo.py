"""The yardstick `montecarlo`: for each choice it samples deals, and solves them as if every tile were face up."""

from collections.abc import Sequence
from math import ceil
from random import Random

from allfives.core.tiles import Tile
from allfives.games.texas42 import kernel
from allfives.games.texas42.players import medium
from allfives.games.texas42.rules import PASS, Bid, Move, Trump, View
from allfives.games.texas42.rules.bidding import legal_trumps
from allfives.games.texas42.rules.options import partner_of
from allfives.games.texas42.rules.trumps import count_of

DEALS = 50
_PERCENT_TO_BID = 45
_PERCENT_OVER_PARTNER = 70


def choose(view: View, random: Random) -> Move:
    """Take the move that makes or sets the bid in the most deals. Among equal tiles, `medium`'s comes first."""
    if len(view.legal) == 1:
        return view.legal[0]
    if view.stage == "bid":
        return _bid(view, random)
    if view.trump is None:
        moves: Sequence[Move] = _by_promise(view, [move for move in view.legal if isinstance(move, Trump)])
    else:
        usual, tiles = medium.choose(view, random), [move for move in view.legal if isinstance(move, Tile)]
        moves = sorted(tiles, key=lambda tile: (tile != usual, count_of(tile), tile.pips, tile))
    best: Move = kernel.load("engine").most_winning(view, random.getrandbits(63), DEALS, moves)
    return best


def _bid(view: View, random: Random) -> Bid:
    assert view.seat is not None
    least = next(move for move in view.legal if isinstance(move, Bid) and move.kind == "bid")
    if PASS not in view.legal:
        return least
    percent = _PERCENT_OVER_PARTNER if view.bidder == partner_of(view.seat) else _PERCENT_TO_BID
    trumps, times = _by_promise(view, legal_trumps(view.rules, least)), ceil(DEALS * percent / 100)
    is_good = kernel.load("engine").makes_often(view, random.getrandbits(63), DEALS, trumps, least.points, times)
    return least if is_good else PASS


def _by_promise(view: View, trumps: Sequence[Trump]) -> list[Trump]:
    """Longest suit first. That breaks ties, and a good start lets the search drop the others sooner."""

    def promise(trump: Trump) -> float:
        if trump.suit is None:
            return 0 if trump.name != "none" else sum(tile.is_double for tile in view.hand) - 0.5
        return sum(1 + trump.rank(tile, trump.suit) / 100 for tile in view.hand if trump.is_trump(tile))

    return sorted(trumps, key=promise, reverse=True)
