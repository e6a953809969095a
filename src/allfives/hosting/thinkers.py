"""The threads that CPUs think on."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

from allfives.hosting import cpu
from allfives.hosting.events import Event
from allfives.hosting.table import Table
from allfives.players import LEVELS


class Thinkers:
    """Each level has its own queue, so that a quick one never waits behind a search, or behind the compiler."""

    def __init__(self) -> None:
        # Searches release the GIL, so more threads help only them; and they leave a core for the server.
        searchers = min(max((os.cpu_count() or 1) - 1, 1), 8)
        self._pools = {
            name: ThreadPoolExecutor(searchers if level.searches else 1, f"allfives-{name}")
            for name, level in LEVELS.items()
        }

    async def take_turn(self, table: Table) -> list[Event]:
        assert table.cpu_on_turn is not None
        return await asyncio.get_running_loop().run_in_executor(self._pools[table.cpu_on_turn], cpu.take_turn, table)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
