"""The reviews that a process is working on. They take short turns on a thread, and short games go first.

Each kind of game has its own thread, so that none waits while another's kernel is compiled.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Sequence

from cachetools import LRUCache

from allfives.core.entries import Entry
from allfives.core.errors import KernelError, LimitError, StorageError
from allfives.core.game import GameRecord, GameType, Json
from allfives.games import GAMES
from allfives.hosting.work_queue import WorkQueue
from allfives.reviews.events import stream_of
from allfives.reviews.progress import Progress
from allfives.storage.errors import ConflictError
from allfives.storage.feed import Feed
from allfives.storage.log import EventLog

logger = logging.getLogger("allfives")

MAX_REVIEWS = 32
MAX_HANDS = 10_000  # of all those reviews together, since each is held in memory
LONG_HANDS = 100  # only a longer game is refused for that
YIELD_RATIO = 4  # a game gets no turn while another has less than a quarter of its hands
UNWATCHED_HANDS = 20  # past these, a review goes on only while someone is asking for its findings
WATCH_SECONDS = 10.0
_BUSY = "Too many games are waiting to be reviewed."


class Job(Progress):
    """A review in this process's queue."""

    def __init__(self, review_id: str, record: GameRecord, stored: Sequence[Entry], redo: bool = False) -> None:
        super().__init__(record, stored, redo)
        self.id = review_id
        self.game_type = GAMES[record.rules.preset]
        self.watched_at = time.monotonic()

    @property
    def is_wanted(self) -> bool:
        is_watched = time.monotonic() - self.watched_at < WATCH_SECONDS
        return self.hand <= len(self.record.hands) and (self.hand <= UNWATCHED_HANDS or is_watched)


class Jobs:
    def __init__(self, log: EventLog, feed: Feed) -> None:
        self._log = log
        self._feed = feed
        self._queues = defaultdict[GameType, WorkQueue](lambda: WorkQueue("review", MAX_REVIEWS, "coach_busy", _BUSY))
        self._jobs: dict[str, Job] = {}  # in the order of their next turns
        self._tasks: dict[GameType, asyncio.Task[None]] = {}
        self._failures = LRUCache[str, Exception](MAX_REVIEWS)

    def watch(self, review_id: str) -> bool:
        """Whether this process is working on it. What stopped it is raised once, so that asking again tries again."""
        if failure := self._failures.pop(review_id, None):
            raise failure
        if review_id in self._jobs:
            self._jobs[review_id].watched_at = time.monotonic()
        return review_id in self._jobs

    def record(self, review_id: str) -> GameRecord | None:
        return self._jobs[review_id].record if review_id in self._jobs else None

    def admit(self, hands: int) -> None:
        """Refuse if there is no room for a game of this many hands."""
        held = sum(len(job.record.hands) for job in self._jobs.values())
        if len(self._jobs) >= MAX_REVIEWS or (held and hands > LONG_HANDS and held + hands > MAX_HANDS):
            raise LimitError("coach_busy", f"{_BUSY} Try again soon.")

    def add(self, job: Job) -> None:
        if job.id not in self._jobs:
            self.admit(len(job.record.hands))
            self._jobs[job.id] = job
            self._feed.notes.put(stream_of(job.id), lambda: "reviewing")
            if job.game_type not in self._tasks:
                self._tasks[job.game_type] = asyncio.create_task(self._work(job.game_type))

    async def between_turns(self, game: GameType, work: Callable[[], Json]) -> Json:
        """Run a short search on a game's thread for reviews, where waiting for the kernel holds up nothing else."""
        self._queues[game].check_room(0.5)  # so that a review's own turn is never refused
        return await self._queues[game].run(work)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        for review_id in self._jobs:
            self._feed.notes.put(stream_of(review_id), None)
        for queue in self._queues.values():
            queue.close()

    async def _work(self, game: GameType) -> None:
        while jobs := [job for job in self._jobs.values() if job.game_type is game]:
            shortest = min(len(job.record.hands) for job in jobs)
            job = next(job for job in jobs if len(job.record.hands) <= YIELD_RATIO * shortest)
            goes_on = job.is_wanted and await self._take_turn(job) and job.is_wanted
            del self._jobs[job.id]
            if goes_on:
                self._jobs[job.id] = job
            else:
                self._feed.notes.put(stream_of(job.id), None)
        del self._tasks[game]

    async def _take_turn(self, job: Job) -> bool:
        """Find and store the job's next findings. Returns whether that worked."""
        try:
            new = await self._queues[job.game_type].run(job.take_turn)
            await self._log.append(stream_of(job.id), job.entries, new)
        except ConflictError:
            return False  # another worker is ahead with the same review
        except Exception as error:
            if not isinstance(error, StorageError | KernelError):
                logger.exception("A review failed.")
            self._failures[job.id] = error
            return False
        job.note_stored(new)
        return True
