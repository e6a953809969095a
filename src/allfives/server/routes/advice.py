"""The routes behind Analyse: what a described position looks like, and what to play in it. Nothing is stored."""

from typing import Annotated, cast

from fastapi import Request
from pydantic import Field

from allfives import games
from allfives.games.fives.coach.advice import Advice, Described
from allfives.games.texas42.coach.advice import Texas42Advice, Texas42Described
from allfives.server.errors import documented
from allfives.server.requests import Body, state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api", responses=documented(403, 413, 422, 429))

_Text = Annotated[str, Field(max_length=2000)]
_Described = Described | Texas42Described
_Advice = Advice | Texas42Advice


class AskedPosition(Body):
    """The asker is seat 0, and is on turn."""

    rules: str = Field("all-fives", examples=["five-up target=150"])
    players: int | None = Field(None, description="By default one more than `held` has, or as the rules have it.")
    table: _Text = Field("", description="The layout, in an order that could be laid.", examples=["6-6, 6-3, 6-2"])
    hand: _Text = Field("", examples=["5-0 4-2 3-2 3-3"])
    held: list[int] | None = Field(None, description="The other seats' numbers of tiles, clockwise.", examples=[[7]])
    scores: list[int] | None = Field(None, description="By side, from the asker's.", examples=[[60, 85]])
    lacks: list[list[int]] | None = Field(None, description="The suits that the other seats lack, clockwise.")
    bids: _Text = Field("", description="Texas 42: the bids so far, in order.", examples=["pass, 31"])
    trump: _Text | None = Field(None, description="Texas 42: the trump, once it is named.", examples=["5"])
    played: _Text = Field("", description="Texas 42: every tile played so far, in order.", examples=["5-5, 5-1"])


@router.post("/positions")
async def describe_position(body: AskedPosition, request: Request) -> _Described:
    """Lay out a position, and say what keeps it from being advised on."""
    advisor = games.game_for(body.rules).advisor()
    return cast(_Described, await state_of(request).background.run(lambda: advisor.describe(vars(body))))


@router.post("/advice", responses=documented(409, 503))
async def advise(body: AskedPosition, request: Request) -> _Advice:
    """The position's choices, ranked by their chance to win, and the reason. The same body gets the same reply."""
    state, game = state_of(request), games.game_for(body.rules)
    view = await state.background.run(lambda: game.advisor().check(vars(body)))
    return cast(_Advice, await state.hints.advice(game, view))
