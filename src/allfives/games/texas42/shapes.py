"""The shapes of the JSON that `views.py` builds. Their names are those of the OpenAPI document."""

from typing import Literal, NotRequired

from allfives.core.game import Options
from allfives.core.shapes import Shape, Sitter
from allfives.games.texas42.rules.moves import Stage
from allfives.games.texas42.rules.view import Ending

Phase = Literal["waiting", "playing", "between-hands", "over"]


class Texas42Trick(Shape):
    """A complete trick."""

    leader: int
    seats: list[int]
    """In the order of play, like `tiles`. There are three in nello."""
    tiles: list[str]
    winner: int
    """The seat that took it."""
    points: int
    why: str
    """Why that seat's tile took it, as a sentence."""
    taken: list[int]
    """By side, the points taken in the hand once this trick is counted."""


class Texas42Step(Shape):
    """One move."""

    seat: int
    action: Stage
    """A pass is a `bid`."""
    play: str
    points: NotRequired[int]
    """For a bid: what it is worth, with 42 to a mark and 0 for a pass."""
    called: NotRequired[str]
    """For a tile: the suit that its trick called, from `0` to `6`, or `doubles`, or `sevens`."""
    taking: NotRequired[int]
    """For a tile: the seat that has the trick so far."""
    trump: NotRequired[bool]
    """True for a tile that is a trump, and otherwise left out."""
    count: NotRequired[int]
    """5 or 10 for a tile that counts, and otherwise left out."""
    trick: NotRequired[Texas42Trick]
    """For the tile that completes one."""
    stand_in: NotRequired[bool]
    """True if a stand-in made it, and otherwise left out."""


class Texas42Result(Shape):
    """How a hand ended."""

    end: Ending
    winner: int | None
    """The side that made or set the bid; null for a hand that was thrown in or resigned."""
    award: list[int]
    """By side, the marks or points scored."""
    dealt: list[list[str]]
    """Each seat's seven tiles."""
    hands: list[list[str]]
    """Each seat's tiles that were not played."""
    resigned: NotRequired[int]
    """The seat that resigned the game."""


class Texas42LaidDown(Shape):
    seat: int
    step: int
    """The place in `history` from which the server made every move."""


class Texas42Opening(Shape):
    steps: int
    """How many steps of `history` came with the position."""
    scores: list[int]


class Texas42Hand(Shape):
    seat: NotRequired[int]
    turn: int | None
    scores: list[int]
    """By side, in marks or points."""
    held: list[int]
    shaker: int | None
    """Null before the first deal."""
    stage: Stage | None
    """The kind of move that is due."""
    history: list[Texas42Step]
    legal: list[str]
    bidder: int | None
    """The seat with the highest bid so far."""
    bid: int | None
    """In points, with 42 to a mark."""
    trump: str | None
    """What follows `trump` in its move: `0` to `6`, `doubles`, `none`, `nello` and so on."""
    sitting_out: int | None
    """In nello, the bidder's partner."""
    points: list[int]
    """By side, the points taken in this hand."""
    sorted: list[str]
    """The seven tiles that this seat was dealt, by suit, with any trumps first."""
    trumps: list[str]
    """Those of them that are trumps."""
    misfits: dict[str, str]
    """On this seat's turn, for each tile that it may not play, the reason."""
    can_lay_down: bool
    """Whether this seat is to lead, and is sure of every trick that is left."""
    laid_down: Texas42LaidDown | None
    opening: NotRequired[Texas42Opening]
    """Only in a practice hand that began from a position."""
    result: Texas42Result | None


class Texas42Fields(Texas42Hand):
    """The fields that Texas 42 adds to a table's view."""

    hand: NotRequired[list[str]]
    from_position: NotRequired[bool]
    """True if the game's first hand was taken up from a position, and otherwise left out."""


class Texas42Position(Texas42Hand):
    """The part of a table's view that shows a position. A spectator's has no `seat`, and an empty `hand`."""

    game: Literal["texas-42"]
    rules: str
    title: str
    options: Options
    seats: list[Sitter]
    hand: list[str]
