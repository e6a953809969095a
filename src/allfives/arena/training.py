"""Training a net by self-play. The same seed gives the same weights, wherever the games are played."""

import math
from collections.abc import Iterator
from concurrent.futures import Executor
from random import Random

import numpy as np

from allfives.core.game import Options
from allfives.games.fives.kernel import learning, prepare, score_model
from allfives.games.fives.kernel.net import NET, SCRATCH
from allfives.games.fives.kernel.nets import net_name
from allfives.games.fives.rules import Rules
from allfives.games.fives.rules.options import rules_of
from allfives.native import WIDTH
from allfives.native.compiling import Array, aligned_zeros

_TABLES = 16  # self-play tasks in each round, each with its own rules
_EXAMPLES = 4096  # the most that one task returns
_PEAK_RATE = 1e-3

_SEATINGS: dict[str, tuple[int, Options]] = {
    "classic": (2, {}),
    "two": (2, {}),
    "three": (3, {}),
    "four": (4, {}),
    "partners": (4, {"teams": "yes"}),
}
_HOUSE_RULES: list[Options] = [
    {"spinners": "all"},
    {"spinners": "none"},
    {"spinner_ends": "count"},
    {"draw": "no"},
    {"reserve": 2},
    {"get_in": 20},
    {"blocked": "total"},
    {"rounding": "each"},
    {"finish": "hand-end"},
]


class Training:
    def __init__(self, name: str, seed: int) -> None:
        prepare("learning")
        self._random = Random(f"{name} {seed}")
        self._training_rules = _training_rules(name, self._random)
        self._nets = aligned_zeros(4, NET)  # the weights, their gradient, and Adam's two moving averages
        normal = np.random.default_rng(self._random.getrandbits(64)).normal
        for layer, spread in (("first", 0.08), ("second", WIDTH**-0.5), ("third", 0.1)):
            self._nets[layer][0] = normal(0, spread, self._nets[layer][0].shape)
        self._nets["bias"][0] = 0.1

    @property
    def net(self) -> Array:
        return self._nets[:1]

    def run(self, rounds: int, executor: Executor) -> Iterator[float]:
        """Alternate self-play and gradient descent, and yield each round's root mean squared error."""
        floats = self._nets.view(np.float32).reshape(4, -1)
        examples = np.zeros(_TABLES * _EXAMPLES, learning.EXAMPLE)
        for done in range(rounds):
            rules = self._random.choices(self._training_rules, k=_TABLES)
            seeds = [self._random.getrandbits(63) for _ in rules]
            filled = 0
            for played in executor.map(_self_play, [self.net] * _TABLES, rules, seeds):
                # As bytes, since NumPy copies records a field at a time.
                examples[filled : filled + len(played)].view(np.uint8)[:] = played.view(np.uint8)
                filled += len(played)
            ramp = min((done + 1) / 20, 1)  # the learning rate rises over the first rounds
            rate = _PEAK_RATE * ramp * (0.01 + 0.99 * (1 - done / rounds) ** 2)  # then quadratic decay
            yield math.sqrt(learning.train_epoch(self._nets, floats, examples[:filled], rate))


def _self_play(net: Array, rules: Rules, seed: int) -> Array:
    prepare("learning")  # this may be a cluster's worker
    scratch, examples = np.zeros(1, SCRATCH), np.empty(_EXAMPLES, learning.EXAMPLE)
    scratch["rng"]["state"] = seed
    # Copy the net, because one that came over a network may be read-only or unaligned.
    own = aligned_zeros(1, NET)
    own.view(np.uint8)[:] = net.view(np.uint8)
    return examples[: learning.self_play(scratch, own, score_model.fitted_variant(rules), examples)]


def _training_rules(name: str, random: Random) -> list[Rules]:
    """The rules that a net is trained on: two thirds are presets, and a third are mixtures of house rules."""
    players, seating = _SEATINGS[name]
    usual = [rules_of(preset, players, seating) for preset in ["all-fives"] * 4 + ["bones"]]
    usual += [rules_of(preset, players, seating) for preset in ("five-up", "muggins", "cutthroat")]
    usual.append(rules_of("all-fives", players, seating | {"spinner_ends": "count"}))
    mixtures: list[Rules] = []
    while len(mixtures) < 36:
        chosen = random.sample(_HOUSE_RULES, random.randint(1, 3))
        options = {key: value for rule in chosen for key, value in rule.items()}
        if random.random() < 0.5:
            options["hand_size"] = random.randint(3, 28 // players)
        rules = rules_of("all-fives", players, seating | options)
        mixtures += [rules] * (net_name(rules) == name)
    usual = [rules for rules in usual if net_name(rules) == name]
    return usual * (2 * len(mixtures) // len(usual)) + mixtures
