"""The commands by which a seat goes to another device: moved by its own token, or handed back by another player."""

from allfives.core import tokens
from allfives.core.errors import InvalidError, NotNowError, TokenError
from allfives.tables.commands import check_seat
from allfives.tables.events import CameBack, Event, Hosted, HostTokenEnded, TokenReplaced, Unrated
from allfives.tables.stand_ins import Absences, standing_in
from allfives.tables.table import Table


def link_host(table: Table, host_token: str | None, token: str) -> list[Event]:
    """Say which seat is the host's, so that the host's controls go wherever that seat does."""
    if not table.is_host(host_token):
        raise TokenError("no_token" if host_token is None else "wrong_token", "This needs the host's token.")
    seat = _held_seat(table, token)
    return [] if table.host_seat == seat else [Hosted(seat)]


def replace_token(table: Table, token: str | None, new_token: str) -> list[Event]:
    """Cut off every device that has the old token. Asking again with the same two tokens changes nothing."""
    digest = tokens.digest(new_token)
    done = dict(table.replaced_tokens).get(tokens.digest(token)) if token else None
    if done and done.digest == digest:
        return []
    seat = _held_seat(table, token)
    by_profile = isinstance(token, tokens.ProfileToken)
    if by_profile and table.seats[seat].digest == digest:
        return []
    _check_unused(table, digest)
    kept = table.seats[seat].profile_events(seat) if by_profile else []
    return [*replacing(table, seat, digest, handed_back=False), *kept]


def check_request(table: Table, seat: int, new_token: str) -> str:
    """Refuse a request for a seat that could not be granted. Returns the digest of the token that it would replace."""
    check_seat(table, seat)
    _check_no_rematch(table)
    _check_unused(table, tokens.digest(new_token))
    digest = table.seats[seat].digest
    if digest is None:
        raise NotNowError("not_a_person", "No person has that seat.")
    if table.among_strangers and (table.seats[seat].profile or table.seats[seat].dealt_profile):
        raise NotNowError("seat_has_profile", "That seat belongs to a profile, and opens on any of its devices.")
    return digest


def hand_back(table: Table, token: str | None, asked: tuple[str, str] | None, absences: Absences) -> list[Event]:
    """Grant a request, given as the digests of the old token and the new one. It is None if it has lapsed."""
    granter = None if table.is_host(token) else table.player(token)
    seat = table.seat_of(asked[0]) if asked else None
    if asked is None or seat is None:
        raise NotNowError("no_such_request", "That request has lapsed, or has been answered.")
    _check_no_rematch(table)
    _check_unused(table, asked[1])
    if seat != granter and absences.away_seconds(seat) is None:
        raise NotNowError("seat_in_use", "That seat is open on another device, so only that device can hand it over.")
    by_another = seat != (table.host_seat if granter is None else granter) and len(table.people) > 1
    marks = [Unrated("handed_back")] if by_another and table.seats[seat].dealt_profile and table.phase != "over" else []
    return [*replacing(table, seat, asked[1], handed_back=True), *marks]


def follow(previous: Table, table: Table) -> list[Event]:
    """Bring a rematch up to date with the tokens and the host of the table before it. A second time changes nothing."""
    events: list[Event] = []
    for old, replaced in previous.replaced_tokens:
        now = table.after(events)
        if (seat := now.seat_of(old)) is not None and not _is_used(now, replaced.digest):
            events += replacing(now, seat, replaced.digest, replaced.handed_back)
            events += previous.seats[replaced.seat].profile_events(seat)
    table = table.after(events)
    host = None if previous.host_seat is None else previous.seats[previous.host_seat].digest
    if host and not table.had_host_seat and (seat := table.seat_of(host)) is not None:
        events.append(Hosted(seat))
    if table.host_token_works and not previous.host_token_works:
        events.append(HostTokenEnded())
    return events


def replacing(table: Table, number: int, digest: str, handed_back: bool) -> list[Event]:
    seat = table.seats[number]
    events: list[Event] = [TokenReplaced(number, digest, handed_back)]
    if seat.is_host and table.host_token_works:
        events.append(HostTokenEnded())
    if handed_back and table.is_in_hand:
        events += standing_in(table, number)
    elif handed_back and seat.has_stand_in and number in table.contenders:
        events.append(CameBack(number))
    return events


def _held_seat(table: Table, token: str | None) -> int:
    """The seat that a token holds or has reserved."""
    seat = table.holder(token)
    return table.player(token) if seat is None else seat


def _is_used(table: Table, digest: str) -> bool:
    return table.seat_of(digest) is not None or digest in (table.made.host_digest, *dict(table.replaced_tokens))


def _check_unused(table: Table, digest: str) -> None:
    if _is_used(table, digest):
        raise InvalidError("bad_request", "That token has already been used at this table.")


def _check_no_rematch(table: Table) -> None:
    if table.rematch:
        raise NotNowError("rematch_made", "This game has a rematch. Ask for the seat there.")
