"""Thousands of games stepped at once, as NumPy arrays. This module is public: see docs/research.md."""

import secrets
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from allfives.core.episodes import is_one_hand
from allfives.core.errors import AllFivesError, IllegalPlayError, quote
from allfives.games.fives import kernel
from allfives.games.fives.kernel.encoding import (
    ACTIONS,
    FIELDS,
    OBSERVATION,
    OBSERVATION_SIZE,
    action_mask,
    action_of,
    observe,
    play_of,
)
from allfives.games.fives.kernel.nets import net_file
from allfives.games.fives.rules import Rules
from allfives.games.fives.rules.options import as_rules

__all__ = ["ACTIONS", "FIELDS", "OBSERVATION_SIZE", "Batch", "Step", "action_mask", "action_of", "observe", "play_of"]
_LEVELS = ("random", "greedy", "hard")  # numbered as `batches.suggest` takes them


class Step(NamedTuple):
    """A row for each game. Where an episode has just ended, the first three already show the next one."""

    observations: NDArray[np.int16]  # what the seat on turn knows
    masks: NDArray[np.bool_]  # its legal actions
    seats: NDArray[np.int8]  # the seat on turn
    rewards: NDArray[np.float32]  # for each seat; zeros until the episode ends
    dones: NDArray[np.bool_]


class Batch:
    """`size` independent games under one set of rules. A game that ends starts again by itself."""

    def __init__(
        self,
        rules: Rules | str = "all-fives",
        *,
        players: int | None = None,
        size: int = 1024,
        seed: int | None = None,
        episode: Literal["game", "hand"] = "game",
    ) -> None:
        self._rules = as_rules(rules, players)
        self._one_hand = is_one_hand(episode)
        if not isinstance(size, int | np.integer) or size < 1:
            raise AllFivesError(f"a batch's size is a whole number from 1, not {size!r}")
        kernel.prepare("batches")
        from allfives.games.fives.kernel import batches, net, variant

        self._variant = variant.variant_of(self.rules)
        self._games, self._scratch = np.zeros(size, batches.GAME), np.zeros(1, net.SCRATCH)
        self.reset(seed if seed is not None else secrets.randbits(128))

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def size(self) -> int:
        return len(self._games)

    def reset(self, seed: int | None = None) -> Step:
        """Start every game again. With a seed, the games are those of a new batch with that seed."""
        if seed is not None:
            if not isinstance(seed, int | np.integer) or seed < 0:
                raise AllFivesError(f"a seed is a whole number from 0, not {seed!r}")
            states = np.random.SeedSequence(seed).generate_state(self.size + 1, np.uint64).view(np.int64)
            self._scratch["rng"]["state"], self._games["rng"]["state"] = states[0], states[1:]
        kernel.load("batches").reset(self._games, self._variant)
        return self._observed(*self._no_results())

    def step(self, actions: ArrayLike) -> Step:
        """Make one play in each game. If any action is illegal, no game moves."""
        chosen = np.asarray(actions)
        if chosen.shape != (self.size,) or chosen.dtype.kind not in "iu":
            raise AllFivesError(f"actions must be {self.size} integers, not {chosen.dtype} of shape {chosen.shape}")
        chosen = np.require(chosen, np.int64, ["C", "W"])
        if (at := kernel.load("batches").first_illegal(self._games, chosen)) >= 0:
            legal = np.flatnonzero(self._observed(*self._no_results()).masks[at]).tolist()
            raise IllegalPlayError(f"action {chosen[at]} is not legal in game {at}; the legal actions are {legal}")
        rewards, dones = self._no_results()
        kernel.load("batches").step(self._games, self._variant, chosen, self._one_hand, rewards, dones)
        return self._observed(rewards, dones)

    def suggest(self, level: Literal["random", "greedy", "hard"] = "random") -> NDArray[np.int64]:
        """The action that a level would take in each game. Calling this does not affect later deals."""
        if level not in _LEVELS:
            raise AllFivesError(f"a batch has {', '.join(_LEVELS)}, not {quote(str(level))}; a match has every level")
        kernel.prepare("batches")
        from allfives.games.fives.kernel import batches, score_model
        from allfives.games.fives.kernel.net import NET
        from allfives.native import weights

        variant, net = score_model.fitted_variant(self.rules), weights.load(NET, net_file(self.rules))
        actions = np.empty(self.size, np.int64)
        batches.suggest(self._games, variant, self._scratch, net, _LEVELS.index(level), actions)
        return actions

    def _no_results(self) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        return np.zeros((self.size, self.rules.players), np.float32), np.zeros(self.size, np.bool_)

    def _observed(self, rewards: NDArray[np.float32], dones: NDArray[np.bool_]) -> Step:
        observations = np.empty((self.size, OBSERVATION_SIZE), np.int16)
        masks, seats = np.zeros((self.size, ACTIONS), np.bool_), np.empty(self.size, np.int8)
        kernel.load("batches").observe(self._games, self._variant, observations.view(OBSERVATION)[:, 0], masks, seats)
        return Step(observations, masks, seats, rewards, dones)
