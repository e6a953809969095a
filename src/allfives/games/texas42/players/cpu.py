"""The CPU's levels, and the `CPU` class that plays at one of them."""

from random import Random

from allfives.core.game import Level
from allfives.games.texas42.rules import Move, View


def _first(view: View, random: Random) -> Move:
    return random.choice(view.legal[:2] if view.stage == "bid" else view.legal)


LEVELS = {"easy": Level(_first, "A beginner."), "medium": Level(_first, "A sound partner.")}


class CPU:
    def __init__(self, level: str = "medium", seed: int | None = None) -> None:
        self._level, self._random = LEVELS[level], Random(seed)

    def choose(self, view: View) -> Move:
        move: Move = self._level.strategy(view, self._random)
        return move
