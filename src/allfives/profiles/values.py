"""A profile's values: JSON that the page keeps in step between devices, such as results and progress."""

import json
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Row, func, select

from allfives.core.errors import InvalidError, NotNowError
from allfives.core.shapes import Shape
from allfives.storage.schema import profile_values, profiles

MAX_VALUES = 20_000
MAX_BYTES = 4 * 1024 * 1024


class Value(Shape):
    value: Any
    version: int


class Values(Shape):
    id: str
    version: int
    values: dict[str, Value]


class ValuesStored(Shape):
    id: str
    stored: dict[str, int]
    """By key, the new version."""
    refused: dict[str, Value]
    """What another device stored first."""


def read(connection: Connection, profile: str, since: int) -> Values:
    version = _version(connection, profile)  # first, so that what is written meanwhile is sent next time
    rows = connection.execute(select(profile_values).filter_by(profile=profile).where(profile_values.c.version > since))
    return {"id": profile, "version": version, "values": {row.key: _value(row) for row in rows}}


def write(connection: Connection, profile: str, values: Mapping[str, Value]) -> ValuesStored:
    query = select(profile_values).filter_by(profile=profile).where(profile_values.c.key.in_(values))
    known = {row.key: row for row in connection.execute(query)}
    version = _version(connection, profile) + 1
    reply: ValuesStored = {"id": profile, "stored": {}, "refused": {}}
    rows, growth = [], 0
    for key, value in values.items():
        body, old = _body(value["value"]), known.get(key)
        if old and old.body == body:  # so a request that is sent again is not refused
            reply["stored"][key] = old.version
        elif old and old.version != value["version"]:
            reply["refused"][key] = _value(old)
        else:
            rows.append({"profile": profile, "key": key, "version": version, "body": body})
            reply["stored"][key] = version
            growth += len(body) - len(old.body) if old else len(key) + len(body)
    if rows:
        replaced = profile_values.c.key.in_([row["key"] for row in rows])
        connection.execute(profile_values.delete().filter_by(profile=profile).where(replaced))
        connection.execute(profile_values.insert(), rows)
        connection.execute(profiles.update().filter_by(id=profile).values(values_version=version))
    if growth > 0:
        _check_room(connection, profile)
    return reply


def _check_room(connection: Connection, profile: str) -> None:
    size = func.sum(func.length(profile_values.c.key) + func.length(profile_values.c.body))
    count, total = connection.execute(select(func.count(), size).where(profile_values.c.profile == profile)).one()
    if count > MAX_VALUES or total > MAX_BYTES:
        raise NotNowError("profile_full", f"A profile holds {MAX_VALUES:,} values and {MAX_BYTES >> 20} MB of them.")


def _version(connection: Connection, profile: str) -> int:
    return connection.scalar(select(profiles.c.values_version).filter_by(id=profile)) or 0


def _body(value: object) -> str:
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False)
    except (ValueError, RecursionError):
        raise InvalidError("bad_request", "A value cannot hold NaN or infinity, or be nested that deeply.") from None


def _value(row: Row[Any]) -> Value:
    return {"value": json.loads(row.body), "version": row.version}
