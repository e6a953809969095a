"""Making a table, and the checks that commands share. A command changes nothing: it returns its events, or refuses."""

from collections.abc import Sequence

from allfives import games
from allfives.core import tokens
from allfives.core.errors import InvalidError, NotNowError, quote, refusing
from allfives.core.game import GameType, Json
from allfives.core.shuffle import Dealer
from allfives.core.stored_rules import stored_rules
from allfives.tables.events import CameBack, Event, Made
from allfives.tables.table import Table


def make(rules_text: str, seats: Sequence[str], host_token: str, dealer: Dealer) -> Made:
    if not 2 <= len(seats) <= 4:
        raise InvalidError("bad_seats", f"A table has two to four seats, not {len(seats)}.")
    game = games.game_for(rules_text)
    levels = [level_of(game, seat) for seat in seats]
    if all(levels):
        raise InvalidError("bad_seats", "At least one seat must be open.")
    with refusing("bad_rules"):
        rules = games.parse_rules(rules_text, len(seats))
    return with_new_secret(stored_rules(rules), levels, tokens.digest(host_token), dealer)


def start_from(made: Made, position: Json | None, dealer: Dealer) -> list[Event]:
    """A new table's first events. With a position, it is a practice game that starts there."""
    if position is None:
        return [made]
    took_up = Table.new("", made).state.take_up(position, dealer.new_cpu_seed())
    if [seat for seat, level in enumerate(made.levels) if not level] != [position["seat"]]:
        raise InvalidError("bad_seats", f"To play on, seat {position['seat']} is open and the others are CPUs.")
    return [made, took_up]


def with_new_secret(rules: str, levels: list[str | None], host_digest: str, dealer: Dealer) -> Made:
    return Made(rules, levels, dealer.new_secret().hex(), dealer.new_cpu_seed(), host_digest)


def time_out(table: Table, timer_seq: int) -> list[Event]:
    """The event of a timer that has run out, unless the game has moved on since it began."""
    timer = table.timer
    return [timer.event] if timer and timer.seq == timer_seq else []


def come_back(table: Table, seat: int) -> list[Event]:
    """Take a seat back from its stand-in. Any action by the seat's person does this too."""
    check_not_resigned(table, seat)
    if table.sits_out(seat):
        raise _tiles_hidden()
    return [CameBack(seat)] if table.seats[seat].has_stand_in and seat in table.contenders else []


def check_under_way(table: Table) -> None:
    phase = table.phase
    if phase == "waiting":
        raise NotNowError("not_started", "The game starts when every seat is taken.")
    if phase == "over":
        raise NotNowError("game_over", "The game is over.")


def check_not_resigned(table: Table, seat: int) -> None:
    if table.seats[seat].resigned_in and table.phase != "over":
        raise NotNowError("resigned", "You have resigned, so a CPU plays this seat to the end of the game.")


def check_turn(table: Table, seat: int) -> None:
    if seat == table.state.turn:
        return
    check_under_way(table)
    if table.phase == "between-hands":
        raise NotNowError("hand_over", "The hand is over.")
    timer = table.state.timer
    raise NotNowError("not_your_turn", timer.reason if timer else "It is not your turn.")


def check_alone(table: Table, seat: int) -> None:
    """Hints, aids and taking back are for a game under way against CPUs alone."""
    check_under_way(table)
    check_not_resigned(table, seat)
    if table.people != (seat,):
        raise NotNowError("not_alone", "The coach helps only in a game against CPUs alone.")
    if table.seats[seat].tiles_hidden:
        raise _tiles_hidden()


def check_reviewable(table: Table) -> None:
    if table.phase != "over":
        raise NotNowError("game_not_over", "This game is still being played. It can be reviewed once it is over.")


def check_seat(table: Table, seat: int) -> None:
    if seat not in range(len(table.seats)):
        raise InvalidError("no_such_seat", f"The seats at this table are 0 to {len(table.seats) - 1}.")


def level_of(game: GameType, seat: str) -> str | None:
    """The level in `cpu:hard`, or None for `open`."""
    choices = {"open": None} | {f"cpu:{level}": level for level in game.playable_levels()}
    if (kind := seat.strip().lower()) not in choices:
        raise InvalidError("bad_seats", f"A seat is one of {', '.join(choices)}; not {quote(seat)}.")
    return choices[kind]


def _tiles_hidden() -> NotNowError:
    return NotNowError("tiles_hidden", "This seat was handed back, so it shows no tiles until the next deal.")
