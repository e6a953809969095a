"""Starting a review and reading its findings. If its worker has stopped, the one that is asked resumes it."""

import asyncio
from contextlib import suppress
from functools import partial

from allfives.core import tokens
from allfives.core.errors import KernelError, NotFoundError, NotNowError, RefusedError
from allfives.core.game import GameRecord, Json
from allfives.games import GAMES
from allfives.hosting.reviews.jobs import LONG_HANDS, Job, Jobs
from allfives.hosting.reviews.stored import Posted, Records
from allfives.hosting.work_queue import BackgroundWorker
from allfives.reviews import runs
from allfives.reviews.events import FOUND_CODEC, RECORD_CODEC, Practice, Recorded, events_in, stream_of
from allfives.reviews.view import against_json
from allfives.storage.errors import ConflictError
from allfives.storage.feed import Feed, StreamState
from allfives.storage.log import EventLog
from allfives.tables import commands
from allfives.tables.table import Table

WAIT_SECONDS = 2.0  # for new findings; less than a stopping server waits for its requests
ENTRIES_AT_ONCE = 100  # in one answer, since the event loop decodes and writes them


class Reviews:
    def __init__(self, log: EventLog, feed: Feed, background: BackgroundWorker) -> None:
        self._log = log
        self._feed = feed
        self._jobs = Jobs(log, feed)
        self._background = background
        self._records = Records(background)

    async def of_table(self, table: Table) -> Posted:
        commands.check_reviewable(table)
        return await self.of_record(await self._background.run(table.record))

    async def of_record(self, given: str | bytes) -> Posted:
        """The game's review, which is begun unless there is one."""
        if known := self._records.posted_before(given):
            if await self._exists(known.review_id):
                return await self._note_practice(known)
            self._jobs.admit(known.hands)
        posted, (record, text, *_) = await self._records.read_posted(given)
        if not await self._exists(posted.review_id):
            _require_coach(record)
            self._jobs.admit(len(record.hands))
            marks = [FOUND_CODEC.encode(Practice())] * posted.is_practice
            with suppress(ConflictError):
                await self._log.append(stream_of(posted.review_id), 0, [RECORD_CODEC.encode(Recorded(text)), *marks])
                self._jobs.add(Job(posted.review_id, record, marks))
        self._records.keep(posted.review_id, record)
        return await self._note_practice(posted)

    async def is_practice(self, review_id: str) -> bool:
        return runs.is_practice(await self._log.read(stream_of(review_id), 1))

    async def record(self, review_id: str) -> GameRecord:
        if known := self._records.cached(review_id) or self._jobs.record(review_id):
            return known
        entries = await self._log.read(stream_of(review_id)) if tokens.is_id(review_id) else []
        if not entries:
            raise NotFoundError("no_such_review", "There is no such review on this server.")
        return await self._records.read_stored(review_id, entries[0])

    async def findings_after(self, review_id: str, after: int, redo: bool = False) -> Json:
        """The findings since an earlier answer's `next`. If there are none yet, it waits a moment for some.

        With `redo` and no `after`, a review that another version of the coach stored is worked out again.
        """
        record, stream = await self.record(review_id), stream_of(review_id)
        page = await self._next_page(review_id, record, after, redo)
        splits = None
        if page.done:
            entries, is_long = (await self._log.read(stream, 1))[: page.next], len(record.hands) > LONG_HANDS
            work = partial(runs.splits_json, record, entries)
            splits = await self._background.run(work, (stream, page.next), is_long=is_long)
        warming_up = not page.done and GAMES[record.rules.preset].kernel.is_warming_up()
        return {**page._asdict(), "warming_up": warming_up, "splits": splits}

    async def against(self, review_id: str, hand: int, ply: int, play: str, best: str) -> Json:
        record = await self.record(review_id)
        _require_coach(record)
        work = partial(against_json, record, hand, ply, play, best)
        return await self._jobs.between_turns(GAMES[record.rules.preset], work)

    async def close(self) -> None:
        await self._jobs.close()

    async def _next_page(self, review_id: str, record: GameRecord, after: int, redo: bool) -> runs.Page:
        stream = stream_of(review_id)
        stored = (await self._feed.state_of(stream)).seq - 1
        after = min(after, stored)
        page = await self._read_page(stream, record, after, redo)
        if page.done:
            return page
        if page.findings or after < page.next < stored:
            # A full queue or a missing coach is no reason to hold back what is known.
            with suppress(RefusedError, KernelError):
                await self._resume(review_id, record, redo=False)
            return page
        await self._resume(review_id, record, redo=redo and not page.next)
        grown = asyncio.Event()

        def on_feed(state: StreamState) -> None:
            if state.seq - 1 > stored:
                grown.set()

        with self._feed.follow(stream, on_feed), suppress(TimeoutError):
            await asyncio.wait_for(grown.wait(), WAIT_SECONDS)
        return await self._read_page(stream, record, after, redo)

    async def _exists(self, review_id: str) -> bool:
        return (await self._feed.state_of(stream_of(review_id))).seq > 0

    async def _note_practice(self, posted: Posted) -> Posted:
        """Mark a review that was begun without the mark, as all were by the first release."""
        stream = stream_of(posted.review_id)
        if posted.is_practice and not runs.is_practice(entries := await self._log.read(stream)):
            events_in(entries[1:][-1:])  # refuses to add to what a newer release wrote
            with suppress(ConflictError):
                await self._log.append(stream, len(entries), [FOUND_CODEC.encode(Practice())])
        return posted

    async def _read_page(self, stream: str, record: GameRecord, after: int, redo: bool) -> runs.Page:
        return runs.page_after(record, await self._log.read(stream, max(after, 1)), after, redo, ENTRIES_AT_ONCE)

    async def _resume(self, review_id: str, record: GameRecord, redo: bool) -> None:
        """Resume a review that no running worker has. If two workers do so at once, the log's unique key stops one."""
        stream = stream_of(review_id)
        if self._jobs.watch(review_id) or any(not note.stopped_at for note in await self._feed.notes.read(stream)):
            return
        _require_coach(record)
        self._jobs.admit(len(record.hands))
        entries = await self._log.read(stream, 1)
        self._jobs.add(await self._background.run(lambda: Job(review_id, record, entries, redo)))


def _require_coach(record: GameRecord) -> None:
    if not GAMES[record.rules.preset].kernel.is_available():
        raise NotNowError("no_coach", "A review needs numba, which is not installed on this server.")
