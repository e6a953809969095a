"""A real `allfives serve`, in a process of its own."""

import subprocess
import sys
import time
import urllib.request
from pathlib import Path

from scripts.ports import free_port
from tests.browser.forking import Forked

INSTALLED = (Path(sys.executable).with_name("allfives"),)
PLAIN = (sys.executable, Path(__file__).with_name("plain_server.py"))
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
WIFI_NAME = "wifi.test"
"""Chromium takes this name to loopback, yet treats it as it would any plain HTTP site."""


class Server:
    """Keeps its port and database when it is killed and started again.

    A `command` that ends in a script's `Path` finds this package already imported, and starts much sooner.
    """

    def __init__(self, folder, command=PLAIN, env=None, flags=()):
        self.folder = Path(folder)
        self.command = command
        self.env = env
        self.flags = flags
        self.db = self.folder / "games.db"
        self.log = self.folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [*self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port), "--db", self.db]
        command += self.flags
        with self.log.open("ab") as log:
            if isinstance(self.command[-1], Path):
                self.process = Forked(command[len(self.command) - 1 :], self.log, self.folder, self.env)
            else:
                self.process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder, env=self.env)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.get("/healthz")
                return
            except OSError:
                time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"allfives serve did not start:\n{self.log.read_text()}")

    def kill(self):
        """As `kill -9` does: with no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def get(self, path):
        with DIRECT.open(self.url + path, timeout=30) as reply:
            return reply.read()
