"""How many tables, scorecards and reviews one address may make. Each costs disk for good."""

import math
import time
from collections import OrderedDict
from ipaddress import IPv6Address, ip_address

from fastapi import Request

RATE_LIMIT = 600  # a minute
_MAX_ADDRESSES = 20_000


class TooManyError(Exception):
    def __init__(self, limit: int, seconds: int) -> None:
        super().__init__(f"One address may start {limit} games or reviews a minute. Try again in {seconds} s.")
        self.seconds = seconds


class Counts:
    """Each address's minute starts with its first request. Every worker keeps counts of its own."""

    def __init__(self) -> None:
        self._minutes: OrderedDict[str, tuple[float, int]] = OrderedDict()  # when it ends, and the count; oldest first

    def add(self, address: str, limit: int, now: float) -> None:
        while self._minutes and next(iter(self._minutes.values()))[0] <= now:
            self._minutes.popitem(last=False)
        network = _network(address)
        ends, count = self._minutes.get(network, (now + 60, 0))
        if count >= limit:
            raise TooManyError(limit, math.ceil(ends - now))
        self._minutes[network] = ends, count + 1
        if len(self._minutes) > _MAX_ADDRESSES:
            self._minutes.popitem(last=False)


async def count_new(request: Request) -> None:
    """A dependency of each route that makes a table, a scorecard or a review."""
    state = request.app.state
    if state.rate_limit:
        state.counts.add(request.client.host if request.client else "", state.rate_limit, time.monotonic())


def _network(address: str) -> str:
    """Whoever has one IPv6 address has the whole of its /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address[:64]
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
    return address
