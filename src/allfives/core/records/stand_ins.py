"""The header of a record that says what a stand-in did, such as `stand-in: hand 1 play 3 5`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from allfives.core.acts import Act

HEADER = "stand-in"

H = TypeVar("H")

_PART = re.compile(r"hand ([0-9]{1,9}) ([a-z]+)((?: [0-9]{1,9})+)")


class Choice(NamedTuple):
    """A play, or another kind of act that answers that play. Hands and plays count from 1."""

    hand: int
    kind: str
    play: int


def header_for(choices: Iterable[Choice]) -> dict[str, str]:
    """The header, or nothing if a stand-in chose nothing."""
    groups = groupby(sorted(choices), lambda choice: (choice.hand, choice.kind))
    parts = [f"hand {hand} {kind} {' '.join(str(each.play) for each in group)}" for (hand, kind), group in groups]
    return {HEADER: "; ".join(parts)} if parts else {}


def choices_in(headers: Mapping[str, str]) -> frozenset[Choice]:
    """Any other text is passed over, since a record has always been free to have any header."""
    parts = (_PART.fullmatch(part.strip()) for part in headers.get(HEADER, "").lower().split(";"))
    return frozenset(Choice(int(part[1]), part[2], int(play)) for part in parts if part for play in part[3].split())


def choices_by_hand(headers: Mapping[str, str]) -> defaultdict[int, set[tuple[str, int]]]:
    """The kind and play of each."""
    hands = defaultdict[int, set[tuple[str, int]]](set)
    for hand, kind, play in choices_in(headers):
        hands[hand].add((kind, play))
    return hands


def acts_by_hand(
    hands: Sequence[H], headers: Mapping[str, str], acts_in: Callable[[H], Iterable[Act]]
) -> dict[int, list[Act]]:
    """By the hand's number, the acts that a record's headers put down to a stand-in."""
    return {
        number: [act for act in acts_in(hands[number - 1]) if (act.kind, act.play) in chosen]
        for number, chosen in choices_by_hand(headers).items()
        if 1 <= number <= len(hands)
    }


def seats_of_moves(acts: Mapping[int, Iterable[Act]]) -> dict[tuple[int, int], int]:
    """The seat of each move among those, by the numbers of its hand and of the move."""
    return {(hand, act.play): act.seat for hand, some in acts.items() for act in some if act.is_move and act.play}
