"""Training one of All Fives' value nets."""

from collections.abc import Iterator
from concurrent.futures import Executor
from random import Random

import numpy as np

from allfives.arena.training.rounds import TASKS, Training, own_copy
from allfives.core.game import Options
from allfives.games.fives.kernel import learning, prepare, score_model
from allfives.games.fives.kernel.net import NET, SCRATCH
from allfives.games.fives.kernel.nets import net_name
from allfives.games.fives.rules import Rules
from allfives.games.fives.rules.options import rules_of
from allfives.native import WIDTH
from allfives.native.compiling import Array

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


class NetTraining(Training):
    def __init__(self, name: str, seed: int) -> None:
        prepare("learning")
        super().__init__(name, seed, NET, learning.EXAMPLE, _EXAMPLES)
        self._training_rules = _training_rules(name, self._random)
        normal = np.random.default_rng(self._random.getrandbits(64)).normal
        for layer, spread in (("first", 0.08), ("second", WIDTH**-0.5), ("third", 0.1)):
            self._nets[layer][0] = normal(0, spread, self._nets[layer][0].shape)
        self._nets["bias"][0] = 0.1

    def _self_play(self, executor: Executor, progress: float) -> Iterator[Array]:
        rules = self._random.choices(self._training_rules, k=TASKS)
        return executor.map(_play_games, [self.net] * TASKS, rules, [self._random.getrandbits(63) for _ in rules])

    def _descend(self, examples: Array, ramp: float, progress: float) -> float:
        rate = _PEAK_RATE * ramp * (0.01 + 0.99 * (1 - progress) ** 2)
        return learning.train_epoch(self._nets, self._floats, examples, rate)


def _play_games(net: Array, rules: Rules, seed: int) -> Array:
    prepare("learning")  # this may be a cluster's worker
    scratch, examples = np.zeros(1, SCRATCH), np.empty(_EXAMPLES, learning.EXAMPLE)
    scratch["rng"]["state"] = seed
    return examples[: learning.self_play(scratch, own_copy(net), score_model.fitted_variant(rules), examples)]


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
