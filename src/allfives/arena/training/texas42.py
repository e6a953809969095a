"""Training the net of Texas 42."""

from collections.abc import Iterator
from concurrent.futures import Executor

import numpy as np

from allfives.arena.training.rounds import TASKS, Training, own_copy
from allfives.games.texas42.kernel import learning, prepare
from allfives.games.texas42.kernel.net import CONTRACT_PART, NET, SCRATCH
from allfives.games.texas42.kernel.variant import variant_of
from allfives.games.texas42.rules import Rules
from allfives.native import WIDTH
from allfives.native.compiling import Array, aligned_zeros

_EXAMPLES = 2048  # the most that one task returns
_PEAK_RATE = 2e-3
# The share of hands whose bids are tried. It grows, since what a bid is worth depends on how well hands are played.
_FIRST_BIDDING_SHARE, _LAST_BIDDING_SHARE = 0.05, 0.6
_RULES = {
    "texas-42": 14,
    "texas-42 all_pass=forced": 1,
    "texas-42 nello=yes": 1,
    "texas-42 scoring=points": 4,
    "social-42": 8,
    "social-42 scoring=points": 2,
    "social-42 sevens=yes all_pass=reshake": 2,
}
"""The rules that it is trained on, and how often."""


class NetTraining(Training):
    def __init__(self, name: str, seed: int) -> None:
        prepare("learning")
        super().__init__(name, seed, NET, learning.EXAMPLE, _EXAMPLES)
        self._scratch = aligned_zeros(1, SCRATCH)
        normal = np.random.default_rng(self._random.getrandbits(64)).normal
        for layer, spread in (("first", 0.03), ("second", WIDTH**-0.5), ("third", 0.1)):
            self._nets[layer][0] = normal(0, spread, self._nets[layer][0].shape)
        self._nets["bias"][0] = 0.1
        # At first every hand is judged alike, with each point of a bid a little harder than the last.
        self._nets["third"][0][CONTRACT_PART + 1 :], self._nets["offset"][0][CONTRACT_PART + 1 :] = 0, -0.2

    def _self_play(self, executor: Executor, progress: float) -> Iterator[Array]:
        rules = self._random.choices(list(_RULES), list(_RULES.values()), k=TASKS)
        seeds = [self._random.getrandbits(63) for _ in rules]
        share = _FIRST_BIDDING_SHARE + progress * (_LAST_BIDDING_SHARE - _FIRST_BIDDING_SHARE)
        return executor.map(_play_hands, [self.net] * TASKS, rules, seeds, [share] * TASKS)

    def _descend(self, examples: Array, ramp: float, progress: float) -> float:
        rate = _PEAK_RATE * ramp * (0.01 + 0.99 * (1 - progress) ** 1.5)
        return learning.train_epoch(self._scratch, self._nets, self._floats, examples, rate)


def _play_hands(net: Array, rules: str, seed: int, bidding_share: float) -> Array:
    prepare("learning")  # this may be a cluster's worker
    scratch, examples = aligned_zeros(1, SCRATCH), np.empty(_EXAMPLES, learning.EXAMPLE)
    scratch["rng"]["state"] = seed
    return examples[
        : learning.self_play(scratch, own_copy(net), variant_of(Rules.parse(rules)), examples, bidding_share)
    ]
