"""Settings for all tests, and the `--quick` run, which leaves out the slow ones."""

import ast
import gc
import logging
import os
import runpy
import signal
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

TESTS = Path(__file__).parent
# Every test in these folders counts as slow. `--quick` does not even import them.
SLOW_PATTERNS = ("adapters", "browser", "games/*/kernel", "native", "server")
SLOW_FOLDERS = {folder for pattern in SLOW_PATTERNS for folder in TESTS.glob(pattern)}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# These processes hold millions of objects, and at the usual threshold would go through them all again and again.
gc.set_threshold(50_000)


def _parse_without_collecting(*arguments, parse=ast.parse, **options):
    """Python 3.11 fails if a finalizer lets a second parse begin inside one, and Hypothesis parses every module."""
    gc.disable()
    try:
        return parse(*arguments, **options)
    finally:
        gc.enable()


ast.parse = _parse_without_collecting

# A run in the background ignores Ctrl-C, and the programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# One compiled kernel for every test and every server that they start, and none in the user's own cache.
os.environ.setdefault("ALLFIVES_CACHE", str(Path(sys.prefix) / "allfives-cache"))

# A server would otherwise offer dist/site, if that has been built.
os.environ["ALLFIVES_SITE"] = ""

# Configuring logging, as uvicorn does, closes every handler. That of absl, which OpenSpiel imports, can then close
# pytest's own stderr and break every later test. It does so only in some orders, so refuse it in all of them.
logging.shutdown = lambda *_: pytest.fail("This test configures logging. Stub that out, or use a subprocess.")


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="Leave out slow tests, and fail any that should be marked so."
    )
    parser.addoption("--paint", action="store_true", help="Have Chromium paint its pages, as a screenshot needs.")
    parser.addoption("--lag", type=int, metavar="SEED", help="Delay some of each page's requests, by this seed.")
    parser.addoption("--pause", default=0, type=int, metavar="MS", help="Wait this long after each action in Chromium.")
    parser.addoption("--seeds", default="1", help="For tests/browser/explore: a seed, or a range such as 100-150.")
    parser.addoption("--steps", default=25, type=int, help="For tests/browser/explore: the steps of each run.")


def pytest_configure(config):
    if config.option.markexpr == "slow" and not hasattr(config, "workerinput"):
        _start_compiling()
    if not config.getoption("quick"):
        return
    config.option.markexpr = "not slow"
    scratch = tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    # With an empty cache, any use of the kernel has to start the compiler, which is refused.
    os.environ["ALLFIVES_CACHE"] = scratch.name
    os.environ["QUICK_REFUSALS"] = str(Path(scratch.name, "refusals"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(TESTS / "quick"), os.environ.get("PYTHONPATH")]))
    runpy.run_path(str(TESTS / "quick" / "sitecustomize.py"))


def _start_compiling():
    """Otherwise the first tests would all wait for one kernel, and leave the other cores idle."""
    from allfives.games import GAMES

    for game in GAMES.values():
        game.kernel.prepare_in_background()


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("quick") and collection_path in SLOW_FOLDERS else None


def pytest_itemcollected(item):
    if not SLOW_FOLDERS.isdisjoint(item.path.parents):
        item.add_marker(pytest.mark.slow)


def pytest_terminal_summary(terminalreporter):
    """Ends the run by naming each browser engine that was left out, which a count of skipped tests would hide."""
    reasons = {report.longrepr[2].removeprefix("Skipped: ") for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        if reason.startswith("Not tried in"):
            terminalreporter.write_line(reason, yellow=True, bold=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    yield
    if item.config.getoption("quick") and (refusals := Path(os.environ["QUICK_REFUSALS"])).exists():
        work = refusals.read_text().splitlines()[0]
        refusals.unlink()
        pytest.fail(f"This test tries to {work}. Mark it with @pytest.mark.slow.", pytrace=False)
