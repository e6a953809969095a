"""The routes of a table."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field, model_validator

from allfives.hosting import commands, tokens
from allfives.hosting.errors import TokenError
from allfives.hosting.events import Event
from allfives.hosting.host import Host
from allfives.hosting.live import LiveTable
from allfives.hosting.table import Table
from allfives.server.errors import documented
from allfives.server.shapes import View
from allfives.server.views import view_json

router = APIRouter(prefix="/api/tables", responses=documented(422, 503))


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(_Body):
    rules: str = Field("all-fives", description="A preset, then options.", examples=["five-up target=150"])
    seats: list[str] = Field(description='Two to four, each "open" or "cpu:LEVEL".', examples=[["open", "cpu:easy"]])


class TableMade(BaseModel):
    id: str
    host_token: str


class NewSeat(_Body):
    name: str = Field(description="At most 40 characters. It is numbered if the table already has one like it.")
    seat: int | None = Field(None, description="By default, the first that is open.")


class SeatTaken(BaseModel):
    seat: int
    token: str


class Action(_Body):
    """One of `play`, `muggins` and `ready`. The first two need the `seq` of the view that they answer."""

    seq: int | None = None
    play: str | None = Field(None, examples=["6-3 on 6-6"])
    claim: int | None = Field(None, description="In Muggins, the points claimed for the play.")
    muggins: int | None = Field(None, description="The points called for, or null to let the last play go.")
    ready: int | None = Field(None, description="The number of the hand that the seat is ready for.")

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        if (self.play is not None) + (self.ready is not None) + ("muggins" in self.model_fields_set) != 1:
            raise ValueError('An action has exactly one of "play", "muggins" and "ready".')
        if self.ready is None and self.seq is None:
            raise ValueError('"seq" is missing.')
        if self.claim is not None and self.play is None:
            raise ValueError('"claim" goes with a "play".')
        return self

    def events(self, table: Table, seat: int) -> list[Event]:
        if self.ready is not None:
            return commands.get_ready(table, seat, self.ready)
        assert self.seq is not None
        if self.play is not None:
            return commands.play(table, seat, self.seq, self.play, self.claim)
        return commands.call(table, seat, self.seq, self.muggins)


class _Bearer(HTTPBearer):
    """The token, or None without the header. A garbled header is refused, not taken for a spectator's."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise TokenError("wrong_token", 'Send the token as "Authorization: Bearer TOKEN".')
        return token.strip()


Token = Annotated[str | None, Depends(_Bearer(scheme_name="token"))]
Viewer = Annotated[Literal["seat", "spectator"], Query(description="Whose view the reply is.")]


def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


def _view(live: LiveTable, token: str | None) -> Response:
    return Response(view_json(live, live.table.viewer(token)), media_type="application/json")


@router.post("", responses=documented(403, 413))
async def make_table(body: NewTable, request: Request) -> TableMade:
    """Make a table with at least one open seat."""
    host_token = tokens.new_token()
    live = await _host(request).make(body.rules, body.seats, host_token)
    return TableMade(id=live.table.id, host_token=host_token)


@router.post("/{id}/actions", response_model=View, responses=documented(401, 403, 404, 409, 413))
async def act(id: str, action: Action, token: Token, request: Request, view: Viewer = "seat") -> Response:
    """Play, call muggins, or be ready for the next hand. Success means that the action is on disk."""
    live = await _host(request).find(id)
    await live.run(lambda table: action.events(table, table.player(token)))
    return _view(live, token if view == "seat" else None)


@router.post("/{id}/seats", responses=documented(403, 404, 409, 413))
async def sit(id: str, body: NewSeat, request: Request) -> SeatTaken:
    """Take a seat. Play starts when none is open."""
    live = await _host(request).find(id)
    token = tokens.new_token()
    await live.run(lambda table: commands.sit(table, body.name, body.seat, token))
    return SeatTaken(seat=live.table.player(token), token=token)


@router.get("/{id}", response_model=View, responses=documented(401, 404, 409), openapi_extra={"security": [{}]})
async def look(id: str, token: Token, request: Request) -> Response:
    """The token's view of the table; without a token, a spectator's."""
    return _view(await _host(request).find(id), token)


@router.get(
    "/{id}/record",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}, **documented(404, 409)},
)
async def read_record(id: str, request: Request) -> Response:
    """The game record of the finished hands."""
    live = await _host(request).find(id)
    return PlainTextResponse(live.table.record())
