"""Acts on the tables whose time is up, whether or not anyone has them open.

The times are in the database. So they hold across restarts, any worker may act, and a table that waits takes no memory.
"""

import asyncio
import logging

from allfives.core.errors import RefusedError, StorageError
from allfives.hosting.clock import Clock
from allfives.hosting.repeating import Repeating
from allfives.hosting.tables.host import Host
from allfives.profiles import table_states
from allfives.storage.log import EventLog
from allfives.tables import pace

POLL_SECONDS = 2.0  # less than the shortest turn, so each deadline is seen before it comes
CLAIM_SECONDS = 5.0  # if the worker that took a table up has not dealt with it by then, any other may
SET_ASIDE_SECONDS = 3600.0  # for a table that cannot be opened
_AT_ONCE = 50

logger = logging.getLogger("allfives")


class Deadlines:
    def __init__(self, log: EventLog, host: Host, clock: Clock) -> None:
        self._log, self._host, self._clock = log, host, clock
        self._loop = Repeating(self.act_on_due, POLL_SECONDS)

    async def act_on_due(self) -> float:
        """Returns the seconds until it should be called again."""
        soonest = await self._log.query(lambda connection: table_states.next_due(connection, _AT_ONCE))
        now = self._clock.wall()
        if due := [(table_id, at) for table_id, at in soonest if at <= now]:
            until = now + CLAIM_SECONDS
            claimed = await self._log.change(
                lambda connection: [
                    each for each, at in sorted(due) if table_states.move_due(connection, each, at, until)
                ]
            )
            await asyncio.gather(*(self._act_on(table_id, until) for table_id in claimed))
            return 0.0
        return min(soonest[0][1] - now, POLL_SECONDS) if soonest else POLL_SECONDS

    async def close(self) -> None:
        await self._loop.close()

    async def _act_on(self, table_id: str, claimed_until: float) -> None:
        try:
            due_at = await self._enforce(table_id)
        except StorageError:
            return  # it is tried again when the claim lapses
        except Exception as error:
            logger.warning(
                "A table that is due cannot be opened: %s", error, exc_info=not isinstance(error, RefusedError)
            )
            due_at = self._clock.wall() + SET_ASIDE_SECONDS
        # This changes nothing if the table has had an event, which sets a time of its own.
        await self._log.change(lambda connection: table_states.move_due(connection, table_id, claimed_until, due_at))

    async def _enforce(self, table_id: str) -> float | None:
        """Returns when the table is next due, if nothing happens at it."""
        wait = await self._log.query(lambda connection: table_states.read_wait(connection, table_id))
        live = await self._host.find(table_id)  # which resumes its CPU or its timer
        assert wait is not None
        table, now = live.table, self._clock.wall()
        allowed = pace.seconds_allowed(table, wait.helped)
        if allowed is not None and wait.waiting_since + allowed <= now:
            await live.run(lambda latest: pace.time_up(latest) if latest.seq == wait.seq else (), admitted=True)
        return table_states.due_at(table, wait.waiting_since, wait.helped, now)
