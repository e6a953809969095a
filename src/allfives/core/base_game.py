"""What every game's `Game` has: a series of hands, of which only the last can be unfinished."""

from typing import Generic, TypeVar

from allfives.core.errors import IllegalPlayError
from allfives.core.game import RecordedHand

H = TypeVar("H", bound=RecordedHand)


class BaseGame(Generic[H]):
    """H is the game's type of hand."""

    __slots__ = ()

    hands: tuple[H, ...]

    @property
    def hand(self) -> H:
        """The hand being played, or the last one finished."""
        if not self.hands:
            raise IllegalPlayError("no hand has been dealt")
        return self.hands[-1]

    @property
    def turn(self) -> int | None:
        """The seat that must move, if any."""
        return self.hands[-1].turn if self.hands else None

    @property
    def winner(self) -> int | None:
        """The side that has won."""
        return self.hands[-1].game_winner if self.hands else None

    @property
    def is_over(self) -> bool:
        return self.winner is not None
