"""What each seat did in a hand, as the shared code asks for it."""

from collections.abc import Iterator

from allfives.core.acts import Act
from allfives.games.texas42.rules import Hand


def acts_in(hand: Hand) -> Iterator[Act]:
    """Bids and the naming of trump are numbered along with the tiles."""
    return (Act(at, step.seat, step.action, at + 1) for at, step in enumerate(hand.history))
