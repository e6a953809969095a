"""`View`, what one seat may know of a hand. Players get only that, so they see no hidden tile."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from allfives.core.tiles import Tile
from allfives.games.texas42.rules.moves import Bid, Move, Stage, Step
from allfives.games.texas42.rules.options import Rules
from allfives.games.texas42.rules.scoring import Pair
from allfives.games.texas42.rules.trumps import Trump

Ending = Literal["made", "set", "passed", "resigned"]


class Trick(NamedTuple):
    """A complete trick: its seats and tiles in the order of play, the seat that took it, and its worth."""

    seats: tuple[int, ...]
    tiles: tuple[Tile, ...]
    winner: int
    points: int

    @property
    def leader(self) -> int:
        return self.seats[0]


@dataclass(frozen=True, slots=True, kw_only=True)
class Known:
    """What everyone at the table knows of a hand."""

    rules: Rules
    shaker: int
    scores: Pair
    """Each side's score, with this hand's award once it has ended."""
    stage: Stage | None
    """The kind of move that is due. Like `turn`, it is None once the hand has ended."""
    turn: int | None
    history: tuple[Step, ...] = ()
    bidder: int | None = None
    """The seat with the highest bid so far."""
    bid: Bid | None = None
    trump: Trump | None = None
    sitting_out: int | None = None
    """In nello, the bidder's partner."""
    trick: tuple[Step, ...] = ()
    """The tiles played to the trick that is still open."""
    tricks: tuple[Trick, ...] = ()
    points: Pair = (0, 0)
    """What each side has taken in tricks."""
    end: Ending | None = None
    award: Pair = (0, 0)
    """What the hand added to each side's score."""

    @property
    def trick_tiles(self) -> tuple[Tile, ...]:
        return tuple(step.move for step in self.trick if isinstance(step.move, Tile))

    @property
    def led(self) -> Tile | None:
        """The first tile of the open trick."""
        return self.trick_tiles[0] if self.trick else None


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Known):
    """One hand as a seat sees it. A spectator's view has no `seat`, and an empty `hand`."""

    seat: int | None
    hand: tuple[Tile, ...]
    held: tuple[int, ...]
    """Each seat's number of tiles."""
    legal: tuple[Move, ...]
    """Empty when it is not this seat's turn."""

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that the other seats hold between them."""
        seen = {*self.hand, *(step.move for step in self.history)}
        return tuple(tile for tile in self.rules.tiles if tile not in seen)
