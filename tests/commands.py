"""Running the command line as its users do."""

import subprocess
import sys

ALLFIVES = [sys.executable, "-m", "allfives"]


def allfives(*arguments, typed="", **options):
    run = subprocess.run(
        [*ALLFIVES, *map(str, arguments)], input=typed, capture_output=True, text=True, timeout=300, **options
    )
    assert "Traceback" not in run.stderr
    return run
