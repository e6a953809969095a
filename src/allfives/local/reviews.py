"""The reviews on this device, and their routes. One goes on only while its findings are asked for, to spare a phone."""

from collections.abc import Callable, Sequence

from allfives.core import tokens
from allfives.core.entries import DEVICE, Entry
from allfives.core.errors import InvalidError, NotFoundError, RecordError
from allfives.core.game import GameRecord, Json
from allfives.local.requests import Replayed, Request, Text
from allfives.local.tables import Tables
from allfives.reviews import events, runs
from allfives.reviews.progress import Progress
from allfives.reviews.view import (
    against_json,
    next_deal_json,
    other_play_json,
    outline_json,
    positions_json,
    record_text,
)
from allfives.tables import commands

_KEPT_RECORDS = 2


class Reviews:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._records = Replayed[GameRecord](_KEPT_RECORDS)
        self._latest: tuple[Sequence[Entry], Progress] | None = None  # with the entries that it goes on from

    def routes(self) -> dict[str, Callable[..., object]]:
        return {
            "POST /api/reviews": self._make,
            "GET /api/reviews/{id}": self._read_outline,
            "GET /api/reviews/{id}/record": self._read_record,
            "GET /api/reviews/{id}/findings": self._read_findings,
            "GET /api/reviews/{id}/hands/{n}": self._read_positions,
            "GET /api/reviews/{id}/hands/{n}/instead": self._read_other_play,
            "GET /api/reviews/{id}/hands/{n}/against": self._read_flaw,
            "GET /api/reviews/{id}/hands/{n}/next-deal": self._deal_next,
        }

    def _make(self, request: Request) -> Json:
        given: str | bytes = request.file or b""
        if "table" in request.body:
            table = self._tables.find(request, request.body["table"])
            commands.check_reviewable(table)
            given = table.record()
        try:
            record, text, is_practice, warnings = events.read_for_review(given)
        except RecordError as error:
            raise InvalidError("bad_record", str(error)) from None
        review_id = tokens.LOCAL_PREFIX + events.id_for(text)
        first = [events.RECORD_CODEC.encode(events.Recorded(text))]
        self._records.keep(review_id, first, record)
        stream = events.stream_of(review_id)
        if not request.read(stream):
            request.append(stream, first)
        if is_practice and not _is_practice(request, review_id):
            events.events_in(request.read(stream)[1:][-1:], DEVICE)  # refuses to add to what a newer release wrote
            request.append(stream, [events.FOUND_CODEC.encode(events.Practice())])
        return {"id": review_id, "warnings": warnings}

    def _read_outline(self, request: Request, id: str) -> Json:
        return outline_json(id, self._record(request, id), _is_practice(request, id))

    def _read_record(self, request: Request, id: str) -> Text:
        text = record_text(self._record(request, id), _is_practice(request, id))
        return Text(text, {"Content-Type": "text/plain; charset=utf-8"})

    def _read_findings(self, request: Request, id: str) -> Json:
        """Those since `after`. If there are none yet, it works out the next few."""
        record, stream = self._record(request, id), events.stream_of(id)
        after = min(request.number("after") or 0, len(request.read(stream)) - 1)
        redo = not after and request.query.get("redo") == "true"
        if redo:
            request.need_kernel(record.rules.preset)  # the net comes with it, and is part of the coach's edition
        page = _page_of(record, request.read(stream)[1:], after, redo)
        if not page.findings and not page.done:
            request.need_kernel(record.rules.preset)
            self._find_more(request, stream, record, redo)
            page = _page_of(record, request.read(stream)[1:], after, redo)
        splits = runs.splits_json(record, request.read(stream)[1 : 1 + page.next], DEVICE) if page.done else None
        return {**page._asdict(), "warming_up": False, "splits": splits}

    def _find_more(self, request: Request, stream: str, record: GameRecord, redo: bool) -> None:
        latest, self._latest, entries = self._latest, None, request.read(stream)
        goes_on = latest and latest[0] == entries and latest[1].hand <= len(record.hands)
        progress = latest[1] if latest and goes_on else Progress(record, entries[1:], redo, DEVICE)
        if progress.hand <= len(record.hands):
            more = progress.take_turn()
            progress.note_stored(more)
            request.append(stream, more)
            self._latest = request.read(stream), progress

    def _read_positions(self, request: Request, id: str, n: str) -> Sequence[Json]:
        return positions_json(self._record(request, id), int(n), request.number("seat") or 0)

    def _read_other_play(self, request: Request, id: str, n: str) -> Json:
        return other_play_json(self._record(request, id), int(n), int(request.query["ply"]), request.query["play"])

    def _read_flaw(self, request: Request, id: str, n: str) -> Json:
        record, query = self._record(request, id), request.query
        request.need_kernel(record.rules.preset)
        return against_json(record, int(n), int(query["ply"]), query["play"], query["best"])

    def _deal_next(self, request: Request, id: str, n: str) -> Json:
        return next_deal_json(self._record(request, id), int(n), request.number("seat") or 0)

    def _record(self, request: Request, review_id: str) -> GameRecord:
        if not (entries := request.read(events.stream_of(review_id)) if tokens.is_local(review_id) else []):
            raise NotFoundError("no_such_review", "There is no such review on this device.")
        return self._records.value_of(
            review_id, entries[:1], lambda first: events.record_in(first, DEVICE), lambda record, _: record
        )


def _is_practice(request: Request, review_id: str) -> bool:
    return runs.is_practice(request.read(events.stream_of(review_id)))


def _page_of(record: GameRecord, entries: Sequence[Entry], after: int, redo: bool) -> runs.Page:
    return runs.page_after(record, entries[max(after - 1, 0) :], after, redo, where=DEVICE)
