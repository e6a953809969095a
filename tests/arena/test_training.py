import json
import os
import subprocess
import time

import numpy as np
import pytest

from allfives.games.fives.kernel.nets import NETS
from tests.commands import ALLFIVES, allfives
from tests.loops import polls

pytestmark = pytest.mark.slow


def test_a_seed_gives_the_same_weights_on_any_number_of_cores(tmp_path):
    def first_layer(seed, jobs):
        out = tmp_path / f"{seed}-{jobs}"
        allfives("train", "--net", "three", "--rounds", 2, "--seed", seed, "--jobs", jobs, "--out", out)
        return np.load(out / "three.npz", allow_pickle=False)["first"]

    alone = first_layer(1, 1)
    assert np.array_equal(alone, first_layer(1, 2))
    assert not np.array_equal(alone, first_layer(2, 2))


def test_a_short_training_already_beats_greedy(tmp_path):
    assert allfives("train", "--net", "classic", "--rounds", 25, "--out", tmp_path).returncode == 0
    env = {**os.environ, "ALLFIVES_WEIGHTS": str(tmp_path)}
    run = allfives("match", "hard", "greedy", "--games", 160, "--seed", 0, "--jobs", 1, "--json", env=env)
    assert json.loads(run.stdout)["low"] > 0.5


def test_texas_42_trains_the_same_on_any_number_of_cores_and_soon_beats_random(tmp_path):
    def train(name, *options):
        assert allfives("train", *options, "--rounds", 2, "--out", tmp_path / name).returncode == 0
        return np.load(tmp_path / name / "texas-42.npz", allow_pickle=False)["first"]

    assert np.array_equal(train("one", "--rules", "42", "--jobs", 1), train("two", "--net", "texas-42", "--jobs", 2))
    env = {**os.environ, "ALLFIVES_WEIGHTS": str(tmp_path / "one")}
    run = allfives(
        "match", "hard", "random", "--rules", "42", "--games", 20, "--seed", 0, "--jobs", 1, "--json", env=env
    )
    assert json.loads(run.stdout)["low"] > 0.5


def test_weights_that_would_run_code_are_refused(tmp_path):
    np.savez(tmp_path / "classic.npz", first=np.array([print], object))
    run = allfives("match", "hard", "greedy", "--jobs", 1, env={**os.environ, "ALLFIVES_WEIGHTS": str(tmp_path)})
    assert run.returncode == 1
    assert "cannot load the CPU's weights" in run.stderr


def test_a_folder_with_no_weights_is_an_error_in_texas_42_and_one_with_only_another_games_is_not(tmp_path):
    match = ["match", "hard", "easy", "--rules", "texas-42 target=1", "--games", 2, "--jobs", 1]
    env = {**os.environ, "ALLFIVES_WEIGHTS": str(tmp_path)}
    assert "cannot load the CPU's weights" in allfives(*match, env=env).stderr
    (tmp_path / "classic.npz").touch()
    assert allfives(*match, env=env).returncode == 0


def test_an_unknown_net_is_named():
    assert ", ".join(NETS) in allfives("train", "--net", "five").stderr


def test_an_interrupted_training_leaves_finished_weights_alone(tmp_path):
    (tmp_path / "two.npz").write_text("finished")
    with subprocess.Popen([*ALLFIVES, "train", "--net", "two", "--jobs", "1", "--out", tmp_path]) as training:
        for _ in polls():
            if training.poll() is not None or (tmp_path / "unfinished" / "two.npz").exists():
                break
            time.sleep(0.05)
        training.kill()
    assert (tmp_path / "unfinished" / "two.npz").exists()
    assert (tmp_path / "two.npz").read_text() == "finished"
