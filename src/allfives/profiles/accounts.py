"""Making, changing and deleting a profile, and finding the one that an id now stands for."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, Connection, func, or_, select

from allfives.core import tokens
from allfives.core.errors import TokenError, refusing
from allfives.core.names import new_name
from allfives.storage import schema
from allfives.storage.schema import profiles
from allfives.tables.profile_seats import Member

OWNED = (
    schema.devices,
    schema.link_codes,
    schema.profile_values,
    schema.profile_cards,
    schema.profile_games,
    schema.profile_records,
    schema.ratings,
    schema.rating_changes,
    schema.push_subscriptions,
)
"""Every table with a `profile` column. It always holds a current id, never one that was merged away."""


def make(connection: Connection, name: str, face: str | None, now: float) -> str:
    row = {"id": tokens.new_id(), "name": _checked(name), "face": face}
    connection.execute(profiles.insert().values(**row, made_at=now, generation=0, values_version=0))
    return str(row["id"])


def change(connection: Connection, profile: str, changes: Mapping[str, str | None]) -> tuple[str, str | None]:
    """`changes` has a `name`, a `face` or both. Returns them as they then are."""
    if (name := changes.get("name")) is not None:
        changes = {**changes, "name": _checked(name)}
    if changes:
        connection.execute(profiles.update().filter_by(id=profile).values(changes))
    row = connection.execute(select(profiles).filter_by(id=profile)).one()
    return row.name, row.face


def delete(connection: Connection, profile: str) -> None:
    """Its tables and scorecards stay, since they are other people's too."""
    for table in OWNED:
        connection.execute(table.delete().filter_by(profile=profile))
    connection.execute(profiles.delete().where(is_part_of(profile)))


def current_ids(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    """For each id, that of the profile which it is now part of. A deleted one is left out."""
    query = select(profiles.c.id, func.coalesce(profiles.c.merged_into, profiles.c.id)).where(profiles.c.id.in_(ids))
    return {row[0]: row[1] for row in connection.execute(query)} if ids else {}


def current_id(connection: Connection, profile: str) -> str:
    """For a write, since another request may have merged or deleted the profile after its token was checked."""
    if not (found := current_ids(connection, [profile])):
        raise no_profile()
    return found[profile]


def members(connection: Connection, ids: Collection[str]) -> list[Member]:
    """The profiles that these ids are now part of."""
    current = set(current_ids(connection, ids).values())
    query = select(profiles).where(or_(profiles.c.id.in_(current), profiles.c.merged_into.in_(current)))
    rows = connection.execute(query).all()
    return [
        Member(
            row.id,
            frozenset(each.id for each in rows if row.id in (each.id, each.merged_into)),
            row.face,
            row.generation,
        )
        for row in rows
        if row.merged_into is None
    ]


def is_part_of(profile: str) -> ColumnElement[bool]:
    """Picks a profile's row, and those of any that were merged into it."""
    return or_(profiles.c.id == profile, profiles.c.merged_into == profile)


def no_profile() -> TokenError:
    return TokenError(
        "wrong_token", "That token opens no profile. Its profile may have been deleted, or its device cut off."
    )


def _checked(name: str) -> str:
    with refusing("bad_name"):
        return new_name(name)
