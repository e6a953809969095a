"""A table as an immutable value: what its events add up to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, NamedTuple, assert_never

from allfives.hosting import tokens
from allfives.hosting.errors import TokenError
from allfives.hosting.events import Called, Dealt, Declined, Event, Made, Played, Readied, Sat, TimedOut
from allfives.records import write_record
from allfives.rules.game import Game
from allfives.rules.options import Rules
from allfives.rules.shuffle import Deal
from allfives.rules.tiles import Tile

Phase = Literal["waiting", "playing", "calling", "between-hands", "over"]


class Seat(NamedTuple):
    """Open while it has no name; then a CPU's if it has a level, and a person's if it has a token's digest."""

    name: str | None = None
    level: str | None = None
    digest: str | None = None


class Muggins(NamedTuple):
    """The chance to call an unclaimed play. It is the same whether or not the play scored."""

    paused: Game  # just after the play, before any forced draw: what a call applies to
    seq: int  # the play's
    callers: tuple[int, ...]  # the people who have not had their try


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: str
    made: Made = field(repr=False)
    seq: int
    """How many events it has had."""
    seats: tuple[Seat, ...]
    game: Game
    muggins: Muggins | None = None
    ready: frozenset[int] = frozenset()
    """The people who have asked for the next hand."""

    @staticmethod
    def new(table_id: str, made: Made) -> "Table":
        seats = tuple(Seat(name, level) for name, level in zip(_cpu_names(made.levels), made.levels, strict=True))
        return Table(id=table_id, made=made, seq=1, seats=seats, game=Game(Rules.parse(made.rules, len(seats))))

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def hand_number(self) -> int:
        return len(self.game.hands)

    @property
    def phase(self) -> Phase:
        if not self.game.hands:
            return "waiting"
        if self.game.hand.end:
            return "over" if self.game.is_over else "between-hands"
        return "calling" if self.game.turn is None else "playing"

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.digest)

    @property
    def callers(self) -> tuple[int, ...]:
        return self.muggins.callers if self.muggins else ()

    @property
    def cpu_on_turn(self) -> str | None:
        """Its level."""
        turn = self.game.turn
        return None if turn is None else self.seats[turn].level

    def viewer(self, token: str | None) -> int | None:
        """The seat whose tiles a token may see. The host's token, like none at all, sees no tiles."""
        if token is None:
            return None
        digest = tokens.digest(token)
        for number, seat in enumerate(self.seats):
            if seat.digest == digest:
                return number
        if digest != self.made.host_digest:
            raise TokenError("wrong_token", "That token is not for this table.")
        return None

    def player(self, token: str | None) -> int:
        """The seat that a token may act for."""
        seat = self.viewer(token)
        if seat is None:
            raise TokenError("no_token" if token is None else "wrong_token", "This needs the token of a seat.")
        return seat

    def record(self) -> str:
        """The record of the finished hands. One in progress would show everyone's tiles."""
        finished = tuple(hand for hand in self.game.hands if hand.end)
        return write_record(Game(self.rules, finished), [seat.name or "Open seat" for seat in self.seats])

    def after(self, events: Iterable[Event]) -> "Table":
        table = self
        for event in events:
            table = table._after(event)
        return table

    def _after(self, event: Event) -> "Table":
        seq = self.seq + 1
        match event:
            case Played(seat, play, claimed):
                game = self.game.apply(play, claim=claimed)
                if not game.hand.unclaimed:
                    return replace(self, seq=seq, game=game, muggins=None)
                side = self.rules.side
                callers = tuple(person for person in self.people if side(person) != side(seat))
                return self._awaiting(Muggins(game, seq, callers))
            case Called(seat):
                assert self.muggins
                return replace(self, seq=seq, game=self.muggins.paused.call(seat), muggins=None)
            case Declined(seat):
                assert self.muggins
                return self._awaiting(self.muggins._replace(callers=tuple(c for c in self.callers if c != seat)))
            case TimedOut():
                assert self.muggins
                # Whoever lays the next tile may still call before doing so.
                turn = self.muggins.paused.let_go().turn
                return self._awaiting(self.muggins._replace(callers=tuple(c for c in self.callers if c == turn)))
            case Readied(seat):
                return replace(self, seq=seq, ready=self.ready | {seat})
            case Dealt(hands, boneyard):
                deal = Deal(tuple(map(_tiles, hands)), _tiles(boneyard))
                return replace(self, seq=seq, game=self.game.deal(deal), muggins=None, ready=frozenset())
            case Sat(seat, name, digest):
                seats = (*self.seats[:seat], Seat(name, digest=digest), *self.seats[seat + 1 :])
                return replace(self, seq=seq, seats=seats)
            case Made():
                raise ValueError("a table is made only once")
            case _:
                assert_never(event)

    def _awaiting(self, muggins: Muggins) -> "Table":
        """The game stays paused only for callers who have no turn of their own to call in."""
        going_on = muggins.paused.let_go()
        paused = any(caller != going_on.turn for caller in muggins.callers)
        return replace(self, seq=self.seq + 1, game=muggins.paused if paused else going_on, muggins=muggins)


def _cpu_names(levels: list[str | None]) -> Iterator[str | None]:
    """`CPU (easy)`, or with several of them `CPU 1 (easy)`, `CPU 2 (medium)`."""
    numbers = count(1)
    alone = sum(map(bool, levels)) == 1
    for level in levels:
        yield level and (f"CPU ({level})" if alone else f"CPU {next(numbers)} ({level})")


def _tiles(names: list[str]) -> tuple[Tile, ...]:
    return tuple(map(Tile.parse, names))
