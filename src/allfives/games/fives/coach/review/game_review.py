"""Going through a game play by play, to produce a review's findings."""

from collections.abc import Container, Iterator, Sequence
from random import Random

from allfives.core.review.findings import INACCURACY, Chance, Finding, Luck, Option, decision_of, seed_at
from allfives.core.review.levels import losses_of_levels
from allfives.games.fives.coach import grading, reasons
from allfives.games.fives.coach.review import luck
from allfives.games.fives.kernel import engine
from allfives.games.fives.players import simple
from allfives.games.fives.players.cpu import LEVELS
from allfives.games.fives.rules import Game, Play, View
from allfives.games.fives.rules.game import replay_hand

_FORCED = engine.Effort(work=0)
"""The least search, for a turn with no choice to grade."""
_DEALS_FOR_A_REASON = 200
"""Fewer than for a hint, because a large difference shows in a small sample."""


def review(
    game: Game, names: Sequence[str], seed: int = 0, first_hand: int = 1, ungraded: Container[tuple[int, int]] = ()
) -> Iterator[Finding]:
    """Yield a game's findings in the order of play, each as soon as it has been worked out.

    The plays in `ungraded`, each a hand and a ply, get no decision. A seat whose tiles are not known gets no finding.
    """
    for number in range(first_hand, len(game.hands) + 1):
        for ply, (hand, laid) in enumerate(replay_hand(game, number)):
            ply_seed = seed_at(seed, number, ply)
            if not ply:
                # A hand taken up with tiles on the table had no deal.
                for seat in () if hand.layout.placed else sorted({*range(game.rules.players)} - hand.unknown_seats):
                    dealt = luck.of_deal(hand, seat, ply_seed)
                    yield Chance(kind="chance", hand=number, ply=0, seat=seat, chance=round(dealt.before, 4))
                    yield _luck_finding(number, ply, dealt)
            elif drawn := luck.of_draws(hand, ply_seed):
                yield _luck_finding(number, ply, drawn)
            if laid and laid.seat not in hand.unknown_seats:
                found = _turn_findings(number, ply + 1, hand.view(laid.seat), laid.play, names, seed % 2**62)
                yield from (each for each in found if each["kind"] != "decision" or (number, ply + 1) not in ungraded)


def options_of(view: View, ranking: grading.Ranking) -> list[Option]:
    return [
        Option(play=str(play), chance=round(chance, 4), error=round(error, 4), points=simple.points(view, play))
        for play, (chance, error) in ranking.items()
    ]


def _turn_findings(hand: int, ply: int, view: View, made: Play, names: Sequence[str], seed: int) -> Iterator[Finding]:
    assert view.seat is not None
    same = grading.same_choice(view, made)
    if len(view.choices) > 1:
        ranking, loss = grading.assess(view, made, seed)
    else:
        ranking, loss = engine.win_chances(view, seed, _FORCED), 0.0
    if len(view.legal) > 1:
        options = options_of(view, {made if play == same else play: each for play, each in ranking.items()})
        decision = decision_of(hand, ply, view.seat, str(made), loss, options)
        if len(options) > 1:
            best = options[0]["chance"]
            losses = {play: max(best - each.chance, 0.0) for play, each in ranking.items()} | {same: loss}
            decision["levels"] = losses_of_levels(LEVELS, view, losses, Random(f"{seed} {hand} {ply}"))
        if loss >= INACCURACY:
            decision["why"] = reasons.explain(view, next(iter(ranking)), same, names, _DEALS_FOR_A_REASON).sentence
        yield decision
    yield Chance(kind="chance", hand=hand, ply=ply, seat=view.seat, chance=round(ranking[same].chance, 4))


def _luck_finding(hand: int, ply: int, change: luck.ChanceChange) -> Luck:
    return Luck(
        kind="luck",
        hand=hand,
        ply=ply,
        seat=change.seat,
        source="draw" if ply else "deal",
        tiles=list(map(str, change.tiles)),
        luck=round(change.after - change.before, 4),
    )
