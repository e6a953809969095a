"""What a bid puts at stake, at the score as it stands."""

from allfives.core.speech import counted
from allfives.games.texas42.rules import Bid, View


def stake_words(view: View, bid: Bid) -> str:
    """`two marks`, `84 points`"""
    return counted(bid.marks, "mark") if view.rules.scoring == "marks" else f"{bid.points} points"


def wins_game(view: View, bid: Bid) -> bool:
    """Whether the seat's side is sure to win the game by making this bid."""
    return _reaches_target(view, bid, view.rules.side(view.seat or 0))


def loses_game(view: View, bid: Bid) -> bool:
    """Whether it is sure to lose the game if the opponents set this bid of its own, or make it as theirs."""
    return _reaches_target(view, bid, 1 - view.rules.side(view.seat or 0))


def _reaches_target(view: View, bid: Bid, side: int) -> bool:
    """With scoring=points, the side that prevails scores at least the bid."""
    return view.scores[side] + (bid.marks if view.rules.scoring == "marks" else bid.points) >= view.rules.target
