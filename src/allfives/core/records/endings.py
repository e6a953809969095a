"""The headers of a record that say who resigned, who abandoned the game, and which players were programs."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from allfives.core.game import GameRecord
from allfives.core.names import QUOTED, seat_names, spell
from allfives.core.patterns import run_of
from allfives.core.records.read import names_in
from allfives.core.records.seats import Seats

_PART = re.compile(run_of(f"{QUOTED}|[^;]"))
_IN_HAND = re.compile(r"(.+) in hand ([0-9]{1,9})\.?", re.IGNORECASE)


class Endings(NamedTuple):
    """What the headers say, by seat."""

    resigned: dict[int, int]
    """The hand from which a CPU played on."""
    abandoned: list[int]
    bots: list[int]


def headers_for(
    names: Sequence[str], resigned: Mapping[int, int], abandoned: Sequence[int], bots: Sequence[int]
) -> dict[str, str]:
    """Those that have anything to say. `resigned` has, by seat, the hand from which a CPU played on for it."""
    spelled = [spell(name) for name in seat_names(names)]
    in_order = sorted(resigned, key=lambda seat: (resigned[seat], seat))
    headers = {
        "resigned": "; ".join(f"{spelled[seat]} in hand {resigned[seat]}" for seat in in_order),
        "abandoned": ", ".join(spelled[seat] for seat in sorted(abandoned)),
        "bots": ", ".join(spelled[seat] for seat in sorted(bots)),
    }
    return {key: value for key, value in headers.items() if value}


def endings_in(record: GameRecord) -> Endings:
    """Any other text is passed over, since a record has always been free to have any header."""
    seats = Seats(record.names)

    def listed(key: str) -> list[int]:
        return sorted({seat for seat in map(seats.find, names_in(record.headers.get(key, ""))) if seat is not None})

    # With two sides nobody plays on, and the last hand says who resigned.
    text = record.headers.get("resigned", "") if record.rules.sides > 2 else ""
    parts = filter(None, (_IN_HAND.fullmatch(part.strip()) for part in _PART.findall(text)))
    resigned = {seat: int(part[2]) for part in parts if (seat := seats.find(part[1])) is not None}
    return Endings(resigned, listed("abandoned"), listed("bots"))


def resigner(record: GameRecord) -> int | None:
    """The seat whose line `resigns` ends the game."""
    return record.hands[-1].resigned if record.hands else None


def was_abandoned(record: GameRecord) -> bool:
    """Whether that line stands for a player who stopped playing."""
    seat = resigner(record)
    return seat is not None and seat in endings_in(record).abandoned


def as_played(record: GameRecord) -> GameRecord:
    """The game as it stood before any resignation. A later hand with no plays may have been dealt only for that."""
    if resigner(record) is None:
        return record
    *earlier, last = record.hands
    return record._replace(hands=(*earlier, last.before_resigning()) if last.history or not earlier else tuple(earlier))


def for_review(record: GameRecord) -> dict[str, str]:
    """Those of the headers that affect a review."""
    seat = resigner(record)
    return headers_for(record.names, {}, [seat] if seat is not None and was_abandoned(record) else [], [])
