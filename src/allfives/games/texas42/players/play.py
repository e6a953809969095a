"""How `medium` chooses among the tiles that its habits allow: it adds up what speaks for and against each."""

from allfives.games.texas42.players import habits
from allfives.games.texas42.players.play_weights import WEIGHTS
from allfives.games.texas42.players.position import Position
from allfives.games.texas42.players.suits import COUNT, count_in
from allfives.games.texas42.players.trick_odds import chance_to_take, count_to_come

Reasons = dict[str, float]
"""How far each rule of thumb applies to a tile, by its name in `play_weights.py`."""


def choose_tile(position: Position) -> int:
    tiles = habits.allowed(position)
    if len(tiles) == 1:
        return tiles[0]
    role = role_of(position)

    def merit(tile: int) -> float:
        return sum(WEIGHTS[name][role] * amount for name, amount in reasons(position, tile).items())

    return max(tiles, key=merit)


def role_of(position: Position) -> int:
    """The column of `WEIGHTS` that applies."""
    if position.trick:
        return 2 if position.is_bidding_side else 3
    return 0 if position.seat == position.namer else 1


def reasons(position: Position, tile: int) -> Reasons:
    of_the_tile = _as_a_trump if position.is_trump(tile) else _as_a_plain_tile
    return _for_the_trick(position, tile) | of_the_tile(position, tile)


def _for_the_trick(position: Position, tile: int) -> Reasons:
    chance = chance_to_take(position, tile)
    if position.needs_every_trick:
        return {"takes the trick, when all are needed": chance}
    if_taken, if_lost = count_to_come(position, position.called if position.trick else position.suits.calls[tile])
    points = position.at_stake + COUNT[tile]
    found = {
        "takes the trick": chance,
        "takes count": chance * (points - 1),
        "draws count": chance * if_taken,
        "spends count": COUNT[tile],
    }
    if position.we_need > 0 and position.they_need > 0:
        found["wins the hand"] = chance * _reaches(position.we_need - points, if_taken)
        found["loses the hand"] = (1 - chance) * _reaches(position.they_need - points, if_lost)
    return found


def _reaches(short: int, expected: float) -> float:
    """Roughly the chance that the count to come makes up the points that a side is short by."""
    return 1.0 if short <= 0 else min(expected / (5 if short <= 5 else 12 if short <= 10 else 40), 1.0)


def _as_a_trump(position: Position, tile: int) -> Reasons:
    above, threat = position.above(tile), position.trump_threat
    is_last = position.hand & position.suits.trumps == 1 << tile
    return {
        "spends a trump": 1,
        "spends a high trump": 1 / (1 + above),
        "spends the top trump": not above,
        "spends count that is safe in trumps": _count(position, 1 << tile) / (1 + above),
        "spends the last trump": is_last and not position.needs_every_trick,
        "pulls trumps from the top": threat * (not above),
        "drives out a higher trump": threat * bool(above),
        "runs trumps, when all tricks are needed": position.needs_every_trick and not above,
    }


def _as_a_plain_tile(position: Position, tile: int) -> Reasons:
    suits, above = position.suits, position.above(tile)
    others = position.hand & ~(1 << tile)
    has_trumps = bool(others & suits.trumps)
    count, count_called = _count(position, 1 << tile), _count(position, suits.members[suits.calls[tile]] & position.out)
    top_of = near_top = guarded = emptied = 0.0
    for suit in suits.suits_of[tile]:
        mine = suits.members[suit] & others
        if suits.members[suit] & position.out:
            higher = position.above(tile, suit)
            top_of += not higher
            near_top += 1 / (1 + higher) if higher else 0
            emptied += not mine
        if mine.bit_count() == 1 and position.above(mine.bit_length() - 1, suit):
            guarded += _count(position, mine)
    is_off = above > 0 and position.seat == position.namer
    return {
        "spends a winner": not above,
        "spends a winner that may be trumped": (not above) * position.trump_threat,
        "spends a winner with count": (not above) * count,
        "spends a winner that calls count": (not above) * count_called,
        "spends a second best": above == 1,
        "gives up the top of a suit": top_of,
        "gives up a high tile of a suit": near_top,
        "leaves count bare": guarded,
        "empties a suit": emptied,
        "empties a suit, to trump it": emptied * has_trumps,
        "sheds an off, with a trump to get back in": is_off and has_trumps and not position.needs_every_trick,
        "sheds an off that risks count": is_off * (1 + count + count_called / 2),
    }


def _count(position: Position, tiles: int) -> int:
    return 0 if position.needs_every_trick else count_in(tiles)
