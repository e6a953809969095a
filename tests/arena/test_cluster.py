"""A real scheduler and real worker processes, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from distributed import Client, LocalCluster

from tests.commands import ALLFIVES, allfives
from tests.loops import polls

pytestmark = pytest.mark.slow

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
MATCH = ["match", "hard", "easy", "--games", "200", "--seed", "3", "--rules", "target=50", "--json"]
SHORT_MATCH = ["match", "easy", "easy", "--games", "20"]
SHORT_TRAINING = ["train", "--net", "two", "--rounds", "1"]


@pytest.fixture(scope="module")
def cluster():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as local,
        Client(local) as client,
    ):
        yield client


def records(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_match_is_the_same_on_one_core_and_on_a_cluster_that_loses_a_worker(cluster, tmp_path):
    alone = allfives(*MATCH, "--jobs", 1, "--save", tmp_path / "alone")
    victim = next(iter(cluster.run(os.getpid).values()))
    command = [*ALLFIVES, *MATCH, "--scheduler", cluster.scheduler.address, "--save", tmp_path / "spread"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as spread:
        for _ in polls():
            if spread.poll() is not None or (tmp_path / "spread" / "game-009.txt").exists():
                break
            time.sleep(0.005)
        os.kill(victim, signal.SIGKILL)
        assert not (tmp_path / "spread" / "game-200.txt").exists()
        assert spread.stdout.read() == alone.stdout != ""
    assert records(tmp_path / "spread") == records(tmp_path / "alone")


def test_a_match_of_texas_42_is_the_same_on_one_core_and_on_a_cluster(cluster):
    match = ["match", "hard", "montecarlo", "--games", 4, "--seed", 3, "--rules", "social-42 target=2", "--json"]
    assert (
        allfives(*match, "--scheduler", cluster.scheduler.address).stdout == allfives(*match, "--jobs", 1).stdout != ""
    )


@pytest.mark.parametrize(("net", "rounds"), [("partners", 2), ("texas-42", 1)])
def test_training_is_the_same_on_one_core_and_on_a_cluster(cluster, tmp_path, net, rounds):
    for name, where in (("alone", ["--jobs", 1]), ("spread", ["--scheduler", cluster.scheduler.address])):
        allfives("train", "--net", net, "--rounds", rounds, "--out", tmp_path / name, *where)
    alone, spread = (np.load(tmp_path / name / f"{net}.npz")["first"] for name in ("alone", "spread"))
    assert np.array_equal(alone, spread)


def test_workers_with_other_weights_are_refused(cluster, tmp_path):
    env = os.environ | {"ALLFIVES_WEIGHTS": str(tmp_path)}
    run = allfives(*MATCH, "--scheduler", cluster.scheduler.address, env=env)
    assert (run.returncode, "other weights" in run.stderr) == (1, True)


def test_an_unreachable_scheduler_gets_one_line():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        run = allfives(*MATCH, "--scheduler", address)
    assert (run.returncode, run.stderr) == (1, f"allfives: cannot reach a Dask scheduler at '{address}'\n")


def test_a_garbled_address_gets_one_line():
    run = allfives(*MATCH, "--scheduler", "tpc://127.0.0.1:1x")
    assert (run.returncode, len(run.stderr.splitlines()), "tcp://HOST:8786" in run.stderr) == (1, 1, True)


def test_a_scheduler_that_goes_away_midway_gets_one_line(tmp_path):
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOOPBACK) as local:
        command = [*ALLFIVES, "match", "easy", "easy", "--games", "99999", "--save", tmp_path, "--scheduler"]
        match = subprocess.Popen([*command, local.scheduler_address], stderr=subprocess.PIPE, text=True)
        for _ in polls():
            if match.poll() is not None or any(tmp_path.iterdir()):
                break
            time.sleep(0.05)
    said = [line for line in match.communicate(timeout=120)[1].splitlines() if not line.startswith(("games", "The"))]
    assert (match.returncode, [line.partition(" at ")[0] for line in said]) == (
        1,
        ["allfives: lost the Dask scheduler"],
    )


@contextmanager
def failing_cluster(message, failure):
    command = [sys.executable, Path(__file__).with_name("failing_cluster.py"), message, failure]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def run_on(address, arguments, folder):
    """Run a command that gives up on a silent cluster sooner than usual. Returns it, and its error lines."""
    code = "from allfives.arena import cluster; cluster.TIMEOUT_SECONDS = 8; from allfives.cli import main; main()"
    command = [sys.executable, "-c", code, *arguments, "--scheduler", address]
    run = subprocess.run(command, capture_output=True, text=True, cwd=folder, timeout=300)
    return run, [line for line in run.stderr.splitlines() if not line.startswith(("games ", "two ", "The cluster has"))]


# A client sends `register-client` to connect, `update-graph` to submit, `gather` for results and `broadcast` to close.
@pytest.mark.parametrize(
    ("arguments", "message", "failure", "error"),
    [
        (SHORT_MATCH, "register-client", "dies", "cannot reach a Dask scheduler"),
        (SHORT_MATCH, "register-client", "freezes", "cannot reach a Dask scheduler"),
        (SHORT_MATCH, "update-graph", "dies", "lost the Dask scheduler"),
        (SHORT_MATCH, "update-graph", "closes", "lost the Dask scheduler"),
        (SHORT_MATCH, "gather", "dies", "lost the Dask scheduler"),
        (SHORT_MATCH, "gather", "freezes", "lost the Dask scheduler"),
        (SHORT_TRAINING, "gather", "dies", "lost the Dask scheduler"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else value,
)
def test_a_cluster_that_fails_at_any_moment_gets_one_line(arguments, message, failure, error, tmp_path):
    with failing_cluster(message, failure) as address:
        run, lines = run_on(address, arguments, tmp_path)
    assert (run.returncode, len(lines)) == (1, 1), run.stderr
    assert lines[0].startswith(f"allfives: {error}")


@pytest.mark.parametrize("failure", ["dies", "freezes"])
def test_a_scheduler_that_fails_after_the_last_game_does_not_lose_the_result(failure, tmp_path):
    with failing_cluster("broadcast", failure) as address:
        run, lines = run_on(address, SHORT_MATCH, tmp_path)
    assert (run.returncode, lines, "of 20 games" in run.stdout) == (0, [], True)


def test_a_match_waits_for_workers_that_have_yet_to_start():
    code = "from allfives.arena import cluster; cluster.TIMEOUT_SECONDS = 8; from allfives.cli import main; main()"
    with LocalCluster(n_workers=0, processes=False, protocol="tcp", **LOOPBACK) as local:
        command = [sys.executable, "-c", code, *SHORT_MATCH, "--scheduler", local.scheduler_address]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as match:
            assert match.stderr.readline() == "The cluster has no workers. Waiting for one.\n"
            with pytest.raises(subprocess.TimeoutExpired):
                match.wait(10)
            local.scale(1)
            assert "of 20 games" in match.communicate(timeout=300)[0]


def test_a_missing_extra_gets_one_line():
    code = "import sys; sys.modules['distributed'] = None; from allfives.cli import main; main()"
    run = subprocess.run([sys.executable, "-c", code, *MATCH, "--scheduler", "x"], capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr == 'allfives: --scheduler needs an extra; in a clone of allfives: pip install ".[cluster]"\n'
