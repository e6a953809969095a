"""The event log: named, append-only streams of entries."""

import asyncio
import secrets
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, bindparam, select

from allfives.core.entries import Entry
from allfives.core.errors import StorageError
from allfives.storage import postgres, transactions
from allfives.storage.batcher import Batcher
from allfives.storage.errors import ConflictError, GapError, UnsureError
from allfives.storage.file_guard import FileGuard
from allfives.storage.schema import events

RETRY_SECONDS = 0.25

Result = TypeVar("Result")

# column8 is the seq that the append follows. If no such row exists, the new seq is null and the insert fails.
_INSERT = """
INSERT INTO events (stream, seq, kind, version, body, stored_at, receipt)
SELECT column1,
    CASE WHEN column8 = 0 THEN column2 ELSE (SELECT column2 FROM events WHERE stream = column1 AND seq = column8) END,
    column3, column4, column5, column6, column7 FROM (VALUES {rows}) AS new
"""
_MAX_ROWS = 120  # old releases of SQLite take 999 values in a statement
_READ = (
    select(events.c.kind, events.c.version, events.c.body)
    .where(events.c.stream == bindparam("stream"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)


class SideEffect(NamedTuple):
    """Other writes, which are committed together with some entries or not at all."""

    write: Callable[[Connection], None]
    needs_lock: bool
    """Whether it must run under `transactions.lock`."""


class _Append(NamedTuple):
    stream: str
    after: int
    entries: Sequence[Entry]
    receipt: int
    effect: SideEffect | None


class EventLog:
    """Numbers each stream's entries from 1. Use it from one event loop; the database calls run on threads."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.worker = secrets.token_hex(6)
        """This process's id among the workers that share the database."""
        self.on_append: Callable[[str], None] = lambda stream: None
        self._writer = ThreadPoolExecutor(1, "allfives-writer")
        self._readers = ThreadPoolExecutor(4, "allfives-reader")
        self._guard = FileGuard(engine) if engine.dialect.name == "sqlite" and sys.platform != "win32" else None
        self._appends = Batcher(self._store)  # group commit: concurrent appends share one fsync
        self._write_checks = Batcher(self._trial_write)
        self._is_failing = False  # whether an append has failed since the last write check that passed

    async def append(self, stream: str, after: int, entries: Sequence[Entry], effect: SideEffect | None = None) -> None:
        """Store all the entries or none, and return once they are on disk.

        `after` is how many the caller has seen. A stream with more raises ConflictError, and one with fewer GapError.
        """
        append = _Append(stream, after, entries, secrets.randbits(47), effect)
        try:
            await self._appends.submit(append)
        except UnsureError:
            await self._resolve_unsure(append)
        self.on_append(stream)

    async def read(self, stream: str, after: int = 0) -> list[Entry]:
        values = {"stream": stream, "after": after}
        return await self.query(lambda connection: list(map(Entry._make, connection.execute(_READ, values).all())))

    async def stored_at(self, stream: str, seq: int) -> int:
        """When an entry was stored, in seconds since 1970."""
        entry = select(events.c.stored_at).filter_by(stream=stream, seq=seq)
        return await self.query(lambda connection: connection.scalar(entry) or 0)

    async def query(self, work: Callable[[Connection], Result]) -> Result:
        await self.check_files()
        return await asyncio.get_running_loop().run_in_executor(self._readers, transactions.read, self.engine, work)

    async def change(self, work: Callable[[Connection], Result]) -> Result:
        """Run `work` in a transaction and commit it. All writes share one thread, as SQLite has one writer."""
        await self.check_files()
        result = await asyncio.get_running_loop().run_in_executor(self._writer, transactions.write, self.engine, work)
        await self.check_files()
        return result

    async def check_files(self) -> None:
        """Raise StorageError if a SQLite database's files have been deleted, moved or replaced."""
        if self._guard and (problem := self._guard.problem()):
            await asyncio.get_running_loop().run_in_executor(self._writer, self._guard.limit_damage)
            raise StorageError(problem)

    async def check_writes(self) -> None:
        """Raise StorageError unless a write can be committed. Calls that overlap share one trial write."""
        await self._write_checks.submit(None)

    async def close(self) -> None:
        await self._appends.drain()
        await self._write_checks.drain()
        self._writer.shutdown()
        self._readers.shutdown()
        if guard := self._guard:
            self._guard = None
            guard.close()
        self.engine.dispose()

    async def _resolve_unsure(self, append: _Append) -> None:
        """Find out whether an append whose connection broke was stored, waiting for the database if necessary."""
        receipt = select(events.c.receipt).filter_by(stream=append.stream, seq=append.after + 1)
        while True:
            try:
                # Insert again before reading: unlike a read, an insert waits for a first attempt still in progress.
                with suppress(ConflictError):
                    return await self._appends.submit(append)
                if await self.query(lambda connection: connection.scalar(receipt)) == append.receipt:
                    return None
                raise ConflictError
            except GapError:
                raise
            except StorageError:
                await asyncio.sleep(RETRY_SECONDS)

    async def _store(self, batch: list[_Append]) -> list[Exception | None]:
        try:
            await self.change(lambda connection: self._insert(connection, batch))
        except (ConflictError, GapError) as error:
            # Split the batch until the refused append is alone, so that the others are stored.
            half = len(batch) // 2
            return await self._store(batch[:half]) + await self._store(batch[half:]) if half else [error]
        except StorageError as error:
            self._is_failing = True
            return [type(error)(str(error)) for _ in batch]
        return [None] * len(batch)

    async def _trial_write(self, callers: list[None]) -> list[None]:
        # A disk that is too full for an append may still take a small row. Random text does not compress.
        body = secrets.token_hex(32_000 if self._is_failing else 1)
        stream = f"health:{self.worker}"

        def trial(connection: Connection) -> None:
            connection.execute(events.insert().values(stream=stream, seq=1, kind="", version=0, body=body, stored_at=0))
            connection.execute(events.delete().where(events.c.stream == stream))

        await self.change(trial)
        self._is_failing = False
        return callers

    def _insert(self, connection: Connection, batch: list[_Append]) -> None:
        now = int(time.time())
        # Sorted, so that two workers lock rows in the same order and cannot deadlock.
        rows = sorted(
            (append.stream, seq, *entry, now, append.receipt, append.after)
            for append in batch
            for seq, entry in enumerate(append.entries, append.after + 1)
        )
        # Many rows in a statement, because after each one this thread must wait for the GIL.
        placeholders = "(?,?,?,?,?,?,?,?)" if connection.dialect.name == "sqlite" else "(%s,%s,%s,%s,%s,%s,%s,%s)"
        for start in range(0, len(rows), _MAX_ROWS):
            chunk = rows[start : start + _MAX_ROWS]
            statement = _INSERT.format(rows=",".join([placeholders] * len(chunk)))
            connection.exec_driver_sql(statement, tuple(value for row in chunk for value in row))
        effects = [append.effect for append in sorted(batch, key=lambda each: each.stream) if append.effect]
        if any(effect.needs_lock for effect in effects):
            transactions.lock(connection)  # before any of their rows is locked, or two workers could deadlock
        for effect in effects:
            effect.write(connection)
        postgres.notify(connection, self.worker, [append.stream for append in batch])
