"""Texas 42 in PettingZoo and OpenSpiel."""

import pickle
from functools import partial
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from pettingzoo.test import api_test, render_test, seed_test

import allfives
from allfives import IllegalPlayError, RulesError, texas42
from allfives.adapters.openspiel import Bot
from allfives.adapters.pettingzoo import env
from allfives.adapters.texas42 import ACTIONS, FIELDS, action_mask, action_of, observe, play_of
from tests.adapters.test_openspiel import states
from tests.games.texas42.games import EVERYTHING, hand_after, random_hand

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

TABLES = [
    {"rules": "texas-42 target=5"},
    {"rules": EVERYTHING, "episode": "hand"},
    {"rules": "social-42 scoring=points", "episode": "hand"},
]


def load(**parameters):
    return pyspiel.load_game("python_texas_42", parameters)


@pytest.mark.parametrize("parameters", TABLES)
def test_the_libraries_own_tests_pass(parameters):
    make = partial(env, **parameters)
    assert make().metadata["name"] == "texas_42_v0" != env().metadata["name"]
    api_test(make(), num_cycles=40)
    seed_test(make, num_cycles=10)
    pyspiel.random_sim_test(load(**parameters), num_sims=2, serialize=True, verbose=False)


def test_it_renders_as_text(capsys):
    render_test(partial(env, "texas-42"))
    assert "Bidding: " in capsys.readouterr().out


def test_a_level_plays_a_game_whose_record_agrees_with_the_rewards():
    table, cpu, rewards = env(texas42.Rules.parse("social-42 target=3")), texas42.CPU("medium"), {}
    table.reset(seed=4)
    for agent in table.agent_iter():
        _, rewards[agent], over, _, _ = table.last()
        table.step(None if over else action_of(table.view(agent), cpu.choose(table.view(agent))))
    winner = texas42.read_record(table.record()).game.winner
    assert rewards == {f"player_{seat}": 1 if seat % 2 == winner else -1 for seat in range(4)}


def test_each_move_has_its_own_action_and_each_moment_its_own_observation():
    random, space = Random(0), env(EVERYTHING).observation_space("player_0")["observation"]
    for _ in range(15):
        moments = random_hand(texas42.Rules.parse(EVERYTHING), random)
        assert len({observe(hand.view(1)).tobytes() for hand in moments}) == len(moments)
        for view in (hand.view(hand.turn) for hand in moments[:-1]):
            actions = [action_of(view, str(move)) for move in view.legal]
            assert [play_of(view, action) for action in actions] == list(view.legal)
            assert np.flatnonzero(action_mask(view)).tolist() == sorted(actions)
            assert space.contains(observe(view))


def test_the_actions_and_the_observation_are_as_documented():
    hand = hand_after("plunge", "0-0 1-1 2-2 3-3 6-4", "6-6 5-5 4-4")
    assert (ACTIONS, np.flatnonzero(action_mask(hand.view(1))).tolist()) == (60, [28, 42, 43])
    for move in ("splash", "bid 252", "bid 294", "trump 6"):
        hand = hand.apply(move)
    seen = {name: observe(hand.apply(hand.legal[0]).view(1))[place].tolist() for name, place in FIELDS.items()}
    assert (seen["bids"], seen["promised"]) == ([210, 252, 294, 168], [3, 0, 0, 4])
    assert [seen[name] for name in ("bid", "bidder", "shaker", "turn", "seat")] == [[294], [3], [3], [4], [1]]
    assert (seen["held"], seen["trump"].index(1), sum(seen["trumps"])) == ([7, 7, 6, 7], 6, 7)
    assert seen["trick"] == seen["played_at"] == [each // 3 for each in seen["played_by"]]


def test_what_is_wrong_is_named():
    view = hand_after("bid 31").view(1)
    for wrong, cause in (
        (partial(play_of, view, 0), r"the legal actions are 28 \(pass\), 31 \(bid 32\)"),
        (partial(action_of, view, "bid 30"), "not a legal move"),
        (partial(observe, allfives.Game.new().view(0)), "allfives.batch"),
    ):
        with pytest.raises(IllegalPlayError, match=cause):
            wrong()
    with pytest.raises(RulesError, match="load python_all_fives"):
        load(rules="five-up")
    with pytest.raises(RulesError, match="four players"):
        env("texas-42", players=2)


def test_the_first_shaker_is_drawn_by_lot_and_the_record_agrees_with_the_returns():
    *earlier, last = states(load(rules="texas-42 target=9"), 0)
    (lot,) = (state for state in earlier if state.is_chance_node() and "shakes" in state.action_to_string(0))
    assert lot.chance_outcomes() == [(seat, 1 / 4) for seat in range(4)]
    game = texas42.read_record(last.record()).game
    assert len(game.hands) > 1 and game.hands[0].shaker == last.history()[28]
    assert last.returns() == [1 if seat % 2 == game.winner else -1 for seat in range(4)]


@pytest.mark.parametrize("parameters", TABLES)
def test_a_resampled_state_looks_the_same_to_its_player_and_not_to_the_next(parameters):
    sampler, changed = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0), 0
    turns = [state for state in states(load(**parameters), 1) if state.current_player() >= 0]
    for number, state in enumerate(turns):
        player, other = number * 3 % 4, (number * 3 + 1) % 4
        twin = state.resample_from_infostate(player, sampler)
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.information_state_tensor(player) == state.information_state_tensor(player)
        assert (twin.current_player(), len(twin.history())) == (state.current_player(), len(state.history()))
        changed += twin.information_state_string(other) != state.information_state_string(other)
    assert changed > len(turns) / 2


def test_levels_and_ismcts_play_as_bots_after_pickling():
    game, *bots = pickle.loads(pickle.dumps((load(episode="hand"), Bot("medium"), Bot("hard"), Bot("montecarlo", 0))))
    rng = np.random.RandomState(0)
    assert sum(evaluate_bots(game.new_initial_state(), [*bots, Bot("random", 0)], rng)) == 0
    state = next(state for state in states(game, 0) if state.current_player() >= 0)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 10, random_state=rng)
    assert searcher.step(state) in state.legal_actions()


def test_a_public_observation_shows_no_hand():
    text = generate_playthrough.playthrough("python_texas_42(episode=hand)", None, seed=1)
    public = [line for line in text.splitlines() if line.startswith("PublicObservationString") and "shakes" in line]
    assert public and all("dealt , " in line for line in public)
