"""All the tables of one process. Each is loaded from the log when first asked for, and dropped when idle."""

import asyncio
from collections.abc import Sequence
from functools import partial

from allfives.core import tokens
from allfives.core.entries import replaying
from allfives.core.errors import NotFoundError
from allfives.core.shuffle import Dealer
from allfives.hosting.clock import Clock
from allfives.hosting.tables.cpu_pool import CpuPool
from allfives.hosting.tables.live import LiveTable, read_waiting_since, replay
from allfives.profiles import table_states
from allfives.storage.errors import ConflictError
from allfives.storage.feed import Feed
from allfives.storage.log import EventLog
from allfives.tables import changes, handover
from allfives.tables.events import Event, decode_first
from allfives.tables.table import Table

IDLE_SECONDS = 300.0
SLOW_IDLE_SECONDS = 4.0  # a slow table's next move may be days away


class Host:
    def __init__(self, log: EventLog, dealer: Dealer, clock: Clock, idle_seconds: float = IDLE_SECONDS) -> None:
        self.feed = Feed(log)
        self.dealer = dealer
        self._log = log
        self._clock = clock
        self._idle_seconds = idle_seconds
        self._cpus = CpuPool()
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._sweeper = asyncio.create_task(self._drop_idle_tables())

    @property
    def tables(self) -> list[LiveTable]:
        """Those in memory."""
        return list(self._tables.values())

    async def make(self, events: Sequence[Event], table_id: str | None = None) -> LiveTable:
        """A new table from its first events. If one with this id exists already, that one."""
        entries, table = changes.begin(table_id or tokens.new_id(), events, self.dealer)
        self._cpus.admit_table(table)
        try:
            await self._log.append(table.id, 0, entries, table_states.effect_of(None, table, self._clock.wall()))
        except ConflictError:
            return await self.find(table.id)
        return self._keep(table)

    async def find(self, table_id: str, *, to_run: bool = False) -> LiveTable:
        """The table, with all that any worker had stored when this was called.

        `to_run` says that the caller goes straight on to `run`, which finds out for itself if it is behind.
        """
        live = self._tables.get(table_id)
        is_up_to_date = live is not None and (live.is_watched or self.feed.is_alone)
        if live is None:
            # After a restart everyone at a table asks at once. They share one replay.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            live = await asyncio.shield(self._loading[table_id])
        if not (to_run and is_up_to_date):
            live.used_at = self._clock.now()
            await live.refresh(await self.feed.state_of(table_id))
        live.visit()
        return live

    async def update_rematches(self, live: LiveTable) -> None:
        """Carry a table's new tokens into its rematch, and into the rematches of that."""
        while rematch := live.table.rematch:
            previous, live = live.table, await self.find(rematch.table_id)
            await live.run(partial(handover.follow, previous), admitted=True)

    async def close(self) -> None:
        self._sweeper.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(live.close() for live in self._tables.values()))
        self._cpus.close()
        await self.feed.close()

    async def _load(self, table_id: str) -> LiveTable:
        try:
            entries = await self._log.read(table_id) if tokens.is_id(table_id) else []
            if not entries:
                raise NotFoundError("no_such_table", "There is no such table on this server.")
            with replaying("table"):
                table = Table.new(table_id, decode_first(entries[0]))
            table = await replay(table, entries[1:])
            return self._keep(table, await read_waiting_since(self._log, table))
        finally:
            del self._loading[table_id]

    def _keep(self, table: Table, waiting_since: float = 0.0) -> LiveTable:
        if table.id not in self._tables:  # it can be made and loaded at the same time
            self._tables[table.id] = LiveTable(
                table, self._log, self.feed, self._cpus, self.dealer, self._clock, waiting_since
            )
        return self._tables[table.id]

    async def _drop_idle_tables(self) -> None:
        while True:
            await asyncio.sleep(min(self._idle_seconds, SLOW_IDLE_SECONDS) / 4)
            now = self._clock.now()
            for table_id in [key for key, live in self._tables.items() if self._is_idle(live, now - live.used_at)]:
                del self._tables[table_id]
                self.feed.notes.put(table_id, None)

    def _is_idle(self, live: LiveTable, seconds: float) -> bool:
        if live.table.pace == "slow" and seconds > SLOW_IDLE_SECONDS and not live.is_busy:
            return not (live.presence.phrases or live.presence.seat_requests)
        return seconds > self._idle_seconds and not live.is_busy
