"""The one way to run work on a thread, a queue that refuses more when it is full, and the queues for slow Python."""

import asyncio
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from allfives.core.errors import LimitError

Result = TypeVar("Result")

MAX_WAITING = 32
MAX_LONG_WAITING = 8
SWITCH_SECONDS = 0.0002


class WorkQueue:
    """Runs work in the order given. With `limit` pieces waiting or running, more is refused as `code`."""

    def __init__(self, name: str, limit: int, code: str, message: str, threads: int = 1) -> None:
        self._pool = ThreadPoolExecutor(threads, f"allfives-{name}")
        self._limit = limit
        self._refusal = code, f"{message} Try again soon."
        self._pending: dict[Hashable, asyncio.Future[Any]] = {}

    def check_room(self, share: float = 1) -> None:
        """Refuse if this share of the queue is taken."""
        if len(self._pending) >= self._limit * share:
            raise LimitError(*self._refusal)

    async def run(self, work: Callable[[], Result], key: Hashable = None, *, admitted: bool = False) -> Result:
        """The work's result. While work with the same `key` is pending, its result is given instead.

        Work that was `admitted`, by an earlier `check_room`, is never refused.
        """
        key = object() if key is None else key
        if key not in self._pending:
            if not admitted:
                self.check_room()
            self._pending[key] = asyncio.get_running_loop().run_in_executor(self._pool, work)
            self._pending[key].add_done_callback(lambda _: self._finish(key))
        # Shielded, since one caller who leaves must not cancel it for the others.
        result: Result = await asyncio.shield(self._pending[key])
        return result

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _finish(self, key: Hashable) -> None:
        if not (done := self._pending.pop(key)).cancelled():
            done.exception()  # or asyncio would log an error for which nobody is left waiting


class BackgroundWorker:
    """Runs slow pure-Python work, such as reading a record, without holding up live tables.

    It has one thread for short work and one for long, so that a drill or a game never waits behind a huge record.
    Such work holds the GIL, so more threads would finish no sooner, and would slow the event loop.
    """

    def __init__(self) -> None:
        self._short = WorkQueue("short", MAX_WAITING, "coach_busy", "Too many are waiting for the coach.")
        self._long = WorkQueue("long", MAX_LONG_WAITING, "coach_busy", "Too many long records are waiting to be read.")
        self._running = 0
        self._usual_interval = sys.getswitchinterval()

    async def run(self, work: Callable[[], Result], key: Hashable = None, *, is_long: bool = False) -> Result:
        # A play at a table takes the GIL several times, and by default would wait 5 ms for each.
        self._running += 1
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            return await (self._long if is_long else self._short).run(work, key)
        finally:
            self._running -= 1
            if not self._running:
                sys.setswitchinterval(self._usual_interval)

    def close(self) -> None:
        self._short.close()
        self._long.close()
