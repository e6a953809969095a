"""What the routes share: the app's state, strict bodies, the token, and the view as a reply."""

from contextlib import suppress
from typing import Annotated, Protocol, cast

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from allfives.core.errors import TokenError
from allfives.hosting.reviews.service import Reviews
from allfives.hosting.scorecards import Cards
from allfives.hosting.tables.hints import Hints
from allfives.hosting.tables.host import Host
from allfives.hosting.tables.live import LiveTable
from allfives.hosting.work_queue import BackgroundWorker


class AppState(Protocol):
    """What `create_app` keeps in `app.state` for the routes."""

    host: Host
    background: BackgroundWorker
    reviews: Reviews
    cards: Cards
    hints: Hints


def state_of(request: Request) -> AppState:
    return cast(AppState, request.app.state)


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Attempt(Body):
    play: str | None = Field(description="Null asks for the answer.", examples=["6-3 on 6-6"])


def token_of(request: Request) -> str | None:
    """The token, or None without the header. A garbled header is refused, not taken for a spectator's."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise TokenError("wrong_token", 'Send the token as "Authorization: Bearer TOKEN".')
    return token.strip()


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return token_of(request)


Token = Annotated[str | None, Depends(_Bearer(scheme_name="token"))]


async def visit(request: Request, table_id: str, token: str | None, *, to_run: bool = False) -> LiveTable:
    """Find a table, and note that the token's seat is present, even if its request is then refused."""
    live = await state_of(request).host.find(table_id, to_run=to_run)
    # A seat taken through another process may not be known here yet, so refusing is left to the command.
    with suppress(TokenError):
        if (seat := live.table.viewer(token)) is not None:
            live.presence.heard_from(seat)
    return live


def view_reply(live: LiveTable, token: str | None) -> Response:
    return Response(live.view(live.table.viewer(token)), media_type="application/json")
