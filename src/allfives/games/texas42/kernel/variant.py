"""The rules' options as a record that compiled code can read."""

from functools import cache
from typing import Any

import numpy as np

from allfives.games.texas42.rules import Bid, Rules
from allfives.games.texas42.rules.bidding import legal_trumps
from allfives.games.texas42.rules.moves import LEAST_BID, MARK
from allfives.native.compiling import Array, record

from .suits import EVERY_TRUMP

VARIANT = record(
    target=np.int64,
    trumps=np.int64,  # a bit for each trump that any bid allows
    mark_trumps=np.int64,  # and for those that a bid of 42 or more allows, if it is no plunge or splash
    by_points=np.bool_,
    forced=np.bool_,
    plunge=np.bool_,
    splash=np.bool_,
)
Variant = Any


@cache
def variant_of(rules: Rules) -> Array:
    variant = np.zeros(1, VARIANT)
    for field, points in (("trumps", LEAST_BID), ("mark_trumps", MARK)):
        variant[field] = sum(1 << EVERY_TRUMP.index(trump) for trump in legal_trumps(rules, Bid("bid", points)))
    variant["target"], variant["by_points"] = rules.target, rules.scoring == "points"
    variant["forced"], variant["plunge"], variant["splash"] = rules.all_pass == "forced", rules.plunge, rules.splash
    return variant
