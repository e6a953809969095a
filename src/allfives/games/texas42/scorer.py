"""The arithmetic of a Texas 42 scorecard. This module is the game's `core.game.Scorer`."""

from collections.abc import Sequence

from allfives.games.texas42.rules import Rules, scoring


def points_of(rules: Rules, points: int | None, pips: int | None) -> int:
    return points or 0


def awarded(rules: Rules, score: int, points: int) -> int:
    return points


def winner(rules: Rules, scores: Sequence[int], ends_hand: bool) -> int | None:
    return scoring.game_winner(rules, scores, 0)
