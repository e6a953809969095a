"""A table as one seat may know it, in JSON: the table's own fields, and then its game's."""

from typing import Protocol

from allfives import games
from allfives.core.acts import mark_steps
from allfives.core.game import Json
from allfives.core.players import is_warming_up
from allfives.core.shapes import RulesInForce, Shape
from allfives.tables import credit, pace
from allfives.tables.events import Pace
from allfives.tables.seats import Kind
from allfives.tables.stand_ins import Absences
from allfives.tables.table import EndedBy, Table

PROTOCOL = 1
IDLE_SHOWN_SECONDS = 30


class BriefSeat(Shape):
    """What a list of games shows of a seat."""

    kind: Kind
    """At a rematch's table, a seat is reserved until its person sits down again."""
    name: str | None
    level: str | None
    side: int
    ready: bool
    """Whether it is ready for the next hand."""
    stand_in: bool
    """Whether a CPU plays for its person."""
    stand_in_plays: int
    """How many plays a stand-in has made for its person in this game."""
    face: str | None
    """From its person's profile."""
    bot: bool
    """Whether a program sits here, and has said so."""
    resigned: bool
    abandoned: bool
    """Whether the server resigned for its person, who was away when the game had waited for too long."""


class Seat(BriefSeat):
    connected: bool
    """True for a CPU."""
    away_seconds: float | None
    """Since its person was last connected or acted; null while they are connected, and with no person."""
    games_won: int
    """By whoever sits here, in this run of rematches. This one counts once it is over. A stand-in's win does not."""
    host: bool
    """Whether its token has the host's controls."""
    handed_back: int
    """How many times it has been handed back to someone who had lost its token."""
    tiles_hidden: bool
    """Whether that was since the last deal. Its own view then has no tiles."""


class ResignOffer(Shape):
    seat: int
    seq: int
    """That of the offer. The partner may answer with this or any later one."""


class SeatRequest(Shape):
    """Someone says that they have lost this seat."""

    id: str
    """Four digits, which both they and whoever grants it are shown."""
    seat: int


class Phrase(Shape):
    id: str
    seat: int
    phrase: str


class Rematch(Shape):
    id: str
    """The next table."""
    seat: int
    """Who asked first."""


class TableFields(RulesInForce):
    """The fields of a view that are the same for every game."""

    protocol: int
    game: str
    id: str
    seq: int
    """Rises with every change to the game."""
    phase: str
    seats: list[Seat]
    hand_number: int
    winner: int | None
    """The side that won the game."""
    warming_up: bool
    """The CPU on turn is waiting for its code to be compiled, as happens once after an install."""
    cpu_problem: str | None
    """Why the CPU on turn cannot play, as a sentence. The server keeps trying."""
    commitment: str
    """The SHA-256 of the secret's 32 bytes, in hex."""
    entropy: str | None
    """What the seats added to the secret; null while waiting."""
    secret: str | None
    """In hex; null until the game is over."""
    practice: bool
    """Whether the deals are those of an earlier game, or a play was taken back."""
    tally: list[int]
    """By side, the games won in this run of rematches; this one counts once it is over."""
    rematch: Rematch | None
    is_rematch: bool
    host_absent: bool
    """Whether the host has given up their seat, or has not come to a rematch. Anyone seated may then fill seats."""
    awaited: list[int]
    """The seats that the hand cannot go on without. Between hands, see each seat's `ready`."""
    idle_seconds: float | None
    """Since a game between people last moved; null for the first 30 seconds."""
    seat_requests: list[SeatRequest]
    spectators: int
    phrases: list[Phrase]
    """Those of the last ten seconds."""
    pace: Pace
    turn_seconds: int | None
    """Null unless the pace is timed."""
    waiting_for: list[int]
    """The people whom the table waits for: on turn, to answer a call, or to be ready for the next hand."""
    turn_seconds_left: float | None
    """Their time; null while no clock runs."""
    resign_offer: ResignOffer | None
    """Only the side that made it sees it."""
    ended_by: EndedBy | None
    """Null unless the game was cut short."""
    listed: bool
    """Whether it is on offer in the lobby."""
    strangers: bool
    """Whether it was listed, or is the rematch of a table that was."""


class Presence(Absences, Protocol):
    """What the host knows of the people at a table. None of it is in the log."""

    @property
    def spectators(self) -> int: ...
    @property
    def phrases(self) -> list[Phrase]: ...
    @property
    def seat_requests(self) -> list[SeatRequest]: ...
    def is_connected(self, seat: int) -> bool: ...


def view_json(
    table: Table,
    seat: int | None,
    presence: Presence,
    seconds_left: float | None = None,
    cpu_problem: str | None = None,
    turn_seconds_left: float | None = None,
) -> Json:
    """`seconds_left` is the time left on the game's timer, if one is running."""
    state, phase, level = table.state, table.phase, table.cpu_on_turn
    offer = table.offer_to(seat) if table.resign_offers and seat is not None and phase != "over" else None
    fields: TableFields = {
        "protocol": PROTOCOL,
        "game": table.game.name,
        "id": table.id,
        "seq": table.seq,
        "phase": phase,
        **games.rules_json(state.rules),
        "seats": _seats(table, presence),
        "hand_number": state.hand_number,
        "winner": state.winner,
        "warming_up": is_warming_up(table.game, level),
        "cpu_problem": cpu_problem,
        "commitment": table.commitment,
        "entropy": table.entropy,
        "secret": table.revealed_secret,
        "practice": table.is_practice,
        "tally": table.tally,
        "rematch": {"id": table.rematch.table_id, "seat": table.rematch.seat} if table.rematch else None,
        "is_rematch": table.is_rematch,
        "host_absent": table.host_absent,
        "awaited": list(state.awaited),
        "idle_seconds": _idle_seconds(table, presence),
        "seat_requests": presence.seat_requests,
        "spectators": presence.spectators,
        "phrases": presence.phrases,
        "pace": table.pace,
        "turn_seconds": table.turn_seconds,
        "waiting_for": list(pace.waiting_for(table)),
        "turn_seconds_left": turn_seconds_left,
        "resign_offer": {"seat": offer.seat, "seq": offer.seq} if offer else None,
        "ended_by": table.ended_by,
        "listed": table.is_listed,
        "strangers": table.among_strangers,
    }
    view: Json
    if seat is not None and table.seats[seat].tiles_hidden:
        view = {**fields, **state.view_json(None, seconds_left), "seat": seat, "hand": []}
    else:
        view = {**fields, **state.view_json(seat, seconds_left)}
    if table.stand_in_acts:
        mark_steps(view["history"], credit.acts_in(state.hand_number, table.stand_in_acts))
    return view


def brief_seats(table: Table) -> list[BriefSeat]:
    stood_in, between_hands = [each.act for each in table.stand_in_acts], table.phase == "between-hands"
    return [
        {
            "kind": seat.kind,
            "name": seat.name,
            "level": seat.level if seat.kind == "cpu" else None,
            "side": table.rules.side(number),
            "ready": between_hands and (seat.level is not None or number in table.ready),
            "stand_in": seat.has_stand_in,
            "stand_in_plays": credit.plays_of(number, stood_in) if stood_in else 0,
            "face": seat.face,
            "bot": seat.is_bot,
            "resigned": seat.resigned_in is not None,
            "abandoned": seat.has_abandoned and seat.resigned_in is not None,
        }
        for number, seat in enumerate(table.seats)
    ]


def _idle_seconds(table: Table, presence: Presence) -> float | None:
    idle = presence.idle_seconds
    is_shown = idle >= IDLE_SHOWN_SECONDS and table.phase not in ("waiting", "over") and len(table.people) > 1
    return idle if is_shown else None


def _seats(table: Table, presence: Presence) -> list[Seat]:
    return [
        {
            **brief,
            "connected": presence.is_connected(number) if seat.kind == "person" else seat.kind == "cpu",
            "away_seconds": presence.away_seconds(number) if seat.kind == "person" else None,
            "games_won": seat.won - seat.won_by_stand_in,
            "host": seat.is_host,
            "handed_back": seat.handed_back,
            "tiles_hidden": seat.tiles_hidden,
        }
        for number, (seat, brief) in enumerate(zip(table.seats_with_win, brief_seats(table), strict=True))
    ]
