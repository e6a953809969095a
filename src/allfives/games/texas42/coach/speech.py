"""The words that the reasons share: who is who, suits, and chances."""

from collections.abc import Sequence
from dataclasses import dataclass

from allfives.core.speech import capital, has_clear_name
from allfives.games.texas42.rules import View

_PLACES = ("you", "the player on your left", "your partner", "the player on your right")


@dataclass(frozen=True)
class Voice:
    """Words for the view's seat, who is always "you"."""

    view: View
    names: Sequence[str]

    def who(self, seat: int) -> str:
        """A seat's name, or its place at the table if the name could be taken for someone else."""
        return self.names[seat] if self._is_named(seat) else _PLACES[(seat - (self.view.seat or 0)) % 4]

    def subject(self, seat: int) -> str:
        """`who`, to begin a sentence. A name keeps its own spelling."""
        return self.names[seat] if self._is_named(seat) else capital(self.who(seat))

    def _is_named(self, seat: int) -> bool:
        return seat != self.view.seat and has_clear_name(self.names, seat)


def percent(chance: float) -> str:
    """A sampled chance. It is never given as 0% or 100%, which a sample cannot show."""
    rounded = round(chance * 100)
    return "under 1%" if rounded < 1 else "over 99%" if rounded > 99 else f"{rounded}%"
