"""Ports of loopback for servers that are stopped and started again."""

import os
import socket
from contextlib import suppress
from itertools import cycle, islice

# They lie below those that the system hands out, so none is given to another socket while its server is down.
_FIRST, _EACH, _BLOCKS = 12_000, 200, 100
# One run's workers have the same parent, so their blocks differ, and mostly differ from another run's too.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_START = _FIRST + _EACH * ((os.getppid() + _WORKER) % _BLOCKS)
_ports = cycle(range(_START, _START + _EACH))


def free_port() -> int:
    """One of this process's own block, so that tests that run side by side do not take the same."""
    for port in islice(_ports, _EACH):
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError(f"ports {_START} to {_START + _EACH - 1} are all in use")
