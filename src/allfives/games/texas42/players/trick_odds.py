"""Rough odds on one trick: who takes it if a tile is played, and how much count the later seats add."""

from allfives.games.texas42.players.position import Position
from allfives.games.texas42.players.suits import COUNT, COUNT_TILES


def chance_to_take(position: Position, tile: int) -> float:
    """The chance that the seat's side takes the trick, if everyone who can beat the other side does."""
    suits, holds_any = position.suits, position.unseen.holds_any
    called = position.called if position.trick else suits.calls[tile]
    takes = position.takes(tile)
    best = tile if takes else position.best
    is_ours = takes or position.taker == position.partner
    suit, beaters = suits.members[called], suits.beats[called][best] & position.out
    if not beaters or not position.later:
        return float(is_ours)

    # Going down the suit, the first of the higher tiles that a later seat holds decides.
    in_suit, undecided = 0.0, 1.0
    for higher in suits.ranked[called]:
        if beaters >> higher & 1:
            shares = {seat: holds_any(seat, 1 << higher) for seat in position.later}
            in_suit += undecided * shares.get(position.partner, 0.0)
            undecided *= max(1 - sum(shares.values()), 0.0)
    in_suit += undecided * is_ours

    partner_trumps, no_opponent_trumps = 0.0, 1.0
    if trumps := beaters & ~suit:
        for seat in position.later:
            chance = (1 - holds_any(seat, suit)) * holds_any(seat, trumps)
            if seat == position.partner:
                partner_trumps = chance
            else:
                no_opponent_trumps *= 1 - chance
    return partner_trumps * (1 + no_opponent_trumps) / 2 + (1 - partner_trumps) * no_opponent_trumps * in_suit


def count_to_come(position: Position, called: int) -> tuple[float, float]:
    """The count that the later seats are expected to add: if the seat's side takes the trick, and if it does not.

    The side that takes it gives what it may. The other gives only a tile that is its last of the suit.
    """
    holds_any, suit = position.unseen.holds_any, position.suits.members[called]
    if_taken = if_lost = 0.0
    for seat in position.later:
        given = forced = discarded = 0.0
        for tile in COUNT_TILES:
            if position.unseen.possible[seat] >> tile & 1:
                expected = COUNT[tile] * holds_any(seat, 1 << tile)
                if suit >> tile & 1:
                    given += expected
                    forced += expected * (1 - holds_any(seat, suit & ~(1 << tile)))
                elif not position.is_trump(tile):
                    discarded += expected
        if discarded:
            given += min(discarded, 10) * (1 - holds_any(seat, suit))
        if_taken += given if seat == position.partner else forced
        if_lost += forced if seat == position.partner else given
    return if_taken, if_lost
