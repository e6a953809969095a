"""Measures whether a long history, many stored tables or many slow games cost a server anything."""

import asyncio
import json
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from allfives.hosting.tables.host import SLOW_IDLE_SECONDS
from benchmarks.load.servers import Server
from benchmarks.load.wire import Http

_AT_ONCE = 16
_FEW_GAMES, _FEW_TABLES, _WAITING = 10, 100, 10
_HOME = "?unfinished=true"


async def history(folder: Path, seconds: float, games: int) -> None:
    """Of each profile's games, a tenth are slow and unfinished, and the rest are rated."""
    async with Server.allfives(folder / "history.db") as server:
        with closing(await Http.open(server.port)) as link:
            few, many, rival = [await _ask(link, "/api/profiles", {"name": "Ann"}) for _ in range(3)]
        for profile, count in ((few, _FEW_GAMES), (many, games)):

            async def play(
                link: Http, number: int, tokens: tuple[str, str] = (profile["token"], rival["token"])
            ) -> None:
                table = await _table(link, tokens, pace="slow")
                if number % 10:
                    seq = (await _ask(link, table))["seq"]
                    await _ask(link, f"{table}/actions", {"seq": seq, "resign": True}, tokens[number % 2])

            await _many(server, count, play)
        await asyncio.sleep(2 * SLOW_IDLE_SECONDS)
        for what, query in (("Home's request", _HOME), ("the first page of all games", "")):
            asks = [(server, f"/api/profiles/{each['id']}{query}", each["token"]) for each in (few, many)]
            _report(f"{what}, with {_FEW_GAMES} games and {games:,}", await _medians(asks, seconds / 2))


async def lobby(folder: Path, seconds: float, tables: int) -> None:
    """Every stored table was listed once. Half of them still have an open seat, and nobody waiting."""
    paths = {count: folder / f"lobby-{count}.db" for count in (_FEW_TABLES, tables)}
    for count, path in paths.items():
        async with Server.allfives(path) as server:
            await _many(server, 2, lambda link, number: _table(link, [None] * (1 + number), listed=True))
        _copy_tables(path, count - _WAITING)
    async with Server.allfives(paths[_FEW_TABLES]) as few, Server.allfives(paths[tables]) as many:
        for server in (few, many):
            await _many(server, _WAITING, lambda link, _: _table(link, [None], listed=True, pace="slow"))
            with closing(await Http.open(server.port)) as link:
                assert len((await _ask(link, "/api/lobby"))["tables"]) == _WAITING
        medians = await _medians([(server, "/api/lobby", None) for server in (few, many)], seconds)
    _report(f"the lobby, with {_FEW_TABLES} stored tables and {tables:,}", medians)


async def slow(folder: Path, games: int) -> None:
    async def add(server: Server, count: int) -> int:
        async def start(link: Http, _: int) -> None:
            await _table(
                link, [(await _ask(link, "/api/profiles", {"name": "Ann"}))["token"] for _ in range(2)], pace="slow"
            )

        await _many(server, count, start)
        await asyncio.sleep(3 * SLOW_IDLE_SECONDS)
        return server.kilobytes()

    async with Server.allfives(folder / "slow.db") as server:
        empty = await add(server, 0)
        warm = games // 5  # long enough for the allocator and SQLite's caches to reach their working size
        before, after = await add(server, warm), await add(server, games)
        server.kill()
        await server.start()
        restarted = await add(server, 0)
    print(f"{before / 1024:.1f} MB after {warm:,} slow games, and {after / 1024:.1f} MB after {games:,} more")
    print(f"started on those games: {restarted / 1024:.1f} MB; on an empty database: {empty / 1024:.1f} MB")


async def _ask(link: Http, path: str, body: object = None, token: str | None = None) -> Any:
    status, reply = await link.ask(path, body, token)
    assert status == 200, reply
    return json.loads(reply)


async def _table(link: Http, profiles: Any, **settings: object) -> str:
    """The path of a new table for two, where someone sits down for each profile's token, or for each None."""
    table = f"/api/tables/{(await _ask(link, '/api/tables', {'seats': ['open', 'open'], **settings}))['id']}"
    for profile in profiles:
        await _ask(link, f"{table}/seats", {"name": "Ann", "profile": profile})
    return table


async def _many(server: Server, count: int, work: Callable[[Http, int], Awaitable[object]]) -> None:
    numbers = iter(range(count))

    async def some() -> None:
        with closing(await Http.open(server.port)) as link:
            for number in numbers:
                await work(link, number)

    await asyncio.gather(*(some() for _ in range(_AT_ONCE)))


def _copy_tables(path: Path, count: int) -> None:
    """Copy the database's two tables under new ids, until it has this many."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE table_states SET listed_until = listed_until - 3600")
        numbers = (
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count // 2 - 1})"
        )
        for table, key in (("events", "stream"), ("table_states", "id")):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = [f"substr({key}, 1, 8) || printf('%08d', n)" if each == key else each for each in columns]
            database.execute(f"{numbers} INSERT INTO {table} SELECT {', '.join(values)} FROM {table}, copies")
        assert database.execute("SELECT count(*) FROM table_states").fetchone() == (count,)


async def _medians(asks: list[tuple[Server, str, str | None]], seconds: float) -> list[float]:
    """Each request's median time. They take turns, so that a busy moment slows them alike."""
    links, times = [await Http.open(server.port) for server, *_ in asks], [[] for _ in asks]
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        for link, (_, path, token), taken in zip(links, asks, times, strict=True):
            start = time.perf_counter()
            status, reply = await link.ask(path, None, token)
            taken.append(time.perf_counter() - start)
            assert status == 200, reply
    for link in links:
        link.close()
    return [statistics.median(each) for each in times]


def _report(what: str, medians: list[float]) -> None:
    few, many = medians
    print(f"{what}: {1000 * few:.2f} ms and {1000 * many:.2f} ms, which is {many / few:.2f}× (target: 1.5×)")
