"""The commands by which a person gives up a game, or loses it by staying away."""

from collections.abc import Sequence

from allfives.core.errors import stale
from allfives.core.game import Resigned
from allfives.tables.commands import check_under_way
from allfives.tables.events import Abandoned, Event, OfferedToResign, PlayedOn, ResignedToCpu
from allfives.tables.stand_ins import standing_in
from allfives.tables.table import Table


def resign(table: Table, seat: int, seq: int) -> list[Event]:
    offer = table.offer_to(seat)
    # Any seq since the offer will do, so that the game going on does not make the partner's answer stale.
    if not (offer.seq if offer else table.seq) <= seq <= table.seq:
        raise stale()
    check_under_way(table)
    if offer:
        return [] if offer.seat == seat else _resigning(table, offer.seat)
    has_partner = any(other != seat and table.rules.side(other) == table.rules.side(seat) for other in table.people)
    return [OfferedToResign(seat)] if has_partner else _resigning(table, seat)


def play_on(table: Table, seat: int) -> list[Event]:
    check_under_way(table)
    return [PlayedOn(seat)] if table.offer_to(seat) else []


def abandon(table: Table, awaited: Sequence[int]) -> list[Event]:
    """With two sides only one can lose: one that left the game to a stand-in, or else the one with the lower score."""
    absent = [seat for seat in table.contenders if seat in awaited or table.seats[seat].has_stand_in]
    first = min(
        absent, key=lambda seat: (not table.seats[seat].has_stand_in, table.state.scores[table.rules.side(seat)])
    )
    events: list[Event] = [Abandoned(absent)]
    for seat in absent if table.rules.sides > 2 else [first]:
        if (now := table.after(events)).phase != "over":  # a stand-in's call can end it
            events += _resigning(now, seat)
    return events


def _resigning(table: Table, seat: int) -> list[Event]:
    return [Resigned(seat)] if table.rules.sides == 2 else [ResignedToCpu(seat), *standing_in(table, seat)]
