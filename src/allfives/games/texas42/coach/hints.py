"""A hint: the best move, and which other move it is explained against. `reasons` writes the sentence."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from allfives.core.game import Json
from allfives.games.texas42.coach import reasons
from allfives.games.texas42.rules import View


class Hint(TypedDict):
    play: str
    """One of the view's legal moves: `bid 31`, `trump 5` or `6-4`."""
    why: str
    trumps: NotRequired[list[Json]]
    """While bidding or naming trump, each trump's chance, offs and count at risk."""


def hint(view: View, names: Sequence[str]) -> Hint:
    return {"play": str(view.legal[0]), "why": reasons.why(view, names, view.legal[0], None, 0)}
