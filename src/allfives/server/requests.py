"""What the routes share: the app's state, strict bodies, the token, and the view as a reply."""

from contextlib import suppress
from typing import Annotated, Protocol, cast

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from allfives.core.errors import TokenError
from allfives.hosting.profiles import Profiles
from allfives.hosting.push.notifier import Notifier
from allfives.hosting.reviews.service import Reviews
from allfives.hosting.scorecards import Cards
from allfives.hosting.tables.hints import Hints
from allfives.hosting.tables.host import Host
from allfives.hosting.tables.live import LiveTable
from allfives.hosting.tables.lobby import Lobby
from allfives.hosting.work_queue import BackgroundWorker
from allfives.profiles.devices import Identity


class AppState(Protocol):
    """What `create_app` keeps in `app.state` for the routes."""

    host: Host
    background: BackgroundWorker
    reviews: Reviews
    cards: Cards
    hints: Hints
    profiles: Profiles
    lobby: Lobby
    notifier: Notifier


def state_of(request: Request) -> AppState:
    return cast(AppState, request.app.state)


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Attempt(Body):
    play: str | None = Field(description="Null asks for the answer.", examples=["6-3 on 6-6"])


def _sent_token(request: Request) -> str | None:
    """The token, or None without the header. A garbled header is refused, not taken for a spectator's."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise TokenError("wrong_token", 'Send the token as "Authorization: Bearer TOKEN".')
    return token.strip()


async def token_of(request: Request) -> str | None:
    """The token, as a table takes it: a profile's has been looked up."""
    token = _sent_token(request)
    return token and await state_of(request).profiles.resolve(token)


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return await token_of(request)


class _PlainBearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return _sent_token(request)


SentToken = Annotated[str | None, Depends(_PlainBearer(scheme_name="token"))]


async def _card_token(token: SentToken, request: Request) -> str | None:
    return token and await state_of(request).profiles.resolve(token, with_cards=True)


async def _owner(id: str, token: SentToken, request: Request) -> Identity:
    if token is None:
        raise TokenError("no_token", "This needs the profile's token.")
    identity = await state_of(request).profiles.identify(token)
    if id not in identity.member.ids:
        raise TokenError("wrong_token", "That token is not for this profile.")
    return identity


Token = Annotated[str | None, Depends(_Bearer(scheme_name="token"))]
CardToken = Annotated[str | None, Depends(_card_token)]
Owner = Annotated[Identity, Depends(_owner)]
"""For a route under /api/profiles/{id}: the device whose token was sent, which must be one of that profile's."""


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
