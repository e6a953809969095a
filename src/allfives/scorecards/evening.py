"""What the cards of one evening add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from allfives.core.errors import NotFoundError
from allfives.core.scorer import Carry
from allfives.scorecards.card import Card
from allfives.scorecards.view import Standing


class Outcome(NamedTuple):
    """All that later cards need of a card."""

    seq: int
    winner: int | None
    next: str | None
    sides: tuple[str, ...]
    is_deleted: bool
    carry: Carry


def outcome_of(card: Card) -> Outcome:
    return Outcome(card.seq, card.totals.winner, card.next, tuple(card.sides), card.is_deleted, card.carry)


def standing_of(card: Card, earlier: Sequence[Outcome]) -> Standing:
    withdrawn = bool(earlier) and earlier[-1].next is None
    outcomes = [*earlier, outcome_of(card)]
    tally = tuple(map([outcome.winner for outcome in outcomes].count, range(card.rules.sides)))
    carries = tuple(outcome.carry for outcome in earlier)
    return Standing(card, sum(outcome.seq for outcome in outcomes), tally, outcomes[0].sides, withdrawn, carries)


def check_not_deleted(first: Card | Outcome) -> None:
    """An evening is deleted on its first card."""
    if first.is_deleted:
        raise NotFoundError("card_deleted", "This scorecard has been deleted.")
