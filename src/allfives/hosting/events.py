"""All that can happen at a table, as it is stored.

These classes are a file format. Renaming a field or changing its meaning needs a new version, and a way to read
the old one.
"""

import json
from dataclasses import dataclass, field

from allfives.hosting.errors import NotNowError
from allfives.players import LEVELS
from allfives.storage.log import Entry

VERSION = 1


@dataclass(frozen=True)
class Made:
    rules: str  # with every option spelled out, so that a preset may change without changing old games
    levels: list[str | None]  # by seat; None where a person is to sit
    secret: str = field(repr=False)  # hex; every deal follows from it
    cpu_seed: int  # unrelated to the secret
    host_digest: str


@dataclass(frozen=True)
class Sat:
    seat: int
    name: str
    digest: str


@dataclass(frozen=True)
class Dealt:
    hands: list[list[str]]
    boneyard: list[str]


@dataclass(frozen=True)
class Played:
    seat: int
    play: str
    claimed: bool


@dataclass(frozen=True)
class Called:
    """A call of muggins with the right amount."""

    seat: int


@dataclass(frozen=True)
class Declined:
    """A person's one try is spent: they let it go, or called the wrong amount."""

    seat: int


@dataclass(frozen=True)
class TimedOut:
    """The time for calling has passed."""


@dataclass(frozen=True)
class Readied:
    seat: int


Event = Made | Sat | Dealt | Played | Called | Declined | TimedOut | Readied

_CLASSES: dict[str, type[Event]] = {
    "made": Made,
    "sat": Sat,
    "dealt": Dealt,
    "played": Played,
    "called": Called,
    "declined": Declined,
    "timed-out": TimedOut,
    "readied": Readied,
}
_KINDS = {cls: kind for kind, cls in _CLASSES.items()}


def encode(event: Event) -> Entry:
    return Entry(_KINDS[type(event)], VERSION, json.dumps(vars(event), separators=(",", ":")))


def decode(entry: Entry) -> Event:
    if entry.kind not in _CLASSES or entry.version > VERSION:
        raise _from_newer_release(f"event {entry.kind!r}, version {entry.version}")
    event = _CLASSES[entry.kind](**json.loads(entry.body))
    if isinstance(event, Made) and (unknown := set(filter(None, event.levels)) - set(LEVELS)):
        raise _from_newer_release(f"level {min(unknown)!r}")
    return event


def _from_newer_release(unknown: str) -> NotNowError:
    message = f"This table was saved by a newer release of allfives ({unknown}). Upgrade allfives to open it."
    return NotNowError("newer_release", message)
