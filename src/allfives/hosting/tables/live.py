"""A table in memory. It stores each change before anyone sees it, and runs the CPUs' turns and the game's timer."""

import asyncio
import logging
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pydantic_core import to_json

from allfives.core.entries import Entry, replaying
from allfives.core.errors import KernelError, RefusedError, StorageError
from allfives.core.shuffle import Dealer
from allfives.hosting.clock import Clock
from allfives.hosting.tables.cpu_pool import CpuPool
from allfives.hosting.tables.presence import Presence
from allfives.profiles import table_states
from allfives.storage.errors import ConflictError
from allfives.storage.feed import Feed, StreamState
from allfives.storage.log import EventLog
from allfives.tables import changes, commands, pace
from allfives.tables.events import Event, decode
from allfives.tables.table import Table
from allfives.tables.view import view_json

RETRY_SECONDS = 1.0
TAKE_OVER_SECONDS = 3.0  # the worker that put a CPU on turn has this long to play for it, before others try too
CPU_RETRY_SECONDS = 10.0
_EVENTS_AT_ONCE = 20  # replayed before other tables get a turn

logger = logging.getLogger("allfives")

Command = Callable[[Table], Sequence[Event]]


async def replay(table: Table, entries: Sequence[Entry]) -> Table:
    for start in range(0, len(entries), _EVENTS_AT_ONCE):
        if start:
            await asyncio.sleep(0)
        with replaying("table"):
            table = table.after([decode(table.game, entry) for entry in entries[start : start + _EVENTS_AT_ONCE]])
    return table


async def read_waiting_since(log: EventLog, table: Table) -> float:
    """Call this after reading the table's events. If more have been stored since, its clock only started later."""
    is_needed = table.pace == "timed"
    wait = await log.query(lambda connection: table_states.read_wait(connection, table.id)) if is_needed else None
    return wait.waiting_since if wait else 0.0


class LiveTable:
    def __init__(
        self,
        table: Table,
        log: EventLog,
        feed: Feed,
        cpus: CpuPool,
        dealer: Dealer,
        clock: Clock,
        waiting_since: float = 0.0,
    ) -> None:
        self.table = table
        self._waiting_since = waiting_since  # the time of day at which a timed table's clock last started
        self._is_marked_helped = False
        self._log, self._feed, self._cpus, self._dealer, self._clock = log, feed, cpus, dealer, clock
        own = weakref.proxy(self)  # no reference cycle, so a table that is dropped is freed at once
        self.presence = Presence(lambda: [seat.digest for seat in own.table.seats], lambda: own._on_presence(), clock)
        self.used_at = self._clock.now()
        self._lock = asyncio.Lock()
        self._watchers: list[asyncio.Event] = []
        self._views: dict[int | None, bytes] = {}
        self._notes_stamp = 0
        self._knows_idle_time = False
        self._refresh_task: asyncio.Task[None] | None = None
        self._refresh_to: StreamState | None = None
        self._cpu_task: asyncio.Task[None] | None = None
        self._cpu_delay: asyncio.TimerHandle | None = None
        self._cpu_problem: str | None = None
        self._timer_task: asyncio.Task[None] | None = None
        self._timer_seq: int | None = None
        self._deadline = 0.0
        self._start_tasks()

    @property
    def seconds_left(self) -> float | None:
        """The time left on the game's timer, if one is running."""
        return None if self._timer_seq is None else round(max(0.0, self._deadline - self._clock.now()), 2)

    @property
    def turn_seconds_left(self) -> float | None:
        if not (self.table.turn_seconds and pace.is_clock_running(self.table)):
            return None
        used = max(0.0, self._clock.wall() - self._waiting_since)
        return round(max(0.0, self.table.turn_seconds - used), 2)

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    @property
    def is_busy(self) -> bool:
        return bool(self._watchers or self._cpu_task or self._cpu_delay or self._timer_task or self._lock.locked())

    def visit(self) -> None:
        """Called for each request. The table stays in memory, and a CPU that failed tries again."""
        self.used_at = self._clock.now()
        self._start_tasks()

    async def run(self, command: Command, *, admitted: bool = False) -> None:
        """Store the events that the command returns. If another worker wrote first, catch up and run it again.

        Unless it is `admitted`, a command is refused if it would add a turn to a CPU's full queue.
        """
        async with self._lock:
            while True:
                try:
                    events = command(self.table)
                except RefusedError:
                    if await self._catch_up():
                        continue
                    raise
                if not events:
                    if await self._catch_up():
                        continue
                    return
                entries, changed = changes.apply(self.table, events, self._dealer)
                if not admitted:
                    self._cpus.admit_change(self.table, changed)
                now = self._clock.wall()
                effect = table_states.effect_of(self.table, changed, now)
                try:
                    await self._log.append(self.table.id, self.table.seq, entries, effect)
                except ConflictError:
                    if not await self._catch_up():  # so it was a row beside the events, and would be again
                        raise StorageError("The server's database holds rows that do not fit this table.") from None
                else:
                    if changed.pace == "timed" and pace.starts_new_wait(self.table, changed):
                        self._waiting_since = now
                    self._publish(changed, ours=True)
                    return

    async def mark_helped(self) -> None:
        """Call this before a hint or an aid is given. It stores no event, so `seq` stays as it is."""
        if not self._is_marked_helped and table_states.is_kept(self.table):
            await self._log.change(lambda connection: table_states.mark_helped(connection, self.table.id))
            self._is_marked_helped = True

    async def refresh(self, state: StreamState) -> None:
        """Read what other workers have stored, at least as far as the state."""
        if self._is_behind(state):
            async with self._lock:
                if state.seq > self.table.seq:
                    await self._catch_up()
                if state.notes != self._notes_stamp:
                    self.presence.learn(await self._feed.notes.read(self.table.id))
                    self._notes_stamp = state.notes
                    self._wake_watchers()

    async def read_idle_time(self) -> None:
        """Ask the log when the game last moved. A worker that did not store that move may have heard of it late."""
        if not self._knows_idle_time:
            seq = self.table.moved_seq
            stored_at = await self._log.stored_at(self.table.id, seq)
            if seq == self.table.moved_seq:
                self.presence.game_moved(max(self.presence.idle_seconds, self._clock.wall() - stored_at))
                self._knows_idle_time = True

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """A flag that every change sets. Nothing is queued, so a slow watcher just skips to the latest table."""
        changed = asyncio.Event()
        self._watchers.append(changed)
        try:
            with self._feed.follow(self.table.id, self._on_feed, echo=False):
                yield changed
        finally:
            self._watchers.remove(changed)
            self.used_at = self._clock.now()

    def view(self, seat: int | None) -> bytes:
        """A seat's view, as JSON. It is kept for one pass of the event loop, so a reply and its sockets share it."""
        if seat not in self._views:
            if not self._views:
                asyncio.get_running_loop().call_soon(self._views.clear)
            view = view_json(
                self.table, seat, self.presence, self.seconds_left, self._cpu_problem, self.turn_seconds_left
            )
            self._views[seat] = to_json(view)
        return self._views[seat]

    async def close(self) -> None:
        self._delay_cpu(None)
        tasks = [task for task in (self._cpu_task, self._timer_task, self._refresh_task) if task is not None]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _catch_up(self) -> bool:
        """Apply what other workers have stored. Returns whether there was anything."""
        entries = await self._log.read(self.table.id, self.table.seq)
        if entries:
            table = await replay(self.table, entries)
            self._waiting_since = await read_waiting_since(self._log, table)
            self._publish(table, ours=False)
        return bool(entries)

    def _is_behind(self, state: StreamState) -> bool:
        return state.seq > self.table.seq or state.notes != self._notes_stamp

    def _on_feed(self, state: StreamState) -> None:
        if self._is_behind(state):
            self._refresh_to = state
            self._refresh_task = self._refresh_task or asyncio.create_task(self._keep_refreshing())

    async def _keep_refreshing(self) -> None:
        try:
            while (state := self._refresh_to) is not None:
                self._refresh_to = None
                await self.refresh(state)
        except (RefusedError, StorageError):
            await asyncio.sleep(RETRY_SECONDS)  # the feed will call again, and any request will be told the cause
        finally:
            self._refresh_task = None

    def _publish(self, table: Table, *, ours: bool) -> None:
        """Called once a change is on disk."""
        if table.moved_seq != self.table.moved_seq:
            self.presence.game_moved()
            self._knows_idle_time = ours
        self.table, self._cpu_problem = table, None
        # The log takes only one play for a turn. Waiting for the other worker just saves thinking twice.
        self._delay_cpu(TAKE_OVER_SECONDS if not ours and table.cpu_on_turn else None)
        self._start_tasks()
        self._wake_watchers()

    def _delay_cpu(self, seconds: float | None) -> None:
        """Hold back the CPU's turn for this long, in place of any earlier delay. None only cancels that."""
        if self._cpu_delay is not None:
            self._cpu_delay.cancel()
        loop = asyncio.get_running_loop()
        self._cpu_delay = None if seconds is None else loop.call_later(seconds, self._end_cpu_delay)

    def _end_cpu_delay(self) -> None:
        self._cpu_delay = None
        self._start_tasks()

    def _on_presence(self) -> None:
        self._feed.notes.put(self.table.id, lambda: self.presence.note())
        self._wake_watchers()

    def _wake_watchers(self) -> None:
        self._views.clear()
        for changed in self._watchers:
            changed.set()

    def _start_tasks(self) -> None:
        """Start the CPU's turn or the timer, if one is due. Both follow from the table, so a restart resumes them."""
        if self._cpu_task is None and self._cpu_delay is None and self.table.cpu_on_turn:
            self._cpu_task = asyncio.create_task(self._play_cpus())
        timer = self.table.timer
        if (timer.seq if timer else None) == self._timer_seq:
            return
        if self._timer_task is not None:
            self._timer_task.cancel()
        self._timer_seq = self._timer_task = None
        if timer:
            seconds = self._clock.timer_length(timer.seconds)
            self._timer_seq, self._deadline = timer.seq, self._clock.now() + seconds
            self._timer_task = asyncio.create_task(self._time_out(timer.seq, seconds))

    async def _play_cpus(self) -> None:
        try:
            while self.table.cpu_on_turn and self._cpu_delay is None:
                await self._play_cpu(self.table)
        except Exception as error:
            self._report_cpu_problem(error)
            # People on sockets send no request that would make it try again.
            if self.is_watched and self._cpu_delay is None:
                self._delay_cpu(CPU_RETRY_SECONDS)
        finally:
            self._cpu_task = None

    def _report_cpu_problem(self, error: Exception) -> None:
        """Tell the players and the log why the CPU cannot play, once for each cause."""
        known = error if isinstance(error, KernelError) else None
        cause = known.reason if known else "the server's log says why"
        advice = " Easy and medium can play meanwhile." if known else ""
        problem = f"The CPU cannot play: {cause}. The server keeps trying.{advice}"
        if self.table.cpu_on_turn and problem != self._cpu_problem:
            logger.error("A CPU cannot play: %s", error, exc_info=known.__cause__ if known else error)
            self._cpu_problem = problem
            self._wake_watchers()

    async def _play_cpu(self, seen: Table) -> None:
        events = await self._cpus.take_turn(seen)
        await self._retry(lambda table: events if table.seq == seen.seq else ())

    async def _time_out(self, timer_seq: int, seconds: float) -> None:
        await asyncio.sleep(seconds)
        await self._retry(lambda table: commands.time_out(table, timer_seq))

    async def _retry(self, command: Command) -> None:
        """Run a CPU's or a timer's command until the database takes it, since no client would send it again."""
        warned = False
        while True:
            try:
                return await self.run(command, admitted=True)
            except StorageError as error:
                if not warned:
                    logger.warning("%s Trying again.", error)
                    warned = True
                    if self.table.cpu_on_turn:
                        self._cpu_problem = f"{error} The CPU will play as soon as it can."
                        self._wake_watchers()
                await asyncio.sleep(RETRY_SECONDS)
