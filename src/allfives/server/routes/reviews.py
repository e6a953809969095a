"""The routes that begin a review, and tell its game and its findings."""

import json
from typing import Annotated, Any, Self

from fastapi import Depends, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, ValidationError, model_validator
from pydantic_core import to_json
from starlette.exceptions import HTTPException

from allfives.core.game import Options
from allfives.core.review.findings import Finding
from allfives.core.review.split import Split
from allfives.core.shapes import Sitter
from allfives.games.fives.shapes import Position
from allfives.games.texas42.coach.review.shapes import Texas42Decision, Texas42HandOutline, Texas42OpenHand
from allfives.games.texas42.shapes import Texas42Position
from allfives.hosting.reviews.jobs import LONG_HANDS
from allfives.reviews.view import next_deal_json, other_play_json, outline_json, positions_json, record_text
from allfives.server.errors import Problem, documented
from allfives.server.middleware.limits import check_rate_limit
from allfives.server.requests import Body, state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api/reviews", responses=documented(422, 409, 429, 503))

_UNKNOWN: dict[int | str, dict[str, Any]] = {404: {"model": Problem, "description": "There is no such review"}}


class NewReview(Body):
    """One of `table` and `record`."""

    table: str | None = Field(None, description="The id of a table whose game is over.")
    record: str | None = Field(None, description="The text of a game record.")

    @model_validator(mode="after")
    def _is_one_game(self) -> Self:
        if (self.table is None) == (self.record is None):
            raise ValueError('A review is of exactly one of "table" and "record".')
        return self


class ReviewMade(BaseModel):
    id: str
    warnings: list[str] = Field(description="What looks wrong in the record as it was sent, such as a written score.")


class Outline(BaseModel):
    """The game that a review is of."""

    id: str
    game: str = Field(description="`fives` or `texas-42`.")
    rules: str
    title: str
    options: Options
    seats: list[Sitter]
    scores: list[int] = Field(description="By side, at the end.")
    winner: int | None = Field(description="The side that won; null if the record stops before the game's end.")
    resigned: int | None = Field(description="The seat that ended the game by resigning, if one did.")
    abandoned: bool = Field(description="Whether that seat did so by not playing.")
    plays: list[int] = Field(description="How many there are in each hand. In Texas 42, bids and trump count too.")
    missed: list[int] | None = Field(description="By seat, the points not claimed; null where claims are automatic.")
    stand_in_plays: list[int] = Field(description="By seat, the plays that a stand-in made. They are not graded.")
    practice: bool = Field(description="Its player had seen tiles ahead of time, or began from a position.")
    unknown_seats: list[list[int]] = Field(description="By hand, the seats whose tiles the record does not give.")


class Texas42Outline(Outline):
    """The game of Texas 42 that a review is of."""

    hands: list[Texas42HandOutline]


class Findings(BaseModel):
    findings: list[Finding | Texas42Decision | Texas42OpenHand] = Field(description="In the order of the game.")
    next: int = Field(description="The `after` that gets the following ones.")
    done: bool
    warming_up: bool = Field(description="The coach is being compiled, as happens once after an install.")
    splits: list[Split | None] | None = Field(
        description="Once it is `done`, each side's skill and luck; null for a side whose tiles are not known."
    )


class Flaw(BaseModel):
    why: str


_BODIES = {
    "application/json": {"schema": NewReview.model_json_schema()},
    "text/plain": {"schema": {"type": "string", "description": "A record, in any encoding that `replay` reads."}},
}


@router.post(
    "",
    responses={**documented(403, 404), 413: {"model": Problem, "description": "The body is over 2 MB"}},
    dependencies=[Depends(check_rate_limit)],
    openapi_extra={"requestBody": {"required": True, "content": _BODIES}},
)
async def make_review(request: Request) -> ReviewMade:
    """Review a finished table, or a record. The same game always has the same review."""
    reviews, body = state_of(request).reviews, await request.body()
    asked = _as_json(body, is_declared="json" in request.headers.get("content-type", ""))
    if asked and asked.table is not None:
        posted = await reviews.of_table((await state_of(request).host.find(asked.table)).table)
    else:
        posted = await reviews.of_record(asked.record or "" if asked else body)
    return ReviewMade(id=posted.review_id, warnings=posted.warnings)


@router.get("/{id}", response_model=Outline | Texas42Outline, responses=_UNKNOWN)
async def read_review(id: str, request: Request) -> Response:
    """Who played, and how the game ended."""
    reviews = state_of(request).reviews
    return _json(outline_json(id, await reviews.record(id), await reviews.is_practice(id)))


@router.get("/{id}/record", response_class=PlainTextResponse, responses=_UNKNOWN)
async def read_reviewed_record(id: str, request: Request) -> str:
    """The game as a record."""
    state = state_of(request)
    record, is_practice = await state.reviews.record(id), await state.reviews.is_practice(id)
    return await state.background.run(lambda: record_text(record, is_practice), is_long=len(record.hands) > LONG_HANDS)


@router.get("/{id}/findings", response_model=Findings, responses=_UNKNOWN)
async def read_findings(
    id: str, request: Request, after: Annotated[int, Query(ge=0)] = 0, redo: bool = False
) -> Response:
    """What has been found. With nothing new to tell, it waits for up to two seconds. Ask again until it is `done`.

    With `redo`, a review that was stored by another version of the coach is worked out again.
    """
    return _json(await state_of(request).reviews.findings_after(id, after, redo))


@router.get("/{id}/hands/{n}", response_model=list[Position] | list[Texas42Position], responses=_UNKNOWN)
async def read_positions(id: str, n: int, request: Request, seat: int = 0) -> Response:
    """Hand `n`, from 1, as a seat saw it: before each play, and at its end."""
    record = await state_of(request).reviews.record(id)
    return await state_of(request).background.run(lambda: _json(positions_json(record, n, seat)))


@router.get("/{id}/hands/{n}/instead", response_model=Position | Texas42Position, responses=_UNKNOWN)
async def read_other_play(id: str, n: int, ply: int, play: str, request: Request) -> Response:
    """What its seat would have seen after making `play` as play number `ply` of the hand, from 1."""
    record = await state_of(request).reviews.record(id)
    return await state_of(request).background.run(lambda: _json(other_play_json(record, n, ply, play)))


@router.get("/{id}/hands/{n}/against", response_model=Flaw, responses=_UNKNOWN)
async def read_flaw(id: str, n: int, ply: int, play: str, best: str, request: Request) -> Response:
    """What goes wrong with `play` as play number `ply`, compared with `best`, which it does not name."""
    return _json(await state_of(request).reviews.against(id, n, ply, play, best))


@router.get("/{id}/hands/{n}/next-deal", response_model=Position | Texas42Position, responses=_UNKNOWN)
async def deal_next(id: str, n: int, request: Request, seat: int = 0) -> Response:
    """A seat's position at the start of a newly shuffled hand that follows hand `n`, to play on from."""
    record = await state_of(request).reviews.record(id)
    return await state_of(request).background.run(lambda: _json(next_deal_json(record, n, seat)))


def _as_json(body: bytes, is_declared: bool) -> NewReview | None:
    """None for a record's own bytes. `curl -d` calls its JSON a form, so the type alone does not tell."""
    try:
        asked = json.loads(body)
    except (ValueError, RecursionError):
        if is_declared:
            raise HTTPException(400) from None
        return None
    if not is_declared and not isinstance(asked, dict):
        return None
    try:
        return NewReview.model_validate(asked)
    except ValidationError as error:
        raise RequestValidationError([each | {"loc": ("body", *each["loc"])} for each in error.errors()]) from None


def _json(content: object) -> Response:
    return Response(to_json(content), media_type="application/json")
