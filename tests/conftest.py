import os
import signal
import sys
from pathlib import Path

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A run in the background ignores Ctrl-C, and the programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# One compiled kernel for every test and every server that they start, and none in the user's own cache.
os.environ.setdefault("ALLFIVES_CACHE", str(Path(sys.prefix) / "allfives-cache"))
