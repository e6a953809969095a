"""Listening on a port, and serving until Ctrl-C."""

import errno
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from allfives.kernel import cache
from allfives.rules.errors import AllFivesError
from allfives.server.app import create_app
from allfives.server.guard import MAX_BODY
from allfives.storage.database import open_database


def run(host: str, port: int, database: str | None, on_ready: Callable[[str], None]) -> None:
    """Serve until stopped. `on_ready` gets the server's address once it answers."""
    # The port comes first, so that a server which cannot start leaves no new database behind.
    with _listen(host, port) as listener:
        loopback = ip_address(listener.getsockname()[0]).is_loopback
        config = uvicorn.Config(
            create_app(open_database(database), loopback=loopback),
            log_level="warning",
            access_log=False,  # a table's address is as good as an invitation
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=MAX_BODY,
            ws_per_message_deflate=False,  # its buffers would outweigh the table
            timeout_keep_alive=75,  # longer than a person thinks, so a play needs no new connection
            timeout_graceful_shutdown=3,
        )
        with suppress(KeyboardInterrupt):
            _Server(config, lambda: on_ready(_address(listener))).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()
            cache.fill_in_background()


def _listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise AllFivesError(f"Cannot listen on {host!r}: it is no name or address of this machine.") from None
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    try:
        listener = socket.create_server(address, family=family, backlog=2048)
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


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
