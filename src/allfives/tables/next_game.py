"""The tables that follow a finished game: a rematch, and the same deals from another seat."""

from dataclasses import replace

from allfives.core import tokens
from allfives.core.errors import NotNowError
from allfives.core.shuffle import Dealer
from allfives.tables import credit, handover, pace
from allfives.tables.commands import with_new_secret
from allfives.tables.events import BotSeated, Event, MetAsStrangers, Rematched, Reserved, Sat, Unrated, WinsKept
from allfives.tables.table import Table


def check_finished(table: Table, token: str | None) -> list[Event]:
    """Refuse unless a player asks and the game is over. The rest of this module assumes both."""
    table.player(token)
    if table.phase != "over":
        raise NotNowError("game_not_over", "This game is not over yet.")
    return []


def rematch_id(table: Table) -> str:
    """The id is derived from this table, so every request gets the same rematch, on any worker and after a crash."""
    return tokens.next_id(table.id, table.made.host_digest)


def rematch(table: Table, dealer: Dealer) -> list[Event]:
    """The first events of the rematch's table."""
    made = with_new_secret(table.made.rules, _levels(table), table.made.host_digest, dealer)
    reserved = [
        Reserved(number, seat.name, seat.digest) for number, seat in enumerate(table.seats) if seat.name and seat.digest
    ]
    seats = table.seats if table.is_practice else table.seats_with_win
    tally = credit.tally(seats, table.rules)
    wins = WinsKept([seat.won for seat in seats], [seat.won_by_stand_in for seat in seats])
    by_side = WinsKept([tally[table.rules.side(seat)] for seat in range(len(seats))], [0] * len(seats))
    made, seating = replace(made, tally=tally), [*reserved, *([] if wins == by_side else [wins]), *_carried_over(table)]
    return [made, *seating, *handover.follow(table, Table.new(rematch_id(table), made).after(seating))]


def announce_rematch(table: Table, seat: int) -> list[Event]:
    """Run this after the rematch's table is stored, so that no view names a table that does not exist."""
    return [] if table.rematch else [Rematched(seat, rematch_id(table))]


def swap(table: Table, seat: int, host_token: str, token: str, dealer: Dealer) -> list[Event]:
    """The first events of a practice table with the same deals, where everyone has moved one seat on."""
    if table.people != (seat,):
        raise NotNowError("not_alone", "Seats can be swapped only after a game against CPUs alone.")
    levels, name = _levels(table), table.seats[seat].name
    assert name is not None
    made = with_new_secret(table.made.rules, [levels[-1], *levels[:-1]], tokens.digest(host_token), dealer)
    made = replace(made, secret=table.made.secret, entropy=table.entropy)
    took_up = [table.state.took_up] if table.state.took_up else []
    to = (seat + 1) % len(levels)
    return [made, *took_up, Sat(to, name, tokens.digest(token)), *table.seats[seat].profile_events(to)]


def _carried_over(table: Table) -> list[Event]:
    events = [
        *pace.first_events(table.pace, table.turn_seconds),
        *([MetAsStrangers()] if table.among_strangers else []),
    ]
    events += [Unrated("casual")] if table.unrated == "casual" else []
    for number, seat in enumerate(table.seats):
        events += [*seat.profile_events(number), *([BotSeated(number)] if seat.is_bot else [])]
    return events


def _levels(table: Table) -> list[str | None]:
    return [seat.level if seat.kind == "cpu" else None for seat in table.seats]
