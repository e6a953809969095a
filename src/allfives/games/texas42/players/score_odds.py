"""The chance to win the game from a score, between even sides. It tells a bidder what a risk is worth."""

from functools import cache
from math import comb, erf, sqrt

from allfives.games.texas42.rules import Rules, scoring
from allfives.games.texas42.rules.moves import MARK

# With scoring=points: what a hand adds to the two scores together, and how far it moves them apart.
_POINTS_A_HAND = 45
_SWING = 36
# The points that bidders can expect to take: when they make a low bid, and short of any bid that they miss.
_USUAL_POINTS = 35
_USUAL_SHORTFALL = 9


def scores_after(rules: Rules, scores: scoring.Pair, bidders: int, bid: int, is_made: bool) -> scoring.Pair:
    """The scores to expect once a side's bid is made or set."""
    taken = min(max(bid + 2, _USUAL_POINTS), MARK) if is_made else bid - _USUAL_SHORTFALL
    points = (MARK - taken, taken) if bidders else (taken, MARK - taken)
    award = scoring.award(rules, bidders, bid, is_made, points)
    return scores[0] + award[0], scores[1] + award[1]


def chance_to_win(rules: Rules, scores: scoring.Pair, side: int, bidders: int) -> float:
    """`bidders` is the side that bid the last hand."""
    if (winner := scoring.game_winner(rules, scores, bidders)) is not None:
        return float(winner == side)
    ours, theirs = rules.target - scores[side], rules.target - scores[1 - side]
    if rules.scoring == "marks":
        return _race(ours, theirs)
    hands = max((ours + theirs) / _POINTS_A_HAND, 1)
    return (1 + erf((theirs - ours) / (_SWING * sqrt(2 * hands)))) / 2


@cache
def _race(ours: int, theirs: int) -> float:
    """The chance to win `ours` tosses of a coin before losing `theirs`."""
    tosses = ours + theirs - 1
    return sum(comb(tosses, won) for won in range(ours, tosses + 1)) / (1 << tosses)
