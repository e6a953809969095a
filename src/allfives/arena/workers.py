"""Running tasks on this machine: in this process, or in a pool of worker processes."""

import hashlib
import multiprocessing.connection
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from allfives.arena import bots
from allfives.core.errors import AllFivesError
from allfives.games import LISTINGS

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_MAX_WINDOWS_JOBS = 61  # ProcessPoolExecutor refuses more there


class Workers(NamedTuple):
    executor: Executor
    number: int  # of tasks that run at once


@cache
def fingerprint() -> str:
    """A hash of the code and weights that decide how games are played, as this process first found them."""
    package = Path(__file__).parents[1]
    folders = ("core", "native", "games", "arena")
    sources = [path for name in folders for path in (package / name).rglob("*.py")]
    nets = [import_module(f"allfives.games.{game.folder}.kernel.nets").nets_folder() for game in LISTINGS]
    files = [*sorted(sources, key=Path.as_posix), *(path for folder in nets for path in sorted(folder.glob("*.npz")))]
    return hashlib.sha256(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in files)).hexdigest()


class _InProcessExecutor(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    """Start the workers. They and their bots are stopped as soon as the block is left, for any reason."""
    if jobs == 1:
        previous = {each: signal.signal(each, lambda number, _: sys.exit(128 + number)) for each in _STOP_SIGNALS}
        try:
            yield Workers(_InProcessExecutor(), 1)
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
            bots.stop_all()
        return
    jobs = min(jobs, _MAX_WINDOWS_JOBS) if sys.platform == "win32" else jobs
    context = multiprocessing.get_context("spawn")
    worker_end, parent_end = context.Pipe(duplex=False)
    with ProcessPoolExecutor(jobs, context, _exit_with_parent, (worker_end,)) as executor:
        try:
            # Start every worker while Ctrl-C is ignored. They inherit that, so none prints a traceback as it starts.
            on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)
            for _ in range(jobs):
                executor.submit(int)
            signal.signal(signal.SIGINT, on_ctrl_c)
            yield Workers(executor, jobs)
        except BrokenExecutor:
            raise AllFivesError("a worker process died, perhaps for lack of memory; try fewer --jobs") from None
        finally:
            parent_end.close()


def _exit_with_parent(worker_end: Any) -> None:
    """Runs first in each worker. Makes it exit when the parent closes the pipe, as it also does by dying."""

    def wait() -> None:
        multiprocessing.connection.wait([worker_end])
        bots.start_lock.acquire()
        bots.stop_all()
        os._exit(0)

    for number in (signal.SIGINT, *_STOP_SIGNALS):
        signal.signal(number, lambda *_: None)
    threading.Thread(target=wait, daemon=True).start()
