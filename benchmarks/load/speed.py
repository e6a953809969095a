"""Measures plays a second. The servers compared alternate in short rounds, so that noise affects them equally."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from allfives.storage.database import open_database
from benchmarks.load.party import Party
from benchmarks.load.servers import Server
from benchmarks.load.wire import Http

CLIENTS = 64
ROUNDS = 5
FEW_GAMES = 100


@dataclass
class Runner:
    server: Server
    clients: Sequence[Callable[[], Awaitable[object]]]
    done: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0

    @property
    def rate(self) -> float:
        return self.done / self.seconds

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / self.done

    def __str__(self) -> str:
        return f"{self.rate:,.0f} a second, with {self.cpu_ms:.2f} ms of the server's CPU for each"

    async def run(self, seconds: float) -> None:
        async def flat_out(client: Callable[[], Awaitable[object]]) -> None:
            while time.perf_counter() - start < seconds:
                await client()
                self.done += 1

        start, cpu_before = time.perf_counter(), self.server.cpu_seconds()
        await asyncio.gather(*map(flat_out, self.clients))
        self.seconds += time.perf_counter() - start
        self.cpu_seconds += self.server.cpu_seconds() - cpu_before


async def plays(folder: Path, seconds: float) -> None:
    async with (
        Server.allfives(folder / "plays.db") as server,
        Server("-m", "benchmarks.load.bare", folder / "bare.db") as bare,
    ):
        links, action = [await Http.open(bare.port) for _ in range(CLIENTS)], {"seq": 12, "play": "6-3 on 6-6"}

        async def commit(link: Http, route: str) -> None:
            assert (await link.ask(route, action))[0] == 200

        ours = await _players(server, CLIENTS)
        routes = {route: Runner(bare, [partial(commit, link, route) for link in links]) for route in _BARE_ROUTES}
        await _take_turns([ours, *routes.values()], seconds)
    print(f"plays at {CLIENTS} tables, each sent on to two sockets: {ours}")
    for route, runner in routes.items():
        print(f"bare commits, {_BARE_ROUTES[route]}: {runner}; ratio {ours.rate / runner.rate:.2f}")
    print("target: a ratio of 0.5; goal 0.8")


async def games(folder: Path, seconds: float) -> None:
    """Every seat is a person with a socket, so a move costs a view for each."""
    async with Server.allfives(folder / "games.db") as server:
        runners = {
            "texas-42": await _players(server, CLIENTS // 4, "texas-42", 4),
            "all-fives for four": await _players(server, CLIENTS // 4, "all-fives teams=yes", 4),
            "all-fives for two": await _players(server, CLIENTS // 4),
        }
        await _take_turns([*runners.values()], seconds)
    for name, runner in runners.items():
        print(f"{name}: {runner}; texas-42 takes {runners['texas-42'].cpu_ms / runner.cpu_ms:.2f} times that")
    print("target: at most 1.2")


async def stored(folder: Path, seconds: float, games: int) -> None:
    async with Server.allfives(folder / "few.db") as few:
        await asyncio.gather(*(_play_a_game(few) for _ in range(FEW_GAMES)))
    events = _copy_games(folder / "few.db", folder / "many.db", games)
    print(f"{games:,} games: {events:,} events in {(folder / 'many.db').stat().st_size / 1e6:,.0f} MB")
    async with Server.allfives(folder / "few.db") as few, Server.allfives(folder / "many.db") as many:
        # One table at a time, so that each play pays for a commit of its own.
        runners = {FEW_GAMES: await _players(few, 1), games: await _players(many, 1)}
        await _take_turns([*runners.values()], seconds, rounds=4 * ROUNDS)
    for count, runner in runners.items():
        print(f"a play with {count:,} stored games: {1000 / runner.rate:.2f} ms; {runner}")
    print(f"ratio: {runners[FEW_GAMES].rate / runners[games].rate:.2f} (target: at most 1.2)")


_BARE_ROUTES = {"/threaded": "on a thread", "/blocking": "on the event loop"}


async def _players(server: Server, tables: int, rules: str = "all-fives", seats: int = 2) -> Runner:
    parties = [Party([server.port], ["open"] * seats, rules=rules) for _ in range(tables)]
    await asyncio.gather(*(party.connect() for party in parties))
    return Runner(server, [party.play for party in parties])


async def _take_turns(runners: list[Runner], seconds: float, rounds: int = ROUNDS) -> None:
    for runner in runners:
        await Runner(runner.server, runner.clients).run(0.5)  # to warm up
    for _ in range(rounds):
        for runner in runners:
            await runner.run(seconds / rounds / len(runners))


async def _play_a_game(server: Server) -> None:
    with closing(Party([server.port])) as party:
        await party.connect()
        while await party.play(play_again=False) is not None:
            pass


def _copy_games(source: Path, target: Path, games: int) -> int:
    """Fill a database with copies of really played games, under ids of their own. Returns how many events."""
    open_database(target).dispose()
    with closing(sqlite3.connect(target)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        database.execute("ATTACH ? AS few", (str(source),))
        played = [stream for (stream,) in database.execute("SELECT DISTINCT stream FROM few.events")]
        ids = sorted(secrets.token_urlsafe(12) for _ in range(games))
        copied = database.executemany(
            "INSERT INTO events SELECT ?, seq, kind, version, body, stored_at, receipt "
            "FROM few.events WHERE stream = ?",
            ((table_id, played[number % len(played)]) for number, table_id in enumerate(ids)),
        )
        database.commit()
        return copied.rowcount
