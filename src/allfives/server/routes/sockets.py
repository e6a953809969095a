"""The socket of a table or a scorecard: the view, and then each new one."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from fastapi import WebSocket, WebSocketDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from allfives.core import tokens
from allfives.core.errors import InvalidError, LimitError, RefusedError, StorageError
from allfives.hosting.profiles import Profiles
from allfives.hosting.scorecards import Cards, card_bytes
from allfives.hosting.tables.live import LiveTable
from allfives.server.errors import describe, problem_text

GREETING_SECONDS = 10
_MAX_PRESENT = 4  # a table's seats
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013
_PATH = re.compile("/api/(tables|scorecards)/([^/]+)/live")

_NextView = Callable[[], Awaitable[bytes | None]]  # gives what to send now, if anything


class _Greeting(NamedTuple):
    """A socket's first message."""

    token: str | None
    present: list[str]
    """The tokens of the other seats at the same device."""
    wants_changes: bool


class Sockets:
    """Handles sockets before the router does, since each of its layers would stay in memory while one is open."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (path := _PATH.fullmatch(scope["path"])):
            return await _follow(WebSocket(scope, receive, send), path[1], path[2])
        return await self._app(scope, receive, send)


async def _follow(socket: WebSocket, kind: str, id: str) -> None:
    state = socket.app.state
    address = socket.client.host if socket.client and state.rate_limit else None
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with state.socket_limits.admit(address):
                greeting = await _resolved(await _greeting(socket), state.profiles, with_cards=kind != "tables")
                if kind == "tables":
                    await _follow_table(socket, await state.host.find(id), greeting.token, greeting.present)
                else:
                    await _follow_card(socket, state.cards, id, greeting)
        except (RefusedError, StorageError) as error:
            await _refuse(socket, error)


async def _greeting(socket: WebSocket) -> _Greeting:
    with suppress(TimeoutError):
        async with asyncio.timeout(GREETING_SECONDS):
            greeting = await _receive(socket)
        if greeting is not None:
            token, present = greeting.get("token"), greeting.get("presence", [])
            if not isinstance(present, list) or len(present) > _MAX_PRESENT or {*map(type, present)} - {str}:
                raise InvalidError("bad_request", f'"presence" is a list of at most {_MAX_PRESENT} tokens.')
            if isinstance(token, str | None):
                return _Greeting(token, present, greeting.get("changes") is True)
    raise InvalidError("bad_request", 'First send {"token": "…"}, or {"token": null} to watch.')


async def _resolved(greeting: _Greeting, profiles: Profiles, with_cards: bool) -> _Greeting:
    token = greeting.token and await profiles.resolve(greeting.token, with_cards=with_cards)
    return greeting._replace(token=token, present=[await profiles.resolve(each) for each in greeting.present])


async def _follow_table(socket: WebSocket, live: LiveTable, token: str | None, present: list[str]) -> None:
    table = live.table
    held = {each: seat for each in (token, *present) if (seat := table.holder(each)) is not None}
    seated = {table.seats[seat].digest or "" for seat in held.values()}
    by_profile = {table.seats[seat].digest for each, seat in held.items() if isinstance(each, tokens.ProfileToken)}
    seats, seat = None, None

    async def view() -> bytes:
        nonlocal seats, seat
        # A token can move to another seat, lose its own, or be replaced.
        if seats is not live.table.seats:
            seats, seat = live.table.seats, live.table.viewer(token)
            if not by_profile <= {each.digest for each in seats}:
                # It may be this device that was cut off, which only a new greeting finds out.
                raise LimitError("reconnect", "The seat has a new token. Connect again.", 0)
            for digest in seated:
                live.table.check_not_replaced(digest)
        return live.view(seat)

    with live.presence.connect(seated), live.watch() as changed:
        await _serve_socket(socket, view, changed)


async def _follow_card(socket: WebSocket, cards: Cards, card_id: str, greeting: _Greeting) -> None:
    sent = 0

    async def view() -> bytes | None:
        nonlocal sent
        standing = await cards.standing(await cards.find(card_id))
        before, sent = sent, standing.seq
        since = before if before and greeting.wants_changes else None
        return card_bytes(standing, since) if sent > before else None

    with cards.watch(await cards.find(card_id, greeting.token)) as changed:
        await _serve_socket(socket, view, changed)


async def _serve_socket(socket: WebSocket, view: _NextView, changed: asyncio.Event) -> None:
    sender = asyncio.create_task(_send_views(socket, view, changed))
    try:
        while True:
            if (message := await _receive(socket)) and message.get("ping") is True:
                await _send(socket, '{"pong":true}')
    finally:
        sender.cancel()
        if sender.done() and not sender.cancelled():
            sender.result()  # raises any fault, so that the server logs it


async def _send_views(socket: WebSocket, view: _NextView, changed: asyncio.Event) -> None:
    try:
        while True:
            changed.clear()
            if text := await view():
                await _send(socket, text.decode())
            del text  # or every idle socket would hold its last view
            await changed.wait()
    except WebSocketDisconnect:
        pass
    except (RefusedError, StorageError) as error:
        await _refuse(socket, error)
    except Exception:
        await socket.close(_TRY_AGAIN_LATER)  # otherwise it would answer pings, and never send a view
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
