"""Episodes for reinforcement learning (a whole game, or its first hand): when one ends, and its rewards."""

from collections.abc import Sequence
from typing import Protocol

from allfives.core.errors import RulesError, quote
from allfives.core.game import GameRules, RecordedHand


class Hand(RecordedHand, Protocol):
    @property
    def rules(self) -> GameRules: ...
    @property
    def scores(self) -> Sequence[int]: ...
    @property
    def end(self) -> str | None: ...


def is_one_hand(episode: str) -> bool:
    if episode not in ("game", "hand"):
        raise RulesError(f"an episode is a game or a hand, not {quote(str(episode))}")
    return episode == "hand"


def is_over(hand: Hand, one_hand: bool) -> bool:
    return hand.end is not None if one_hand else hand.game_winner is not None


def rewards(hand: Hand, one_hand: bool) -> list[float]:
    """Each seat's result minus its opponents' mean. A result is the score after one hand, else 1 for the winner."""
    rules = hand.rules
    if not is_over(hand, one_hand):
        return [0.0] * rules.players
    results = hand.scores if one_hand else [int(side == hand.game_winner) for side in range(rules.sides)]
    by_seat = [results[rules.side(seat)] for seat in range(rules.players)]
    return [own - (sum(results) - own) / (rules.sides - 1) for own in by_seat]
