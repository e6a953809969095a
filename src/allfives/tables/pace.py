"""A table's pace: whom it waits for, for how long, and what happens when that time is up."""

from allfives.core.errors import InvalidError
from allfives.tables import rated, resigning
from allfives.tables.events import Event, Pace, PaceSet, Readied
from allfives.tables.stand_ins import standing_in
from allfives.tables.table import Table

MIN_TURN_SECONDS, TURN_SECONDS, MAX_TURN_SECONDS = 5, 60, 600
ABANDON_SECONDS = 14 * 24 * 3600


def event_for(pace: Pace, turn_seconds: int | None) -> PaceSet:
    if turn_seconds is not None and pace != "timed":
        raise InvalidError("bad_request", '"turn_seconds" is for a table whose "pace" is "timed".')
    return PaceSet(pace, (turn_seconds or TURN_SECONDS) if pace == "timed" else None)


def first_events(pace: Pace, turn_seconds: int | None) -> list[Event]:
    """The events that give a new table its pace."""
    event = event_for(pace, turn_seconds)
    return [] if pace == "relaxed" else [event]


def waiting_for(table: Table) -> tuple[int, ...]:
    """The people without whom the game cannot go on."""
    if table.phase != "between-hands":
        return tuple(seat for seat in table.state.awaited if table.seats[seat].level is None)
    return tuple(seat for seat in table.present or table.contenders if seat not in table.ready)


def is_clock_running(table: Table) -> bool:
    """Between hands, the clock runs only for those who keep someone else waiting."""
    return table.pace == "timed" and bool(waiting_for(table)) and (table.is_in_hand or bool(table.ready))


def starts_new_wait(before: Table, after: Table) -> bool:
    """Whether those waited for have their whole time again. In a hand only a move gives that, or anyone could stall."""
    if after.is_in_hand:
        return _progress(after) != _progress(before) or not set(after.state.awaited) <= set(before.state.awaited)
    has_changed = after.phase != before.phase or is_clock_running(after) != is_clock_running(before)
    return has_changed or not set(waiting_for(after)) <= set(waiting_for(before))


def seconds_allowed(table: Table, helped: bool) -> float | None:
    """How long the table waits for people before `time_up`, or None if it waits for ever."""
    if is_clock_running(table):
        return table.turn_seconds
    is_slow_between_people = table.pace == "slow" and len(table.contenders) > 1
    is_rated = rated.why_not(table, helped, rated.profiles_of(table).values()) is None
    return ABANDON_SECONDS if (is_slow_between_people or is_rated) and waiting_for(table) else None


def time_up(table: Table) -> list[Event]:
    """Call this once `seconds_allowed` have passed."""
    late = waiting_for(table)
    if not is_clock_running(table):
        return resigning.abandon(table, late)
    if not table.is_in_hand:
        return [Readied(seat) for seat in late]
    events: list[Event] = []
    for seat in late:
        if seat in waiting_for(now := table.after(events)):  # a stand-in's call may have answered for the rest
            events += standing_in(now, seat)
    return events


def _progress(table: Table) -> tuple[int, int]:
    hand = table.state.hand_number
    return hand, sum(1 for _ in table.state.acts(hand)) if hand else 0
