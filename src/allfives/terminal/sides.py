"""The sides' names, their scores and a game's result, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from allfives.core.game import GameRecord, GameRules
from allfives.core.records.endings import was_abandoned
from allfives.core.resigning import resigned_in_words

R = TypeVar("R", bound=GameRules)


@dataclass(frozen=True)
class Sides(Generic[R]):
    rules: R
    names: Sequence[str]

    def side(self, side: int) -> str:
        return " & ".join(self.names[side :: self.rules.sides])

    def scores(self, scores: Sequence[int]) -> str:
        return ", ".join(f"{self.side(side)}: {score}" for side, score in enumerate(scores))

    def result(
        self, scores: Sequence[int], winner: int | None, resigned: int | None = None, is_abandoned: bool = False
    ) -> str:
        if winner is None:
            return "The game is not finished."
        wins = "win" if self.rules.sides < self.rules.players else "wins"
        if resigned is not None:  # the winner may be behind
            return f"{resigned_in_words(self.names[resigned], is_abandoned)}, so {self.side(winner)} {wins}."
        others = [str(score) for side, score in enumerate(scores) if side != winner]
        return f"{self.side(winner)} {wins}, {scores[winner]} to {', '.join(others)}."

    def result_of(self, record: GameRecord) -> str:
        if not record.hands:
            return self.result((), None)
        last = record.hands[-1]
        return self.result(last.scores, last.game_winner, last.resigned, was_abandoned(record))
