"""One seat's requests and socket. A failure is either an `OutageError`, which may pass, or a `RefusedError`."""

import json
import logging
import time
from contextlib import ExitStack, suppress
from typing import Any

import httpx2
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from allfives.arena.remote.link import Link, read_link
from allfives.core.errors import AllFivesError, RefusedError
from allfives.core.game import Json
from allfives.tables.view import PROTOCOL

_TIMEOUT_SECONDS = 20
_LONGEST_RETRY_AFTER = 300
# A socket's refusal has no status. These are the ones that may pass.
_PASSING_CODES = {"storage_failed", "too_many_sockets", "server_full"}
# websockets would print a traceback for a socket that is lost, which is reported here in a sentence.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class OutageError(AllFivesError):
    """The server did not answer, or cannot serve just now. It may have asked for a wait of `seconds`."""

    def __init__(self, reason: str, seconds: int = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Connection:
    def __init__(self, link: Link, token: str) -> None:
        self.link = link
        self.token = token
        self._http = httpx2.Client(timeout=_TIMEOUT_SECONDS, trust_env=not link.is_nearby)
        self._socket: ClientConnection | None = None
        self._socket_exit = ExitStack()

    def first_look(self) -> Json:
        """A spectator's view. It follows redirects, as from HTTP to HTTPS, and later requests go where they led."""
        try:
            reply = self._http.get(self.link.api, follow_redirects=True)
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
            raise AllFivesError(f"cannot reach {self.link.server}: {_reason(error)}") from None
        view = _object_in(reply.content)
        if "seats" not in view and "code" not in view and reply.status_code not in (429, 502, 503, 504):
            raise AllFivesError(f"{self.link.server} does not answer as allfives does (status {reply.status_code})")
        _check(reply, view)
        if view.get("protocol") != PROTOCOL:
            raise AllFivesError(f"{self.link.server} runs a release that this one cannot play with; upgrade allfives")
        self.link = read_link(str(reply.url))
        return view

    def send(self, method: str, route: str, body: Json | None = None, timeout: float = _TIMEOUT_SECONDS) -> Json:
        # A seat is taken with its token in the body. In the header, a token must already have a seat.
        headers = {} if route == "seats" else {"Authorization": f"Bearer {self.token}"}
        content = None if body is None else json.dumps(body)
        try:
            reply = self._http.request(
                method, f"{self.link.api}/{route}", content=content, headers=headers, timeout=timeout
            )
        except httpx2.HTTPError as error:
            raise OutageError(_reason(error)) from None
        _check(reply, answer := _object_in(reply.content))
        return answer

    def open_socket(self) -> Json:
        """Open a new socket, and return the seat's view. The seat is shown as connected while it is open."""
        self._socket_exit.close()
        try:
            opening = connect(
                f"ws{self.link.api.removeprefix('http')}/live",
                proxy=None if self.link.is_nearby else True,
                open_timeout=_TIMEOUT_SECONDS,
                close_timeout=1,
                max_queue=None,  # or pings would go unanswered while the bot thinks
                logger=_SILENT,
            )
            self._socket = self._socket_exit.enter_context(opening)
            self._socket.send(json.dumps({"token": self.token}))
            return self._receive(_TIMEOUT_SECONDS)
        except InvalidStatus as error:
            raise OutageError(f"the table's socket was refused with status {error.response.status_code}") from None
        except (OSError, WebSocketException) as error:
            raise OutageError(_reason(error)) from None

    def newest(self, view: Json, wait: float | None) -> Json:
        """The newest view on the socket, or `view` if none is newer after `wait` seconds. None waits for one."""
        newest, deadline = view, None if wait is None else time.monotonic() + wait
        with suppress(TimeoutError):
            while True:
                timeout = 0 if newest is not view else deadline and max(deadline - time.monotonic(), 0)
                if (received := self._receive(timeout))["seq"] > newest["seq"]:
                    newest = received
                if newest["phase"] == "over":  # a server that stops now must not hide that
                    break
        return newest

    def close(self) -> None:
        self._socket_exit.close()
        self._http.close()

    def _receive(self, timeout: float | None) -> Json:
        assert self._socket
        try:
            message = _object_in(self._socket.recv(timeout))
        except WebSocketException:
            raise OutageError("the connection was lost") from None
        if "seq" in message:
            return message
        code, reason = message.get("code"), str(message.get("message", "the server's message made no sense"))
        raise OutageError(reason) if code is None or code in _PASSING_CODES else RefusedError(str(code), reason)


def _object_in(text: str | bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(text), dict):
            return parsed
    return {}


def _check(reply: httpx2.Response, answer: Json) -> None:
    """A reply that is not the server's own comes from a proxy, and means that the server is down."""
    status = reply.status_code
    if status == 200 and answer:
        return
    reason = str(answer.get("message", f"the server answered with status {status}"))
    if "code" in answer and status < 500 and status not in (408, 429):
        raise RefusedError(str(answer["code"]), reason)
    seconds = reply.headers.get("retry-after", "")
    raise OutageError(reason, min(int(seconds[:9]), _LONGEST_RETRY_AFTER) if seconds.isdecimal() else 0)


def _reason(error: BaseException) -> str:
    if isinstance(error, httpx2.TimeoutException | TimeoutError):
        return "the server did not answer in time"
    cause: BaseException | None = error
    while cause and not isinstance(cause, OSError):
        cause = cause.__cause__ or cause.__context__
    reason = getattr(cause, "strerror", None) or str(error) or "the connection was lost"
    return reason[0].lower() + reason[1:]
