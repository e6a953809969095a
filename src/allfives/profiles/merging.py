"""Making two profiles into one."""

from sqlalchemy import Connection, select

from allfives.profiles import accounts, ratings
from allfives.storage import schema
from allfives.storage.schema import profile_values, profiles

_KEYS = {
    schema.profile_values: "key",
    schema.profile_cards: "card",
    schema.profile_games: "table_id",
    schema.profile_records: "table_id",
}
"""The tables in which both profiles may have the same thing, with the column that names it."""


def merge(connection: Connection, profile: str, other: str) -> None:
    """All that `other` holds goes to `profile`, whose own stays where both have the same thing."""
    if other == profile:
        return
    own, theirs = (connection.execute(select(profiles).filter_by(id=each)).one() for each in (profile, other))
    version = max(own.values_version, theirs.values_version) + 1
    connection.execute(profile_values.update().filter_by(profile=other).values(version=version))
    ratings.replay(connection, profile, other)
    for table in accounts.OWNED:
        if key := _KEYS.get(table):
            kept = table.alias()
            doubled = table.c[key].in_(select(kept.c[key]).where(kept.c.profile == profile))
            connection.execute(table.delete().filter_by(profile=other).where(doubled))
        connection.execute(table.update().filter_by(profile=other).values(profile=profile))
    connection.execute(profiles.update().where(accounts.is_part_of(other)).values(merged_into=profile))
    connection.execute(
        profiles.update()
        .filter_by(id=profile)
        .values(
            face=own.face or theirs.face,
            generation=max(own.generation, theirs.generation),
            values_version=version,
        )
    )
