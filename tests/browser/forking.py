"""Starts servers by forking a process that has done their imports, which are nine tenths of a start's work.

Each is still a process of its own, which runs the whole of its script.
"""

import json
import os
import runpy
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil


class Forked:
    """Like a `Popen` of Python, as far as `Server` needs. `arguments` start with the script."""

    def __init__(self, arguments, log, folder, env):
        parent, asked = _parent(), [[*map(str, arguments)], str(log), str(folder), dict(env or os.environ)]
        print(json.dumps(asked), file=parent.stdin, flush=True)
        self.pid = int(parent.stdout.readline())
        self._process = psutil.Process(self.pid)

    def poll(self):
        """Only its parent could learn its exit status."""
        return None if self._process.is_running() else "ended"

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def wait(self):
        self._process.wait()


@cache
def _parent():
    """It ends with its input, and so with this process."""
    command, root = [sys.executable, "-m", __spec__.name], Path(__file__).parents[2]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=root)


def _import_all():
    """All but `process.serving`, which must find the `create_app` that a script has put in place."""
    from allfives.server import app, release
    from allfives.server.routes.pages import STATIC
    from allfives.storage.database import open_database
    from tests.browser.bundle import offering_bundles

    for name in "allfives.cli", "uvicorn", "uvloop", "websockets.server":
        __import__(name)
    release.Release(STATIC)
    with tempfile.TemporaryDirectory() as folder:
        open_database(f"{folder}/games.db").dispose()
    app.create_app = offering_bundles(app.create_app)


def _fork_on_request():
    """Returns only in a child, with what it was asked to run."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a child that ends is gone at once
    for line in sys.stdin.buffer:
        if not (child := os.fork()):
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return json.loads(line)
        print(child, flush=True)
    sys.exit()


def _run(arguments, log, folder, env):
    with open(os.devnull) as nothing, open(log, "ab") as output:
        for stream, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), stream)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = arguments
    runpy.run_path(arguments[0], run_name="__main__")


if __name__ == "__main__":
    _import_all()
    _run(*_fork_on_request())
