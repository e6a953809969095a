"""Writing one hand of a record. A review's id is a hash of this text, so a game's text must never change."""

from collections.abc import Container, Iterator, Sequence

from allfives.core.records.setup import keyword_lines
from allfives.games.texas42.acts import acts_in
from allfives.games.texas42.rules import Hand


def first_lines(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    if any(hand.scores_before):
        yield from keyword_lines([("scores before", ", ".join(map(str, hand.scores_before)))], names)
    if hand.given_moves is not None:
        yield from keyword_lines([("given moves", str(hand.given_moves))], names)


def hand_lines(hand: Hand, names: Sequence[str], stood_in: Container[tuple[str, int]]) -> Iterator[str]:
    yield from keyword_lines([("shaker", names[hand.shaker])], names)
    for seat, (name, tiles) in enumerate(zip(names, hand.deal.hands, strict=True)):
        yield f"{name} holds: {'?' if seat in hand.unknown_seats else ' '.join(map(str, tiles))}"
    for act, step in zip(acts_in(hand), hand.history, strict=True):
        yield f"{names[step.seat]}: {step.move}" + ("    # stand-in" if (act.kind, act.play) in stood_in else "")
