"""The habits of a good partner. Each rules some tiles out, whatever the rules of thumb would think of them."""

from allfives.games.texas42.players.position import Position
from allfives.games.texas42.players.suits import COUNT
from allfives.games.texas42.players.trick_odds import chance_to_take

_LIKELY = 0.5


def allowed(position: Position) -> list[int]:
    """The legal tiles that break no habit. There is always one."""
    if not position.trick:
        return _from_the_top(position, _pulling_trumps(position, _sparing_partners_trumps(position, position.legal)))
    tiles = _settling(position, position.legal)
    if position.taker != position.partner:
        return _keeping_count_back(position, tiles)
    is_sure = not any(position.may_beat(seat, position.best) for seat in position.later)
    tiles = _not_trumping_partner(position, tiles, is_sure)
    return _giving_count(position, tiles) if is_sure else _keeping_count_back(position, tiles)


def _sparing_partners_trumps(position: Position, tiles: list[int]) -> list[int]:
    """Only the seat that named trump leads one while its partner may hold any, and only to draw the opponents'."""
    has_cause = position.seat == position.namer and position.may_hold_trump(*position.opponents)
    if has_cause or not position.may_hold_trump(position.partner):
        return tiles
    return [tile for tile in tiles if not position.is_trump(tile)] or tiles


def _pulling_trumps(position: Position, tiles: list[int]) -> list[int]:
    """Whoever named trump draws the opponents' first, while it has the top one and another to get back in with."""
    trumps = [tile for tile in tiles if position.is_trump(tile)]
    if position.seat != position.namer or len(trumps) < 2 or position.trump_threat < _LIKELY:
        return tiles
    return [tile for tile in trumps if not position.above(tile)] or tiles


def _from_the_top(position: Position, tiles: list[int]) -> list[int]:
    """Of winners that call the same suit, lead the highest: the partner can see that it is sure, and give count."""
    calls, higher = position.suits.calls, position.suits.higher

    def has_a_better(tile: int) -> bool:
        return any(calls[other] == calls[tile] and higher(tile, calls[tile]) >> other & 1 for other in tiles)

    return [tile for tile in tiles if position.above(tile) or not has_a_better(tile)]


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
    """Give the most count, and otherwise leave the trick to the partner."""

    def gift(tile: int) -> tuple[int, bool]:
        return 0 if _is_better_kept(position, tile) else COUNT[tile], not position.takes(tile)

    best = max(map(gift, tiles))
    return [tile for tile in tiles if gift(tile) == best]


def _is_better_kept(position: Position, tile: int) -> bool:
    """The top trump can never be lost. To bidders who need every trick, count is worth nothing and a winner is."""
    is_top = any(not position.above(tile, suit) for suit in position.suits.suits_of[tile])
    if position.needs_every_trick and position.is_bidding_side:
        return is_top or position.takes(tile)
    settles = position.at_stake < position.we_need <= position.at_stake + COUNT[tile]
    return is_top and position.is_trump(tile) and position.takes(tile) and not settles


def _settling(position: Position, tiles: list[int]) -> list[int]:
    """The last to play wins the hand if a tile does that, and otherwise does not lose it."""
    if position.later or min(position.we_need, position.they_need) <= 0:
        return tiles
    ours = [tile for tile in tiles if position.taker == position.partner or position.takes(tile)]
    winning = [tile for tile in ours if position.at_stake + COUNT[tile] >= position.we_need]
    saving = [tile for tile in tiles if tile in ours or position.at_stake + COUNT[tile] < position.they_need]
    return winning or saving or tiles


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
