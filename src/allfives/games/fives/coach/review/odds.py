"""Each side's chance to win where a record starts and where it stops, when the rules alone do not give it."""

from statistics import mean

from allfives.core.review.odds import BySide, Odds, final_result, of_seats, shares
from allfives.core.shuffle import deal_from
from allfives.games.fives.coach.grading import same_choice
from allfives.games.fives.coach.review import luck
from allfives.games.fives.coach.review.split import even_start
from allfives.games.fives.kernel import engine
from allfives.games.fives.rules import Game, Hand
from allfives.games.fives.rules.game import is_lot_due, replay_hand

_DEALS = 2000


def odds_of(game: Game, seed: int = 0) -> Odds:
    seed %= 2**62
    return Odds(start=even_start(game) or _at_start(game, seed), end=final_result(game) or _at_end(game, seed))


def _at_start(game: Game, seed: int) -> BySide:
    start, _ = next(replay_hand(game, 1))
    return of_seats(game.rules, _chances_in(start, seed)) if start.layout.placed else _before_a_deal([start], seed)


def _at_end(game: Game, seed: int) -> BySide:
    hand, rules = game.hand.let_go(), game.rules
    if not hand.end:
        return of_seats(rules, _chances_in(hand, seed) | _chance_of_going_out(game, seed))
    if hand.game_winner is not None:
        return [float(side == hand.game_winner) for side in range(rules.sides)]
    # Any deal will do, since no tile of it is looked at.
    deal, lots = deal_from(rules, rules.tiles), range(rules.players if is_lot_due(Game(rules, (hand,))) else 1)
    return _before_a_deal([Hand.start(rules, deal, hand, lot) for lot in lots], seed)


def _before_a_deal(starts: list[Hand], seed: int) -> BySide:
    sides = range(starts[0].rules.sides)
    return shares([mean(luck.before_deal(start, seat, seed) for start in starts) for seat in sides])


def _chances_in(hand: Hand, seed: int) -> dict[int, float]:
    """For each seat that is known to hold tiles."""
    views = {seat: hand.view(seat) for seat in range(hand.rules.players)}
    return {seat: engine.expected_chance(view, seed, _DEALS) for seat, view in views.items() if view.hand}


def _chance_of_going_out(game: Game, seed: int) -> dict[int, float]:
    """For a known seat that has laid its last tile, where the record does not say what that paid."""
    for before, laid in replay_hand(game, len(game.hands)):
        if laid and len((view := before.view(laid.seat)).hand) == 1:
            play = same_choice(view, laid.play)
            return {laid.seat: engine.win_chances(view, seed, engine.Effort(), (play,))[play].chance}
    return {}
