"""The routes that only Texas 42 has: its lessons and drills. Its coach builds their JSON."""

from typing import Annotated

from fastapi import Path, Query, Request

from allfives.core.study import LessonTitle
from allfives.games.texas42.coach.lessons import views as lessons
from allfives.games.texas42.coach.lessons.content import LESSONS
from allfives.games.texas42.coach.lessons.drills import Kind
from allfives.server.errors import documented
from allfives.server.requests import state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api/learn/texas-42")


@router.get("/lessons")
async def list_texas42_lessons() -> list[LessonTitle]:
    """Every lesson on Texas 42, in the order to take them. `variant` marks those of the second part."""
    return lessons.lesson_titles()


@router.get("/lessons/{lesson}", responses={404: documented(404)[404] | {"description": "There is no such lesson"}})
async def read_texas42_lesson(
    lesson: Annotated[str, Path(json_schema_extra={"enum": [*LESSONS]})],
) -> lessons.Texas42Lesson:
    """A lesson's steps."""
    return lessons.lesson_json(lesson)


@router.get("/drills", responses=documented(422, 429))
async def read_texas42_drills(
    request: Request, kind: Kind = "suits", seed: Annotated[int | None, Query(ge=0, lt=2**63)] = None
) -> lessons.Texas42Drills:
    """Some questions of each sort: who takes a trick, and which tiles may be played. A seed fixes which."""
    return await state_of(request).background.run(lambda: lessons.drills_json(kind, seed))
