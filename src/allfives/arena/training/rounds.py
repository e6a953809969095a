"""What training is in any game: rounds of self-play, each followed by gradient descent on its examples."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from concurrent.futures import Executor
from random import Random
from typing import Any

import numpy as np

from allfives.native.compiling import Array, aligned_zeros

TASKS = 16
"""Of self-play in each round. Each has its own rules."""


class Training(ABC):
    """A subclass loads its kernel's `learning`, and sets the first weights."""

    def __init__(self, name: str, seed: int, net: Any, example: Any, examples_a_task: int) -> None:
        self._random = Random(f"{name} {seed}")
        self._nets = aligned_zeros(4, net)  # the weights, their gradient, and Adam's two moving averages
        self._floats = self._nets.view(np.float32).reshape(4, -1)
        self._examples = np.zeros(TASKS * examples_a_task, example)

    @property
    def net(self) -> Array:
        return self._nets[:1]

    def run(self, rounds: int, executor: Executor) -> Iterator[float]:
        """Yield each round's root mean squared error."""
        for done in range(rounds):
            filled = 0
            for played in self._self_play(executor, done / rounds):
                # As bytes, since NumPy copies records a field at a time.
                self._examples[filled : filled + len(played)].view(np.uint8)[:] = played.view(np.uint8)
                filled += len(played)
            ramp = min((done + 1) / 20, 1)  # the learning rate rises over the first rounds
            yield math.sqrt(self._descend(self._examples[:filled], ramp, done / rounds))

    @abstractmethod
    def _self_play(self, executor: Executor, progress: float) -> Iterator[Array]:
        """Each task's examples, in order. `progress` goes from 0 to 1 over the rounds."""

    @abstractmethod
    def _descend(self, examples: Array, ramp: float, progress: float) -> float:
        """Make a pass over the examples, and return their mean squared error."""


def own_copy(net: Array) -> Array:
    """A net that came over a network may be read-only or unaligned."""
    if net.flags.writeable and net.ctypes.data % 64 == 0:
        return net
    own = aligned_zeros(1, net.dtype)
    own.view(np.uint8)[:] = net.view(np.uint8)
    return own
