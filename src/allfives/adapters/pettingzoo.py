"""All Fives or Texas 42 as a PettingZoo AEC environment. See docs/research.md."""

import operator
from random import Random
from typing import Any, Literal

import numpy as np

from allfives.adapters._games import Research, research_for
from allfives.core import episodes
from allfives.core.errors import AllFivesError, IllegalPlayError, needs_extra, quote
from allfives.core.game import GameRules

with needs_extra("pettingzoo", "the PettingZoo environment"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env", "raw_env"]


class raw_env(AECEnv):  # type: ignore[misc]
    """The environment without PettingZoo's check that `reset` comes first."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "all_fives_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: GameRules | str = "all-fives",
        players: int | None = None,
        episode: Literal["game", "hand"] = "game",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise AllFivesError(f"the render modes are ansi and human, not {quote(str(render_mode))}")
        self._research = research = research_for(rules)
        self.metadata = self.metadata | {"name": f"{research.name}_v0"}
        self.rules, self.render_mode = research.as_rules(rules, players), render_mode
        self._one_hand = episodes.is_one_hand(episode)
        self._seeds, self._game = Random(), research.game(self.rules)
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(research.encoding.ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space(research) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(str(operator.index(seed)))
        self._game = self._research.game.new(self.rules, seed=self._seeds.getrandbits(256))
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._update_agents()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game = self._game.apply(self._research.encoding.play_of(self.view(self.agent_selection), action))
        self._game = self._research.game(self.rules, game.hands[:1]) if self._one_hand else game
        self._update_agents()

    def observe(self, agent: str) -> dict[str, Any]:
        view, encoding = self.view(agent), self._research.encoding
        return {"observation": encoding.observe(view), "action_mask": encoding.action_mask(view).astype(np.int8)}

    def view(self, agent: str) -> Any:
        """The library's view for an agent."""
        if agent not in self.possible_agents:
            raise IllegalPlayError(f"the agents are {', '.join(self.possible_agents)}; not {quote(str(agent))}")
        return self._game.view(self.possible_agents.index(agent))

    def record(self) -> str:
        """The game record of the episode so far."""
        return self._research.write_record(self._game, self.possible_agents)

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._research.hand_in_words(self._game.hand), end="\n\n")
        return self._research.hand_in_words(self._game.hand) if self.render_mode == "ansi" else None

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
    rules: GameRules | str = "all-fives",
    players: int | None = None,
    episode: Literal["game", "hand"] = "game",
    render_mode: Literal["ansi", "human"] | None = None,
) -> Any:
    """An environment with an agent for each seat. Without `players` there are two, or four for partnerships and 42."""
    return OrderEnforcingWrapper(raw_env(rules, players, episode, render_mode))


def _observation_space(research: Research) -> Any:
    encoding = research.encoding
    highest = np.zeros(encoding.OBSERVATION_SIZE, np.int16)
    for name, place in encoding.FIELDS.items():
        highest[place] = research.highest[name]
    mask = spaces.Box(0, 1, (encoding.ACTIONS,), np.int8)
    return spaces.Dict({"observation": spaces.Box(0, highest, dtype=np.int16), "action_mask": mask})
