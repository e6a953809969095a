"""A profile's games: a page at a time, and the record against each opponent."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from pydantic_core import from_json
from sqlalchemy import Connection, Row, Select, and_, func, select, tuple_

from allfives.core.errors import InvalidError
from allfives.core.names import name_key
from allfives.core.shapes import Shape
from allfives.profiles.accounts import current_ids
from allfives.profiles.briefs import Brief, GameBrief, Result
from allfives.storage.schema import profile_games, profile_records, rating_changes, table_states
from allfives.tables.profile_seats import Member

PAGE, MAX_PAGE = 20, 100
MAX_WAITING = 99
MAX_OPPONENTS = 200

_CURSOR = re.compile(r"([0-9]{1,12}(?:\.[0-9]{1,20})?)~([\w-]{1,40})", re.ASCII)
_own = profile_games.c
_GAMES = (
    select(
        _own.table_id,
        _own.seat,
        _own.joined_at,
        func.coalesce(table_states.c.summary, profile_records.c.summary).label("summary"),
        func.coalesce(table_states.c.changed_at, _own.joined_at).label("changed_at"),
        rating_changes.c.change,
    )
    .outerjoin(table_states, table_states.c.id == _own.table_id)
    .outerjoin(
        profile_records, and_(profile_records.c.profile == _own.profile, profile_records.c.table_id == _own.table_id)
    )
    .outerjoin(
        rating_changes, and_(rating_changes.c.profile == _own.profile, rating_changes.c.table_id == _own.table_id)
    )
    .order_by(_own.joined_at.desc(), _own.table_id.desc())
)


class ProfileGame(GameBrief):
    table: str
    seat: int
    held: bool
    """Whether the profile's tokens open that seat."""
    your_turn: bool
    result: Result | None
    """Null until it is over, and for a win in which a stand-in made most of the plays."""
    rating_change: int | None
    joined_at: float
    changed_at: float


class Opponent(Shape):
    name: str
    face: str | None
    kind: Literal["person", "cpu", "bot"]
    game: str
    won: int
    lost: int
    last_at: float


def page(
    connection: Connection, member: Member, limit: int, before: str | None, unfinished: bool
) -> tuple[list[ProfileGame], str | None]:
    """Newest first, with the cursor of the next page if there is one."""
    query = _games_of(member)
    if unfinished:
        query = query.where(_own.is_over == False)  # noqa: E712, as SQLite uses no index for NOT or IS
    if before is not None:
        if not (cursor := _CURSOR.fullmatch(before)):
            raise InvalidError("bad_request", '"before" is the "next" of an earlier page.')
        query = query.where(tuple_(_own.joined_at, _own.table_id) < (float(cursor[1]), cursor[2]))
    rows = connection.execute(query.limit(limit + 1)).all()
    last = rows[limit - 1] if len(rows) > limit else None
    return [_game(row, member) for row in rows[:limit]], f"{last.joined_at!r}~{last.table_id}" if last else None


def one(connection: Connection, member: Member, table_id: str) -> ProfileGame:
    return _game(connection.execute(_games_of(member).where(_own.table_id == table_id)).one(), member)


def with_records(connection: Connection, member: Member) -> Iterator[tuple[ProfileGame, str | None]]:
    """Every game, with its record if it is over."""
    record = func.coalesce(table_states.c.record, profile_records.c.record).label("record")
    return ((_game(row, member), row.record) for row in connection.execute(_games_of(member).add_columns(record)))


def waiting(connection: Connection, profile: str) -> list[str]:
    query = select(_own.table_id).filter_by(profile=profile, is_waiting=True).order_by(_own.joined_at.desc())
    return list(connection.scalars(query.limit(MAX_WAITING)))


def unfinished(connection: Connection, profile: str) -> list[str]:
    return list(connection.scalars(select(_own.table_id).filter_by(profile=profile, is_over=False)))


def set_joined(connection: Connection, profile: str, table_id: str, joined_at: float) -> None:
    """Put a game that is taken in where it belongs in the order."""
    later = profile_games.update().filter_by(profile=profile, table_id=table_id).where(_own.joined_at > joined_at)
    connection.execute(later.values(joined_at=joined_at))


def opponents(connection: Connection, member: Member) -> list[Opponent]:
    """Most played first. A person is known by their profile, or without one by their name."""
    rows = connection.execute(_games_of(member).where(_own.is_over == True))  # noqa: E712
    met = [(key, each) for row in rows for key, each in _met_in(row, member)]
    current = current_ids(connection, {key for key, _ in met if " " not in key})
    found: dict[tuple[str, str], Opponent] = {}
    for key, each in met:
        if (known := found.setdefault((current.get(key, key), each["game"]), each)) is not each:
            known["won"] += each["won"]
            known["lost"] += each["lost"]
    return sorted(found.values(), key=lambda each: -each["won"] - each["lost"])[:MAX_OPPONENTS]


def _met_in(row: Row[Any], member: Member) -> list[tuple[str, Opponent]]:
    """One game's opponents, each once. With more sides, a third's win is no result between the two who lost."""
    brief: Brief = from_json(row.summary)
    game, result = brief["game"], brief["results"][row.seat]
    own, met = game["seats"][row.seat], dict[str, Opponent]()
    if game["practice"] or result is None:
        return []
    for seat, owner in zip(game["seats"], brief["owners"], strict=True):
        has_won = result == "won" or (seat["resigned"] and not own["resigned"])
        has_lost = not (has_won or seat["resigned"]) and (seat["side"] == game["winner"] or own["resigned"])
        if seat["side"] != own["side"] and owner not in member.ids and (has_won or has_lost):
            kind: Literal["person", "cpu", "bot"] = "cpu" if seat["level"] else "bot" if seat["bot"] else "person"
            name = f"CPU ({seat['level']})" if seat["level"] else seat["name"] or ""
            met[owner or f"{kind} {name_key(name)}"] = {
                "name": name,
                "face": seat["face"],
                "kind": kind,
                "game": game["game"],
                "won": int(has_won),
                "lost": int(has_lost),
                "last_at": row.changed_at,
            }
    return list(met.items())


def _games_of(member: Member) -> Select[Any]:
    return _GAMES.where(_own.profile == member.id)


def _game(row: Row[Any], member: Member) -> ProfileGame:
    brief: Brief = from_json(row.summary)
    held = [seat for seat, holder in enumerate(brief["holders"]) if holder in member.ids]
    return {
        "table": row.table_id,
        **brief["game"],
        "seat": row.seat,
        "held": bool(held),
        "your_turn": bool(held) and held[0] in brief["game"]["waiting_for"],
        "result": brief["results"][row.seat],
        "rating_change": row.change,
        "joined_at": row.joined_at,
        "changed_at": row.changed_at,
    }
