"""Keeps each profile's list of games in step with a table: who is in it, whose turn it is, and whom to notify."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from allfives.profiles.accounts import current_ids
from allfives.storage.schema import profile_games, profiles
from allfives.tables import pace
from allfives.tables.table import Table

NOTIFY_SECONDS = 5.0  # someone who is at the table and moves within this time gets no message

_CURRENT_ID = select(func.coalesce(profiles.c.merged_into, profiles.c.id)).where(profiles.c.id == bindparam("member"))
_UPDATE = profile_games.update().where(
    profile_games.c.profile == _CURRENT_ID.scalar_subquery(), profile_games.c.table_id == bindparam("table")
)


class _Row(NamedTuple):
    seat: int
    is_over: bool
    is_waiting: bool


class Changes(NamedTuple):
    table_id: str
    now: float
    joined: Mapping[str, _Row]
    left: frozenset[str]
    changed: list[dict[str, object]]
    is_over: bool

    @property
    def needs_lock(self) -> bool:
        return bool(self.joined or self.left)

    def write(self, connection: Connection) -> None:
        here = profile_games.c.table_id == self.table_id
        current = current_ids(connection, [*self.joined, *self.left])
        if left := [current[each] for each in self.left if each in current]:
            connection.execute(profile_games.delete().where(here, profile_games.c.profile.in_(left)))
        if self.joined:
            known = set(connection.scalars(select(profile_games.c.profile).where(here)))
            for profile, row in {current[old]: row for old, row in self.joined.items() if old in current}.items():
                if profile not in known:
                    values = {"profile": profile, "table_id": self.table_id, "joined_at": self.now, **row._asdict()}
                    connection.execute(profile_games.insert(), values)
        if self.changed:
            connection.execute(_UPDATE, self.changed)
        if self.is_over:  # also for a profile whose seat has gone to someone else
            connection.execute(profile_games.update().where(here).values(is_over=True))


def changes(before: Table | None, after: Table, now: float) -> Changes:
    old, new = _rows(before) if before else {}, _rows(after)
    # Once dealt, a game stays in the history of a profile that no longer has its seat.
    gone = {profile: row._replace(is_waiting=False) for profile, row in old.items() if profile not in new}
    left = frozenset(gone if after.phase == "waiting" else ())
    changed: list[dict[str, object]] = []
    for profile, row in (gone | new).items():
        if row != old.get(profile) and profile not in left:
            notify_at = now + NOTIFY_SECONDS if before and _is_news(before, after, row) else None
            changed.append({"member": profile, "table": after.id, "notify_at": notify_at, **row._asdict()})
    joined = {profile: row for profile, row in new.items() if profile not in old}
    return Changes(after.id, now, joined, left, changed, after.phase == "over")


def _rows(table: Table) -> dict[str, _Row]:
    """By profile. One that has several seats is known by its first."""
    is_awaited = len(table.people) > 1 or table.pace == "slow"  # a CPU does not mind waiting
    asked = [seat for seat in table.people if (offer := table.offer_to(seat)) and offer.seat != seat]
    awaited = [*pace.waiting_for(table), *asked] if is_awaited and table.phase != "over" else []
    waiting = {table.seats[seat].profile for seat in awaited}
    return {
        profile: _Row(seat, table.phase == "over", profile in waiting)
        for seat in reversed(table.people)
        for profile in (table.seats[seat].dealt_profile, table.seats[seat].profile)
        if profile
    }


def _is_news(before: Table, after: Table, row: _Row) -> bool:
    """Whether to send a message: in a slow game between people, of a turn, or of an end that another brought about."""
    if after.pace != "slow" or len(after.people) < 2 or before.phase == "over":
        return False
    if not row.is_over:
        return row.is_waiting
    if after.ended_by:
        return after.ended_by == "abandoned" or not after.seats[row.seat].resigned_in
    return row.seat != before.state.turn
