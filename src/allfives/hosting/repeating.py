"""Background work that a server does again and again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from allfives.core.errors import StorageError

logger = logging.getLogger("allfives")


class Repeating:
    """Runs `work` every `seconds`, or after as many as it returns. No failure ends it."""

    def __init__(self, work: Callable[[], Awaitable[float | None]], seconds: float) -> None:
        self._task = asyncio.create_task(self._run(work, seconds))

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self, work: Callable[[], Awaitable[float | None]], seconds: float) -> None:
        while True:
            wanted = None
            try:
                wanted = await work()
            except StorageError:
                pass  # any request will be told the cause
            except Exception:
                logger.exception("Background work met a fault, and goes on.")
            await asyncio.sleep(seconds if wanted is None else wanted)
