"""The commands that settle who sits where, until the first deal."""

from allfives.core import tokens
from allfives.core.errors import InvalidError, NotNowError, TokenError, refusing
from allfives.core.names import new_name, unique_name
from allfives.tables.commands import check_seat, level_of
from allfives.tables.events import BotSeated, Event, Listed, Moved, PaceSet, Renamed, Sat, SeatSet, Unlisted
from allfives.tables.profile_seats import Member, link
from allfives.tables.stand_ins import Absences, is_gone
from allfives.tables.table import Table

MAX_ENTROPY = 128


def seat_token(table: Table, sent: str | None, chosen: str | None) -> str:
    """The token that a seat is taken with: the one `sent` by someone who returns, or else a new one."""
    return sent if sent and not table.is_host(sent) else chosen or tokens.new_token()


def take_seat(
    table: Table, sent: str | None, own: str, name: str | None, seat: int | None, entropy: str
) -> list[Event]:
    """Sit down with the token from `seat_token`. Asking again changes nothing."""
    if (sent is not None and not table.is_host(sent)) or table.seat_of(tokens.digest(own)) is not None:
        return sit_again(table, own, entropy)
    if name is None:
        raise InvalidError("bad_request", '"name" is missing.')
    return sit(table, name, seat, own, entropy)


def introduce(table: Table, own: str, member: Member | None, is_bot: bool) -> list[Event]:
    """Say whose the seat is. These go with the events of `take_seat`, so that they come before the first deal."""
    seat = table.player(own)
    labels = [BotSeated(seat)] if is_bot and not table.seats[seat].is_bot and table.phase != "over" else []
    return [*(link(table, seat, member) if member else []), *labels]


def sit(table: Table, name: str, seat: int | None, token: str, entropy: str = "") -> list[Event]:
    with refusing("bad_name"):
        name = new_name(name)
    _check_entropy(entropy)
    if table.is_host(token):
        raise InvalidError("bad_request", "A seat's token cannot be the host's.")
    table.check_not_replaced(tokens.digest(token))
    if seat is not None:
        check_seat(table, seat)
    open_seats = [number for number, each in enumerate(table.seats) if each.kind == "open"]
    if not open_seats:
        raise NotNowError("table_full", "Every seat at this table is taken.")
    if seat is not None and seat not in open_seats:
        raise _seat_taken()
    name = unique_name(name, [each.name for each in table.seats if each.name])
    return [Sat(open_seats[0] if seat is None else seat, name, tokens.digest(token), entropy)]


def sit_again(table: Table, token: str, entropy: str) -> list[Event]:
    """Take the seat that is reserved for a token. After that, asking again changes nothing."""
    _check_entropy(entropy)
    number = table.holder(token)
    assert number is not None
    seat = table.seats[number]
    if seat.kind != "reserved":
        return []
    assert seat.name is not None and seat.digest is not None
    return [Sat(number, seat.name, seat.digest, entropy)]


def rename(table: Table, seat: int, name: str) -> list[Event]:
    """This also works during the game, since the last seat can be taken while someone is still typing."""
    with refusing("bad_name"):
        name = new_name(name)
    if table.phase == "over":
        raise NotNowError("game_over", "The game is over.")
    name = unique_name(name, [each.name for at, each in enumerate(table.seats) if each.name and at != seat])
    if name == table.seats[seat].name:
        return []
    if table.among_strangers and table.seats[seat].renames:  # or names could be used to chat
        raise NotNowError("too_many_renames", "At a listed table, a name can be changed once after others have come.")
    return [Renamed(seat, name)]


def set_seat(table: Table, token: str | None, number: int, wanted: str, absences: Absences) -> list[Event]:
    """Give a seat to a CPU, or open it."""
    host = table.host_seat
    is_host = table.is_host(token) or (host is not None and table.holder(token) == host)
    # Without the host, anyone seated may fill the seats. Otherwise the game could never start.
    no_host = table.host_absent or (host is not None and is_gone(host, absences))
    if not is_host and (table.viewer(token) is None or not (no_host or table.is_rematch)):
        raise _not_host(token)
    check_seat(table, number)
    level, seat = level_of(table.game, wanted), table.seats[number]
    _check_waiting(table)
    if number == table.holder(token) or (seat.kind == "person" and (level or not is_host)):
        raise _seat_taken()
    if seat.kind != "reserved":
        if not (is_host or no_host):
            raise _not_host(token)
        if seat.kind != "person" and seat.level == level:
            return []
    if level and all(other.kind == "cpu" for at, other in enumerate(table.seats) if at != number):
        raise NotNowError("last_seat", "At least one seat must be left for a person.")
    return [SeatSet(number, level)]


def set_pace(table: Table, token: str | None, wanted: PaceSet, listed: bool | None) -> list[Event]:
    """The host may change it until someone else has sat down, and so agreed to it."""
    own = table.holder(token)
    if not (table.is_host(token) or (own is not None and own == table.host_seat)):
        raise _not_host(token)
    _check_waiting(table)
    events: list[Event] = [] if wanted == PaceSet(table.pace, table.turn_seconds) else [wanted]
    if listed not in (None, table.listing is not None):
        events.append(Listed(has_host=True) if listed else Unlisted())
    has_others = any(seat != table.host_seat for seat in table.people)
    if has_others and any(not isinstance(event, Listed) for event in events):
        raise NotNowError("others_seated", "The pace cannot change once someone else has sat down.")
    return events


def open_empty_seats(table: Table, absences: Absences, seconds: float) -> list[Event]:
    """At a table that the lobby made, open the seats of those who have been away for this long."""
    if not table.is_listed or (table.listing and table.listing.has_host):
        return []
    return [SeatSet(seat, None) for seat in table.people if (absences.away_seconds(seat) or 0) >= seconds]


def move(table: Table, seat: int, to: int) -> list[Event]:
    check_seat(table, to)
    _check_waiting(table)
    if to == seat:
        return []
    if table.seats[to].kind != "open":
        raise _seat_taken()
    return [Moved(seat, to)]


def _check_entropy(entropy: str) -> None:
    if len(entropy) > MAX_ENTROPY or any("\ud800" <= char <= "\udfff" for char in entropy):
        raise InvalidError("bad_request", f'"entropy" is Unicode text of at most {MAX_ENTROPY} characters.')


def _check_waiting(table: Table) -> None:
    if table.phase != "waiting":
        raise NotNowError("already_started", "The seats cannot change once the game has started.")


def _seat_taken() -> NotNowError:
    return NotNowError("seat_taken", "That seat is taken.")


def _not_host(token: str | None) -> TokenError:
    return TokenError("no_token" if token is None else "wrong_token", "This needs the host's token.")
