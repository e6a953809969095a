"""What each seat did in a hand, as the shared code asks for it."""

from collections.abc import Iterator, Mapping, Sequence

from allfives.core.acts import Act
from allfives.core.records.stand_ins import acts_by_hand, seats_of_moves
from allfives.games.fives.rules import Drew, Hand, Laid


def acts_in(hand: Hand) -> Iterator[Act]:
    plays = 0
    for at, step in enumerate(hand.history):
        if not isinstance(step, Laid):
            yield Act(at, step.seat, "draw" if isinstance(step, Drew) else "pass", None, is_move=False)
            continue
        plays += 1
        yield Act(at, step.seat, "play", plays)
        if step.call:
            yield Act(at, step.call.seat, "muggins", plays, is_move=False)


def stand_in_plays(hands: Sequence[Hand], headers: Mapping[str, str]) -> dict[tuple[int, int], int]:
    """The seat of each play that a stand-in made, by the numbers of its hand and of the play."""
    return seats_of_moves(acts_by_hand(hands, headers, acts_in))
