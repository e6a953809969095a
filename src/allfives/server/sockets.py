"""A table's socket: the view, and then each new one."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from allfives.hosting.errors import InvalidError, RefusedError
from allfives.hosting.host import Host
from allfives.hosting.live import LiveTable
from allfives.server.errors import describe, problem_text
from allfives.server.views import view_json
from allfives.storage.errors import StorageError

GREETING_SECONDS = 10
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def follow(socket: WebSocket, id: str) -> None:
    host: Host = socket.app.state.host
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            token = await _greeting(socket)
            live = await host.find(id)
            seat = live.table.viewer(token)
        except (RefusedError, StorageError) as error:
            _, code, message = describe(error)
            await socket.send_text(problem_text(code, message))
            await socket.close(_POLICY_VIOLATION if isinstance(error, RefusedError) else _TRY_AGAIN_LATER)
            return
        async with asyncio.TaskGroup() as tasks:
            sender = tasks.create_task(_send_views(socket, live, seat))
            # Reading on is the only way to learn that the other end has gone.
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
            sender.cancel()


async def _greeting(socket: WebSocket) -> str | None:
    """The token in the first message."""
    with suppress(TimeoutError, ValueError, RecursionError):
        async with asyncio.timeout(GREETING_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        greeting = json.loads(message.get("text") or message.get("bytes") or "")
        if isinstance(greeting, dict) and isinstance(token := greeting.get("token"), str | None):
            return token
    raise InvalidError("bad_request", 'First send {"token": "…"}, or {"token": null} to watch.')


async def _send_views(socket: WebSocket, live: LiveTable, seat: int | None) -> None:
    # RuntimeError is how uvicorn refuses a message to a socket that it has just closed.
    with live.watch() as changed, suppress(WebSocketDisconnect, RuntimeError):
        while True:
            changed.clear()
            await socket.send_text(view_json(live, seat).decode())
            await changed.wait()
