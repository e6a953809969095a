"""A review as it is stored: its record, and then its findings a few at a time. `runs.py` has their order."""

import base64
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from allfives.core.entries import SERVER, Codec, Entry, replaying
from allfives.core.errors import RecordError
from allfives.core.game import GameRecord, Json
from allfives.core.records import endings
from allfives.core.records.lines import MAX_BYTES
from allfives.core.records.stand_ins import choices_in, header_for
from allfives.games import GAMES, read_record, write_record

VERSION = 1  # of the events below; see `core/entries.py` before changing one


@dataclass(frozen=True)
class Recorded:
    text: str


@dataclass(frozen=True)
class Found:
    hand: int
    findings: list[Json]
    ends_hand: bool


@dataclass(frozen=True)
class Edition:
    """The findings that follow are those of this version of the coach, from the game's start."""

    name: str


@dataclass(frozen=True)
class Odds:
    """What the coach needs beside its findings to split the result."""

    odds: Json


@dataclass(frozen=True)
class Practice:
    """The game was practice. The stored record cannot say so, since the review's id is a hash of it."""


class Submitted(NamedTuple):
    """A record that was sent for review."""

    record: GameRecord
    text: str
    """As the review stores it."""
    is_practice: bool
    warnings: list[str]
    """These name lines of the text as it was sent, so they go to the sender and are not stored."""


Later = Found | Edition | Odds | Practice

RECORD_CODEC = Codec("review", VERSION, {"record": Recorded})
FOUND_CODEC = Codec[Later]("review", VERSION, {"found": Found, "edition": Edition, "odds": Odds, "practice": Practice})


def id_for(record: str) -> str:
    """The same game has the same id, and only someone who knows every tile of it can work that out."""
    return base64.urlsafe_b64encode(hashlib.sha256(record.encode()).digest()[:12]).decode()


def stream_of(review_id: str) -> str:
    return f"review:{review_id}"


def record_in(entry: Entry, where: str = SERVER) -> GameRecord:
    with replaying("review", where):
        return read_record(RECORD_CODEC.decode(entry).text)


def events_in(entries: Iterable[Entry], where: str = SERVER) -> list[Later]:
    with replaying("review", where):
        return list(map(FOUND_CODEC.decode, entries))


def read_for_review(given: str | bytes) -> Submitted:
    record = read_record(given)
    game = GAMES[record.rules.preset]
    game.check_has_coach()
    if not record.hands or not (record.hands[0].history or record.hands[0].resigned is not None):
        raise RecordError("this record has no plays to review")
    is_practice, warnings = says_practice(record.headers), list(map(str, record.warnings))
    # No other header affects a review.
    headers = {**header_for(choices_in(record.headers)), **game.record_format.review_headers(record.headers)}
    record = record._replace(headers=headers | endings.for_review(record))
    text = write_record(record)
    # Draws and passes may have been left out, and what is stored must read back.
    if len(text.encode()) > MAX_BYTES:
        raise RecordError(f"written out in full, this record is over {MAX_BYTES // 2**20} MB")
    return Submitted(record, text, is_practice, warnings)


def says_practice(headers: Mapping[str, str]) -> bool:
    return headers.get("practice", "").lower() == "yes"
