"""All Fives as a PettingZoo AEC environment. See docs/research.md."""

import operator
from random import Random
from typing import Any, ClassVar, Literal

import numpy as np

from allfives.core.errors import AllFivesError, IllegalPlayError, needs_extra, quote
from allfives.games.fives.kernel import encoding
from allfives.games.fives.records import write_record
from allfives.games.fives.rules import Game, Rules, View, episodes
from allfives.games.fives.rules.options import as_rules
from allfives.terminal.fives.arms import hand_in_words

with needs_extra("pettingzoo", "the PettingZoo environment"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env", "raw_env"]

_HIGHEST = {
    **dict.fromkeys(["hand", "table", "spinners", "forced_lead"], 1),
    **dict.fromkeys(["doubles", "shorts"], 2),
    **dict.fromkeys(["seat", "turn", "played_by", "played_as"], 4),
    "halves": 8,
    "count": 127,
    "scores": np.iinfo(np.int16).max,  # a game that is played out goes on while it is tied
}
"""The upper bound of each field of an observation. The fields not listed count tiles, so theirs is 28."""


class raw_env(AECEnv):  # type: ignore[misc]
    """The environment without PettingZoo's check that `reset` comes first."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "all_fives_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = "all-fives",
        players: int | None = None,
        episode: Literal["game", "hand"] = "game",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise AllFivesError(f"the render modes are ansi and human, not {quote(str(render_mode))}")
        self.rules, self.render_mode = as_rules(rules, players), render_mode
        self._one_hand = episodes.is_one_hand(episode)
        self._seeds, self._game = Random(), Game(self.rules)
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(encoding.ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(str(operator.index(seed)))
        self._game = Game.new(self.rules, seed=self._seeds.getrandbits(256))
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._update_agents()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game = self._game.apply(encoding.play_of(self.view(self.agent_selection), action))
        self._game = Game(self.rules, game.hands[:1]) if self._one_hand else game
        self._update_agents()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {"observation": encoding.observe(view), "action_mask": encoding.action_mask(view).astype(np.int8)}

    def view(self, agent: str) -> View:
        """The library's view for an agent."""
        if agent not in self.possible_agents:
            raise IllegalPlayError(f"the agents are {', '.join(self.possible_agents)}; not {quote(str(agent))}")
        return self._game.view(self.possible_agents.index(agent))

    def record(self) -> str:
        """The game record of the episode so far."""
        return write_record(self._game, self.possible_agents)

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(hand_in_words(self._game.hand), end="\n\n")
        return hand_in_words(self._game.hand) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _update_agents(self) -> None:
        hand = self._game.hand
        self.rewards = dict(zip(self.agents, episodes.rewards(hand, self._one_hand), strict=True))
        self.terminations = dict.fromkeys(self.agents, episodes.is_over(hand, self._one_hand))
        self.agent_selection: str = self.agents[hand.turn or 0]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def env(
    rules: Rules | str = "all-fives",
    players: int | None = None,
    episode: Literal["game", "hand"] = "game",
    render_mode: Literal["ansi", "human"] | None = None,
) -> Any:
    """An environment with an agent for each seat. Without `players` there are two, or four for partnerships."""
    return OrderEnforcingWrapper(raw_env(rules, players, episode, render_mode))


def _observation_space() -> Any:
    highest = np.zeros(encoding.OBSERVATION_SIZE, np.int16)
    for name, place in encoding.FIELDS.items():
        highest[place] = _HIGHEST.get(name, 28)
    mask = spaces.Box(0, 1, (encoding.ACTIONS,), np.int8)
    return spaces.Dict({"observation": spaces.Box(0, highest, dtype=np.int16), "action_mask": mask})
