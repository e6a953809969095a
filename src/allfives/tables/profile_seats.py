"""The commands that tie a seat to a profile, and untie it."""

from typing import NamedTuple

from allfives.core import tokens
from allfives.core.errors import NotNowError
from allfives.tables import handover
from allfives.tables.events import Event, ProfileSeated, SeatSet
from allfives.tables.table import Table


class Member(NamedTuple):
    """A profile, as a table needs to know it."""

    id: str
    ids: frozenset[str]
    """With those of the profiles that were merged into it."""
    face: str | None
    generation: int


def link(table: Table, seat: int, member: Member) -> list[Event]:
    """Asking again changes nothing, and nor does asking for a seat that is another profile's."""
    own = table.seats[seat]
    if own.profile and (own.profile not in member.ids or own.face == member.face):
        return []
    if table.listing and own.profile not in member.ids and table.seats_of_profile(member.ids):
        raise _already_seated()
    return [ProfileSeated(seat, member.id, member.face, member.generation)]


def check_not_repeated(table: Table, member: Member, name: str) -> None:
    """For a request that chooses no seat or token. With another name, it is for someone who shares the device."""
    if any(table.seats[seat].name == name for seat in table.seats_of_profile(member.ids)):
        raise _already_seated()


def take_in(table: Table, token: str, member: Member) -> list[Event]:
    """Give the profile a seat that was taken without one."""
    seat = table.player(token)
    if table.seats[seat].profile is None:
        return link(table, seat, member)
    if table.seats[seat].profile not in member.ids:
        raise NotNowError("other_profile", "That seat belongs to another profile.")
    return []


def renew(table: Table, member: Member) -> list[Event]:
    """Replace the seat tokens that a device may have had before it was cut off. Nobody is told the new ones."""
    events: list[Event] = []
    for seat in table.seats_of_profile(member.ids):
        if table.seats[seat].generation < member.generation:
            events += handover.replacing(table, seat, tokens.digest(tokens.new_token()), handed_back=False)
            events.append(ProfileSeated(seat, member.id, member.face, member.generation))
    return events


def unlink(table: Table, ids: frozenset[str]) -> list[Event]:
    """For a profile that was deleted. Its seat at a listed table is opened, or a stranger would wait for nobody."""
    return [
        SeatSet(seat, None) if table.is_listed else ProfileSeated(seat, None, None, 0)
        for seat in table.seats_of_profile(ids)
    ]


def _already_seated() -> NotNowError:
    return NotNowError("already_seated", "You already have a seat at this table.")
