"""The games that a profile played with no server. Each is kept as its record."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from allfives import games
from allfives.core.errors import InvalidError, NotFoundError, NotNowError, refusing
from allfives.profiles import briefs
from allfives.storage.schema import profile_games, profile_records

MAX_RECORDS = 5000


class Checked(NamedTuple):
    seat: int
    summary: str
    record: str


def check(text: str, seat: int) -> Checked:
    """It replays the game, so run it off the event loop."""
    with refusing("bad_record"):
        record = games.read_record(text)
        text = games.write_record(record)
    if not record.hands or record.hands[-1].game_winner is None:
        raise InvalidError("bad_record", "That game is not over.")
    if seat not in range(record.rules.players):
        raise InvalidError("no_such_seat", f"The seats in that game are 0 to {record.rules.players - 1}.")
    return Checked(seat, json.dumps(briefs.of_record(record, seat), separators=(",", ":")), text)


def add(connection: Connection, profile: str, table_id: str, checked: Checked, joined_at: float) -> None:
    """If the profile has a game with this id, that stays as it is."""
    key = {"profile": profile, "table_id": table_id}
    if connection.execute(select(profile_games.c.seat).filter_by(**key)).first():
        return
    if (connection.scalar(select(func.count()).where(profile_records.c.profile == profile)) or 0) >= MAX_RECORDS:
        raise NotNowError("profile_full", f"A profile holds {MAX_RECORDS:,} games that were played with no server.")
    connection.execute(profile_records.insert().values(**key, summary=checked.summary, record=checked.record))
    row = {"seat": checked.seat, "joined_at": joined_at, "is_over": True, "is_waiting": False}
    connection.execute(profile_games.insert().values(key | row))


def read(connection: Connection, profile: str, table_id: str) -> str:
    record = connection.scalar(select(profile_records.c.record).filter_by(profile=profile, table_id=table_id))
    if record is None:
        raise NotFoundError("no_such_table", "This profile has no such game.")
    return str(record)
