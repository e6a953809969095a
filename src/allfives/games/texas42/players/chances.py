"""The chance that a hand makes a bid: a logistic regression on `hand_features.py`, fitted to `medium`'s own play."""

from collections.abc import Mapping
from math import exp

from allfives.games.texas42.players.bid_weights import WEIGHTS
from allfives.games.texas42.players.hand_features import features_of
from allfives.games.texas42.rules import Trump
from allfives.games.texas42.rules.moves import LEAST_BID, MARK

BANDS = (range(LEAST_BID, 35), range(35, MARK), range(MARK, MARK + 1))
"""Bids that share their weights: those that can afford about ten in count, about five, and no trick."""


def chances(hand: int, trump: Trump | None) -> Mapping[int, float]:
    """The chance of each bid up to 42 that the contract can have. With no `trump`, the partner names it."""
    kind, features = features_of(hand, trump)
    found: dict[int, float] = {}
    most = 1.0
    for weights, by_bid in WEIGHTS[kind]:
        strength = sum(weights[name] * amount for name, amount in features.items())
        for bid, base in by_bid.items():
            found[bid] = most = min(most, 1 / (1 + exp(-strength - base)))
    return found
