"""The routes that lead from a finished game to another table."""

from fastapi import Depends, Request
from pydantic import BaseModel

from allfives.core import tokens
from allfives.hosting.tables.live import LiveTable
from allfives.server.errors import documented
from allfives.server.middleware.limits import check_rate_limit
from allfives.server.requests import Token, state_of, visit
from allfives.server.routes.router import new_router
from allfives.tables import next_game

router = new_router(
    prefix="/api/tables/{id}",
    responses=documented(401, 403, 404, 409, 413, 422, 429, 503),
    dependencies=[Depends(check_rate_limit)],
)


class NextTable(BaseModel):
    id: str
    commitment: str


class PracticeTable(NextTable):
    host_token: str
    seat: int
    token: str


async def _finished(request: Request, table_id: str, token: str | None) -> tuple[LiveTable, int]:
    """A table whose game is over, and the token's seat there."""
    live = await visit(request, table_id, token)
    await state_of(request).profiles.renew_seats(live)
    # Run as a command, which catches up before it refuses: the game may have ended on another worker.
    await live.run(lambda table: next_game.check_finished(table, token))
    return live, live.table.player(token)


@router.post("/rematch")
async def rematch(id: str, token: Token, request: Request) -> NextTable:
    """The next table, with a new secret and a seat reserved for each person. All who ask get the same one."""
    live, seat = await _finished(request, id, token)
    host = state_of(request).host
    table = (await host.make(next_game.rematch(live.table, host.dealer), next_game.rematch_id(live.table))).table
    await live.run(lambda finished: next_game.announce_rematch(finished, seat))
    await host.update_rematches(live)  # a token may have been replaced meanwhile
    return NextTable(id=table.id, commitment=table.commitment)


@router.post("/swap")
async def swap(id: str, token: Token, request: Request) -> PracticeTable:
    """After a game against CPUs alone, a practice table with the same deals, where everyone sits one seat on."""
    live, seat = await _finished(request, id, token)
    host_token, own = tokens.new_token(), tokens.new_token()
    host = state_of(request).host
    new = (await host.make(next_game.swap(live.table, seat, host_token, own, host.dealer))).table
    return PracticeTable(id=new.id, commitment=new.commitment, host_token=host_token, seat=new.player(own), token=own)
