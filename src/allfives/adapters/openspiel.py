"""All Fives for OpenSpiel. Importing this registers the game `python_all_fives`. See docs/research.md."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np

from allfives.adapters._chance import ChanceGame
from allfives.core.errors import IllegalPlayError, needs_extra
from allfives.core.tiles import TILES
from allfives.games.fives.kernel import encoding
from allfives.games.fives.players.cpu import CPU
from allfives.games.fives.players.strong import sample_hand
from allfives.games.fives.records import write_record
from allfives.games.fives.rules import Drew, Game, Hand, Laid, Rules, View, episodes, scoring
from allfives.terminal.fives.arms import hand_in_words

with needs_extra("openspiel", "the OpenSpiel game"):
    import pyspiel

__all__ = ["Bot"]

# OpenSpiel needs a bound on a game's length. After one hand for each pip of the target and these, it is a draw.
_SPARE_HANDS = 200
_MOST_POINTS = 175  # an upper bound on one play or payout

_PRIVATE = pyspiel.PrivateInfoType
_TYPE = pyspiel.GameType(
    short_name="python_all_fives",
    long_name="Python All Fives dominoes",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"rules": "all-fives", "players": 0, "episode": "game"},
)


class _AllFives(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = _TYPE.parameter_specification | (params or {})
        # A game's string cannot hold "=" within a value, so options are written there as target:50.
        text = given["rules"].replace(":", "=")
        self.rules = Rules.parse(text, given["players"] or None)
        self.one_hand = episodes.is_one_hand(given["episode"])
        self.most_hands = 1 if self.one_hand else self.rules.target * scoring.per_point(self.rules) + _SPARE_HANDS
        points = self.rules.target + _MOST_POINTS if self.rules.finish == "at-once" else len(TILES) * _MOST_POINTS
        most = points if self.one_hand else 1
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.ACTIONS,
            max_chance_outcomes=len(TILES),
            num_players=self.rules.players,
            min_utility=-most if self.one_hand else -1 / (self.rules.sides - 1),
            max_utility=most,
            utility_sum=0.0,
            max_game_length=len(TILES) * self.most_hands,
        )
        spelled = {"rules": str(self.rules).replace("=", ":"), "players": self.rules.players}
        super().__init__(_TYPE, info, given | spelled)

    def __reduce__(self) -> tuple[Any, ...]:
        return _AllFives, (self.get_parameters(),)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError("the observers of python_all_fives take no parameters")
        return _Observer(kind or pyspiel.IIGObservationType(perfect_recall=False))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _AllFives) -> None:
        super().__init__(game)
        self._game = ChanceGame(game.rules)
        self._one_hand, self._most_hands = game.one_hand, game.most_hands
        self._hand_start = 0  # the index in `history` at which the current hand starts

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        hand = self._game.hand
        return int(pyspiel.PlayerId.CHANCE) if not hand or hand.turn is None or self._game.pending else hand.turn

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

    def view(self, player: int) -> View:
        """The library's view for a player. During a deal, it is of the previous hand."""
        if not (hand := self._last_hand()):
            raise IllegalPlayError("no hand has been dealt")
        return hand.view(player)

    def record(self) -> str:
        """The game record so far."""
        return write_record(Game(self._game.rules, tuple(filter(None, (*self._game.finished, self._game.hand)))))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """Sample uniformly a state that the player cannot tell from this one. Only this hand is dealt again."""
        if self.current_player() < 0:
            raise IllegalPlayError("a state can be resampled only on a player's turn")
        state: _State = _replayed(str(self.get_game()), tuple(self.history()[: self._hand_start])).clone()
        before = self._game.finished[-1] if self._game.finished else None
        for action in _actions_of(sample_hand(self.view(player), before, Random(sampler()))):
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return list(encoding.legal_actions(self.view(player)))

    def _apply_action(self, action: int) -> None:
        game, player = self._game, self.current_player()
        if self.is_terminal():
            raise IllegalPlayError("the game is over")
        if player >= 0:
            self._game = game.after_play(encoding.play_of(self.view(player), action))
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
            return encoding.action_in_words(action)
        return f"seat {action} leads" if self._game.awaits_lot else f"turn up {TILES[action]}"

    def _last_hand(self) -> Hand | None:
        return self._game.hand or (self._game.finished[-1] if self._game.finished else None)

    def __str__(self) -> str:
        known, hand = self._game.known_to(range(self._game.rules.players)), self._last_hand()
        return f"{known}\n{hand_in_words(hand)}" if hand else known


class _Observer:
    def __init__(self, kind: Any) -> None:
        self._kind = kind
        self._shown = np.zeros(encoding.OBSERVATION_SIZE, np.bool_)
        for name, place in encoding.FIELDS.items():
            is_private = name in ("hand", "drawn_at")
            self._shown[place] = kind.private_info != _PRIVATE.NONE if is_private else kind.public_info
        self._tensor = np.zeros(encoding.OBSERVATION_SIZE, np.float32)
        # A tensor has room for one seat's tiles, so an observer of all players gets only a string.
        self.tensor = None if kind.private_info == _PRIVATE.ALL_PLAYERS else self._tensor
        self.dict = {name: self._tensor[place] for name, place in encoding.FIELDS.items() if self.tensor is not None}

    def set_from(self, state: _State, player: int) -> None:
        self._tensor[:] = encoding.observe(state.view(player)) * self._shown if state._last_hand() else 0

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
    """A level or yardstick as an OpenSpiel bot, for any seat. It is shown only that seat's view."""

    def __init__(self, level: str = "expert", seed: int | None = None) -> None:
        pyspiel.Bot.__init__(self)
        self._cpu = CPU(level, seed)

    def step(self, state: Any) -> int:
        if state.current_player() < 0:
            raise IllegalPlayError("it is no player's turn")
        view = state.view(state.current_player())
        return encoding.action_of(view, self._cpu.choose(view))

    def __reduce__(self) -> tuple[Any, ...]:
        return Bot, (self._cpu.level,), self.__dict__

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


def _actions_of(hand: Hand) -> Iterator[int]:
    yield from (TILES.index(tile) for tiles in hand.deal.hands for tile in tiles)
    if hand.lead == "lot":
        yield hand.leader
    actions = encoding.actions_so_far(hand.layout, hand.history)
    for step in hand.history:
        if isinstance(step, Laid):
            yield next(actions)
        elif isinstance(step, Drew) and step.tile:
            yield TILES.index(step.tile)


pyspiel.register_game(_TYPE, _AllFives)
