"""The routes that make a table, show it and play at it, and that say what a new one can be."""

from functools import partial
from typing import Annotated, Any, Literal, Self, cast

from fastapi import Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, model_validator

from allfives import games
from allfives.core import tokens
from allfives.core.errors import refusing
from allfives.core.players import is_warming_up
from allfives.core.shapes import RulesInForce
from allfives.server.compression import CompressedRoute
from allfives.server.errors import documented
from allfives.server.middleware.limits import check_rate_limit
from allfives.server.requests import Body, Token, state_of, token_of, view_reply, visit
from allfives.server.routes.router import new_router
from allfives.server.shapes import AnyView, FinishedHands
from allfives.tables import actions, commands, pace, waiting_room
from allfives.tables.events import Listed, Pace, Unrated
from allfives.tables.hands import hands_json
from allfives.tables.pace import MAX_TURN_SECONDS, MIN_TURN_SECONDS, TURN_SECONDS
from allfives.tables.setup import Setup, setup_json

router = new_router(prefix="/api")


class NewPace(Body):
    pace: Pace
    turn_seconds: int | None = Field(
        None,
        ge=MIN_TURN_SECONDS,
        le=MAX_TURN_SECONDS,
        description=f"If `timed`; by default {TURN_SECONDS}.",
    )
    listed: bool | None = Field(None, description="Whether to offer its open seats in the lobby.")


class NewTable(NewPace):
    pace: Pace = "relaxed"
    rated: bool = Field(True, description="With false, neither this game nor its rematches change any rating.")
    rules: str = Field("all-fives", description="A preset, then options.", examples=["five-up target=150"])
    seats: list[str] = Field(description='Two to four, each "open" or "cpu:LEVEL".', examples=[["open", "cpu:easy"]])
    position: dict[str, Any] | None = Field(
        None, alias="from", description="A Position, as a review, a puzzle or advice gave it, for a practice game."
    )


class TableMade(BaseModel):
    id: str
    host_token: str
    commitment: str


class Action(Body):
    """One of `play`, `lay_down`, `muggins`, `take_back`, `resign` (with a `seq`), `ready`, `no_clock` and `play_on`."""

    seq: int | None = None
    play: str | None = Field(None, examples=["6-3 on 6-6", "bid 31"])
    lay_down: bool = Field(
        False, description="In Texas 42, have the server play out a hand whose leader is sure of it."
    )
    claim: int | None = Field(None, description="In Muggins, the points claimed for the play.")
    muggins: int | None = Field(None, description="The points called for, or null to let the last play go.")
    take_back: bool = Field(False, description="Against CPUs alone, go back to before the seat's last play.")
    ready: int | None = Field(None, description="The number of the hand that the seat is ready for.")
    no_clock: bool = Field(
        False, description="In Muggins, ask for no time limit on calls. There is none once every person has asked."
    )
    resign: bool = Field(False, description="Give up the game. A partner who is a person must agree, by resigning too.")
    play_on: bool = Field(False, description="Withdraw an offer to resign, or turn down a partner's.")

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        calls = "muggins" in self.model_fields_set
        with_seq = (self.play is not None, self.lay_down, calls, self.take_back, self.resign)
        if sum((*with_seq, self.ready is not None, self.no_clock, self.play_on)) != 1:
            raise ValueError(
                'An action has exactly one of "play", "lay_down", "muggins", "take_back", "resign", "ready", '
                '"no_clock" and "play_on".'
            )
        if any(with_seq) and self.seq is None:
            raise ValueError('"seq" is missing.')
        if self.claim is not None and self.play is None:
            raise ValueError('"claim" goes with a "play".')
        return self


Viewer = Annotated[Literal["seat", "spectator"], Query(description="Whose view the reply is.")]


@router.post("/tables", responses=documented(403, 413, 422, 429, 503), dependencies=[Depends(check_rate_limit)])
async def make_table(body: NewTable, request: Request) -> TableMade:
    """Make a table with at least one open seat."""
    host_token = tokens.new_token()
    host = state_of(request).host
    made = commands.make(body.rules, body.seats, host_token, host.dealer)
    settings = [*pace.first_events(body.pace, body.turn_seconds), *([Listed(has_host=True)] if body.listed else [])]
    settings += [] if body.rated else [Unrated("casual")]
    start = partial(commands.start_from, made, body.position, host.dealer)
    events = start() if body.position is None else await state_of(request).background.run(start)
    table = (await host.make([*events, *settings])).table
    if any(is_warming_up(table.game, level) for level in made.levels):
        table.game.kernel.prepare_in_background()  # while the seats are being filled
    return TableMade(id=table.id, host_token=host_token, commitment=table.commitment)


@router.put("/tables/{id}/pace", response_model=AnyView, responses=documented(401, 403, 404, 409, 413, 422, 503))
async def set_pace(id: str, body: NewPace, token: Token, request: Request) -> Response:
    """Until someone else has sat down, the host may change the pace, and whether the table is listed."""
    live, wanted = await visit(request, id, token), pace.event_for(body.pace, body.turn_seconds)
    await live.run(lambda table: waiting_room.set_pace(table, token, wanted, body.listed))
    return view_reply(live, token)


@router.post(
    "/tables/{id}/actions",
    response_model=AnyView,
    responses=documented(401, 403, 404, 409, 413, 422, 503),
    openapi_extra={"security": [{"token": []}]},
)
async def act(id: str, action: Action, request: Request, view: Viewer = "seat") -> Response:
    """Play, call muggins, take a play back, resign, or be ready for the next hand. Success means that it is on disk."""
    token = await token_of(request)  # not as a dependency, which would slow the busiest route
    live = await visit(request, id, token, to_run=True)
    await live.run(lambda table: actions.act(table, table.player(token), vars(action)))
    return view_reply(live, token if view == "seat" else None)


@router.get(
    "/tables/{id}",
    response_model=AnyView,
    responses=documented(401, 404, 409, 422, 503),
    openapi_extra={"security": [{}]},
)
async def look(id: str, token: Token, request: Request) -> Response:
    """The token's view of the table; without a token, a spectator's."""
    return view_reply(await visit(request, id, token), token)


@router.get(
    "/tables/{id}/record",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}, **documented(404, 409, 422, 503)},
)
async def read_record(id: str, request: Request) -> Response:
    """The game record of the finished hands."""
    live = await state_of(request).host.find(id)
    return PlainTextResponse(live.table.record())


@router.get("/tables/{id}/hands", responses=documented(404, 409, 422, 503))
async def read_hands(id: str, request: Request) -> FinishedHands:
    """The finished hands, each as a spectator saw it at its end."""
    live = await state_of(request).host.find(id)
    return cast(FinishedHands, {"hands": hands_json(live.table)})


async def read_setup() -> Setup:
    """The presets and the CPU's levels."""
    return setup_json()


# Every first page asks for it.
router.add_api_route("/setup", read_setup, route_class_override=CompressedRoute)


@router.get("/rules", responses=documented(422))
async def read_rules(rules: str = "all-fives", players: int | None = None) -> RulesInForce:
    """Check rules, and spell them out. Without `players` there are two, or four for partnerships."""
    with refusing("bad_rules"):
        return games.rules_json(games.parse_rules(rules, players))
