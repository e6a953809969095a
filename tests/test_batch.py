import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from allfives import CPU, AllFivesError, Game, IllegalPlayError, Laid
from allfives.batch import FIELDS, Batch, action_mask, action_of, observe, play_of
from allfives.core import episodes
from allfives.core.shuffle import deal_from
from tests.games.fives.games import random_game, random_rules, twins
from tests.games.fives.kernel import probes
from tests.loops import bounded

pytestmark = pytest.mark.slow


def deal_in(batch):
    """The first game's deal, and who leads it."""
    position = batch._games["position"][0]
    return deal_from(batch.rules, list(map(probes.tile_of, position["deck"]))), int(position["leader"])


@pytest.mark.parametrize("episode", ["game", "hand"])
def test_a_batch_shows_and_pays_what_the_readable_rules_do(episode):
    for seed in range(60):
        rules = random_rules(random.Random(seed))
        batch = Batch(rules, size=1, seed=seed, episode=episode)
        step = batch.reset()
        for _ in range(2):
            game = Game(rules).deal(*deal_in(batch))
            for _ in bounded():
                view = game.view(game.turn)
                assert step.seats[0] == game.turn
                assert step.observations[0].tolist() == observe(view).tolist()
                assert step.masks[0].tobytes() == action_mask(view).tobytes()
                assert step.masks[0].sum() == len(view.choices)
                actions = batch.suggest("random")
                step, game = batch.step(actions), game.apply(play_of(view, actions[0]))
                assert step.rewards[0].tolist() == pytest.approx(episodes.rewards(game.hand, episode == "hand"))
                assert step.dones[0] == episodes.is_over(game.hand, episode == "hand")
                if step.dones[0]:
                    break
                game = game.deal(*deal_in(batch)) if game.hand.end else game


def test_hard_plays_in_a_batch_as_it_does_at_a_table():
    batch = Batch("five-up teams=yes", size=1, seed=3)
    game = Game(batch.rules).deal(*deal_in(batch))
    for _ in bounded():
        if game.hand.end:
            break
        view, actions = game.view(game.turn), batch.suggest("hard")
        assert actions[0] == action_of(view, CPU("hard").choose(view))
        batch.step(actions)
        game = game.apply(play_of(view, actions[0]))


def test_an_observation_holds_no_hidden_tile():
    for game, twin in twins(20):
        assert observe(game.view(game.turn)).tolist() == observe(twin.view(game.turn)).tolist()


def test_an_observation_holds_all_that_a_seat_knows():
    for seed in range(12):
        rules, known = replace(random_rules(random.Random(seed), targets=(100,)), claims="auto"), {}
        for game in (each for other in range(3) for each in random_game(rules, other)):
            view = game.view(0)
            steps = [(s.seat, s.play.tile, s.count) if isinstance(s, Laid) else s for s in view.history]
            knows = (set(view.hand), view.scores, view.turn, steps)
            assert known.setdefault(observe(view).tobytes(), knows) == knows


def test_a_seed_fixes_the_games():
    def hands(step):
        return step.observations[:, FIELDS["hand"]].tolist()

    batch = Batch(size=50, seed=1)
    first = hands(batch.reset(seed=2))
    assert len(set(map(tuple, first))) == 50
    assert hands(batch.reset()) != first
    assert hands(batch.reset(seed=2)) == first == hands(Batch(size=80).reset(seed=2))[:50]
    assert hands(Batch(size=50, seed=1).reset()) == hands(Batch(size=50, seed=1).reset())
    assert hands(pickle.loads(pickle.dumps(batch)).reset()) == hands(batch.reset())


@pytest.mark.parametrize("wrong", [-1, 97, 98, 2**40])
def test_an_illegal_action_is_named_and_moves_no_game(wrong):
    batch, twin = Batch(size=3, seed=0), Batch(size=3, seed=0)
    actions = batch.suggest("greedy")
    with pytest.raises(IllegalPlayError, match=f"action {wrong} is not legal in game 2"):
        batch.step([*actions[:2], wrong])
    assert np.array_equal(batch.step(actions).observations, twin.step(actions).observations)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Batch(size=0), "size"),
        (lambda: Batch(seed=-1), "seed"),
        (lambda: Batch(episode="year"), "a game or a hand"),
        (lambda: Batch(size=2).step([1.0, 2.0]), "2 integers"),
        (lambda: Batch(size=2).step([1]), "2 integers"),
        (lambda: Batch(size=2).suggest("expert"), "random, greedy, hard"),
    ],
)
def test_a_bad_call_is_told_why(call, cause):
    with pytest.raises(AllFivesError, match=cause):
        call()
