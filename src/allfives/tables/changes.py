"""The step between a command and the log: its events are applied, and any deal that falls due is added."""

from collections.abc import Sequence
from typing import NamedTuple

from allfives.core.entries import Entry
from allfives.core.errors import NotNowError
from allfives.core.game import Resigned, TookBack
from allfives.core.shuffle import Dealer
from allfives.tables.events import (
    CameBack,
    CpusNumberedBySeat,
    Event,
    Hosted,
    Listed,
    Moved,
    OfferedToResign,
    PaceSet,
    ProfileSeated,
    Renamed,
    SeatSet,
    StandInsRecorded,
    TokenReplaced,
    encode,
)
from allfives.tables.seats import count_cpus
from allfives.tables.table import Table

MAX_EVENTS = 3000
"""A table's whole log is replayed whenever it is loaded, so its length is limited."""
_Repeatable = (
    Moved | SeatSet | TookBack | Renamed | Hosted | TokenReplaced | ProfileSeated | OfferedToResign | PaceSet | Listed
)


class Change(NamedTuple):
    """What to store, and the table once that is stored."""

    entries: list[Entry]
    table: Table


def apply(table: Table, events: Sequence[Event], dealer: Dealer) -> Change:
    """Events are applied before they are stored, so the log never gets one that cannot be replayed."""
    if any(isinstance(event, _Repeatable) for event in events):
        check_length(table)
    if table.phase == "between-hands" and any(isinstance(event, Resigned) for event in events):
        events = [*_deal(table, dealer), *events]  # the last hand keeps its own end
    before, table = table, table.after(events)
    if due := _events_due(before, table):
        table, events = table.after(due), [*events, *due]
    if _is_deal_due(table):
        dealt = _deal(table, dealer)
        table, events = table.after(dealt), [*events, *dealt]
    return Change([encode(table.game, event) for event in events], table)


def begin(table_id: str, events: Sequence[Event], dealer: Dealer) -> Change:
    """The same for a new table, whose first event is `Made`."""
    table = Table.new(table_id, events[0])
    marks = [CpusNumberedBySeat()] if count_cpus(table.seats) > 1 else []
    entries, table = apply(table, [*marks, *events[1:]], dealer)
    return Change([encode(table.game, events[0]), *entries], table)


def _deal(table: Table, dealer: Dealer) -> list[Event]:
    return table.state.deal(dealer, bytes.fromhex(table.made.secret), table.entropy_for_deal())


def _events_due(before: Table, table: Table) -> list[Event]:
    """A marker is stored when it first makes a difference, so a stored game keeps its names and its record."""
    due: list[Event] = []
    is_seating = not before.state.hand_number and not table.numbers_cpus_by_seat
    if is_seating and count_cpus(before.seats) <= 1 < count_cpus(table.seats):
        due.append(CpusNumberedBySeat())
    if stood_in := [number for number, seat in enumerate(table.seats) if seat.has_stand_in]:
        if not table.records_stand_ins and before.phase != "over":
            due.append(StandInsRecorded())
        if not table.is_in_hand and before.is_in_hand:
            # The stand-in of a seat that was handed back was only to finish that hand.
            due += (
                CameBack(number)
                for number in stood_in
                if table.seats[number].tiles_hidden and number in table.contenders
            )
    return due


def _is_deal_due(table: Table) -> bool:
    """Whether the table waits for nobody. CPUs alone are dealt a hand only once every person has resigned."""
    phase = table.phase
    if phase == "waiting":
        return all(seat.kind in ("person", "cpu") for seat in table.seats)
    if phase != "between-hands":
        return False
    if table.pace == "slow" or not table.contenders:
        return True
    return bool(table.present) and table.ready.issuperset(table.present)


def check_length(table: Table) -> None:
    """Call this only for what could be repeated without end, so that any game can still be finished."""
    if table.seq >= MAX_EVENTS:
        message = f"After {MAX_EVENTS:,} changes at a table, its seats stay as they are and no play is taken back."
        raise NotNowError("too_many_changes", message)
