"""The commands by which a CPU plays for a person who is away, keeps the others waiting, or leaves."""

from typing import Protocol

from allfives.core.errors import NotNowError
from allfives.core.game import StoodIn
from allfives.tables.changes import check_length
from allfives.tables.commands import check_seat, check_under_way, come_back
from allfives.tables.events import Event, SeatSet
from allfives.tables.table import Table

AWAY_SECONDS = 60
STALL_SECONDS = 120
LEVEL = "hard"  # or medium, where that cannot run


class Absences(Protocol):
    """The host's clocks. None of this is in the log."""

    @property
    def idle_seconds(self) -> float:
        """Since the game last moved."""

    def away_seconds(self, seat: int) -> float | None:
        """None while the seat's person is connected."""


def stand_in(table: Table, token: str | None, seat: int, absences: Absences) -> list[Event]:
    asker = None if table.is_host(token) else table.player(token)
    check_seat(table, seat)
    check_under_way(table)
    _check_not_slow(table)
    events = come_back(table, asker) if asker in table.contenders and not table.sits_out(asker) else []
    if seat == asker or table.seats[seat].kind != "person":
        raise NotNowError("not_away", "A CPU stands in only for another person who is away.")
    if table.seats[seat].has_stand_in:
        return events
    if not is_gone(seat, absences) and not (_is_awaited(table, seat, asker) and absences.idle_seconds >= STALL_SECONDS):
        message = "A CPU can stand in once a player has been away for a minute, or has kept the table waiting for two."
        raise NotNowError("not_away", message)
    return [*events, *standing_in(table, seat)]


def leave(table: Table, token: str | None, before_deal: bool = False) -> list[Event]:
    """Before the deal the seat is opened. After it a stand-in plays, until the same token comes back."""
    if table.phase == "waiting" and (seat := table.holder(token)) is not None:
        return [SeatSet(seat, None)]
    seat = table.player(token)
    if before_deal:
        raise NotNowError("already_started", "The game has started.")
    check_under_way(table)
    _check_not_slow(table)
    check_length(table)
    return standing_in(table, seat)


def standing_in(table: Table, seat: int) -> list[Event]:
    if table.seats[seat].has_stand_in:
        return []
    level = LEVEL if LEVEL in table.game.playable_levels() else "medium"
    return [StoodIn(seat, level), *table.state.stand_in_events(seat)]


def is_gone(seat: int, absences: Absences) -> bool:
    away = absences.away_seconds(seat)
    return away is not None and away >= AWAY_SECONDS


def _check_not_slow(table: Table) -> None:
    if table.pace == "slow":
        raise NotNowError("slow_table", "Nobody stands in at a slow table. It waits, unless you resign.")


def _is_awaited(table: Table, seat: int, asker: int | None) -> bool:
    """Between hands, only someone who is ready is kept waiting."""
    if table.phase == "between-hands":
        return seat not in table.ready and (bool(table.ready) if asker is None else asker in table.ready)
    return seat in table.state.awaited
