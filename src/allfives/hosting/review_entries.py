"""A review as it is stored: the game's record, and then its findings a few at a time. This is a file format."""

import base64
import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from allfives.coach.findings import Finding
from allfives.hosting.errors import NotNowError
from allfives.storage.errors import StorageError
from allfives.storage.log import Entry

VERSION = 1


@dataclass(frozen=True)
class Found:
    hand: int
    findings: list[Finding]
    ends_hand: bool


def id_for(record: str) -> str:
    """The same game has the same id, and only someone who knows every tile of it can work that out."""
    return base64.urlsafe_b64encode(hashlib.sha256(record.encode()).digest()[:12]).decode()


def stream_of(review_id: str) -> str:
    return f"review:{review_id}"


def encode_record(record: str) -> Entry:
    return Entry("record", VERSION, json.dumps({"text": record}))


def encode_found(found: Found) -> Entry:
    return Entry("found", VERSION, json.dumps(vars(found), separators=(",", ":")))


def decode_record(entry: Entry) -> str:
    with decoding(entry, "record"):
        return str(json.loads(entry.body)["text"])


def decode_found(entry: Entry) -> Found:
    with decoding(entry, "found"):
        return Found(**json.loads(entry.body))


@contextmanager
def decoding(entry: Entry, kind: str) -> Iterator[None]:
    if entry.kind != kind or entry.version > VERSION:
        raise NotNowError(
            "newer_release",
            f"This review was saved by a newer release of allfives (entry {entry.kind!r}, version {entry.version}). "
            "Upgrade allfives to open it.",
        )
    try:
        yield
    except (ValueError, TypeError, LookupError) as error:
        raise StorageError("This review is damaged in the server's database.") from error
