"""What every request must pass before a route sees it: its Host, its Origin and its size."""

from ipaddress import ip_address

from fastapi import Response
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from allfives.server.errors import problem

MAX_BODY = 64 * 1024  # bytes; a socket's messages too

_READS = ("GET", "HEAD", "OPTIONS")
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_API_HEADERS = [*_HEADERS, (b"cache-control", b"no-store")]


class Guard:
    def __init__(self, app: ASGIApp, loopback: bool) -> None:
        self._app = app
        self._loopback = loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        reads = scope.get("method") in _READS
        refusal = self._check_site(headers, reads)
        if scope["type"] == "websocket":
            if refusal:
                return await send({"type": "websocket.close"})  # before the handshake, this is a 403
            return await self._app(scope, receive, send)

        send = _with_headers(send, _API_HEADERS if scope["path"].startswith("/api/") else _HEADERS)
        if refusal:
            return await refusal(scope, receive, send)
        if reads:
            return await self._app(scope, receive, send)
        try:
            body = await _read_body(headers, receive)
        except _TooLargeError:
            message = f"A request's body may be at most {MAX_BODY // 1024} KB."
            return await problem(413, "too_large", message)(scope, receive, send)
        if body is None:
            return None
        # `curl -d` calls its JSON a form. Other sites' forms are already stopped by their Origin.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        return await self._app(scope, _replaying(body, receive), send)

    def _check_site(self, headers: Headers, reads: bool) -> Response | None:
        host = headers.get("host", "").lower()
        if self._loopback and not _is_own_name(host):
            return problem(403, "wrong_host", "This server answers only to localhost and to its own address.")
        origin = headers.get("origin")
        if not reads and origin is not None and origin.lower().partition("://")[2] != host:
            return problem(403, "wrong_origin", "A page from another site may not use this server.")
        return None


class _TooLargeError(Exception):
    pass


def _is_own_name(host: str) -> bool:
    """Whether no other site could have this name. A site can point its own at loopback, but cannot own a number."""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    if name in ("localhost", "127.0.0.1") or name.endswith(".localhost"):
        return True
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


async def _read_body(headers: Headers, receive: Receive) -> bytes | None:
    """The whole body, or None if the client left before sending it."""
    if int(headers.get("content-length", 0)) > MAX_BODY:
        raise _TooLargeError
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if len(body) > MAX_BODY:
            raise _TooLargeError
        if not message.get("more_body"):
            return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_headers(send: Send, headers: list[tuple[bytes, bytes]]) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *headers]
        await send(message)

    return send_with_headers
