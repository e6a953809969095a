"""The routes that keep score for a game played with real tiles."""

from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from pydantic import BaseModel, Field

from allfives.core import tokens
from allfives.core.scorer import MAX_POINTS, Facts
from allfives.games.fives.scorer import MAX_PIPS
from allfives.hosting.scorecards import card_bytes
from allfives.scorecards import commands
from allfives.scorecards.card import Card
from allfives.scorecards.export import card_csv
from allfives.scorecards.view import Scorecard
from allfives.server.errors import documented
from allfives.server.middleware.limits import check_rate_limit
from allfives.server.requests import Body, CardToken, state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api/scorecards", responses=documented(422, 503))


class NewScorecard(Body):
    sides: list[str] = Field(description='Two to four names. "" gets a number.', examples=[["Ann", "Bob"]])
    rules: str = Field("all-fives", description="A preset, then options.", examples=["all-fives target=150"])


class ChosenScorecard(NewScorecard):
    date: str | None = Field(None, description="The day on which it is played.", examples=["2026-12-31"])


class NewNames(Body):
    sides: list[str | None] = Field(description="A name for each side. Null keeps one.", examples=[["Anna", None]])
    op: str | None = Field(None, description="An id for this one change, which is then never applied twice.")


class NewEnding(Body):
    left: list[int] = Field(description="The pips left with each seat.")
    out: int | None = Field(description="The seat that went out, or null for a block.")
    led: int | None = Field(None, description="The seat that led the hand. A rotating lead is counted on from it.")


class ScorecardMade(BaseModel):
    id: str
    token: str


class NextScorecard(BaseModel):
    id: str


class DeletedScorecard(BaseModel):
    id: str


class NewEntry(Body):
    """It has one of `points` and `pips`. With `ending` it may have both. With `facts` it needs no others."""

    side: int | None = Field(None, description="Required, unless there are `facts`.")
    points: int | None = Field(
        None, description=f"From 0 to {MAX_POINTS}. In All Fives, a multiple of five, or holes if pegging."
    )
    pips: int | None = Field(None, description=f"From 0 to {MAX_PIPS}, to be rounded to the nearest five.")
    ends_hand: bool | None = Field(None, description="Unless it says otherwise, an entry of pips does.")
    note: str = Field("", description=f"At most {commands.MAX_NOTE} characters.")
    ending: NewEnding | None = Field(None, description="What a hand's payout was worked out from.")
    facts: Facts | None = Field(
        None,
        description="In Texas 42: who bid what and how it ended, a hand thrown in, or whose shake it is.",
        examples=[{"end": "made", "bidder": 0, "bid": 31}, {"end": "passed"}, {"shaker": 2}],
    )
    before: str | None = Field(None, description="The key of the entry before which a new one goes.")
    op: str | None = Field(None, description="An id for this one change, which is then never applied twice.")


Since = Annotated[
    int | None, Query(description="The `seq` of the card that the client has, to be sent only what it lacks.")
]
IfSeq = Annotated[int | None, Query(description="Refuse the change as `stale` unless this is still the card's `seq`.")]
_CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}


@router.post("", responses=documented(403, 413, 429), dependencies=[Depends(check_rate_limit)])
async def make_scorecard(body: NewScorecard, request: Request) -> ScorecardMade:
    """Make a scorecard. Anyone with its id may read it, and anyone with its token may change it."""
    token = tokens.new_token()
    card_id = await state_of(request).cards.make(commands.begin(body.sides, body.rules, token))
    return ScorecardMade(id=card_id, token=token)


@router.put(
    "/{id}",
    response_model=Scorecard,
    responses=documented(401, 403, 404, 409, 413, 429),
    dependencies=[Depends(check_rate_limit)],
)
async def put_scorecard(id: str, body: ChosenScorecard, token: CardToken, request: Request) -> Response:
    """Make a scorecard with an id and a token of your own choice. If it exists already, it stays as it is."""
    cards = state_of(request).cards
    if not isinstance(token, tokens.ProfileToken):  # which stands only for a card that exists
        await cards.make(commands.begin_as(id, body.sides, body.rules, token), id, commands.dated(body.date))
    return await _reply(request, None, await cards.find(id, token))


@router.get("/{id}", response_model=Scorecard, responses=documented(401, 404, 409), openapi_extra={"security": [{}]})
async def read_scorecard(id: str, token: CardToken, request: Request, since: Since = None) -> Response:
    """The card. It needs no token, but one that is sent is checked."""
    return await _reply(request, since, await state_of(request).cards.find(id, token))


@router.delete("/{id}", responses=documented(401, 403, 404, 409))
async def delete_scorecard(id: str, token: CardToken, request: Request) -> DeletedScorecard:
    """Delete the card, and every other card of its evening."""
    await state_of(request).cards.delete(id, token)
    return DeletedScorecard(id=id)


@router.put("/{id}/sides", response_model=Scorecard, responses=documented(401, 403, 404, 409, 413))
async def rename_sides(id: str, body: NewNames, token: CardToken, request: Request) -> Response:
    """Change names, on every card of the evening."""
    return await _reply(request, None, await state_of(request).cards.rename(id, token, body.sides, body.op))


@router.put("/{id}/entries/{key}", response_model=Scorecard, responses=documented(401, 403, 404, 409, 413))
async def write_entry(
    id: str, key: str, body: NewEntry, token: CardToken, request: Request, since: Since = None, if_seq: IfSeq = None
) -> Response:
    """A new key adds an entry at the end, a known one corrects it in its place, and a deleted one stays deleted."""
    write = partial(commands.enter, key=key, entry=body.model_dump())
    return await _reply(request, since, await state_of(request).cards.change(id, token, write, if_seq))


@router.delete("/{id}/entries/{key}", response_model=Scorecard, responses=documented(401, 403, 404, 409))
async def delete_entry(
    id: str, key: str, token: CardToken, request: Request, since: Since = None, if_seq: IfSeq = None
) -> Response:
    """Delete an entry for good, even one that has not arrived yet."""
    card = await state_of(request).cards.change(id, token, lambda card: [commands.erase(card, key)], if_seq)
    return await _reply(request, since, card)


@router.post("/{id}/next", responses=documented(401, 403, 404, 409, 429), dependencies=[Depends(check_rate_limit)])
async def next_scorecard(id: str, token: CardToken, request: Request, date: str | None = None) -> NextScorecard:
    """The evening's next card, with the same sides, rules and token. It is the same one however often asked."""
    return NextScorecard(id=await state_of(request).cards.next_card(id, token, commands.dated(date)))


@router.delete("/{id}/next", response_model=Scorecard, responses=documented(401, 403, 404, 409))
async def take_back_next(id: str, token: CardToken, request: Request, op: str | None = None) -> Response:
    """Take back the evening's next card, while nothing is written on it."""
    return await _reply(request, None, await state_of(request).cards.reopen(id, token, op))


@router.get("/{id}/csv", response_class=Response, responses=_CSV | documented(404, 409))
async def export_scorecard(id: str, request: Request) -> Response:
    """The card as a file for a spreadsheet."""
    cards = state_of(request).cards
    standing = await cards.standing(await cards.find(id))
    return _csv_file(f"scorecard-{id}", card_csv(standing.card, standing.sides, standing.facts_before))


@router.get("/{id}/evening/csv", response_class=Response, responses=_CSV | documented(404, 409))
async def export_evening(id: str, request: Request) -> Response:
    """All the cards of this one's evening as one file, with dates and winners."""
    return _csv_file(f"evening-{id}", await state_of(request).cards.evening_csv(id))


def _csv_file(name: str, content: bytes) -> Response:
    download = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(content, headers=download, media_type="text/csv")


async def _reply(request: Request, since: int | None, card: Card) -> Response:
    return Response(card_bytes(await state_of(request).cards.standing(card), since), media_type="application/json")
