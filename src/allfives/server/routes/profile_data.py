"""The routes for a profile's scorecards and values."""

import json
from typing import Annotated, Any

from fastapi import Path, Query, Request, Response
from pydantic import BaseModel, Field

from allfives.core.shapes import Shape
from allfives.profiles import cards, values
from allfives.server.errors import documented
from allfives.server.requests import Body, Owner, state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api/profiles/{id}", responses=documented(401, 422, 503))

_CardId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{16}$")]
_Key = Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,200}$")]


class CardsToken(Body):
    token: str = Field(description="The scorecard's.")


class CardId(BaseModel):
    id: str


class KeptCards(Shape):
    cards: list[cards.KeptCard]


class NewValue(Body):
    value: Any
    version: int = Field(description="That of the value which it replaces, or 0.")


class NewValues(Body):
    values: dict[_Key, NewValue]


@router.get("/cards")
async def list_cards(owner: Owner, request: Request) -> KeptCards:
    """The profile's scorecards, newest first."""
    return {"cards": await state_of(request).profiles.read(cards.listed, owner.member.id)}


@router.put("/cards/{card}", responses=documented(403, 404, 409, 413))
async def keep_card(card: _CardId, body: CardsToken, owner: Owner, request: Request) -> CardId:
    """Add a scorecard. The profile's tokens then stand for its token, on every card of its evening."""
    state = state_of(request)
    found = await state.cards.find(card, await state.profiles.resolve(body.token, with_cards=True))
    await state.profiles.change(owner, cards.add, card, found.begun.digest, state.profiles.now())
    return CardId(id=card)


@router.delete("/cards/{card}", responses=documented(403))
async def forget_card(card: _CardId, owner: Owner, request: Request) -> CardId:
    """Take a scorecard out of the profile. The card itself stays."""
    await state_of(request).profiles.change(owner, cards.remove, card)
    return CardId(id=card)


@router.get("/values", response_model=values.Values)
async def read_values(owner: Owner, request: Request, since: Annotated[int, Query(ge=0, lt=2**53)] = 0) -> Response:
    """The values that have changed since the profile's `version` was `since`."""
    return _json(await state_of(request).profiles.read(values.read, owner.member.id, since))


@router.put("/values", response_model=values.ValuesStored, responses=documented(403, 409, 413))
async def write_values(body: NewValues, owner: Owner, request: Request) -> Response:
    """Store each value, unless another device has changed it since its `version`."""
    sent = {key: values.Value(value=each.value, version=each.version) for key, each in body.values.items()}
    return _json(await state_of(request).profiles.change(owner, values.write, sent))


def _json(content: object) -> Response:
    # Escaped to ASCII, since a value may hold half of a surrogate pair.
    return Response(json.dumps(content, separators=(",", ":")), media_type="application/json")
