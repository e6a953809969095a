"""What Texas 42 adds to a review's JSON. Findings are stored as they are sent, so a change must still read old ones."""

from typing import Literal, NotRequired

from allfives.core.review.findings import Chance, Decision, Luck
from allfives.core.shapes import Shape
from allfives.games.texas42.coach.bidding.shapes import TrumpTable
from allfives.games.texas42.rules.moves import Stage
from allfives.games.texas42.rules.view import Ending


class Texas42Decision(Decision):
    """A bid, a naming of trump or a tile, where more than one was legal."""

    stage: Stage
    trumps: NotRequired[TrumpTable]
    """For a bid or a trump: the three likeliest trumps, and those of `play` and `best`."""


class Texas42Turn(Shape):
    """A move after which the other side would have won the hand, with all tiles open."""

    ply: int
    seat: int
    play: str
    can_be_made: bool
    """Whether the bid could be made after it."""
    instead: list[str]
    """The tiles that would have kept the hand for this seat's side."""
    sentence: str


class Texas42OpenHand(Shape):
    """A finished hand with every tile face up and the best play by all. No grade depends on it."""

    kind: Literal["open"]
    hand: int
    ply: int
    """That of the hand's last move."""
    seat: int
    """The bidder."""
    dealt: list[list[str]]
    """Each seat's seven tiles, by suit, with any trumps first."""
    can_be_made: bool
    """Whether the bid could be made from the first lead."""
    points: int | None
    """What the bidders could take in seven tricks from the first lead; null in nello and sevens."""
    turns: list[Texas42Turn]
    """Each move that changed whether it could be made, in order."""
    sentence: str
    """All that in words, with the last of the turns."""


class Texas42HandOutline(Shape):
    """One hand's contract and result, as in `replay --json`."""

    shaker: int
    bidder: int | None
    bid: int | None
    bid_play: str | None
    """The move that made the bid: `bid 31` or `plunge`."""
    trump: str | None
    points: list[int]
    end: Ending | None
    award: list[int]
    sentence: str
    """Such as `Ann bid 31 in fives, and made it.`"""


Texas42Finding = Texas42Decision | Luck | Chance | Texas42OpenHand
