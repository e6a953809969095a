"""The real kernel and its loaders. tests/native has the ways in which loading can fail."""

import json
import os
import subprocess
import sys

import pytest

from allfives.games.fives import kernel
from tests.commands import allfives
from tests.games.fives.games import DATA

USES = {
    "engine": """
from random import Random
from allfives import CPU, Game
from allfives.games.fives.coach.review.game_review import review
from allfives.games.fives.players.strong import sample_hand
for rules in ("all-fives target=20", "cutthroat target=20"):
    game = Game.new(rules, seed=1)
    sample_hand(game.view(0), None, Random(0))
    for level in ("hard", "expert", "montecarlo") * 2:
        game = game if game.is_over else game.apply(CPU(level).choose(game.view(game.turn)))
    list(review(game, ["Ann", "Bob"], 0))
""",
    "batches": """
from allfives.batch import Batch
batch = Batch(size=2)
batch.step(batch.suggest("hard"))
""",
    "learning": """
from concurrent.futures import ThreadPoolExecutor
from allfives.arena.training.fives import NetTraining
list(NetTraining("classic", 0).run(1, ThreadPoolExecutor(1)))
""",
    "playouts": """
from allfives import Rules
from allfives.games.fives.kernel import engine
engine.random_hands(Rules.parse(), 0, 1)
""",
}


def python(code, **env):
    return subprocess.check_output([sys.executable, "-c", code], text=True, env=os.environ | env, timeout=100).strip()


@pytest.mark.parametrize("part", USES)
def test_real_use_compiles_nothing_more_and_uses_no_memory_that_it_has_freed(part):
    """Anything that a warm-up missed would be compiled again by every program, and could not be interrupted."""
    kernel.prepare(part)
    # With these settings, the C libraries of Linux and macOS overwrite memory as it is freed.
    overwriting = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0", "MALLOC_PERTURB_": "165", "MallocScribble": "1"}
    missed = "[name for name, entry in compiling.entries.items() if entry.stats.cache_misses]"
    assert python(f"{USES[part]}\nfrom allfives.native import compiling\nprint({missed})", **overwriting) == "[]"


def test_asking_about_the_kernel_loads_no_numba():
    asking = "kernel.is_available(), kernel.is_warming_up(), 'numba' in sys.modules"
    kernel.prepare()
    assert python(f"import sys; from allfives.games.fives import kernel; print({asking})") == "True False False"


def test_with_nowhere_to_keep_a_cache_the_kernel_still_runs(tmp_path):
    (tmp_path / "file").touch()
    run = allfives("bench", "--hands", 1000, "--json", env=os.environ | {"ALLFIVES_CACHE": str(tmp_path / "file")})
    speeds = json.loads(run.stdout)
    assert 10 < speeds["plays_per_second"] / speeds["hands_per_second"] < 28


@pytest.mark.parametrize("command", ["match hard greedy", "play --level hard --seed 1", "review -", "train", "bench"])
def test_a_command_says_in_one_line_that_numba_is_broken(tmp_path, command):
    (tmp_path / "numba").mkdir()
    (tmp_path / "numba" / "__init__.py").write_text("raise OSError")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]), "ALLFIVES_CACHE": str(tmp_path)}
    typed = (DATA / "game.txt").read_text() if command == "review -" else "1\n" * 50
    run = allfives(*command.split(), typed=typed, env=env, cwd=tmp_path)
    assert run.returncode == 1
    assert run.stderr.splitlines()[-1].startswith("allfives: numba could not compile")
