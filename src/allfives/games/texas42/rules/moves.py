"""The moves of a hand: a `Bid`, a `Trump` or a `Tile`. A `Step` is a move with its seat."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from allfives.core.errors import NotationError, quote
from allfives.core.tiles import Tile
from allfives.games.texas42.rules.trumps import Trump

Stage = Literal["bid", "trump", "play"]
"""The kind of move that is due."""
_Kind = Literal["pass", "bid", "plunge", "splash"]
_KINDS = get_args(_Kind)

LEAST_BID = 30
MARK = 42
"""The points in a hand, and so in each mark that is bid."""
MOST_MOVES_A_HAND = 4 + 1 + 28


@dataclass(frozen=True, slots=True)
class Bid:
    """A turn in the bidding. A pass has 0 points, and so has a plunge or a splash until a hand gives it its worth."""

    kind: _Kind
    points: int = 0

    def __post_init__(self) -> None:
        if self.kind not in _KINDS:
            raise NotationError(f'{quote(str(self.kind))} is not a kind of bid; write Bid("bid", 31) or Bid("pass")')

    @property
    def marks(self) -> int:
        """The marks that it wins or loses, and 0 for a pass."""
        return max(self.points // MARK, 1) if self.points else 0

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
