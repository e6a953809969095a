"""The routes for a profile's games: opponents, ratings, and taking in the games that it played elsewhere."""

from functools import partial
from typing import Annotated

from fastapi import Path, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from allfives.core.errors import NotFoundError, RefusedError, quote
from allfives.core.shapes import Shape
from allfives.games import GAMES
from allfives.profiles import history, ratings, records, table_states
from allfives.profiles.devices import Identity
from allfives.server.errors import documented
from allfives.server.requests import AppState, Body, Owner, state_of
from allfives.server.routes.router import new_router
from allfives.server.routes.summaries import MAX_TABLES
from allfives.tables import profile_seats
from allfives.tables.summary import Problem

router = new_router(prefix="/api", responses=documented(422, 503))

_Time = Annotated[float | None, Field(ge=1, le=1e11, description="When the player sat down. By default, now.")]
_LocalId = Annotated[str, Path(pattern=r"^local-[A-Za-z0-9_-]{16}$")]


class Opponents(Shape):
    opponents: list[history.Opponent]


class RatingPoints(Shape):
    points: list[ratings.RatingPoint]


class HeldSeat(Body):
    id: str = Field(max_length=256, description="The table's.")
    token: str = Field(max_length=256, description="The seat's.")
    joined_at: _Time = None


class HeldSeats(Body):
    tables: list[HeldSeat] = Field(max_length=MAX_TABLES)


class TakenIn(BaseModel):
    id: str
    problem: Problem | None = None


class TablesTakenIn(BaseModel):
    tables: list[TakenIn]


class PlayedRecord(Body):
    record: str
    seat: int = Field(description="The player's.")
    joined_at: _Time = None


@router.get("/profiles/{id}/opponents", responses=documented(401))
async def list_opponents(owner: Owner, request: Request) -> Opponents:
    """The record against each opponent, in each game."""
    return {"opponents": await state_of(request).profiles.read(history.opponents, owner.member)}


@router.get("/profiles/{id}/ratings/{game}", responses=documented(401, 404))
async def read_rating_points(game: str, owner: Owner, request: Request) -> RatingPoints:
    """The rating after each rated game, for a graph."""
    if game not in (names := dict.fromkeys(each.name for each in GAMES.values())):
        raise NotFoundError("no_such_game", f"There are ratings for {' and '.join(names)}, and none for {quote(game)}.")
    return {"points": await state_of(request).profiles.read(ratings.points, owner.member.id, game)}


@router.get("/tables/{id}/rating", responses=documented(404, 409))
async def read_table_rating(id: str, request: Request) -> ratings.TableRating:
    """Whether the game is rated, each seat's rating, and at the end how that changed."""
    state = state_of(request)
    table = (await state.host.find(id)).table

    def read(connection: Connection) -> ratings.TableRating:
        wait = table_states.read_wait(connection, id)
        return ratings.at_table(connection, table, helped=wait is not None and wait.helped)

    return await state.profiles.read(read)


@router.post("/profiles/{id}/games", responses=documented(401, 403, 413))
async def take_in_games(body: HeldSeats, owner: Owner, request: Request) -> TablesTakenIn:
    """Make seats that were taken without the profile its own. One that cannot be does not keep back the others."""
    return TablesTakenIn(tables=[await _take_in(state_of(request), owner, held) for held in body.tables])


@router.put("/profiles/{id}/records/{table}", responses=documented(401, 403, 409, 413, 429))
async def take_in_record(table: _LocalId, body: PlayedRecord, owner: Owner, request: Request) -> history.ProfileGame:
    """Add a finished game that was played with no server. It is not rated."""
    state = state_of(request)
    checked, now = await state.background.run(partial(records.check, body.record, body.seat)), state.profiles.now()
    await state.profiles.change(owner, records.add, table, checked, min(body.joined_at or now, now))
    return await state.profiles.read(history.one, owner.member, table)


@router.get("/profiles/{id}/records/{table}", response_class=PlainTextResponse, responses=documented(401, 404))
async def read_taken_in_record(table: _LocalId, owner: Owner, request: Request) -> str:
    """The record of a game that was played with no server."""
    return await state_of(request).profiles.read(records.read, owner.member.id, table)


async def _take_in(state: AppState, owner: Identity, held: HeldSeat) -> TakenIn:
    try:
        live = await state.host.find(held.id)
        await live.run(lambda table: profile_seats.take_in(table, held.token, owner.member), admitted=True)
    except RefusedError as error:
        return TakenIn(id=held.id, problem={"code": error.code, "message": str(error)})
    if held.joined_at:
        await state.profiles.change(owner, history.set_joined, held.id, held.joined_at)
    return TakenIn(id=held.id)
