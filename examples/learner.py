"""A policy that learns All Fives from self-play in a few seconds, by REINFORCE with NumPy alone.

It is linear: each action has a weight for each count, since what a play scores depends on the count before it.
"""

import numpy as np
from numpy.typing import NDArray

from allfives.batch import ACTIONS, FIELDS, Batch, Step

GAMES, ROUNDS, STEPS, DISCOUNT, RATE = 1024, 25, 24, 0.5, 2.0
COUNTS = 40

random = np.random.default_rng(0)
weights = np.zeros((COUNTS, ACTIONS), np.float32)


def counts(step: Step) -> NDArray[np.int16]:
    return np.minimum(step.observations[:, FIELDS["count"].start], COUNTS - 1)


def policy(step: Step) -> NDArray[np.float32]:
    odds = np.exp(weights[counts(step)]) * step.masks
    return odds / odds.sum(1, keepdims=True)


def leads(step: Step) -> NDArray[np.int16]:
    """Seat 0's score less seat 1's."""
    own, other = step.observations[:, FIELDS["scores"]].T[:2]
    return np.where(step.seats == 0, own - other, other - own)


def train() -> None:
    batch = Batch("all-fives", size=GAMES, seed=0, episode="hand")
    step = batch.reset()
    for _ in range(ROUNDS):
        memory = []
        for _ in range(STEPS):
            chances = policy(step)
            sums = chances.cumsum(1)
            actions = (sums > random.random((GAMES, 1)) * sums[:, -1:]).argmax(1)
            after = batch.step(actions)
            gain = np.where(after.dones, after.rewards[:, 0], leads(after)) - leads(step)
            memory.append((step, chances, actions, gain, after.dones))
            step = after
        future, gradient = np.zeros(GAMES), np.zeros_like(weights)
        for seen, chances, actions, gain, dones in reversed(memory):
            future = gain + DISCOUNT * future * ~dones
            chances[np.arange(GAMES), actions] -= 1
            own = np.where(seen.seats == 0, future, -future).astype(np.float32)
            gradient -= np.eye(COUNTS, dtype=np.float32)[counts(seen)].T @ (chances * own[:, None])
        weights[:] += RATE * gradient / (np.abs(gradient) + 100)


def win_rate(opponent: str) -> float:
    """Of the first game on each table, with the learner in seat 0 on half of them."""
    batch = Batch("all-fives", size=2 * GAMES, seed=1)
    step, mine, results = batch.reset(), np.arange(2 * GAMES) % 2, np.zeros(2 * GAMES)
    while not results.all():
        step = batch.step(np.where(step.seats == mine, policy(step).argmax(1), batch.suggest(opponent)))
        results = np.where(results == 0, step.rewards[np.arange(2 * GAMES), mine], results)
    return float((results > 0).mean())


if __name__ == "__main__":
    train()
    for opponent in ("random", "greedy"):
        print(f"against {opponent}: {win_rate(opponent):.1%} of {2 * GAMES} games")
