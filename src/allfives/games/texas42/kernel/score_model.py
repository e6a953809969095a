"""The chance to win the game from a score, between even sides, and so what a hand is worth."""

import math

import numpy as np

from allfives.games.texas42.rules.moves import MARK
from allfives.native.compiling import Array, entry, inlined, inner

from .position import NOBODY, Position, award, counts_points
from .variant import Variant

# [a, b]: the chance to win a tosses of a coin before losing b.
_RACE = np.array(
    [
        [sum(math.comb(a + b - 1, won) for won in range(a, a + b)) / 2 ** (a + b - 1) if a else 1.0 for b in range(22)]
        for a in range(22)
    ]
)
# With scoring=points: what a hand adds to the two scores together, and a lead that is worth log odds of 1 a hand out.
_POINTS_A_HAND = 45
_LEAD_SCALE = 23
# The points that bidders can expect to take: when they make a low bid, and short of any bid that they miss.
_USUAL_POINTS = 35
_USUAL_SHORTFALL = 9
POINTS_SHARE = 0.45
"""Where points are scored, they are this much of a hand's reward, and making or setting the bid is the rest."""


@inner
def chance_from(variant: Variant, ours: int, theirs: int) -> float:
    """From two scores. If both have reached the target, ours wins."""
    we_need, they_need = variant.target - ours, variant.target - theirs
    if we_need <= 0 or they_need <= 0:
        return 1.0 if we_need <= 0 else 0.0
    if not variant.by_points:
        return float(_RACE[we_need, they_need])
    hands = max((we_need + they_need) / _POINTS_A_HAND, 1)
    return 1 / (1 + math.exp((we_need - they_need) / (_LEAD_SCALE * math.sqrt(hands))))


@entry
def chance_between_hands(variants: Array, ours: int, theirs: int) -> float:
    return chance_from(variants[0], ours, theirs)


@inner
def _chance_after(position: Position, variant: Variant, side: int, bid: int, is_made: bool, taken: int) -> float:
    """For a side that made this bid."""
    ours, theirs = award(variant, bid, is_made, taken)
    return chance_from(variant, position.scores[side] + ours, position.scores[1 - side] + theirs)


@inner
def chance_after_hand(position: Position, variant: Variant, side: int) -> float:
    if position.bidder == NOBODY:
        return chance_from(variant, position.scores[side], position.scores[1 - side])
    bidders = position.bidder & 1
    chance = _chance_after(
        position, variant, bidders, position.bid, position.winner == bidders, position.points[bidders]
    )
    return chance if side == bidders else 1 - chance


@inner
def stakes(position: Position, variant: Variant, side: int, bidders: int, bid: int) -> tuple[float, float]:
    """A side's chance if it loses a hand with this bid, and what winning the hand adds to that."""
    made = _chance_after(position, variant, bidders, bid, True, min(max(bid + 2, _USUAL_POINTS), MARK))
    lost = _chance_after(position, variant, bidders, bid, False, bid - _USUAL_SHORTFALL)
    swing = made - lost
    if counts_points(variant, bid):  # near the end of such a game, the points taken can matter more than the bid
        most = _chance_after(position, variant, bidders, bid, True, MARK)
        swing = max(swing, (most - _chance_after(position, variant, bidders, bid, False, 0)) / 2)
    return lost if side == bidders else 1 - made, max(swing, 1e-9)


@inlined
def hand_won(position: Position, side: int) -> float:
    """A hand that is thrown in counts half."""
    return 0.5 if position.bidder == NOBODY else 1.0 if position.winner == side else 0.0


@inlined
def reward(position: Position, variant: Variant, side: int) -> float:
    """How well a side did in a finished hand, from 0 to 1. The net's value of a tile estimates this."""
    won = hand_won(position, side)
    if position.bid and counts_points(variant, position.bid):
        return float(won + POINTS_SHARE * (position.points[side] / MARK - won))
    return won
