"""How each table stands, kept beside its events and written in the same transaction.

So a list never disagrees with a table, and a game's end and its ratings are stored together or not at all.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from allfives.profiles import briefs, memberships, ratings
from allfives.storage.log import SideEffect
from allfives.storage.schema import table_states
from allfives.tables import pace
from allfives.tables.table import Table

RESUME_SECONDS = 20.0
"""After this long, any worker takes up a CPU's turn or a timer, in case the one that had it has stopped."""
LISTED_SECONDS = 30.0
SLOW_LISTED_SECONDS = 3 * 24 * 3600.0

_READ = select(table_states.c.seq, table_states.c.waiting_since, table_states.c.helped).where(
    table_states.c.id == bindparam("table")
)
_UPDATE = table_states.update().where(table_states.c.id == bindparam("table"))


class Wait(NamedTuple):
    seq: int
    waiting_since: float
    helped: bool


def is_kept(table: Table) -> bool:
    return table.had_profile or table.pace != "relaxed" or table.listing is not None


def effect_of(before: Table | None, after: Table, now: float) -> SideEffect | None:
    """What to write with the events that change a table, or make it."""
    if not (is_kept(after) or (before and is_kept(before))):
        return None
    is_over = after.phase == "over"
    has_ended = is_over and before is not None and before.phase != "over"
    is_new_wait = before is None or pace.starts_new_wait(before, after)
    rows = memberships.changes(before, after, now)
    values = {
        "seq": after.seq,
        "summary": json.dumps(briefs.of_table(after), separators=(",", ":")),
        "changed_at": now,
        "listed_until": now + listed_seconds(after) if after.is_listed and after.people else None,
        "record": after.record() if is_over else None,
    }

    def write(connection: Connection) -> None:
        wait = read_wait(connection, after.id)
        since = now if is_new_wait or wait is None else wait.waiting_since
        helped = wait is not None and wait.helped
        _store(
            connection, after.id, values | {"waiting_since": since, "due_at": due_at(after, since, helped, now)}, wait
        )
        rows.write(connection)
        if has_ended:
            ratings.settle(connection, after, helped, now)

    return SideEffect(write, needs_lock=has_ended or rows.needs_lock)


def listed_seconds(table: Table) -> float:
    """How long a table stays in the lobby after someone waiting at it was last heard from."""
    return SLOW_LISTED_SECONDS if table.pace == "slow" else LISTED_SECONDS


def due_at(table: Table, waiting_since: float, helped: bool, now: float) -> float | None:
    allowed = pace.seconds_allowed(table, helped)
    times = [] if allowed is None else [waiting_since + allowed]
    if table.cpu_on_turn or table.timer:
        times.append(now + RESUME_SECONDS)
    return min(times, default=None)


def read_wait(connection: Connection, table_id: str) -> Wait | None:
    row = connection.execute(_READ, {"table": table_id}).first()
    return Wait(*row) if row else None


def mark_helped(connection: Connection, table_id: str) -> None:
    unfinished = table_states.update().filter_by(id=table_id, record=None)
    connection.execute(unfinished.values(helped=True))


def next_due(connection: Connection, limit: int) -> list[tuple[str, float]]:
    """The tables that are due soonest, each with its time."""
    query = (
        select(table_states.c.id, table_states.c.due_at)
        .where(table_states.c.due_at > 0)
        .order_by(table_states.c.due_at)
    )
    return [(table_id, at) for table_id, at in connection.execute(query.limit(limit))]


def move_due(connection: Connection, table_id: str, old: float, new: float | None) -> bool:
    """Returns False if another worker, or a change at the table, has moved it first."""
    return bool(
        connection.execute(table_states.update().filter_by(id=table_id, due_at=old).values(due_at=new)).rowcount
    )


def _store(connection: Connection, table_id: str, values: Mapping[str, object], known: Wait | None) -> None:
    # Only the writer of the table's next event gets here, so nobody else can be inserting the row.
    if known:
        connection.execute(_UPDATE, {"table": table_id, **values})
    else:
        connection.execute(table_states.insert(), {"id": table_id, "helped": False, **values})
