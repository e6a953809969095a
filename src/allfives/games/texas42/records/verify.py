"""What `allfives verify` checks in a record of Texas 42."""

from collections.abc import Sequence

from allfives.core.records.verify import Dealing, Lot
from allfives.games.texas42.rules import Hand


def dealings_of(hands: Sequence[Hand]) -> list[Dealing]:
    """Only the first shaker is drawn by lot. Reading a record checks that the shake then goes round."""
    return [
        Dealing(
            hand.deal,
            hand.unknown_seats,
            not at and (any(hand.scores_before) or hand.given_moves is not None),
            None if at or hand.given_moves is not None else Lot(hand.shaker, "the first shaker", "shaken"),
        )
        for at, hand in enumerate(hands)
    ]
