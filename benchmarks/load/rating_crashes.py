"""Kills servers while a few profiles play many rated games, then checks each rating against the tables' events."""

import asyncio
import json
import random
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from allfives.core.entries import Entry
from allfives.ratings.model import NEW, shown
from allfives.storage.database import open_database
from allfives.storage.schema import events, rating_changes, ratings
from allfives.tables.events import decode, decode_first
from allfives.tables.table import Table
from benchmarks.load.crashes import load
from benchmarks.load.servers import Server
from benchmarks.load.wire import Http

_PROFILES = 8  # few, so that each is in several games that end at once


class Audit(NamedTuple):
    games: int
    ratings: int
    lost: int
    """A person's finished game that did not change their rating, or whose change a later one wrote over."""
    doubled: int
    """A change beyond one for each of a person's finished games."""

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {name}" for name, count in self._asdict().items())


async def kills(database: Path | str, times: int, tables: int, workers: int) -> Audit:
    async with AsyncExitStack() as running:
        servers = [await running.enter_async_context(Server.allfives(database)) for _ in range(workers)]
        with closing(await Http.open(servers[0].port)) as link:
            profiles = [
                json.loads((await link.ask("/api/profiles", {"name": "Ann"}))[1])["token"] for _ in range(_PROFILES)
            ]
        async with load(servers, tables, [], profiles) as play_on:
            await play_on(20)  # so that some games end, however few the kills
            for _ in range(times):
                await play_on(2)
                await asyncio.sleep(random.uniform(0, 0.1))
                victim = random.choice(servers)
                victim.kill()
                await victim.start()
    return audit(database)


def audit(database: Path | str) -> Audit:
    engine = open_database(database)
    with engine.connect() as connection:
        entries = defaultdict(list)
        for row in connection.execute(select(events).order_by(events.c.stream, events.c.seq)):
            entries[row.stream].append(Entry(row.kind, row.version, row.body))
        changes = connection.execute(select(rating_changes)).all()
        standings = {(row.profile, row.game): row for row in connection.execute(select(ratings))}
    engine.dispose()
    over = [table for table in (_replay(*each) for each in entries.items()) if table.phase == "over"]
    played = {(table.seats[seat].profile, table.game.name, table.id) for table in over for seat in table.people}
    counted = {(row.profile, row.game, row.table_id) for row in changes}
    games, moved = Counter((profile, game) for profile, game, _ in played), Counter[tuple[str, str]]()
    for row in changes:
        moved[row.profile, row.game] += row.change
    return Audit(
        games=len(over),
        ratings=len(played),
        lost=len(played - counted)
        + sum(max(0, count - (standings[key].games if key in standings else 0)) for key, count in games.items())
        + sum(
            shown(NEW._replace(mu=row.mu))["rating"] != shown(NEW)["rating"] + moved[key]
            for key, row in standings.items()
        ),
        doubled=len(counted - played) + sum(max(0, row.games - games[key]) for key, row in standings.items()),
    )


def _replay(table_id: str, entries: list[Entry]) -> Table:
    table = Table.new(table_id, decode_first(entries[0]))
    return table.after(decode(table.game, entry) for entry in entries[1:])
