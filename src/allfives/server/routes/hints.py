"""The routes that help a person who plays against CPUs alone. Each leaves the table as it is, and the game unrated."""

from fastapi import Request
from pydantic import BaseModel, Field

from allfives.games.texas42.coach.bidding.shapes import TrumpTable
from allfives.server.errors import documented
from allfives.server.requests import Token, state_of, visit
from allfives.server.routes.router import new_router
from allfives.tables.help import aids_json

router = new_router(prefix="/api/tables/{id}", responses=documented(401, 404, 409, 422, 503))


class Hint(BaseModel):
    seq: int = Field(description="That of the view which it is for.")
    play: str
    why: str
    trumps: TrumpTable | None = Field(None, description="In Texas 42, only while bidding or naming trump.")


class Aids(BaseModel):
    seq: int
    unseen: list[str] = Field(description="The tiles in other hands or in the boneyard, from the sixes down.")
    lacks: list[list[int]] = Field(
        description="By seat, the suits that its draws and passes show it not to hold. "
        "In Texas 42 they are those that it has failed to follow, and 7 is the suit of doubles."
    )


@router.get("/hint", responses=documented(429), response_model_exclude_unset=True)
async def read_hint(id: str, token: Token, request: Request) -> Hint:
    """The best play for the token's seat, and why."""
    live = await visit(request, id, token)
    hint = await state_of(request).hints.hint(live.table, live.table.player(token))
    await live.mark_helped()
    return Hint(**hint)


@router.get("/aids")
async def read_aids(id: str, token: Token, request: Request) -> Aids:
    """What the token's seat could work out by watching."""
    live = await visit(request, id, token)
    aids = aids_json(live.table, live.table.player(token))
    await live.mark_helped()
    return Aids(**aids)
