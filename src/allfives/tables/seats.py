"""Who sits where, and how that changes."""

from collections.abc import Sequence
from itertools import count
from typing import Literal, NamedTuple, assert_never

from allfives.core.names import unique_name
from allfives.tables.events import (
    BotSeated,
    Hosted,
    Moved,
    ProfileSeated,
    Renamed,
    Reserved,
    Sat,
    Seating,
    SeatSet,
    WinsKept,
)

Kind = Literal["open", "reserved", "person", "cpu"]


class Seat(NamedTuple):
    """Whoever has a seat. All of it goes with them when they move, and none of it is left for the next to sit there."""

    kind: Kind = "open"
    name: str | None = None
    level: str | None = None
    """The level of the CPU that plays here: the seat's own, or one that stands in for its person."""
    digest: str | None = None
    """The digest of the token of the person who sits here, or for whom it is reserved."""
    entropy: str = ""
    short_name: str | None = None
    """Only a CPU has one: its name without its level."""
    won: int = 0
    """The games won at the tables of which this is a rematch."""
    won_by_stand_in: int = 0
    """How many of those."""
    is_host: bool = False
    """Whether its token has the host's controls."""
    handed_back: int = 0
    """How many times, at this table."""
    tiles_hidden: bool = False
    """Whether it was handed back since the last deal."""
    profile: str | None = None
    """The id of the profile whose tokens stand for the seat's."""
    generation: int = 0
    """That profile's, when it took the seat."""
    dealt_profile: str | None = None
    """The seat's profile at the first deal, whose rating the game changes."""
    face: str | None = None
    is_bot: bool = False
    renames: int = 0
    """Those made while other people were seated."""
    resigned_in: int | None = None
    """The number of the hand."""
    has_abandoned: bool = False

    @property
    def has_stand_in(self) -> bool:
        return self.kind == "person" and self.level is not None

    def profile_events(self, number: int) -> list[ProfileSeated]:
        """What gives the seat with this number the same profile as this one, if it has any."""
        return [ProfileSeated(number, self.profile, self.face, self.generation)] if self.profile else []


def new_seats(levels: Sequence[str | None], won: Sequence[int]) -> tuple[Seat, ...]:
    seats = [_cpu_or_open(level)._replace(won=games) for level, games in zip(levels, won, strict=True)]
    return with_cpus_named(seats, by_seat=False)


def seats_after(before: Sequence[Seat], event: Seating) -> list[Seat]:
    seats = list(before)
    match event:
        case Sat(seat, name, digest, entropy):
            kept = seats[seat] if seats[seat].digest == digest else Seat()
            seats[seat] = kept._replace(kind="person", name=name, digest=digest, entropy=entropy)
        case Reserved(seat, name, digest):
            seats[seat] = Seat("reserved", name, digest=digest, won=seats[seat].won)
        case SeatSet(seat, level):
            seats[seat] = _cpu_or_open(level)
        case Moved(seat, to):
            seats[seat], seats[to] = seats[to], seats[seat]
        case Renamed(seat, name):
            is_seen = sum(each.kind == "person" for each in seats) > 1
            seats[seat] = seats[seat]._replace(name=name, renames=seats[seat].renames + is_seen)
        case ProfileSeated(seat, profile, face, generation):
            seats[seat] = seats[seat]._replace(profile=profile, face=face, generation=generation)
        case BotSeated(seat):
            seats[seat] = seats[seat]._replace(is_bot=True)
        case Hosted(seat):
            seats = [each._replace(is_host=at == seat) for at, each in enumerate(seats)]
        case WinsKept(won, by_stand_in):
            seats = [each._replace(won=won[at], won_by_stand_in=by_stand_in[at]) for at, each in enumerate(seats)]
        case _:
            assert_never(event)
    return seats


def with_cpus_named(seats: Sequence[Seat], by_seat: bool) -> tuple[Seat, ...]:
    """`CPU (easy)`, or with several of them `CPU 2 (easy)`. Unless that is `by_seat`, they are numbered from 1."""
    taken = [seat.name for seat in seats if seat.name and seat.kind != "cpu"]
    alone = count_cpus(seats) == 1
    numbers = count(1)

    def named(at: int, cpu: Seat) -> Seat:
        short_name = "CPU" if alone else f"CPU {at + 1 if by_seat else next(numbers)}"
        return cpu._replace(name=unique_name(f"{short_name} ({cpu.level})", taken), short_name=short_name)

    return tuple(named(at, seat) if seat.kind == "cpu" else seat for at, seat in enumerate(seats))


def count_cpus(seats: Sequence[Seat]) -> int:
    return sum(seat.kind == "cpu" for seat in seats)


def _cpu_or_open(level: str | None) -> Seat:
    return Seat("cpu", level=level) if level else Seat()
