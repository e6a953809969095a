"""The routes by which people who do not know each other meet."""

from fastapi import Request
from pydantic import Field

from allfives.core.shapes import Shape
from allfives.profiles.listings import Listing
from allfives.server.errors import documented
from allfives.server.middleware.limits import check_rate_limit
from allfives.server.requests import Body, state_of
from allfives.server.routes.next_game import NextTable
from allfives.server.routes.router import new_router
from allfives.tables.events import Pace
from allfives.tables.view import BriefSeat

router = new_router(prefix="/api/lobby", responses=documented(503))


class ListedTable(Shape):
    id: str
    rules: str
    pace: Pace
    open: int
    """How many seats are."""
    game: str
    title: str
    turn_seconds: int | None
    seats: list[BriefSeat]


class ListedTables(Shape):
    tables: list[ListedTable]


class TableWanted(Body):
    rules: str = Field("all-fives", description="A preset, then options.")
    players: int | None = Field(None, description="By default two, or four for partnerships.")
    waiting: str | None = Field(None, description="The id of the table at which the asker waits already.")


@router.get("")
async def read_lobby(request: Request) -> ListedTables:
    """The listed tables that have an open seat and someone waiting, oldest first."""
    return {"tables": [_listed(each) for each in await state_of(request).lobby.listed()]}


@router.post("", responses=documented(403, 404, 409, 413, 422, 429))
async def find_table(body: TableWanted, request: Request) -> NextTable:
    """A listed table to sit down at: one where someone is waiting, or else a new one that all who ask are given."""
    if not body.waiting:  # asking again makes no table
        await check_rate_limit(request)
    table = await state_of(request).lobby.table_for(body.rules, body.players, body.waiting)
    return NextTable(id=table.id, commitment=table.commitment)


def _listed(listing: Listing) -> ListedTable:
    game = listing.game
    return {
        "id": listing.id,
        "rules": game["rules"],
        "pace": game["pace"],
        "open": sum(seat["kind"] == "open" for seat in game["seats"]),
        "game": game["game"],
        "title": game["title"],
        "turn_seconds": game["turn_seconds"],
        "seats": game["seats"],
    }
