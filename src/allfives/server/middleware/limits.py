"""Limits what one address may create or guess in a minute, and how many sockets are open."""

import ctypes
import hashlib
import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address
from multiprocessing.sharedctypes import RawArray

from fastapi import Request

from allfives.core.errors import LimitError

RATE_LIMIT = 600  # a minute; there is a limit because each is stored for ever
GUESS_LIMIT = 10  # codes and phrases a minute
MAX_SOCKETS = 10_000
MAX_ADDRESS_SOCKETS = 256  # high, because everyone at a club may share one address
_LOOPBACK = ("127.0.0.1", "::1")
_SLOTS = 1 << 16


class _Window(ctypes.Structure):
    _fields_ = (("key", ctypes.c_uint64), ("ends", ctypes.c_double), ("count", ctypes.c_uint64))


class RateCounts:
    """A fixed-size hash table of one-minute windows. When two addresses collide, the later one resets the slot.

    `shared` puts it in memory that worker processes share. It has no lock, which a killed worker could leave held,
    so two simultaneous requests may count as one.
    """

    def __init__(self, shared: bool = False) -> None:
        self._windows = RawArray(_Window, _SLOTS) if shared else (_Window * _SLOTS)()

    def add(self, address: str, limit: int, now: float, deed: str = "start {} games or reviews") -> None:
        """Each `deed` is counted apart, and words the refusal."""
        key = int.from_bytes(hashlib.blake2b(network_of(address) + deed.encode(), digest_size=8).digest())
        window = self._windows[key % _SLOTS]
        if window.key != key or window.ends <= now:
            window.key, window.ends, window.count = key, now + 60, 0
        if window.count >= limit:
            seconds = min(math.ceil(window.ends - now), 60)
            message = f"One address may {deed.format(limit)} a minute. Try again in {seconds} s."
            raise LimitError("too_many", message, seconds)
        window.count += 1


async def check_rate_limit(request: Request) -> None:
    """A FastAPI dependency of each route that creates a table, a scorecard or a review."""
    state = request.app.state
    if state.rate_limit:
        state.rate_counts.add(request.client.host if request.client else "", state.rate_limit, time.monotonic())


async def check_guess_limit(request: Request) -> None:
    """A FastAPI dependency of the route that takes a code or a phrase. It holds even with no rate limit."""
    address = request.client.host if request.client else ""
    request.app.state.rate_counts.add(address, GUESS_LIMIT, time.monotonic(), "try {} codes or phrases")


class SocketLimits:
    def __init__(self) -> None:
        self._total = 0
        self._by_network: dict[bytes, int] = {}

    @contextmanager
    def admit(self, address: str | None) -> Iterator[None]:
        """Count a socket while it is open, or raise LimitError. With no address, only the total is limited."""
        if self._total >= (limit := _max_sockets()):
            raise LimitError("server_full", f"This server has room for {limit} connections. Try again soon.")
        # Loopback is exempt: behind a local proxy that --proxy does not name, every client has that address.
        network = b"" if address is None or address in _LOOPBACK else network_of(address)
        if network and self._by_network.get(network, 0) >= MAX_ADDRESS_SOCKETS:
            raise LimitError("too_many_sockets", f"One address may have {MAX_ADDRESS_SOCKETS} connections at once.")
        self._count(network, 1)
        try:
            yield
        finally:
            self._count(network, -1)

    def _count(self, network: bytes, step: int) -> None:
        self._total += step
        if count := self._by_network.pop(network, 0) + step:
            self._by_network[network] = count


def _max_sockets() -> int:
    if sys.platform == "win32":
        return MAX_SOCKETS
    import resource

    # A player takes two file descriptors: the WebSocket, and the HTTP connection for their plays.
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return MAX_SOCKETS if files == resource.RLIM_INFINITY else min(MAX_SOCKETS, files // 2)


def network_of(address: str) -> bytes:
    """Return the key that limits count by: an IPv4 address, or an IPv6 /64, since one client can use all of that."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return b"unknown"
    if isinstance(parsed, IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    return parsed.packed[:8]
