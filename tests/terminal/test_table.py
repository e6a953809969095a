import signal
import subprocess

import pytest

from allfives import Laid, read_record
from tests.commands import ALLFIVES, allfives


@pytest.mark.parametrize(("rules", "players"), [("all-fives", 2), ("five-up teams=yes", 4), ("muggins", 3)])
def test_a_whole_game_is_played_and_saved(tmp_path, rules, players):
    file = tmp_path / "game.txt"
    options = ["--rules", rules, "--players", players, "--seed", 3, "--name", "[red]x"]
    run = allfives("play", *options, "--save", file, typed="1\n" * 900)
    record = read_record(file.read_bytes())
    assert (run.returncode, record.game.is_over, record.names[0]) == (0, True, "[red]x")
    assert f", {max(record.game.scores)} to " in run.stdout
    assert "[red]x plays" in run.stdout
    assert "\x1b" not in run.stdout


def test_a_seed_fixes_the_game():
    assert len({allfives("play", "--seed", 5, typed="1\n" * 200).stdout for _ in range(2)}) == 1


def test_a_slip_is_asked_again_and_saving_never_overwrites(tmp_path):
    (tmp_path / "taken.txt").write_text("mine")
    run = allfives("play", "--seed", 3, typed="\n9\n7-7\nfoo\nsave taken.txt\nsave\n1\n", cwd=tmp_path)
    assert run.returncode == 0
    assert "no tile 7-7" in run.stdout
    assert (tmp_path / "taken.txt").read_text() == "mine"
    history = read_record((tmp_path / "allfives-1.txt").read_bytes()).game.hand.history
    assert sum(isinstance(step, Laid) and step.seat == 0 for step in history) == 1


def test_ctrl_c_leaves_cleanly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*ALLFIVES, "play", "--seed", "3"], text=True, **pipes) as game:
        while "1)" not in game.stdout.readline():
            assert game.poll() is None
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, "")
        assert "You left the game" in game.stdout.read()
