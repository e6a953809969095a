"""Luck: a seat's chance to win with the tiles that it was dealt, minus its mean chance over all that it could have got.

Both chances are estimated in the same way, so luck averages zero. Only the seat's own tiles count.
"""

from collections.abc import Iterator

from allfives.core.review.findings import Chance, Luck
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.rules import Hand

_DEALS, _DEALS_BEFORE = 200, 300
"""How many deals are played to value a seat's tiles, and to value the score before any are seen."""


def of_deal(start: Hand, number: int, seed: int) -> Iterator[Chance | Luck]:
    """For each seat whose tiles are known, its chance before the deal and its luck in it."""
    for seat in sorted({*range(4)} - start.unknown_seats):
        # An estimate leans a little towards its own seat, so one seat's cannot serve for another.
        before = engine.chance_before_deal(view := start.view(seat), seed, _DEALS_BEFORE)
        luck = round(engine.expected_chance(view, seed + 1 + seat, _DEALS) - before, 4)
        yield Chance(kind="chance", hand=number, ply=0, seat=seat, chance=round(before, 4))
        yield Luck(kind="luck", hand=number, ply=0, seat=seat, source="deal", tiles=[*map(str, view.hand)], luck=luck)
