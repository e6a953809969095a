"""Each side's chance to win where a record starts and where it stops, when the rules alone do not give it."""

from itertools import islice

from allfives.core.review.odds import BySide, Odds, final_result, of_seats, shares
from allfives.games.texas42.coach.review.split import even_start
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.rules import Game, Hand, Rules
from allfives.games.texas42.rules.scoring import Pair

_DEALS = 1000


def odds_of(game: Game, seed: int) -> Odds:
    seed %= 2**62
    return Odds(
        start=even_start(game) or _at_start(game.hands[0], seed), end=final_result(game) or _at(game.hand, seed)
    )


def _at_start(first: Hand, seed: int) -> BySide:
    if first.given_moves is None:
        return _at_score(first.rules, first.scores_before)
    return _at(next(islice(first.moments(), first.given_moves, None)), seed)


def _at_score(rules: Rules, scores: Pair) -> BySide:
    return shares([engine.chance_at(rules, scores, side) for side in (0, 1)])


def _at(hand: Hand, seed: int) -> BySide:
    if hand.end:
        return _at_score(hand.rules, hand.scores)
    known = sorted({*range(4)} - hand.unknown_seats)
    return of_seats(hand.rules, {seat: engine.expected_chance(hand.view(seat), seed, _DEALS) for seat in known})
