"""What a table's events say about its rating: whether it counts, how the sides rank, and who can only lose by it."""

from collections.abc import Collection
from typing import Literal

from allfives.tables.table import Table

Reason = Literal["practice", "no_profile", "shared_profile", "helped", "casual", "handed_back"]

WHY: dict[Reason, str] = {
    "practice": "A practice game is not rated.",
    "no_profile": "A game is rated only if every person in it has a profile.",
    "shared_profile": "A game is not rated if two people in it share a profile.",
    "helped": "A game with a hint or an aid is not rated.",
    "casual": "This is a casual game, which is not rated.",
    "handed_back": "A game is not rated once one player has handed back another's seat.",
}


def profiles_of(table: Table) -> dict[int, str | None]:
    """By each person's seat, the profile whose rating is at stake."""
    is_dealt = table.state.hand_number > 0
    return {at: table.seats[at].dealt_profile if is_dealt else table.seats[at].profile for at in table.people}


def why_not(table: Table, helped: bool, profiles: Collection[str | None]) -> Reason | None:
    """No event records a hint or an aid, so `helped` tells of those. `profiles` has each person's."""
    if table.is_practice:
        return "practice"
    if None in profiles:
        return "no_profile"
    if len(set(profiles)) < len(profiles):
        return "shared_profile"
    if helped:
        return "helped"
    return table.unrated


def can_only_lose(table: Table, seat: int) -> bool:
    own = table.seats[seat]
    has_had_stand_in = any(each.act.seat == seat and each.act.play for each in table.stand_in_acts)
    return has_had_stand_in or own.has_abandoned or own.resigned_in is not None


def ranks(table: Table, seat: int) -> list[int]:
    """By side, as a finished game counts for a seat: 0 for a winner, and 1 for a loser. To resign is to lose."""
    own, sides = table.rules.side(seat), range(table.rules.sides)
    if table.seats[seat].resigned_in:
        return [int(side == own) for side in sides]
    if any(each.resigned_in and table.rules.side(at) == table.state.winner for at, each in enumerate(table.seats)):
        return [0 for _ in sides]  # nobody loses rating to a seat that resigned
    return [int(side != table.state.winner) for side in sides]
