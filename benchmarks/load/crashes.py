"""Crashes servers under load, then checks the log against the replies that the clients got."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from allfives.storage.database import open_database
from allfives.storage.schema import events
from benchmarks.load.party import Party, RefusedError, Sent
from benchmarks.load.servers import Server
from benchmarks.load.wire import Http
from scripts.postgres import Postgres

_TABLES = [
    ("all-fives", ("open", "open")),
    ("social-42", ("open", "open", "open", "open")),
    ("all-fives", ("open", "cpu:easy")),
    ("texas-42", ("open", "open", "cpu:medium", "cpu:easy")),
    ("all-fives", ("open", "open", "cpu:medium", "cpu:easy")),
]
_STUCK_SECONDS = 120

# Returns once every table has made the given number of further plays.
PlayOn = Callable[[int], Awaitable[None]]


class Audit(NamedTuple):
    answered: int
    unanswered: int
    refused: int
    lost: int
    """Answered with success, and not in the log."""
    doubled: int
    """In the log or answered twice, or in the log although every request for it was refused."""

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {name}" for name, count in self._asdict().items())


async def kills(database: Path | str, times: int, tables: int) -> Audit:
    sent: list[Sent] = []
    async with Server.allfives(database) as server, load([server], tables, sent) as play_on:
        for _ in range(times):
            await play_on(2)
            await asyncio.sleep(random.uniform(0, 0.1))
            server.kill()
            await server.start()
    return audit(database, sent)


async def postgres_restarts(postgres: Postgres, times: int, tables: int) -> Audit:
    """Restart PostgreSQL and kill a worker in each round. Each table's players are spread over two workers."""
    sent: list[Sent] = []
    url = postgres.new_database()
    async with Server.allfives(url) as one, Server.allfives(url) as other, load([one, other], tables, sent) as play_on:
        for number in range(times):
            await play_on(3)
            await asyncio.to_thread(postgres.stop, crash=number % 2 == 0)
            await asyncio.to_thread(postgres.start)
            await play_on(3)
            victim = random.choice([one, other])
            victim.kill()
            await victim.start()
    return audit(url, sent)


def audit(database: Path | str, sent: Sequence[Sent]) -> Audit:
    asked = [((each.table, each.seat, *each.action.values()), each.status) for each in sent]
    answered = Counter(action for action, status in asked if status == 200)
    unanswered = {action for action, status in asked if status == "no answer"}
    stored = _stored_actions(database)
    return Audit(
        answered=answered.total(),
        unanswered=sum(status == "no answer" for _, status in asked),
        refused=sum(status not in (200, "no answer") for _, status in asked),
        lost=sum(action not in stored for action in answered),
        doubled=sum(
            # Saying "ready" again is harmless, so only a play must not be answered twice.
            count > 1 or (answered[action] > 1 and len(action) == 4) or not (answered[action] or action in unanswered)
            for action, count in stored.items()
        ),
    )


def _stored_actions(database: Path | str) -> Counter[tuple[object, ...]]:
    """Count people's stored actions: a play as (table, seat, seq, play), and a ready as (table, seat, hand)."""
    engine = open_database(database)
    with engine.connect() as connection:
        columns = events.c.stream, events.c.seq, events.c.kind, events.c.body
        rows = connection.execute(select(*columns).order_by(*columns[:2])).all()
    engine.dispose()
    stored: Counter[tuple[object, ...]] = Counter()
    hands: Counter[str] = Counter()
    people = set()
    for table, seq, kind, body in rows:
        event = json.loads(body)
        if kind == "sat":
            people.add((table, event["seat"]))
        elif kind == "dealt":
            hands[table] += 1
        elif kind == "readied":
            stored[table, event["seat"], hands[table] + 1] += 1
        elif kind in ("played", "made-move") and (table, event["seat"]) in people:
            stored[table, event["seat"], seq - 1, event["play"]] += 1
    return stored


@asynccontextmanager
async def load(
    servers: list[Server], tables: int, sent: list[Sent], profiles: Sequence[str] = ()
) -> AsyncIterator[PlayOn]:
    """Run tables at full speed, reconnecting after failures. On exit, check that each still plays and loads.

    With `profiles` the games are rated, and short, so that many end near a crash.
    """
    ports, plays = [server.port for server in servers], [0] * tables

    async def keep_playing(number: int) -> None:
        rules, seats = _TABLES[number % len(_TABLES)]
        if profiles:
            rules += " target=1" if "42" in rules else " target=10"
        with closing(Party(ports, seats, sent, rules, profiles)) as party:
            while True:
                try:
                    await party.connect()
                    while True:
                        await party.play()
                        plays[number] += 1
                except OSError:
                    await asyncio.sleep(0.1)
                except RefusedError as refusal:
                    if refusal.args[0] not in (409, 503):  # a repeated action is stale, and the database may be down
                        raise
                    await asyncio.sleep(0.1)

    async def play_on(more: int) -> None:
        wanted = [count + more for count in plays]
        async with asyncio.timeout(_STUCK_SECONDS):
            while any(count < goal for count, goal in zip(plays, wanted, strict=True)):
                await asyncio.sleep(0.01)

    async with asyncio.TaskGroup() as tasks:
        players = [tasks.create_task(keep_playing(number)) for number in range(tables)]
        yield play_on
        await play_on(2)
        for player in players:
            player.cancel()
    with closing(await Http.open(ports[0])) as link:
        for table in {each.table for each in sent}:
            status, reply = await link.ask(f"/api/tables/{table}")
            assert status == 200, reply
