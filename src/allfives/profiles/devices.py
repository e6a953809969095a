"""The devices of a profile. Each has a token of its own, of which only the digest is stored."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, or_, select

from allfives.core import tokens
from allfives.core.errors import NotNowError
from allfives.core.shapes import Shape
from allfives.profiles.accounts import is_part_of, no_profile
from allfives.storage.schema import devices, link_codes, profiles, push_subscriptions
from allfives.tables.profile_seats import Member

MAX_DEVICES = 50
SEEN_SECONDS = 3600  # `seen_at` is written no more often than this

_IDENTIFY = (
    select(
        devices.c.id.label("device"),
        devices.c.seen_at,
        profiles.c.id,
        profiles.c.name,
        profiles.c.face,
        profiles.c.generation,
        profiles.c.merged_into,
    )
    .join(profiles, or_(profiles.c.id == devices.c.profile, profiles.c.merged_into == devices.c.profile))
    .where(devices.c.digest == bindparam("digest"))
)


class Identity(NamedTuple):
    """Whose a token is."""

    member: Member
    name: str
    device: str
    seen_at: float


class Device(Shape):
    id: str
    label: str
    made_at: float
    seen_at: float
    is_this: bool


class Devices(Shape):
    devices: list[Device]
    phrase_made_at: float | None
    """Null if the profile has no recovery phrase."""


def identify(connection: Connection, token: str) -> Identity:
    rows = connection.execute(_IDENTIFY, {"digest": tokens.digest(token)}).all()
    own = next((row for row in rows if row.merged_into is None), None)
    if own is None:
        raise no_profile()
    member = Member(own.id, frozenset(row.id for row in rows), own.face, own.generation)
    return Identity(member, own.name, own.device, own.seen_at)


def add(connection: Connection, profile: str, label: str, now: float) -> str:
    """Returns the new device's token."""
    if (connection.scalar(select(func.count()).where(devices.c.profile == profile)) or 0) >= MAX_DEVICES:
        raise NotNowError("too_many_devices", f"A profile may have {MAX_DEVICES} devices. Cut one off first.")
    token = tokens.PROFILE_PREFIX + tokens.new_token()
    row = {"digest": tokens.digest(token), "id": tokens.new_id(), "profile": profile, "label": label}
    connection.execute(devices.insert().values(**row, made_at=now, seen_at=now))
    return token


def mark_seen(connection: Connection, profile: str, device: str, now: float) -> None:
    connection.execute(devices.update().filter_by(profile=profile, id=device).values(seen_at=now))


def listed(connection: Connection, profile: str, asker: str) -> Devices:
    rows = connection.execute(select(devices).filter_by(profile=profile).order_by(devices.c.made_at))
    phrases = select(func.max(profiles.c.phrase_made_at)).where(
        is_part_of(profile), profiles.c.phrase_digest.is_not(None)
    )
    return {
        "devices": [
            {
                "id": row.id,
                "label": row.label,
                "made_at": row.made_at,
                "seen_at": row.seen_at,
                "is_this": row.id == asker,
            }
            for row in rows
        ],
        "phrase_made_at": connection.scalar(phrases),
    }


def remove(connection: Connection, profile: str, device: str, *, is_trusted: bool) -> None:
    """Unless the device `is_trusted`, any code or phrase that it may know stops working, and the generation rises."""
    connection.execute(push_subscriptions.delete().filter_by(profile=profile, device=device))
    if connection.execute(devices.delete().filter_by(profile=profile, id=device)).rowcount and not is_trusted:
        connection.execute(link_codes.delete().filter_by(profile=profile))
        is_orphaned = profiles.c.phrase_device.not_in(select(devices.c.id).filter_by(profile=profile))
        connection.execute(profiles.update().where(is_part_of(profile), is_orphaned).values(phrase_digest=None))
        connection.execute(profiles.update().filter_by(id=profile).values(generation=profiles.c.generation + 1))
