"""Listening on a port, and on the machine's address on its home network."""

import asyncio
import errno
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address

import psutil

from allfives.hosting.errors import NotNowError
from allfives.rules.errors import AllFivesError

BACKLOG = 2048

# Containers, virtual machines and VPNs, as Linux, macOS and Windows name them. No phone in the room is on these.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|veth(?!ernet)|virbr|lx[cd]|cni|vmnet|vboxnet|bridge\d|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|tailscale|wireguard|zerotier|nordlynx|virtualbox|vmware|default switch|wsl",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wl|wi-?fi", re.IGNORECASE)


def network_address() -> str | None:
    """This machine's likeliest IPv4 address for phones nearby, from the system's list. Nothing is sent."""
    try:
        states, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:  # a sandbox may keep the list back
        return None
    ranked = []
    for name, entries in interfaces.items():
        if _VIRTUAL.search(name) or (name in states and not states[name].isup):
            continue
        for address in (ip_address(entry.address) for entry in entries if entry.family == socket.AF_INET):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                homely = str(address).startswith("192.168.")
                ranked.append((not address.is_private, not _WIRELESS.match(name), not homely, str(address)))
    return min(ranked)[-1] if ranked else None


class Network:
    """Where other devices find a server that listens on `host`.

    With `serve`, which answers on one more socket, a server on loopback can be opened to the Wi-Fi.
    """

    def __init__(
        self, host: str, port: int, serve: Callable[[socket.socket], Awaitable[asyncio.Server]] | None = None
    ) -> None:
        self._host = ip_address(host)
        self._port = port
        self._serve = serve if self._host.is_loopback else None
        self._opened = False
        self._address: str | None = None  # where `_server` listens
        self._server: asyncio.Server | None = None
        self._lock = asyncio.Lock()

    @property
    def can_open(self) -> bool:
        return self._serve is not None and self._address is None

    async def origin(self) -> str | None:
        if self._host.is_unspecified:
            address = await asyncio.to_thread(network_address)
        elif self._host.is_loopback:
            await self.follow()
            address = self._address
        else:
            address = str(self._host)
        return address and url_of(address, self._port)

    async def open(self) -> None:
        try:
            await self._move()
        except AllFivesError as error:
            raise NotNowError("cannot_open", str(error)) from None
        if self._address is None:
            raise NotNowError("no_network", "This computer is not on a home network. Join the Wi-Fi, and try again.")
        self._opened = True

    async def follow(self) -> None:
        """Once opened, keep to the machine's address as it changes."""
        if self._opened:
            with suppress(AllFivesError):  # it is tried again next time
                await self._move()

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = self._address = None

    async def _move(self) -> None:
        assert self._serve
        async with self._lock:
            address = await asyncio.to_thread(network_address)
            if address and ip_address(address).is_global:
                address = None  # that would open it to the internet, which nobody asked for
            if address != self._address:
                self.close()
                if address:
                    self._server = await self._serve(listen(address, self._port))
                    self._address = address


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise AllFivesError(f"Cannot listen on {host!r}: it is no name or address of this machine.") from None
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    both = address[0] == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except OSError as error:
        another = "Choose another with: allfives serve --port NUMBER"
        messages: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {port} is already in use. {another}",
            errno.EACCES: f"You may not listen on port {port}. {another}",
            errno.EADDRNOTAVAIL: f"Cannot listen on {host!r}: it is no address of this machine.",
        }
        raise AllFivesError(messages.get(error.errno, f"Cannot listen on port {port}: {error.strerror}.")) from None
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
