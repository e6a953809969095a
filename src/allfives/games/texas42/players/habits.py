"""The habits of a good partner. Each rules some tiles out, whatever the rules of thumb would think of them."""

from allfives.games.texas42.players.position import Position
from allfives.games.texas42.players.suits import COUNT
from allfives.games.texas42.players.trick_odds import chance_to_take

_LIKELY = 0.5


def allowed(position: Position) -> list[int]:
    """The legal tiles that break no habit. There is always one."""
    if not position.trick:
        return _sparing_partners_trumps(position, position.legal)
    if position.taker != position.partner:
        return _keeping_count_back(position, position.legal)
    is_sure = not any(position.may_beat(seat, position.best) for seat in position.later)
    tiles = _not_trumping_partner(position, position.legal, is_sure)
    return _giving_count(position, tiles) if is_sure else _keeping_count_back(position, tiles)


def _sparing_partners_trumps(position: Position, tiles: list[int]) -> list[int]:
    """Only the seat that named trump leads one while its partner may hold any, and only to draw the opponents'."""
    has_cause = position.seat == position.namer and position.may_hold_trump(*position.opponents)
    if has_cause or not position.may_hold_trump(position.partner):
        return tiles
    return [tile for tile in tiles if not position.is_trump(tile)] or tiles


def _not_trumping_partner(position: Position, tiles: list[int], is_sure: bool) -> list[int]:
    """Trump a partner's trick only to keep it from an opponent.

    The best tile of a suit is left alone, unless the opponent yet to play is known to have none of that suit.
    """
    suit = position.suits.members[position.called]
    if suit & position.hand:
        return tiles
    if not is_sure:
        theirs = position.unseen.possible[position.later[0]]
        if not theirs & suit or theirs & suit & position.suits.beats[position.called][position.best]:
            return tiles
    spared = [tile for tile in tiles if not position.is_trump(tile)]
    return spared or [tile for tile in tiles if not position.takes(tile)] or tiles


def _giving_count(position: Position, tiles: list[int]) -> list[int]:
    """Give the most count, but not a tile that has better to do."""

    def gift(tile: int) -> int:
        is_top = any(not position.above(tile, suit) for suit in position.suits.suits_of[tile])
        # The top trump can never be lost. On a bid of every trick, count is worth nothing and a winner is.
        has_a_use = position.is_trump(tile) or (position.needs_every_trick and position.is_bidding_side)
        settles = 0 < position.we_need <= position.at_stake + COUNT[tile] and not position.needs_every_trick
        return (
            0
            if is_top and has_a_use and position.takes(tile) == position.is_trump(tile) and not settles
            else COUNT[tile]
        )

    most = max(map(gift, tiles))
    return [tile for tile in tiles if gift(tile) == most]


def _keeping_count_back(position: Position, tiles: list[int]) -> list[int]:
    """Put no more count than is forced on a trick that the opponents are likely to take."""

    def is_likely_ours(tile: int) -> bool:
        if position.taker != position.partner and not position.takes(tile):
            if not (position.partner in position.later and position.may_beat(position.partner, position.best)):
                return False
            return chance_to_take(position, tile) >= _LIKELY
        return chance_to_take(position, tile) > 0

    least = min(COUNT[tile] for tile in tiles)
    return [tile for tile in tiles if COUNT[tile] == least or is_likely_ours(tile)]
