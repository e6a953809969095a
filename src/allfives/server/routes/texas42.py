"""The routes that only Texas 42 has: its lessons, drills and puzzles. Its coach builds their JSON."""

from typing import Annotated

from fastapi import Path, Query, Request

from allfives.core.study import LessonTitle
from allfives.games.texas42.coach.lessons import views as lessons
from allfives.games.texas42.coach.lessons.content import LESSONS
from allfives.games.texas42.coach.lessons.drills import Kind
from allfives.games.texas42.coach.puzzles import views as puzzles
from allfives.server.errors import documented
from allfives.server.requests import Attempt, state_of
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


@router.get("/puzzles")
async def list_texas42_puzzles() -> puzzles.Texas42Puzzles:
    """Every puzzle on Texas 42, and which one is today's by the server's calendar."""
    return puzzles.puzzle_list()


@router.get("/puzzles/{puzzle}", responses=documented(404, 422))
async def read_texas42_puzzle(puzzle: str) -> puzzles.Texas42Posed:
    """A puzzle's position, by its id or as `today`."""
    return puzzles.puzzle_json(puzzle)


@router.post("/puzzles/{puzzle}/answer", responses=documented(403, 404, 413, 422))
async def answer_texas42_puzzle(puzzle: str, attempt: Attempt) -> puzzles.Texas42Judged:
    """Judge a bid, a trump or a tile. Nothing is stored."""
    return puzzles.judge(puzzle, attempt.play)
