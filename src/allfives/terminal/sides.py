"""The sides' names, their scores and a game's result, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from allfives.core.game import GameRules

R = TypeVar("R", bound=GameRules)


@dataclass(frozen=True)
class Sides(Generic[R]):
    rules: R
    names: Sequence[str]

    def side(self, side: int) -> str:
        return " & ".join(self.names[side :: self.rules.sides])

    def scores(self, scores: Sequence[int]) -> str:
        return ", ".join(f"{self.side(side)}: {score}" for side, score in enumerate(scores))

    def result(self, scores: Sequence[int], winner: int | None) -> str:
        if winner is None:
            return "The game is not finished."
        others = [str(score) for side, score in enumerate(scores) if side != winner]
        wins = "win" if self.rules.sides < self.rules.players else "wins"
        return f"{self.side(winner)} {wins}, {scores[winner]} to {', '.join(others)}."
