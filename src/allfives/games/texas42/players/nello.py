"""How `medium` plays nello: the bidder sheds the tiles that could take a trick, and the others try to give it one."""

from allfives.games.texas42.players.position import Position
from allfives.games.texas42.players.suits import Suits, tiles_in


def choose_tile(position: Position) -> int:
    if position.seat == position.bidder:
        return _as_bidder(position)
    if not position.trick:
        return max(position.legal, key=lambda tile: _as_a_lead(position, tile))
    return _as_defender(position)


def danger(suits: Suits, hand: int, out: int) -> float:
    """How exposed a hand is to being given a trick. `out` is the tiles that it has not seen.

    In each suit its lowest tile meets the lowest lead, its next the next, and so on. A tile is in danger if a lead
    can get under it, and the more so the fewer tiles there are that could be forced over it.
    """
    total = 0.0
    for suit, ranked in enumerate(suits.ranked):
        if not hand & suits.members[suit]:
            continue
        above = (out & suits.members[suit]).bit_count()
        cover = leads = below = 0
        for tile in reversed(ranked):
            if hand >> tile & 1:
                if leads and below > cover:
                    total += (1 - 0.4 ** min(leads, below - cover)) * 0.75**above * 0.45**cover
                cover += 1
            elif out >> tile & 1:
                above -= 1
                below += 1
                leads += suits.calls[tile] == suit
    return total


def _as_bidder(position: Position) -> int:
    def risk(tile: int) -> float:
        later = danger(position.suits, position.hand & ~(1 << tile), position.out)
        now = _stays_highest(position, tile) if position.takes(tile) else 0.0
        return now + (1 - now) * later / (1 + later) - _height(position, tile) / 10_000

    return min(position.legal, key=risk)


def _stays_highest(position: Position, tile: int) -> float:
    """The chance that no later seat is forced to play over a tile."""
    called = position.called if position.trick else position.suits.calls[tile]
    chance = 1.0
    for seat in position.later:
        chance *= 1 - _is_forced_over(position, seat, tile, called)
    return chance


def _is_forced_over(position: Position, seat: int, tile: int, called: int) -> float:
    """The chance that a seat has tiles of the suit, and that all of them outrank this one."""
    suit, holds_any = position.suits.members[called], position.unseen.holds_any
    return holds_any(seat, suit) - holds_any(seat, suit & ~position.suits.higher(tile, called))


def _catches(position: Position, tile: int) -> float:
    """The chance that the bidder must play over a lead, while the partner need not."""
    called = position.suits.calls[tile]
    bidder, partner = (_is_forced_over(position, seat, tile, called) for seat in (position.bidder, position.partner))
    return bidder * (1 - partner / 2)


def _as_a_lead(position: Position, tile: int) -> float:
    """With nothing that can catch the bidder, a defender puts its partner on lead."""
    partner_takes = position.unseen.holds_any(position.partner, position.suits.higher(tile, position.suits.calls[tile]))
    return _catches(position, tile) + partner_takes / 50


def _as_defender(position: Position) -> int:
    """Stay under the bidder if it may yet take the trick. Otherwise keep the low tiles, which make the best leads."""
    tiles = position.legal
    if position.taker == position.bidder or position.bidder in position.later:
        lowest = max(tiles, key=lambda tile: position.suits.higher(tile, position.called).bit_count())
        tiles = [tile for tile in tiles if not position.takes(tile)] or (
            [lowest] if position.bidder in position.later else tiles
        )
    return max(tiles, key=lambda tile: _height(position, tile) / 10 - _catches(position, tile))


def _height(position: Position, tile: int) -> int:
    """How many tiles it outranks in its suits."""
    suits = position.suits
    return sum(len(tiles_in(suits.members[suit] & ~suits.higher(tile, suit))) - 1 for suit in suits.suits_of[tile])
