"""Measures a real server while clients play real games against it on loopback. It needs Linux and `.[dev]`."""

import argparse
import asyncio
import gc
import resource
import sys
import tempfile
from pathlib import Path

import uvloop

from allfives.games.fives import kernel
from benchmarks.load import crashes, profiles, rating_crashes, size, speed
from scripts.postgres import Postgres

_CRASH_TABLES = 32


async def run(asked: argparse.Namespace, folder: Path) -> None:
    if asked.plays:
        await speed.plays(folder, asked.seconds)
    elif asked.games:
        await speed.games(folder, asked.seconds)
    elif asked.tables:
        await size.live_tables(folder, asked.seconds, asked.tables)
    elif asked.memory:
        await size.memory(folder, asked.memory)
    elif asked.stored:
        await speed.stored(folder, asked.seconds, asked.stored)
    elif asked.expert:
        await size.expert(folder, asked.seconds)
    elif asked.history:
        await profiles.history(folder, asked.seconds, asked.history)
    elif asked.lobby:
        await profiles.lobby(folder, asked.seconds, asked.lobby)
    elif asked.slow:
        await profiles.slow(folder, asked.slow)
    elif asked.ratings:
        one = await rating_crashes.kills(folder / "ratings.db", asked.ratings, _CRASH_TABLES, workers=1)
        report(f"ratings over {asked.ratings} kills of a worker on SQLite", one)
        with Postgres() as postgres:
            two = await rating_crashes.kills(postgres.new_database(), asked.ratings, _CRASH_TABLES, workers=2)
        report(f"ratings over {asked.ratings} kills of one of two workers on PostgreSQL", two)
    elif asked.kills:
        report(
            f"actions over {asked.kills} kills", await crashes.kills(folder / "kills.db", asked.kills, _CRASH_TABLES)
        )
    else:
        with Postgres() as postgres:
            audit = await crashes.postgres_restarts(postgres, asked.restarts, _CRASH_TABLES)
        report(f"actions over {asked.restarts} restarts of PostgreSQL, and as many kills of one of two workers", audit)


def report(what: str, audit: crashes.Audit | rating_crashes.Audit) -> None:
    print(f"{what}: {audit} (target: none lost or doubled)")
    if audit.lost or audit.doubled:
        sys.exit(1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    row = parser.add_mutually_exclusive_group(required=True)
    row.add_argument("--plays", action="store_true", help="plays a second, against a bare route that commits a row")
    row.add_argument("--games", action="store_true", help="the cost of a move of Texas 42, against one of All Fives")
    row.add_argument("--tables", type=int, metavar="N", help="the delay to the other screen, with N live tables")
    row.add_argument("--memory", type=int, metavar="N", help="the memory for each of N live tables")
    row.add_argument("--stored", type=int, metavar="N", help="the cost of a play with N stored games, against 100")
    row.add_argument("--expert", action="store_true", help="the memory of a server while expert plays")
    row.add_argument("--kills", type=int, metavar="N", help="actions lost or doubled over N kill -9s, on SQLite")
    row.add_argument("--restarts", type=int, metavar="N", help="the same, over N restarts of PostgreSQL")
    row.add_argument("--ratings", type=int, metavar="N", help="ratings lost or doubled over N kill -9s")
    row.add_argument("--history", type=int, metavar="N", help="Home's request for a profile with N games, against 10")
    row.add_argument("--lobby", type=int, metavar="N", help="the lobby's request with N stored tables, against 100")
    row.add_argument("--slow", type=int, metavar="N", help="the memory for N slow games that nobody has open")
    parser.add_argument("--seconds", type=float, default=30, help="how long to measure for (default: 30)")
    parser.add_argument("--folder", help="where the databases go: on a real disk, or a sync costs nothing")
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    kernel.prepare()  # or each server would start by compiling
    gc.disable()  # the clients' collection pauses would be measured as the server's delay
    with (
        tempfile.TemporaryDirectory(dir=asked.folder) as folder,
        asyncio.Runner(loop_factory=uvloop.new_event_loop) as loop,
    ):
        loop.run(run(asked, Path(folder)))


main()
