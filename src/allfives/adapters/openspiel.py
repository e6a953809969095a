"""The games for OpenSpiel. Importing this registers `python_all_fives` and `python_texas_42`. See docs/research.md."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

import numpy as np

from allfives.adapters._games import Research, every_game, research_for
from allfives.core import episodes
from allfives.core.errors import IllegalPlayError, RulesError, needs_extra, quote
from allfives.core.tiles import TILES
from allfives.games import GAMES, parse_rules

with needs_extra("openspiel", "the OpenSpiel game"):
    import pyspiel

__all__ = ["Bot"]

# OpenSpiel needs a bound on a game's length. After its `longest_game` and this many more hands, it is a draw.
_SPARE_HANDS = 200

_PRIVATE = pyspiel.PrivateInfoType


def _game_type(preset: str, research: Research) -> Any:
    return pyspiel.GameType(
        short_name=f"python_{research.name}",
        long_name=f"Python {GAMES[preset].title} dominoes",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=max(GAMES[preset].players),
        min_num_players=min(GAMES[preset].players),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"rules": preset, "players": 0, "episode": "game"},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Each game has a subclass, which sets these two."""

    research: ClassVar[Research]
    game_type: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given, research = self.game_type.parameter_specification | (params or {}), self.research
        # A game's string cannot hold "=" within a value, so options are written there as target:50.
        self.rules = _own_rules(given["rules"].replace(":", "="), given["players"] or None, research)
        self.one_hand = episodes.is_one_hand(given["episode"])
        self.most_hands = 1 if self.one_hand else research.longest_game(self.rules) + _SPARE_HANDS
        most = research.most_points(self.rules) if self.one_hand else 1
        info = pyspiel.GameInfo(
            num_distinct_actions=research.encoding.ACTIONS,
            max_chance_outcomes=len(TILES),
            num_players=self.rules.players,
            min_utility=-most if self.one_hand else -1 / (self.rules.sides - 1),
            max_utility=most,
            utility_sum=0.0,
            max_game_length=research.most_moves * self.most_hands,
        )
        spelled = {"rules": str(self.rules).replace("=", ":"), "players": self.rules.players}
        super().__init__(self.game_type, info, given | spelled)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.game_type.short_name, self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError(f"the observers of {self.game_type.short_name} take no parameters")
        return _Observer(self.research, kind or pyspiel.IIGObservationType(perfect_recall=False))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._game = game.research.chance_game(game.rules)
        self._one_hand, self._most_hands = game.one_hand, game.most_hands
        self._hand_start = 0  # the index in `history` at which the current hand starts

    @property
    def _research(self) -> Research:
        return research_for(self._game.rules)

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self._game.turn is None else self._game.turn

    def is_terminal(self) -> bool:
        finished = self._game.finished
        return bool(finished) and (len(finished) == self._most_hands or finished[-1].game_winner is not None)

    def returns(self) -> list[float]:
        if not self.is_terminal():
            return [0.0] * self._game.rules.players
        return episodes.rewards(self._game.finished[-1], self._one_hand)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._game.awaits_lot:
            return [(seat, 1 / self._game.rules.players) for seat in range(self._game.rules.players)]
        tiles = self._game.face_down
        return [(TILES.index(tile), 1 / len(tiles)) for tile in tiles]

    def view(self, player: int) -> Any:
        """The library's view for a player. During a deal, it is of the previous hand."""
        if not (hand := self._last_hand()):
            raise IllegalPlayError("no hand has been dealt")
        return hand.view(player)

    def record(self) -> str:
        """The game record so far."""
        hands = tuple(filter(None, (*self._game.finished, self._game.hand)))
        return self._research.write_record(self._research.game(self._game.rules, hands), None)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """Sample uniformly a state that the player cannot tell from this one. Only this hand is dealt again."""
        if self.current_player() < 0:
            raise IllegalPlayError("a state can be resampled only on a player's turn")
        state: _State = _replayed(str(self.get_game()), tuple(self.history()[: self._hand_start])).clone()
        for action in self._research.resampled(self.view(player), self._game.before, Random(sampler())):
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._research.encoding.legal_actions(self.view(player)))

    def _apply_action(self, action: int) -> None:
        game, player = self._game, self.current_player()
        if self.is_terminal():
            raise IllegalPlayError("the game is over")
        if player >= 0:
            self._game = game.after_play(self._research.encoding.play_of(self.view(player), action))
        elif game.awaits_lot:
            self._game = game.after_lot(action)
        elif action in range(len(TILES)) and TILES[action] in game.face_down:
            self._game = game.after_tile(TILES[action])
        else:
            raise IllegalPlayError(f"chance outcome {action} is no tile that lies face down")
        if len(self._game.finished) > len(game.finished):
            self._hand_start = self.move_number() + 1

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return str(self._research.encoding.action_in_words(action))
        return self._game.lot_in_words(action) if self._game.awaits_lot else f"turn up {TILES[action]}"

    def _last_hand(self) -> Any:
        return self._game.hand or self._game.before

    def __str__(self) -> str:
        known, hand = self._game.known_to(range(self._game.rules.players)), self._last_hand()
        return f"{known}\n{self._research.hand_in_words(hand)}" if hand else known


class _Observer:
    def __init__(self, research: Research, kind: Any) -> None:
        self._kind, encoding = kind, research.encoding
        self._shown = np.zeros(encoding.OBSERVATION_SIZE, np.bool_)
        for name, place in encoding.FIELDS.items():
            is_private = name in research.private_fields
            self._shown[place] = kind.private_info != _PRIVATE.NONE if is_private else kind.public_info
        self._tensor = np.zeros(encoding.OBSERVATION_SIZE, np.float32)
        # A tensor has room for one seat's tiles, so an observer of all players gets only a string.
        self.tensor = None if kind.private_info == _PRIVATE.ALL_PLAYERS else self._tensor
        self.dict = {name: self._tensor[place] for name, place in encoding.FIELDS.items() if self.tensor is not None}

    def set_from(self, state: _State, player: int) -> None:
        observe = state._research.encoding.observe
        self._tensor[:] = observe(state.view(player)) * self._shown if state._last_hand() else 0

    def string_from(self, state: _State, player: int) -> str:
        game, private = state._game, self._kind.private_info
        everyone = private == _PRIVATE.ALL_PLAYERS
        seats = [] if private == _PRIVATE.NONE else range(game.rules.players) if everyone else [player]
        heading = f"seats {' '.join(map(str, seats))}"
        if not self._kind.perfect_recall:
            scores = game.finished[-1].scores if game.finished else (0,) * game.rules.sides
            heading += f", from scores {' '.join(map(str, scores))}" * self._kind.public_info
            game = replace(game, finished=())
        return f"{heading}\n{game.known_to(seats) if self._kind.public_info else game.dealt_to(seats)}"


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """A level or yardstick as an OpenSpiel bot, for any game and seat. It is shown only that seat's view."""

    def __init__(self, level: str = "expert", seed: int | None = None) -> None:
        pyspiel.Bot.__init__(self)
        self._level = level
        self._cpus = {each.name: GAMES[preset].bots.cpu(level, seed) for preset, each in every_game().items()}

    def step(self, state: Any) -> int:
        if state.current_player() < 0:
            raise IllegalPlayError("it is no player's turn")
        view = state.view(state.current_player())
        research = research_for(view.rules)
        return int(research.encoding.action_of(view, self._cpus[research.name].choose(view)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Bot, (self._level,), self.__dict__

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)

    def restart_at(self, state: Any) -> None:
        """Do nothing, since the bot keeps no state about the game."""


@lru_cache(maxsize=16)
def _replayed(game: str, history: tuple[int, ...]) -> _State:
    state: _State = pyspiel.load_game(game).new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _load(name: str, parameters: dict[str, Any]) -> Any:
    """Unpickling a game calls this, and so imports the module that registers it."""
    return pyspiel.load_game(name, parameters)


def _own_rules(text: str, players: int | None, own: Research) -> Any:
    rules = parse_rules(text, players)
    if (other := research_for(rules)) is not own:
        raise RulesError(f"{quote(text)} is another game; load python_{other.name}")
    return rules


def _register() -> None:
    for preset, research in every_game().items():
        game_type = _game_type(preset, research)
        pyspiel.register_game(game_type, type("_Game", (_Game,), {"research": research, "game_type": game_type}))


_register()
