"""All the tables of one process: made, found in the log when first asked for, and forgotten when idle."""

import asyncio
import time

from allfives.hosting import tokens
from allfives.hosting.errors import NotFoundError, replaying
from allfives.hosting.events import Event, Made, decode, encode
from allfives.hosting.live import LiveTable
from allfives.hosting.table import Table
from allfives.hosting.thinkers import Thinkers
from allfives.storage.errors import ConflictError
from allfives.storage.log import EventLog

CALL_SECONDS = 5.0
IDLE_SECONDS = 300.0


class Host:
    def __init__(self, log: EventLog, call_seconds: float = CALL_SECONDS, idle_seconds: float = IDLE_SECONDS) -> None:
        self._log = log
        self._call_seconds = call_seconds
        self._idle_seconds = idle_seconds
        self._thinkers = Thinkers()
        self._tables: dict[str, LiveTable] = {}
        self._swept_at = time.monotonic()

    async def make(self, made: Made, *more_events: Event, table_id: str | None = None) -> LiveTable:
        """A new table. If one with this id exists already, that one."""
        if isinstance(made, str):  # until the route passes events
            from allfives.hosting import commands

            made, more_events = commands.make(made, *more_events), ()
        table = Table.new(table_id or tokens.new_id(), made).after(more_events)
        try:
            await self._log.append(table.id, 0, [encode(event) for event in (made, *more_events)])
        except ConflictError:
            return await self.find(table.id)
        return self._tables.get(table.id) or self._keep(table)

    async def find(self, table_id: str) -> LiveTable:
        live = self._tables.get(table_id)
        if live is None:
            table = await self._load(table_id)
            # Another request may have loaded it meanwhile.
            live = self._tables.get(table_id) or self._keep(table)
        live.visit()
        return live

    async def close(self) -> None:
        await asyncio.gather(*(live.close() for live in self._tables.values()))
        self._thinkers.close()

    async def _load(self, table_id: str) -> Table:
        entries = await self._log.read(table_id) if tokens.is_id(table_id) else []
        with replaying():
            events = [decode(entry) for entry in entries]
            if events and isinstance(events[0], Made):
                return Table.new(table_id, events[0]).after(events[1:])
        raise NotFoundError("no_such_table", "There is no such table on this server.")

    def _keep(self, table: Table) -> LiveTable:
        self._sweep()
        live = self._tables[table.id] = LiveTable(table, self._log, self._thinkers, self._call_seconds)
        return live

    def _sweep(self) -> None:
        # Memory only grows when a table is added, so that is the time to free some.
        now = time.monotonic()
        if now - self._swept_at >= self._idle_seconds / 4:
            self._swept_at = now
            self._tables = {
                table_id: live
                for table_id, live in self._tables.items()
                if live.is_busy or now - live.used_at < self._idle_seconds
            }
