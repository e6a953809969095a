"""The line `Ann: resigns`, which ends a record of any game."""

import re

from allfives.core.errors import RecordError, quote
from allfives.core.game import GameRules
from allfives.core.notation import DASHES
from allfives.core.records.lines import Line
from allfives.core.records.seats import Seats

_VERB = r"(?:resign(?:s|ed)?|concede[sd]?|forfeit(?:s|ed)?|(?:gives?|gave|given) up)"
# "Concedes the hand" is left out on purpose: at 42 that is said of a hand, and the game goes on.
_SAID = rf"\(?(?:(?:has|have|I|we) )?{_VERB}(?: the (?:game|match))?[.,;!]*+\)?[.,;! ]*+"
_VALUE = re.compile(_SAID, re.IGNORECASE)
_WITHOUT_COLON = re.compile(rf"(.{{1,430}}?) (?:[{DASHES}] )?{_SAID}", re.IGNORECASE)
_MENTION = re.compile(rf"\b(?:{_VERB}|resignation)\b", re.IGNORECASE)


def who_resigns(line: Line, seats: Seats) -> list[int]:
    """The seats that a line says to resign, which may be several as in `Ann & Cy: resign`. For any other, none."""
    if line.value:
        return seats.find_all(line.key) if _VALUE.fullmatch(line.value) else []
    found = _WITHOUT_COLON.fullmatch(line.key)
    return seats.find_all(found[1]) if found else []


def read_resignation(line: Line, seats: Seats, rules: GameRules, hand: int) -> int | None:
    """The seat that resigns on a line of a hand, or None if the line is about something else."""
    named = who_resigns(line, seats)
    if not named:
        _check_not_meant(line, seats)
        return None
    if rules.sides > 2:
        header = seats.line(named[0], f" in hand {hand}")[1:]
        raise RecordError(
            f"with {rules.sides} sides, resigning does not end the game; "
            f"write \"resigned: {header} above the first hand, and go on with that seat's plays"
        )
    if len(set(map(rules.side, named))) > 1:
        raise RecordError("only one side can resign")
    return named[0]


def _check_not_meant(line: Line, seats: Seats) -> None:
    """Refuse a line that speaks of resigning in some other way. A player's name may do so."""
    text = f"{line.key}: {line.value}" if line.value else line.key
    if not _MENTION.search(text) or any(map(_MENTION.search, seats.names)):
        return
    if _VALUE.fullmatch(line.value or ""):
        seats.seat(line.key)  # raises
    example = seats.line(0, ": resigns")
    raise RecordError(f"cannot read {quote(text)}; giving up the whole game has a line of its own, like {example}")
