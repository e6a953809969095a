"""The routes for the people at a table: the waiting room, standing in, changing devices, and saying a phrase."""

from typing import Annotated

from fastapi import Path, Request, Response
from pydantic import BaseModel, Field

from allfives.core import tokens
from allfives.hosting.tables.presence import PhraseName
from allfives.server.errors import documented
from allfives.server.requests import Body, Token, state_of, view_reply, visit
from allfives.server.routes.router import new_router
from allfives.server.shapes import AnyView
from allfives.tables import commands, handover, profile_seats, stand_ins, waiting_room
from allfives.tables.events import Event
from allfives.tables.table import Table
from allfives.tables.view import SeatRequest

router = new_router(prefix="/api/tables/{id}", responses=documented(401, 403, 404, 409, 413, 422, 503))

_OWN_TOKEN = r"^[A-Za-z0-9_-]{32,64}$"


class NewSeat(Body):
    name: str | None = Field(
        None,
        description="At most 40 characters, and numbered if the table has one like it. A reserved seat needs none.",
        examples=["Ann"],
    )
    seat: int | None = Field(None, description="By default, the first that is open.")
    entropy: str | None = Field(
        None, max_length=waiting_room.MAX_ENTROPY, description="Randomness of the player's own, for the deals."
    )
    token: str | None = Field(
        None,
        pattern=_OWN_TOKEN,
        description="A random token of the player's own choosing. Asking again with it gives the same seat.",
    )
    profile: str | None = Field(None, description="A profile's token, which at this table then stands for the seat's.")
    bot: bool = Field(False, description="Whether a program plays here. The seat is then labelled as a bot's.")


class SeatTaken(BaseModel):
    seat: int
    token: str


class SeatWanted(Body):
    seat: str = Field(description='"open" or "cpu:LEVEL".', examples=["cpu:easy"])


class SeatNumber(Body):
    seat: int = Field(examples=[1])


class NewName(Body):
    name: str = Field(description="At most 40 characters, and numbered if the table has one like it.", examples=["Ann"])


class SeatToken(Body):
    token: str = Field(description="That of the host's seat.")


class NewToken(Body):
    token: str = Field(pattern=_OWN_TOKEN, description="A random token of the player's own choosing.")


class NewSeatRequest(NewToken, SeatNumber):
    pass


class RequestId(Body):
    request: str = Field(description="The `id` of one of the view's `seat_requests`.", examples=["4821"])


class NewPhrase(Body):
    phrase: PhraseName


@router.post("/seats", openapi_extra={"security": [{}]})
async def sit(id: str, body: NewSeat, token: Token, request: Request) -> SeatTaken:
    """Take an open seat, or with a token the seat that is reserved for it. Play starts when all are taken."""
    profiles, live = state_of(request).profiles, await visit(request, id, token)
    identity = None if body.profile is None else await profiles.identify(body.profile)
    member, name = (
        (identity.member, identity.name if body.name is None else body.name) if identity else (None, body.name)
    )
    if member and token == body.profile and not live.table.seats_of_profile(member.ids):
        token = None  # a client may send its profile's token with every request
    await profiles.renew_seats(live)
    own = waiting_room.seat_token(live.table, token, body.token)

    def take_seat(table: Table) -> list[Event]:
        if member and name and (token, body.token, body.seat) == (None, None, None):
            profile_seats.check_not_repeated(table, member, name)
        events = waiting_room.take_seat(table, token, own, name, body.seat, body.entropy or "")
        return [*events, *waiting_room.introduce(table.after(events), own, member, body.bot)]

    await live.run(take_seat)
    seat = live.table.player(own)
    live.presence.heard_from(seat)
    return SeatTaken(seat=seat, token=own)


@router.put("/seats/{n}", response_model=AnyView)
async def set_seat(
    id: str, n: Annotated[int, Path(examples=[1])], body: SeatWanted, token: Token, request: Request
) -> Response:
    """Before the game, the host gives a seat to a CPU or opens it. Without the host, anyone seated may."""
    live = await visit(request, id, token)
    await live.run(lambda table: waiting_room.set_seat(table, token, n, body.seat, live.presence))
    return view_reply(live, token)


@router.post("/move", response_model=AnyView)
async def move(id: str, body: SeatNumber, token: Token, request: Request) -> Response:
    """Before the game, move to an open seat. The token stays the same."""
    live = await visit(request, id, token)
    await live.run(lambda table: waiting_room.move(table, table.player(token), body.seat))
    return view_reply(live, token)


@router.put("/name", response_model=AnyView)
async def rename(id: str, body: NewName, token: Token, request: Request) -> Response:
    """Change the name of the token's seat, at any time until the game is over."""
    live = await visit(request, id, token)
    await live.run(lambda table: waiting_room.rename(table, table.player(token), body.name))
    return view_reply(live, token)


@router.post("/leave", response_model=AnyView)
async def leave(id: str, token: Token, request: Request, before_deal: bool = False) -> Response:
    """Before the game, open the token's seat. During it, let a CPU stand in. The reply is a spectator's view.

    With `before_deal`, it is refused if the game has begun.
    """
    live = await visit(request, id, token)
    await live.run(lambda table: stand_ins.leave(table, token, before_deal))
    return view_reply(live, None)


@router.post("/host", response_model=AnyView)
async def link_host(id: str, body: SeatToken, token: Token, request: Request) -> Response:
    """With the host's token, say which seat is the host's. That seat's token then has the host's controls too."""
    live = await visit(request, id, token)
    seat_token = await state_of(request).profiles.resolve(body.token)
    await live.run(lambda table: handover.link_host(table, token, seat_token))
    await state_of(request).host.update_rematches(live)
    return view_reply(live, None)


@router.post("/new-token")
async def replace_token(id: str, body: NewToken, token: Token, request: Request) -> SeatTaken:
    """Replace a seat's token, here and at any rematch. Every device that has the old one is cut off."""
    live = await visit(request, id, token)
    await state_of(request).profiles.renew_seats(live)
    await live.run(lambda table: handover.replace_token(table, token, body.token))
    seat = live.table.holder(body.token)
    assert seat is not None
    live.presence.heard_from(seat)
    await state_of(request).host.update_rematches(live)
    return SeatTaken(seat=seat, token=body.token)


@router.post("/seat-requests", responses=documented(429), openapi_extra={"security": [{}]})
async def request_seat(id: str, body: NewSeatRequest, request: Request) -> SeatRequest:
    """Ask for a seat whose token is lost. If a player grants that within ten minutes, `token` becomes the seat's."""
    host = state_of(request).host
    live = await host.find(id)
    digest = handover.check_request(live.table, body.seat, body.token)
    request_id = live.presence.request_seat(digest, tokens.digest(body.token))
    await host.feed.notes.send()
    return {"id": request_id, "seat": body.seat}


@router.post("/hand-back", response_model=AnyView)
async def hand_back(id: str, body: RequestId, token: Token, request: Request) -> Response:
    """Grant a request for a seat, which then shows no tiles until the next deal. The reply is a spectator's view."""
    live = await visit(request, id, token)
    asked = live.presence.digests_asked(body.request)
    await live.run(lambda table: handover.hand_back(table, token, asked, live.presence))
    if asked and (seat := live.table.seat_of(asked[1])) is not None:
        live.presence.heard_from(seat)
    await state_of(request).host.update_rematches(live)
    return view_reply(live, None)


@router.post("/stand-in", response_model=AnyView)
async def stand_in(id: str, body: SeatNumber, token: Token, request: Request) -> Response:
    """Let a CPU play for a person who is away, or has stalled. It needs another seat's token, or the host's."""
    live = await visit(request, id, token)
    await live.read_idle_time()
    await live.run(lambda table: stand_ins.stand_in(table, token, body.seat, live.presence))
    return view_reply(live, token)


@router.delete("/stand-in", response_model=AnyView)
async def come_back(id: str, token: Token, request: Request) -> Response:
    """Take the token's seat back from its stand-in, if it has one."""
    live = await visit(request, id, token)
    await live.run(lambda table: commands.come_back(table, table.player(token)))
    return view_reply(live, token)


@router.post("/phrases", response_model=AnyView, responses=documented(429))
async def say(id: str, body: NewPhrase, token: Token, request: Request) -> Response:
    """Say a phrase, which stays in everyone's view for ten seconds."""
    host = state_of(request).host
    live = await host.find(id)
    live.presence.say(live.table.player(token), body.phrase)
    await host.feed.notes.send()  # so that the next request finds it, whichever worker that reaches
    return view_reply(live, token)
