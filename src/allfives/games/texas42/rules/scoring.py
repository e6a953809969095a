"""What a hand is worth once it is made or set, and who has won the game."""

from collections.abc import Sequence

from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.options import Rules

Pair = tuple[int, int]
"""A number for each side."""


def award(rules: Rules, side: int, bid: int, is_made: bool, points: Sequence[int]) -> Pair:
    """What each side scores when `side` has bid `bid` points. `points` is what each took, and matters only under 42."""
    if rules.scoring == "points" and bid < MARK:
        ours, theirs = (points[side], points[1 - side]) if is_made else (0, points[1 - side] + bid)
    else:
        prize = bid if rules.scoring == "points" else max(bid // MARK, 1)
        ours, theirs = (prize, 0) if is_made else (0, prize)
    return (theirs, ours) if side else (ours, theirs)


def game_winner(rules: Rules, scores: Sequence[int], bidders: int) -> int | None:
    """The side that has won, after a hand. If both have reached the target, that is the side that bid."""
    return next((side for side in (bidders, 1 - bidders) if scores[side] >= rules.target), None)
