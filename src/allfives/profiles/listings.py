"""The lobby's rows: the listed tables at which someone waits, and the table that it last made for some rules."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from allfives.profiles.briefs import Brief, GameBrief
from allfives.storage import transactions
from allfives.storage.rows import put
from allfives.storage.schema import lobby_tables, table_states

_states = table_states.c
# Those that lapse soonest come first, so slow tables never crowd out people who are waiting now.
_LISTED = (
    select(_states.waiting_since, _states.id, _states.changed_at, _states.summary)
    .where(_states.listed_until > bindparam("now"))
    .order_by(_states.listed_until)
    .limit(bindparam("limit"))
)


class Listing(NamedTuple):
    made_at: float
    id: str
    changed_at: float
    game: GameBrief


def listed(connection: Connection, now: float, limit: int) -> list[Listing]:
    """Oldest first."""
    rows = sorted(map(tuple, connection.execute(_LISTED, {"now": now, "limit": limit})))
    briefs: list[Brief] = [json.loads(summary) for *_, summary in rows]
    return [Listing(row[0], row[1], row[2], brief["game"]) for row, brief in zip(rows, briefs, strict=True)]


def renew(connection: Connection, times: dict[str, float]) -> None:
    """Keep each table listed until its time, unless it has filled or emptied meanwhile."""
    for table_id, until in sorted(times.items()):
        lapsing = table_states.update().filter_by(id=table_id).where(_states.listed_until < until)
        connection.execute(lapsing.values(listed_until=until))


def changed_at(connection: Connection, table_id: str) -> float:
    return connection.scalar(select(_states.changed_at).filter_by(id=table_id)) or 0.0


def pool_table(connection: Connection, pool: str) -> str | None:
    table_id: str | None = connection.scalar(select(lobby_tables.c.table_id).filter_by(pool=pool))
    return table_id


def replace_pool_table(connection: Connection, pool: str, old: str | None, new: str) -> str:
    """Returns the pool's table, which is another's if they replaced `old` first."""
    transactions.lock(connection)
    if (current := pool_table(connection, pool)) not in (old, None):
        return str(current)
    put(connection, lobby_tables, {"pool": pool}, table_id=new)
    return new
