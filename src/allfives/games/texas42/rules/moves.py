"""The moves of a hand: a `Bid`, a `Trump` or a `Tile`. A `Step` is a move with its seat."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from allfives.core.tiles import Tile
from allfives.games.texas42.rules.trumps import Trump

Stage = Literal["bid", "trump", "play"]
"""The kind of move that is due."""

LEAST_BID = 30
MARK = 42
"""The points in a hand, and so in each mark that is bid."""


@dataclass(frozen=True, slots=True)
class Bid:
    """A turn in the bidding. A pass has 0 points, and so has a plunge or a splash until a hand gives it its worth."""

    kind: Literal["pass", "bid", "plunge", "splash"]
    points: int = 0

    @property
    def marks(self) -> int:
        """The marks that it wins or loses."""
        return max(self.points // MARK, 1)

    @property
    def partner_names_trump(self) -> bool:
        return self.kind in ("plunge", "splash")

    def __str__(self) -> str:
        return f"bid {self.points}" if self.kind == "bid" else self.kind


PASS = Bid("pass")

Move = Bid | Trump | Tile


class Step(NamedTuple):
    seat: int
    move: Move

    @property
    def action(self) -> Stage:
        """`bid`, which a pass is too, `trump` or `play`."""
        return stage_of(self.move)


def stage_of(move: Move) -> Stage:
    return "play" if isinstance(move, Tile) else "bid" if isinstance(move, Bid) else "trump"
