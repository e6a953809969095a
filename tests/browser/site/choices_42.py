"""Positions of every contract of Texas 42, and what the expert makes of them. The same text runs in a browser."""

import time
from random import Random

from allfives.games.texas42 import kernel
from allfives.games.texas42.rules import Game, Rules

RULES = [*map(Rules.parse, ["texas-42", "social-42 sevens=yes", "texas-42 scoring=points", "social-42 target=2"])]


def moment(number):
    """The hand and the view at a turn with a real choice. Moves are random, so that rare contracts come up."""
    game, random, moments = Game.new(RULES[number % len(RULES)], seed=number), Random(number), []
    while game.turn is not None and len(game.hands) < 4:
        view = game.view(game.turn)
        moments += [(game.hand, view)] * (len(view.legal) > 1)
        game = game.apply(random.choice(view.legal[:3] if view.stage == "bid" and number % 3 else view.legal))
    return random.choice(moments)


def choose(number):
    """The move that the search ranks first, the seconds that it took, and each move's chance."""
    engine, (_, view) = kernel.load("engine"), moment(number)
    start = time.perf_counter()
    ranking = engine.rank(view, number, engine.Effort())
    seconds = time.perf_counter() - start
    return [str(next(iter(ranking))), seconds, {str(move): each.chance for move, each in ranking.items()}]
