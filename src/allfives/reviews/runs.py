"""The runs of a review: it is worked out again, further down the same stream, when the coach has changed.

After the record, each run is an `Edition` and then its findings. A run stored by the first release has no `Edition`.
A run is finished before the next begins, so only the last can be unfinished. Here `entries` are those after the
record, and a *place* counts them, as the API's `after` and `next` do.
"""

from collections.abc import Sequence
from typing import NamedTuple

from allfives.core.entries import SERVER, Entry, replaying
from allfives.core.game import GameRecord, Json
from allfives.games import GAMES
from allfives.reviews.events import FOUND_CODEC, Edition, Found, Odds, Practice, events_in
from allfives.reviews.view import with_short_names

_EDITION, _PRACTICE = (FOUND_CODEC.encode(each).kind for each in (Edition(""), Practice()))


class Page(NamedTuple):
    findings: list[Json]
    next: int
    """The `after` that gets the following ones."""
    done: bool


def edition_for(record: GameRecord) -> str:
    return GAMES[record.rules.preset].coach().edition(record)


def is_practice(entries: Sequence[Entry]) -> bool:
    return any(entry.kind == _PRACTICE for entry in entries)


def last_run(entries: Sequence[Entry], where: str = SERVER) -> list[Found]:
    return [each for each in events_in(entries[_last_start(entries) :], where) if isinstance(each, Found)]


def is_done(record: GameRecord, found: Sequence[Found]) -> bool:
    """Whether the last of these findings ends the run."""
    return bool(found) and found[-1].ends_hand and found[-1].hand == len(record.hands)


def place_to_start(record: GameRecord, entries: Sequence[Entry], redo: bool, where: str = SERVER) -> int | None:
    """Where to read from: the newest finished run, or else the only one.

    With `redo` it is the run of today's coach, or None if that has not begun.
    """
    if redo:
        wanted = Edition(edition_for(record))
        starts = (at for at, entry in enumerate(entries) if entry.kind == _EDITION)
        return next((at for at in starts if events_in([entries[at]], where) == [wanted]), None)
    start = _last_start(entries)
    # The mark of a practice game may have been added after the run's end.
    is_finished = is_done(record, last_run(entries[start:][-2:], where))
    return start if is_finished else _last_start(entries[:start])


def page_after(
    record: GameRecord, entries: Sequence[Entry], after: int, redo: bool, most: int | None = None, where: str = SERVER
) -> Page:
    """The findings past a place, as far as the end of their run, from at `most` this many entries.

    `entries` begin with the last one that the caller has, if any, since that may be the one that ends the run.
    """
    first = after - 1 if after else place_to_start(record, entries, redo, where)
    if first is None:
        return Page([], 0, False)
    place, findings = after, list[Json]()
    for place, entry in enumerate(entries if after else entries[first:], first + 1):
        (event,) = events_in([entry], where)
        if isinstance(event, Found):
            findings += event.findings if place > after else []
            if is_done(record, [event]):
                return Page(findings, place, True)
        if place - (after or first) == most:
            break
    return Page(findings, place, False)


def splits_json(record: GameRecord, entries: Sequence[Entry], where: str = SERVER) -> Sequence[Json | None]:
    """Each side's skill and luck, by the finished run with which `entries` end."""
    run = events_in(entries[_last_start(entries) :], where)
    findings = [finding for each in run if isinstance(each, Found) for finding in each.findings]
    odds = next((each.odds for each in run if isinstance(each, Odds)), None)
    with replaying("review", where):
        return GAMES[record.rules.preset].coach().splits(with_short_names(record), findings, odds)


def _last_start(entries: Sequence[Entry]) -> int:
    return max((at for at, entry in enumerate(entries) if entry.kind == _EDITION), default=0)
