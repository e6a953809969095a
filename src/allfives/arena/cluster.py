"""Playing on a Dask cluster. Every task follows from its arguments, so Dask may run again one whose worker died."""

import logging
import sys
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from typing import Any

from allfives.arena import bots
from allfives.arena.workers import Workers, fingerprint
from allfives.rules.errors import AllFivesError, needs_extra, quote

_SECONDS_TO_CONNECT = 5


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    with needs_extra("cluster", "--scheduler"):
        from distributed import Client, KilledWorker

    # Dask logs each trouble at length, and the errors below say it in a line.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, RuntimeError, TypeError):
        raise AllFivesError(f"cannot reach a Dask scheduler at {quote(address)}") from None
    try:
        threads = _await_workers(client)
        _check_workers(client)
        executor: Executor = client.get_executor(pure=False)
        yield Workers(executor, threads)
    except KilledWorker:
        raise AllFivesError("one task has killed several of the cluster's workers; they may be out of memory") from None
    except (CancelledError, OSError):
        raise AllFivesError(f"lost the Dask scheduler at {quote(address)}") from None
    finally:
        with suppress(Exception):
            if client.status == "running":
                client.run(bots.dismiss_run, bots.RUN, on_error="ignore")
        client.close(timeout=_SECONDS_TO_CONNECT)


def _await_workers(client: Any) -> int:
    """How many tasks the cluster can run at once. Its workers may still be starting."""
    if not client.nthreads():
        print("The cluster has no workers yet. Waiting for one.", file=sys.stderr)
    while not (threads := client.nthreads()):
        time.sleep(0.2)
    return int(sum(threads.values()))


def _check_workers(client: Any) -> None:
    """Other code or weights would silently give another result."""
    ours = fingerprint()
    for worker, theirs in client.run(fingerprint, on_error="return").items():
        # A worker that has just died is no obstacle.
        if theirs != ours and not isinstance(theirs, OSError):
            raise AllFivesError(f"the worker at {worker} needs the same release of allfives and the same weights")
