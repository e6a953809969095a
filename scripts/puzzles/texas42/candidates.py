"""A position with a sure answer, and what makes an answer sure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from allfives.core.review.findings import INACCURACY, Option
from allfives.core.tiles import Tile
from allfives.games.texas42.kernel.engine import Estimate
from allfives.games.texas42.players.requests import move_in, view_of
from allfives.games.texas42.rules import PASS, Bid, Move, View
from scripts.puzzles.texas42.shortcuts import solved_by
from scripts.puzzles.texas42.themes import Question, most_tempting, question_of

Ranking = dict[Move, Estimate]

LEAD, ERRORS = 0.03, 4
"""A wrong move gives up this much of the chance to win the game, and this many standard errors."""
HAND_LEAD = 0.08
"""A wrong tile also gives up this much of the chance to win the hand. At six marks all, `LEAD` alone is very little."""
AS_GOOD = 0.005
"""A tile or a trump that gives up no more than this is accepted."""


@dataclass(frozen=True)
class Candidate:
    id: str
    position: dict[str, Any]
    answers: list[str]
    options: list[Option]

    @staticmethod
    def of(fields: Mapping[str, Any]) -> "Candidate":
        return Candidate(fields["id"], fields["position"], fields["answers"], fields["options"])

    @cached_property
    def view(self) -> View:
        return view_of(self.position)

    @property
    def answer(self) -> Move:
        return move_in(self.view, self.answers[0])

    @cached_property
    def losses(self) -> dict[Move, float]:
        """The chance to win that each wrong move gives up, least first."""
        best, wrong = self.options[0], (each for each in self.options if each["play"] not in self.answers)
        return {move_in(self.view, each["play"]): best["chance"] - each["chance"] for each in wrong}

    @cached_property
    def rival(self) -> Move:
        return most_tempting(self.view, list(self.losses))

    @cached_property
    def question(self) -> Question:
        return question_of(self.view, self.answer, self.rival)

    @cached_property
    def shortcuts(self) -> dict[str, bool]:
        return solved_by(self.view, self.answers)


def is_a_bid(move: Move) -> bool:
    return isinstance(move, Bid) and move != PASS


def sure_answers(rankings: Sequence[Ranking], share: float = 1, errors: float = ERRORS) -> list[Move]:
    """The best moves, if all the others are clearly wrong in every ranking. Otherwise none.

    A short search asks for only a `share` of each lead. Where the answer is to bid, only the pass must be clearly
    wrong: the bids get worse by small steps, so those that a review would not call an inaccuracy are accepted.
    """
    moves = list(rankings[0])
    losses = {move: [_best(ranking).chance - ranking[move].chance for ranking in rankings] for move in moves}

    def is_wrong(move: Move) -> bool:
        return all(
            loss >= max(share * LEAD, errors * ranking[move].error)
            and (not isinstance(move, Tile) or _best(ranking).hand - ranking[move].hand >= share * HAND_LEAD)
            for ranking, loss in zip(rankings, losses[move], strict=True)
        )

    if is_a_bid(moves[0]):
        return [move for move in moves if min(losses[move]) < INACCURACY] if PASS in moves and is_wrong(PASS) else []
    answers = [move for move in moves if not is_wrong(move)]
    is_clear = answers == [PASS] if PASS in moves else all(max(losses[move]) <= AS_GOOD / share for move in answers)
    return answers if is_clear and len(answers) < len(moves) else []


def _best(ranking: Ranking) -> Estimate:
    return next(iter(ranking.values()))
