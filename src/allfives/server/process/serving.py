"""Configures uvicorn and runs the app until Ctrl-C, in this process or in several workers."""

import asyncio
import gc
import os
import socket
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from ipaddress import ip_address
from pathlib import Path

import platformdirs
import uvicorn
from sqlalchemy import Engine

from allfives import games
from allfives.hosting.push.services import Service
from allfives.server.app import create_app
from allfives.server.built_site import BuiltSite
from allfives.server.middleware.limits import RATE_LIMIT, RateCounts
from allfives.server.middleware.request_checks import MAX_BODY
from allfives.server.process.listening import BACKLOG, keep_accepting, listen, url_of
from allfives.server.process.slow_clients import SlowClients, http_protocol
from allfives.server.process.supervisor import supervise
from allfives.server.process.wifi import REOPEN_HOURS, Network, WifiFile, network_address
from allfives.storage.database import open_database, warning_for_workers

_UPKEEP_TICKS = 20  # uvicorn ticks ten times a second
_KERNELS = {game.kernel for game in games.GAMES.values()}


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    database: str | None = field(default=None, repr=False)  # it may hold a password
    workers: int = 1
    names: Sequence[str] = ()
    proxies: Sequence[str] = ()
    rate_limit: int = RATE_LIMIT
    site: BuiltSite | None = None
    push_services: Sequence[Service] = ()


def run(settings: Settings, on_ready: Callable[[str, str | None], None]) -> None:
    """Serve until stopped. When it is ready, call `on_ready` with its local URL and its URL for phones, if any."""
    _raise_file_limit()
    # Listen first, so that a server whose port is taken does not create a database.
    with listen(settings.host, settings.port) as listener, suppress(KeyboardInterrupt):

        def ready() -> None:
            host, port = listener.getsockname()[:2]
            local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host)
            nearby = local and network_address()
            on_ready(url_of(local or host, port), nearby and url_of(nearby, port))
            # Any other game's kernel is compiled when it is first needed.
            games.load(games.LISTINGS[0].folder).kernel.prepare_in_background()

        if settings.workers == 1:
            _serve(settings, listener, RateCounts(), ready)
        else:
            database = open_database(settings.database)  # so that a bad one is reported once, not by each worker
            database.dispose()
            if warning := warning_for_workers(database):
                print(warning, file=sys.stderr)
            supervise(partial(_serve, settings, listener, RateCounts(shared=True)), settings.workers, ready)


def _serve(settings: Settings, listener: socket.socket, counts: RateCounts, on_ready: Callable[[], None]) -> None:
    host, port = listener.getsockname()[:2]
    loopback = ip_address(host).is_loopback
    machine = socket.gethostname().lower()
    names = {*settings.names, settings.host.lower(), machine, f"{machine.partition('.')[0]}.local"}
    database = open_database(settings.database)
    app = create_app(
        database,
        loopback=loopback,
        names=names,
        proxies=settings.proxies,
        site=settings.site,
        push_services=settings.push_services,
    )
    config = uvicorn.Config(
        app,
        workers=settings.workers,
        backlog=BACKLOG,
        log_level="warning",
        access_log=False,  # anyone who learns a table's URL can join it
        server_header=False,
        proxy_headers=False,  # uvicorn would trust any client on loopback; see ForwardedHeaders
        http=http_protocol(),
        ws="websockets-sansio",
        ws_max_size=MAX_BODY,
        ws_per_message_deflate=False,  # its buffers would take more memory than a table does
        timeout_keep_alive=130,  # over Caddy's 120 s, or it could send a request on a connection that is closing
        timeout_graceful_shutdown=3,
    )
    # "Open to my Wi-Fi" is for a laptop, and is not offered with --workers, --name or --proxy.
    at_home = settings.workers == 1 and not settings.names and not settings.proxies
    server = _Server(config, on_ready, host, port, _wifi_file(database) if at_home else None)
    app.state.network, app.state.rate_counts, app.state.rate_limit = server.network, counts, settings.rate_limit
    try:
        server.run([listener])
    except KeyboardInterrupt:
        # The app has shut down, but Python would still wait for any thread that is waiting for the compiler.
        if any(kernel.is_warming_up() for kernel in _KERNELS):
            os._exit(0)
        raise


def _wifi_file(database: Engine) -> WifiFile:
    if database.dialect.name == "sqlite":
        return WifiFile(Path(f"{database.url.database}-wifi"))
    return WifiFile(platformdirs.user_data_path("allfives", appauthor=False) / "postgresql-wifi")


class _Server(uvicorn.Server):
    """uvicorn's server, plus periodic upkeep. It can be opened to the Wi-Fi only if it has a `file`."""

    def __init__(
        self, config: uvicorn.Config, on_ready: Callable[[], None], host: str, port: int, file: WifiFile | None
    ) -> None:
        super().__init__(config)
        self.network = Network(host, port, self._serve_on if file else None, file)
        self._on_ready = on_ready
        self._reopened_at: str | None = None
        self._slow_clients = SlowClients()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        keep_accepting(asyncio.get_running_loop())
        await super().startup(sockets)
        if self.started:
            # Collect garbage less often: a full collection pauses every table, and games create few cycles.
            gc.freeze()
            gc.set_threshold(3000, 10, 50)
            self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % _UPKEEP_TICKS == 0:
            self._slow_clients.disconnect_stalled(self.server_state.connections, time.monotonic())
            await self._update_wifi()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.network.close()
        await super().shutdown(sockets)

    async def _update_wifi(self) -> None:
        await self.network.follow()
        local_ends = (getattr(connection, "server", None) for connection in self.server_state.connections)
        self.network.remember(end[0] for end in local_ends if end)
        before, self._reopened_at = self._reopened_at, self.network.reopened_at
        if self._reopened_at and not before:
            until = f"until nobody has used it for {REOPEN_HOURS} hours"
            print(f"Open to your Wi-Fi again at {self._reopened_at}, {until}.", file=sys.stderr, flush=True)

    async def _serve_on(self, listener: socket.socket) -> asyncio.Server:
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        connect = partial(protocol, config=self.config, server_state=self.server_state, app_state=self.lifespan.state)
        return await asyncio.get_running_loop().create_server(connect, sock=listener, backlog=BACKLOG)


def _raise_file_limit() -> None:
    """Raise the limit on open files. Each player takes two, and the default can be as low as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
