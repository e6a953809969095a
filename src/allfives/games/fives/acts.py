"""What each seat did in a hand, as the shared code asks for it."""

from collections.abc import Iterator, Mapping, Sequence

from allfives.core.acts import Act
from allfives.core.records.stand_ins import choices_by_hand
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


def stand_in_acts(hands: Sequence[Hand], headers: Mapping[str, str]) -> dict[int, list[Act]]:
    """By the hand's number, the acts that a record's headers put down to a stand-in."""
    return {
        number: [act for act in acts_in(hands[number - 1]) if (act.kind, act.play) in chosen]
        for number, chosen in choices_by_hand(headers).items()
        if 1 <= number <= len(hands)
    }


def stand_in_plays(hands: Sequence[Hand], headers: Mapping[str, str]) -> dict[tuple[int, int], int]:
    """The seat of each play among those, by the numbers of its hand and of the play."""
    acts = stand_in_acts(hands, headers).items()
    return {(hand, act.play): act.seat for hand, some in acts for act in some if act.kind == "play" and act.play}
