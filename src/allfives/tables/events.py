"""The events that any table has. They are stored, so see `core/entries.py` before changing one."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from allfives.core.entries import Codec, Entry
from allfives.core.errors import quote
from allfives.core.game import Dealt, GameType, Resigned, StoodIn, TookBack
from allfives.core.stored_rules import is_for_first_release
from allfives.games import GAMES

VERSION = 1

Pace = Literal["relaxed", "timed", "slow"]
UnratedReason = Literal["casual", "handed_back"]


@dataclass(frozen=True)
class Made:
    rules: str  # as `stored_rules` writes them
    levels: list[str | None]  # by seat; None where a person is to sit
    secret: str = field(repr=False)  # hex; every deal follows from it
    cpu_seed: int  # unrelated to the secret
    host_digest: str
    tally: list[int] | None = None  # at a rematch's table, the games that each side has won before it
    entropy: str | None = None  # at a practice table, that of the game whose deals it repeats


@dataclass(frozen=True)
class Sat:
    seat: int
    name: str
    digest: str
    entropy: str = ""


@dataclass(frozen=True)
class Reserved:
    """A seat is kept for the holder of a token."""

    seat: int
    name: str
    digest: str


@dataclass(frozen=True)
class SeatSet:
    """The seat is given to a CPU, or with no level it is opened."""

    seat: int
    level: str | None


@dataclass(frozen=True)
class Moved:
    seat: int
    to: int


@dataclass(frozen=True)
class Readied:
    seat: int


@dataclass(frozen=True)
class CameBack:
    seat: int


@dataclass(frozen=True)
class Rematched:
    seat: int  # who asked first
    table_id: str


@dataclass(frozen=True)
class Renamed:
    seat: int
    name: str


@dataclass(frozen=True)
class Hosted:
    """The person in this seat is the host, so their token has the host's controls."""

    seat: int


@dataclass(frozen=True)
class HostTokenEnded:
    """The host's own token stops working, since the device that had it was cut off."""


@dataclass(frozen=True)
class TokenReplaced:
    """The seat's token stops working, and this one takes its place."""

    seat: int
    digest: str
    handed_back: bool  # on another player's word, and not on that of the old token


@dataclass(frozen=True)
class WinsKept:
    """At a rematch's table, the wins by seat, where they do not follow from `Made.tally`."""

    won: list[int]
    by_stand_in: list[int]


@dataclass(frozen=True)
class CpusNumberedBySeat:
    """Without this they are numbered from 1, as the first release named them."""


@dataclass(frozen=True)
class StandInsRecorded:
    """Without this the record does not mention stand-ins, as the first release wrote it."""


@dataclass(frozen=True)
class PaceSet:
    """Without this a table is relaxed."""

    pace: Pace
    turn_seconds: int | None


@dataclass(frozen=True)
class Listed:
    """The table is offered in the lobby until its seats are taken."""

    has_host: bool  # one that the lobby made has none


@dataclass(frozen=True)
class Unlisted:
    """Its host took it out of the lobby before anyone else came."""


@dataclass(frozen=True)
class MetAsStrangers:
    """The table is the rematch of one that was listed."""


@dataclass(frozen=True)
class ProfileSeated:
    """The profile's tokens stand for the seat's, until that is replaced. With None, no profile's do."""

    seat: int
    profile: str | None
    face: str | None
    generation: int  # the profile's, which rises when a device is cut off


@dataclass(frozen=True)
class Unrated:
    """The table was made so, or a seat was handed back by another player, who could have given it to themselves."""

    reason: UnratedReason


@dataclass(frozen=True)
class BotSeated:
    seat: int


@dataclass(frozen=True)
class OfferedToResign:
    """The seat's partner is a person, and must agree."""

    seat: int


@dataclass(frozen=True)
class PlayedOn:
    """The offer to resign is withdrawn or turned down."""

    seat: int


@dataclass(frozen=True)
class ResignedToCpu:
    """With three or more sides the game goes on, and the seat's stand-in stays to the end."""

    seat: int


@dataclass(frozen=True)
class Abandoned:
    """These people kept the game waiting for too long. The events that resign for the loser follow."""

    seats: list[int]


Seating = Sat | Reserved | SeatSet | Moved | Renamed | Hosted | WinsKept | ProfileSeated | BotSeated
Event = Any
"""One of this module's events, of `core.game`, or of the game's own."""

_MADE_WITH_LATER_RULES = "made-2"
"""The kind of a `Made` whose rules the first release cannot read. It would call them damaged, and this kind newer."""
_CLASSES: dict[str, type] = {
    _MADE_WITH_LATER_RULES: Made,
    "made": Made,
    "sat": Sat,
    "reserved": Reserved,
    "seat-set": SeatSet,
    "moved": Moved,
    "dealt": Dealt,
    "took-back": TookBack,
    "readied": Readied,
    "stood-in": StoodIn,
    "came-back": CameBack,
    "rematched": Rematched,
    "renamed": Renamed,
    "hosted": Hosted,
    "host-token-ended": HostTokenEnded,
    "token-replaced": TokenReplaced,
    "wins-kept": WinsKept,
    "cpus-numbered-by-seat": CpusNumberedBySeat,
    "stand-ins-recorded": StandInsRecorded,
    "pace-set": PaceSet,
    "listed": Listed,
    "unlisted": Unlisted,
    "met-as-strangers": MetAsStrangers,
    "profile-seated": ProfileSeated,
    "unrated": Unrated,
    "bot-seated": BotSeated,
    "offered-to-resign": OfferedToResign,
    "played-on": PlayedOn,
    "side-resigned": Resigned,
    "resigned-to-cpu": ResignedToCpu,
    "abandoned": Abandoned,
}
_SHARED = Codec[Event]("table", VERSION, _CLASSES)


def encode(game: GameType, event: Event) -> Entry:
    entry = _codec(game).encode(event)
    has_later_rules = isinstance(event, Made) and not is_for_first_release(event.rules)
    return entry._replace(kind=_MADE_WITH_LATER_RULES) if has_later_rules else entry


def decode(game: GameType, entry: Entry) -> Event:
    event = _codec(game).decode(entry)
    levels = event.levels if isinstance(event, Made) else [getattr(event, "level", None)]
    if unknown := [level for level in levels if level and level not in game.levels]:
        raise _SHARED.from_newer_release(f"level {min(unknown)!r}")
    return event


def decode_first(entry: Entry) -> Made:
    """A table's first entry, whose preset says which game the others belong to."""
    preset = _SHARED.decode(entry).rules.partition(" ")[0]
    if preset not in GAMES:
        raise _SHARED.from_newer_release(f"preset {quote(preset)}")
    made: Made = decode(GAMES[preset], entry)
    return made


@cache
def _codec(game: GameType) -> Codec[Event]:
    return Codec("table", VERSION, {**_CLASSES, **game.events})
