import subprocess
import sys
from pathlib import Path

import allfives

SCRIPT = """
import json
from allfives.games.fives.coach.lessons.views import drills_json, lesson_json
from allfives.games.fives.coach.puzzles.views import judge, puzzle_list
from allfives.games.fives.coach.strategy.tips import strategy_json
from allfives.games.texas42.coach.puzzles import views as texas42

json.dumps([lesson_json("count"), drills_json("ends", 1), puzzle_list(), judge("today", None), strategy_json()])
json.dumps([texas42.puzzle_list(), texas42.judge("today", None)])
"""


def test_lessons_puzzles_and_strategy_need_only_the_standard_library(tmp_path):
    # -S leaves out site-packages, so the package is linked into a folder of its own.
    (tmp_path / "allfives").symlink_to(Path(allfives.__file__).parent)
    done = subprocess.run([sys.executable, "-S", "-E", "-c", SCRIPT], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
