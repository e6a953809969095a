"""The servers under test, each in a process of its own. Their memory and time are read from Linux's /proc."""

import asyncio
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Self

from benchmarks.load.wire import Http
from scripts.ports import free_port


class Server:
    """Keeps its port when it is killed and started again."""

    def __init__(self, *command: object) -> None:
        self.port = free_port()
        self._command = [sys.executable, *map(str, command), "--port", str(self.port)]

    @classmethod
    def allfives(cls, database: Path | str) -> Self:
        return cls("-m", "allfives", "serve", "--rate-limit", 0, "--db", database)

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.kill()

    async def start(self) -> None:
        env = os.environ | {"ALLFIVES_SITE": ""}  # or it would offer dist/site, if that has been built
        self._process = subprocess.Popen(self._command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                link = await Http.open(self.port)
                await link.ask("/healthz")
                return link.close()
            except OSError:
                await asyncio.sleep(0.02)
        self.kill()
        raise RuntimeError(f"This did not start: {' '.join(self._command)}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def kilobytes(self, *, peak: bool = False) -> int:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        found = re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)
        assert found
        return int(found[1])
