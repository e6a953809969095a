"""`easy`: a beginner. It bids on the length of a suit, and often plays by first instinct."""

from random import Random

from allfives.core.tiles import Tile, weight
from allfives.games.texas42.players import medium
from allfives.games.texas42.players.chances import chances
from allfives.games.texas42.players.suits import mask_of
from allfives.games.texas42.rules import PASS, TRUMPS, Bid, Move, Trump, View
from allfives.games.texas42.rules.bidding import legal_trumps
from allfives.games.texas42.rules.moves import LEAST_BID, MARK
from allfives.games.texas42.rules.options import partner_of
from allfives.games.texas42.rules.trumps import count_of

_THINKS = 0.72  # the share of its tiles that it plays as `medium` would
_WORTH_A_BID = 4.6
_FOR_EACH_POINT = 0.25  # the further strength that it wants for each point over 30
_WORTH_A_NELLO = 0.6


def choose(view: View, random: Random) -> Move:
    if view.stage == "bid":
        return _bid(view)
    if view.trump is None:
        return nello if (nello := _nello(view)) and nello in view.legal else _best_trump(view)
    if view.trump.is_sevens or random.random() < _THINKS:
        return medium.choose(view, random)
    tiles = sorted((tile for tile in view.hand if tile in view.legal), key=weight)
    if view.trump.is_nello:
        return tiles[0]  # so it is left with its high tiles
    return _follow(view, view.trump, tiles) if view.led else _lead(view, view.trump, tiles)


def _strength(view: View, trump: Trump) -> float:
    """It counts trumps and doubles, and overlooks what its offs may lose."""
    doubles = [tile for tile in view.hand if tile.is_double]
    has_top = Tile(*[6 if trump.name == "doubles" else int(trump.name)] * 2) in doubles
    return sum(map(trump.is_trump, view.hand)) + has_top + sum(not trump.is_trump(tile) for tile in doubles) * 0.7


def _best_trump(view: View) -> Trump:
    """Of two suits that look alike it takes the higher. It never thinks of follow-me or sevens."""
    suits = [trump for trump in TRUMPS.values() if trump.suit is not None]
    return max(reversed(suits), key=lambda trump: _strength(view, trump))


def _nello(view: View) -> Trump | None:
    """The kind of nello that it would try, if its hand is low enough and the rules have one."""
    kinds = [trump for trump in legal_trumps(view.rules, Bid("bid", MARK)) if trump.is_nello]
    chance = {trump: chances(mask_of(view.hand), trump)[MARK] for trump in kinds}
    return max((trump for trump in kinds if chance[trump] >= _WORTH_A_NELLO), key=chance.__getitem__, default=None)


def _bid(view: View) -> Move:
    """It bids the least that it can for its contract, whatever the score."""
    assert view.seat is not None
    least = next(bid for bid in view.legal if isinstance(bid, Bid) and bid.points)
    is_over_partner = view.bidder == partner_of(view.seat)
    if least.points <= MARK and not is_over_partner and _nello(view):
        return Bid("bid", MARK)
    wanted = _WORTH_A_BID + _FOR_EACH_POINT * (least.points - LEAST_BID) + 1.5 * is_over_partner
    return least if PASS not in view.legal or _strength(view, _best_trump(view)) >= wanted else PASS


def _lead(view: View, trump: Trump, tiles: list[Tile]) -> Tile:
    """It does not count trumps: the bidder leads its best for two tricks. Then come doubles, then big tiles."""
    trumps = [tile for tile in tiles if trump.is_trump(tile)]
    if trumps and view.seat == view.bidder and len(view.tricks) < 2:
        return max(trumps, key=lambda tile: trump.rank(tile, trump.calls(tile)))
    return max(tiles, key=lambda tile: (not trump.is_trump(tile), tile.is_double, weight(tile)))


def _follow(view: View, trump: Trump, tiles: list[Tile]) -> Tile:
    """It takes what it can with its best tile, without asking who plays after it, and hoards its count."""
    assert view.seat is not None and view.led
    played, called = view.trick_tiles, trump.calls(view.led)
    is_partners = view.trick[trump.winner(played)].seat == partner_of(view.seat)
    winners = [tile for tile in tiles if trump.winner([*played, tile]) == len(played)]
    if winners and not is_partners:
        return max(winners, key=lambda tile: trump.rank(tile, called))
    return min(tiles, key=lambda tile: (trump.is_trump(tile), count_of(tile)))
