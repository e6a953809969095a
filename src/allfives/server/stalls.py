"""Hanging up on clients that hold a connection and get nowhere, which uvicorn would wait on for ever."""

from collections.abc import Iterable
from typing import Any

STALL_SECONDS = 20


class Stalls:
    """Looks over the connections now and then, which costs a request nothing."""

    def __init__(self) -> None:
        self._stalled: dict[Any, tuple[object, float]] = {}  # each one's last request, and when it was first seen so

    def hang_up(self, connections: Iterable[Any], now: float) -> None:
        earlier, self._stalled = self._stalled, {}
        for connection in filter(_is_waited_on, list(connections)):
            request, since = earlier.get(connection, (None, now))
            if request is not connection.cycle:
                since = now
            self._stalled[connection] = connection.cycle, since
            if now - since >= STALL_SECONDS:
                connection.transport.abort()


def _is_waited_on(connection: Any) -> bool:
    """Whether the client has yet to finish its headers or a refused body, or to read its reply."""
    if not hasattr(connection, "cycle"):  # a WebSocket, which has pings for this
        return False
    answering = connection.cycle is not None and not connection.cycle.response_complete
    resting = connection.timeout_keep_alive_task is not None
    return not (answering or resting) or connection.transport.get_write_buffer_size() > 0
