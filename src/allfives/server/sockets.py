"""A table's socket: the view, and then each new one."""

import asyncio
import json
import re
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from allfives.hosting import tokens
from allfives.hosting.bounds import LimitError
from allfives.hosting.errors import InvalidError, RefusedError
from allfives.hosting.live import LiveTable
from allfives.server.errors import describe, problem_text
from allfives.server.views import view_json
from allfives.storage.errors import StorageError

GREETING_SECONDS = 10
_MAX_PRESENT = 4  # a table's seats
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013
_PATH = re.compile("/api/tables/([^/]+)/live")


class Sockets:
    """Takes the tables' sockets ahead of the router, whose layers would each be held for as long as one is open."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (path := _PATH.fullmatch(scope["path"])):
            return await _follow(WebSocket(scope, receive, send), path[1])
        return await self._app(scope, receive, send)


async def _follow(socket: WebSocket, table_id: str) -> None:
    state = socket.app.state
    address = socket.client.host if socket.client and state.rate_limit else None
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with state.crowd.admit(address):
                token, present = await _greeting(socket)
                await _attend(socket, await state.host.find(table_id), token, present)
        except (RefusedError, StorageError) as error:
            await _refuse(socket, error)


async def _greeting(socket: WebSocket) -> tuple[str | None, list[str]]:
    """The token in the first message, and those of the other seats at the same device."""
    with suppress(TimeoutError):
        async with asyncio.timeout(GREETING_SECONDS):
            greeting = await _receive(socket)
        if greeting is not None:
            token, present = greeting.get("token"), greeting.get("presence", [])
            if not isinstance(present, list) or len(present) > _MAX_PRESENT or {*map(type, present)} - {str}:
                raise InvalidError("bad_request", f'"presence" is a list of at most {_MAX_PRESENT} tokens.')
            if isinstance(token, str | None):
                return token, present
    raise InvalidError("bad_request", 'First send {"token": "…"}, or {"token": null} to watch.')


async def _attend(socket: WebSocket, live: LiveTable, token: str | None, present: list[str]) -> None:
    table = live.table
    seated = {tokens.digest(each) for each in (token, *present) if each is not None and table.holder(each) is not None}
    with live.presence.connect(seated), live.watch() as changed:
        sender = asyncio.create_task(_send_views(socket, live, token, changed))
        try:
            while True:
                if (message := await _receive(socket)) and message.get("ping") is True:
                    await _send(socket, '{"pong":true}')
        finally:
            sender.cancel()
            if sender.done() and not sender.cancelled():
                sender.result()  # a fault belongs in the server's log


async def _send_views(socket: WebSocket, live: LiveTable, token: str | None, changed: asyncio.Event) -> None:
    seats, seat = None, None
    try:
        while True:
            changed.clear()
            # In the waiting room a token can move to another seat, or lose its own.
            if seats is not live.table.seats:
                seats, seat = live.table.seats, live.table.viewer(token)
            await _send(socket, view_json(live, seat).decode())
            await changed.wait()
    except WebSocketDisconnect:
        pass
    except RefusedError as error:
        await _refuse(socket, error)
    except Exception:
        await socket.close(_TRY_AGAIN_LATER)  # or it would answer pings, and never bring a view
        raise


async def _refuse(socket: WebSocket, error: RefusedError | StorageError) -> None:
    _, code, message = describe(error)
    with suppress(WebSocketDisconnect):
        await _send(socket, problem_text(code, message))
        await socket.close(_TRY_AGAIN_LATER if isinstance(error, StorageError | LimitError) else _POLICY_VIOLATION)


async def _receive(socket: WebSocket) -> dict[str, Any] | None:
    """The next message, or None if it is no JSON object."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        parsed = json.loads(message.get("text") or message.get("bytes") or "")
    except (ValueError, RecursionError):
        return None
    return parsed if isinstance(parsed, dict) else None


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # how a message to a socket that has just closed is refused
        raise WebSocketDisconnect from None
