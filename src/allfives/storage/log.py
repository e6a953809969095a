"""The event log: streams of entries that are only ever appended to."""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from sqlalchemy import Engine, bindparam, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from allfives.storage.errors import ConflictError, StorageError, cause_of
from allfives.storage.schema import events

_INSERT = events.insert()
_READ = (
    select(events.c.kind, events.c.version, events.c.body)
    .where(events.c.stream == bindparam("stream"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)


class Entry(NamedTuple):
    kind: str
    version: int
    body: str


class _Append(NamedTuple):
    stream: str
    after: int
    entries: Sequence[Entry]
    stored: asyncio.Future[None]


class EventLog:
    """A stream's entries count from 1. Use it from one event loop, which never waits for the disk."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "allfives-writer")
        self._readers = ThreadPoolExecutor(4, "allfives-reader")
        self._waiting: list[_Append] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, stream: str, after: int, entries: Sequence[Entry]) -> None:
        """Store all the entries or none, and return once they are on disk.

        `after` is how many the caller knows of. If the stream has more, this raises ConflictError.
        """
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Append(stream, after, entries, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await stored

    async def read(self, stream: str, after: int = 0) -> list[Entry]:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, stream, after)

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def _flush(self) -> None:
        # Whatever arrives during one commit shares the next, so many tables pay for one sync.
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                failures = await loop.run_in_executor(self._writer, self._write, batch)
            except Exception as error:  # or the callers would wait for ever
                failures = [error] * len(batch)
            for append, failure in zip(batch, failures, strict=True):
                if append.stored.cancelled():
                    continue
                if failure is None:
                    append.stored.set_result(None)
                else:
                    append.stored.set_exception(failure)
        self._flushing = None

    def _write(self, batch: list[_Append]) -> list[Exception | None]:
        now = int(time.time())
        rows = [
            {"stream": append.stream, "seq": seq, "kind": kind, "version": version, "body": body, "stored_at": now}
            for append in batch
            for seq, (kind, version, body) in enumerate(append.entries, append.after + 1)
        ]
        try:
            with self._engine.begin() as connection:
                connection.execute(_INSERT, rows)
        except IntegrityError:
            if len(batch) == 1:
                return [ConflictError()]
            # One conflict must not fail the others.
            return [failure for append in batch for failure in self._write([append])]
        except SQLAlchemyError as error:
            return [StorageError(f"The server cannot save to its database: {cause_of(error)}.") for _ in batch]
        return [None] * len(batch)

    def _read(self, stream: str, after: int) -> list[Entry]:
        try:
            with self._engine.connect() as connection:
                return [Entry(*row) for row in connection.execute(_READ, {"stream": stream, "after": after})]
        except SQLAlchemyError as error:
            raise StorageError(f"The server cannot read its database: {cause_of(error)}.") from error
