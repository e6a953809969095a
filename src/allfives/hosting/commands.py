"""What people ask of a table. Each command returns the events that it causes, or refuses; none changes anything."""

import secrets
from collections.abc import Sequence

from allfives.hosting import cpu, tokens
from allfives.hosting.errors import InvalidError, NotNowError, refusing
from allfives.hosting.events import Called, Dealt, Declined, Event, Made, Played, Readied, Sat, TimedOut
from allfives.hosting.table import Table
from allfives.players.cpu import playable_levels
from allfives.records.names import clean_name, unique_name
from allfives.rules import scoring
from allfives.rules.errors import quote
from allfives.rules.options import Rules
from allfives.rules.shuffle import new_secret, shuffle
from allfives.rules.tiles import Play

_NOBODY_ON_TURN = {
    "waiting": ("not_started", "The game starts when every seat is taken."),
    "calling": ("not_your_turn", "The last play can still be called."),
    "between-hands": ("hand_over", "The hand is over."),
    "over": ("game_over", "The game is over."),
}


def make(rules_text: str, seats: Sequence[str], host_token: str) -> Made:
    if not 2 <= len(seats) <= 4:
        raise InvalidError("bad_seats", f"A table has two to four seats, not {len(seats)}.")
    levels = [_level_of(seat) for seat in seats]
    if all(levels):
        raise InvalidError("bad_seats", "At least one seat must be open.")
    with refusing("bad_rules"):
        rules = Rules.parse(rules_text, len(seats))
    spelled_out = " ".join([rules.preset, *(f"{name}={value}" for name, value in rules.options.items())])
    return Made(spelled_out, levels, new_secret().hex(), secrets.randbits(63), tokens.digest(host_token))


def sit(table: Table, name: str, seat: int | None, token: str) -> list[Event]:
    with refusing("bad_name"):
        name = clean_name(name)
    if seat is not None and seat not in range(len(table.seats)):
        raise InvalidError("no_such_seat", f"The seats at this table are 0 to {len(table.seats) - 1}.")
    open_seats = [number for number, each in enumerate(table.seats) if each.name is None]
    if not open_seats:
        raise NotNowError("table_full", "Every seat at this table is taken.")
    if seat is not None and seat not in open_seats:
        raise NotNowError("seat_taken", "That seat is taken.")
    name = unique_name(name, [each.name for each in table.seats if each.name])
    sat = Sat(open_seats[0] if seat is None else seat, name, tokens.digest(token))
    return [sat, _deal(table)] if len(open_seats) == 1 else [sat]


def play(table: Table, seat: int, seq: int, text: str, claim: int | None) -> list[Event]:
    if seq != table.seq:
        raise _stale()
    if table.phase != "playing":
        raise NotNowError(*_NOBODY_ON_TURN[table.phase])
    if seat != table.game.turn:
        raise NotNowError("not_your_turn", "It is not your turn.")
    with refusing("illegal_play"):
        layout = table.game.apply(text).hand.layout
    # Stored with its place, whether or not the player named it.
    laid = Play(layout.placed[-1].tile, layout.placed[-1].on)
    claimed = table.rules.claims == "auto" or _is_right(claim, layout.count)
    return cpu.with_call(table, Played(seat, str(laid), claimed))


def call(table: Table, seat: int, seq: int, amount: int | None) -> list[Event]:
    """Call muggins on the last play for an amount, or with None let it go."""
    muggins = table.muggins
    # Any seq since the play will do, so that one person's answer does not spoil another's.
    if not (muggins.seq if muggins else table.seq) <= seq <= table.seq:
        raise _stale()
    if muggins is None or seat not in muggins.callers:
        raise NotNowError("cannot_call", "There is no play that you may call now.")
    return [Called(seat) if _is_right(amount, muggins.paused.hand.layout.count) else Declined(seat)]


def time_out(table: Table, play_seq: int) -> list[Event]:
    is_open = table.phase == "calling" and table.muggins and table.muggins.seq == play_seq
    return [TimedOut()] if is_open else []


def get_ready(table: Table, seat: int, hand_number: int) -> list[Event]:
    if hand_number < 1:
        raise InvalidError("bad_request", "Hands count from 1.")
    if hand_number <= table.hand_number:
        return []
    if table.phase in ("waiting", "over"):
        raise NotNowError(*_NOBODY_ON_TURN[table.phase])
    if table.phase != "between-hands":
        raise NotNowError("hand_not_over", f"Hand {table.hand_number} is still being played.")
    if hand_number != table.hand_number + 1:
        raise NotNowError("stale", f"The next hand is hand {table.hand_number + 1}.")
    if seat in table.ready:
        return []
    is_last = table.ready | {seat} >= set(table.people)
    return [Readied(seat), _deal(table)] if is_last else [Readied(seat)]


def _level_of(seat: str) -> str | None:
    choices = {"open": None} | {f"cpu:{level}": level for level in playable_levels()}
    if (kind := seat.strip().lower()) not in choices:
        raise InvalidError("bad_seats", f"A seat is one of {', '.join(choices)}; not {quote(seat)}.")
    return choices[kind]


def _deal(table: Table) -> Dealt:
    deal = shuffle(table.rules, bytes.fromhex(table.made.secret), table.hand_number + 1)
    return Dealt([list(map(str, tiles)) for tiles in deal.hands], list(map(str, deal.boneyard)))


def _is_right(amount: int | None, count: int) -> bool:
    return bool(amount) and amount == scoring.worth(count)


def _stale() -> NotNowError:
    return NotNowError("stale", "The game has moved on since that view.")
