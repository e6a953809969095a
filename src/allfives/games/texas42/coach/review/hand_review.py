"""Going through a hand move by move, to produce its findings."""

from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import cast

from allfives.core.review.findings import INACCURACY, Chance, decision_of, seed_at
from allfives.core.review.levels import losses_of_levels
from allfives.games.texas42.coach import bidding, grading, reasons
from allfives.games.texas42.coach.review import luck
from allfives.games.texas42.coach.review.open_hand import open_hand
from allfives.games.texas42.coach.review.shapes import Texas42Decision, Texas42Finding
from allfives.games.texas42.players.cpu import LEVELS
from allfives.games.texas42.rules import Hand, Move, View

_TRUMPS_KEPT = 3
"""Of a table of trumps, since a game has dozens and they are stored."""


def review(
    hand: Hand, number: int, names: Sequence[str], seed: int = 0, ungraded: Container[int] = ()
) -> Iterator[Texas42Finding]:
    """Yield a hand's findings in the order of play, each as soon as it has been worked out.

    The plies in `ungraded` get no decision. A given move gets no finding, nor does a seat with unknown tiles.
    """
    if hand.given_moves is None:
        yield from luck.of_deal(next(hand.moments()), number, seed_at(seed, number, 0))
    seed %= 2**62
    for ply, (before, (seat, made)) in enumerate(zip(hand.moments(), hand.history, strict=False), 1):
        if ply <= (hand.given_moves or 0) or seat in hand.unknown_seats:
            continue
        view = before.view(seat)
        if len(view.legal) > 1 and ply not in ungraded:
            assessment = grading.assess(view, made, seed)
            chance = assessment.ranking[made].chance
            yield _decision(number, ply, view, made, assessment, names, seed)
        else:
            chance = grading.estimate(view, made, seed).chance
        yield Chance(kind="chance", hand=number, ply=ply, seat=seat, chance=round(chance, 4))
    if opened := open_hand(hand, number, names):
        yield opened


def _decision(
    hand: int, ply: int, view: View, made: Move, assessment: grading.Assessment, names: Sequence[str], seed: int
) -> Texas42Decision:
    assert view.seat is not None and view.stage
    ranking, loss = assessment
    best = next(iter(ranking)) if loss else made
    options = grading.options_of(view, ranking)
    decision = cast(Texas42Decision, decision_of(hand, ply, view.seat, str(made), loss, options))
    decision["stage"] = view.stage
    if len(options) > 1:
        decision["levels"] = losses_of_levels(
            LEVELS, view, _losses(view, made, assessment), Random(f"{seed} {hand} {ply}")
        )
    if loss >= INACCURACY:
        decision["why"] = reasons.why(view, names, best, made, seed, ranking)
    if view.stage != "play":
        table, named = bidding.trump_table(view, best), (str(made), str(best))
        rows = [row for at, row in enumerate(table["trumps"]) if at < _TRUMPS_KEPT or row["play"] in named]
        decision["trumps"] = {**table, "trumps": rows}
    return decision


def _losses(view: View, made: Move, assessment: grading.Assessment) -> dict[Move, float]:
    """For each legal move."""
    ranking, loss = assessment
    top, equals = next(iter(ranking.values())).chance, grading.equal_moves(view)
    losses = {move: max(top - each.chance, 0.0) for move, each in ranking.items()} | {made: loss}
    return {equal: lost for move, lost in losses.items() for equal in equals[move]}
