"""Disconnects clients that stop sending or reading, or send endless headers. uvicorn would wait for ever."""

import asyncio
from collections.abc import Iterable
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

STALL_SECONDS = 20
MAX_HEADERS = 64 * 1024  # bytes
MAX_UNREAD = 1024 * 1024  # bytes buffered for a WebSocket. Views wait for room, but pongs are queued regardless.


def http_protocol() -> type[asyncio.Protocol]:
    """Return the fastest HTTP parser installed. Unlike h11, httptools has no limit on headers, so add one."""
    try:
        from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
    except ImportError:
        return H11Protocol

    class LimitedHeaders(HttpToolsProtocol):
        _pending = 0  # bytes received since the parser last completed the headers or a piece of the body

        def data_received(self, data: bytes | memoryview) -> None:
            self._pending += len(data)
            super().data_received(data)
            if self._pending > MAX_HEADERS and not self.transport.is_closing():
                self.send_400_response(f"A request's headers may be at most {MAX_HEADERS // 1024} KB.")

        def on_headers_complete(self) -> None:
            self._pending = 0
            super().on_headers_complete()

        def on_body(self, body: bytes) -> None:
            self._pending = 0
            super().on_body(body)

    return LimitedHeaders


class SlowClients:
    """Scans all connections periodically, which is cheaper than a timer for each request."""

    def __init__(self) -> None:
        self._stalled: dict[Any, tuple[object, float]] = {}  # connection: its request, and when the stall began

    def disconnect_stalled(self, connections: Iterable[Any], now: float) -> None:
        earlier, self._stalled = self._stalled, {}
        for connection in filter(_is_waiting_for_client, list(connections)):
            latest = _progress(connection)
            request, since = earlier.get(connection, (None, now))
            if request != latest:
                since = now
            self._stalled[connection] = latest, since
            is_overfull = _is_websocket(connection) and connection.transport.get_write_buffer_size() > MAX_UNREAD
            if is_overfull or now - since >= STALL_SECONDS:
                connection.transport.abort()


def _progress(connection: Any) -> object:
    """A connection's latest request, and how much of a long download it has taken. A slow phone is not stalled."""
    cycle = getattr(connection, "cycle", None)
    return cycle and (cycle, cycle.scope.get("state", {}).get("bytes_sent"))


def _is_waiting_for_client(connection: Any) -> bool:
    """Whether the server is waiting for the client to finish its headers or a refused body, or to read."""
    is_unread: bool = connection.transport.get_write_buffer_size() > 0
    if _is_websocket(connection):
        return is_unread  # uvicorn closes it after a missed ping, but that close waits for the client to read
    is_answering = connection.cycle is not None and not connection.cycle.response_complete
    is_idle = connection.timeout_keep_alive_task is not None
    return not (is_answering or is_idle) or is_unread


def _is_websocket(connection: Any) -> bool:
    return not hasattr(connection, "cycle")
