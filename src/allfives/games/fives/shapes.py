"""The shapes of the JSON that `views.py` builds."""

from typing import Literal, NotRequired

from allfives.core.game import Options
from allfives.core.shapes import Shape, Sitter
from allfives.games.fives.rules.hand import Ending
from allfives.games.fives.rules.leads import Lead

Phase = Literal["waiting", "playing", "calling", "between-hands", "over"]


class Placed(Shape):
    """A tile on the table, joined by the number `suit` to the tile `on`. The lead has neither."""

    tile: str
    on: str | None
    suit: int | None
    spinner: bool


class End(Shape):
    """A number that is open on the table."""

    tile: str
    suit: int
    kind: Literal["half", "double", "spinner"]
    """A plain half, a double's long side, or a spinner's bare short end."""
    room: int
    """How many more tiles fit there now."""
    value: int | None
    """What it adds to the count; null for a spinner's short ends that add nothing."""


class Call(Shape):
    """The call of muggins that took a play's points."""

    seat: int
    points: int
    stand_in: NotRequired[bool]


class Laid(Shape):
    action: Literal["play"]
    seat: int
    play: str
    ends: list[End]
    count: NotRequired[int]
    """Left out while a call of muggins could use it."""
    points: int
    short: NotRequired[bool]
    """True if its points were lost for being too few to get in, and otherwise left out."""
    muggins: NotRequired[Call]
    stand_in: NotRequired[bool]
    """True if a stand-in made it, and otherwise left out. Draws, passes and calls have it too."""


class Drew(Shape):
    action: Literal["draw"]
    seat: int
    tile: NotRequired[str]
    """Only for the seat's own draws."""
    stand_in: NotRequired[bool]


class Passed(Shape):
    action: Literal["pass"]
    seat: int
    stand_in: NotRequired[bool]


class Choice(Shape):
    """One way to play a tile. A tile has several only where they lead to different positions."""

    tile: str
    plays: list[str]
    """Legal plays that all give the same ends."""
    suit: int | None
    count: NotRequired[int]
    """Left out in Muggins, like `points`."""
    points: NotRequired[int]


class PipsCounted(Shape):
    """Whose pips made a payout."""

    added: list[int]
    """Seats."""
    taken_off: list[int]
    """The winning side's seats, where the rules take their pips off."""
    rounded: list[int] | None
    """With `rounding=each`: each added seat's pips as rounded, and then any that are taken off, rounded together."""
    worth: int
    """The payout before `get_in`."""


class Result(Shape):
    """How a hand ended."""

    end: Ending
    winner: int | None
    """The seat that won the hand."""
    payout: int
    hands: list[list[str]]
    """Each seat's tiles; none for a seat whose tiles a record from a real table leaves out."""
    pips: list[int]
    working: str
    """The payout's arithmetic; empty if nobody won, or if it needs pips that are not known."""
    short: bool
    """Whether the payout was lost for being too small to get in."""
    pips_counted: PipsCounted | None
    """Null where `working` is empty."""
    unknown_pips: NotRequired[list[int]]
    """The seats whose pips such a record leaves out. They have 0 in `pips`."""
    resigned: NotRequired[int]
    """The seat that resigned the game."""


class Opening(Shape):
    """The position that a hand was taken up from."""

    laid: int
    """How many tiles were on the table. They come first in `layout`, and have no step in `history`."""
    lacks: list[list[int]]
    """By seat, the suits that it was known to be out of."""
    scores: list[int]
    """By side."""
    ends: list[End]
    count: int
    led_by: int | None
    """The seat that laid the first tile, if the lead rotates and that is known."""


class HandFields(Shape):
    seat: NotRequired[int]
    turn: int | None
    scores: list[int]
    """By side."""
    held: list[int]
    boneyard: int
    forced_lead: bool
    lead: NotRequired[Lead]
    """Why the hand's first player leads. It is left out where the hand before is not known."""
    leader: NotRequired[int]
    """That player's seat. It is left out with `lead`."""
    opening: NotRequired[Opening]
    """Only for a hand that was taken up from a position."""
    history: list[Laid | Drew | Passed]
    layout: list[Placed]
    legal: list[str]
    choices: list[Choice]
    result: Result | None


class GameFields(HandFields):
    """The fields that All Fives adds to a table's view."""

    hand: NotRequired[list[str]]
    from_position: bool
    """Whether the game's first hand was taken up from a position."""
    callers: list[int]
    """The seats that may call muggins on the last play now."""
    call_seconds: float | None
    """The time left in the phase `calling`."""


class Position(HandFields):
    """The part of a table's View that shows a position. A spectator's has no `seat`, and an empty `hand`."""

    rules: str
    title: str
    options: Options
    seats: list[Sitter]
    hand: list[str]
    ends: list[End]
    count: int
