"""The routes that only All Fives has: lessons, drills, puzzles and strategy. Its coach builds their JSON."""

from typing import Annotated

from fastapi import Path, Query, Request

from allfives.core.study import LessonTitle
from allfives.games.fives.coach.lessons import views as lessons
from allfives.games.fives.coach.lessons.content import LESSONS
from allfives.games.fives.coach.lessons.drills import Kind
from allfives.games.fives.coach.puzzles import views as puzzles
from allfives.games.fives.coach.strategy import tips
from allfives.server.errors import documented
from allfives.server.requests import Attempt, state_of
from allfives.server.routes.router import new_router

router = new_router(prefix="/api")


@router.get("/lessons")
async def list_lessons() -> list[LessonTitle]:
    """Every lesson, in the order to take them."""
    return lessons.lesson_titles()


@router.get("/lessons/{lesson}", responses={404: documented(404)[404] | {"description": "There is no such lesson"}})
async def read_lesson(lesson: Annotated[str, Path(json_schema_extra={"enum": [*LESSONS]})]) -> lessons.Lesson:
    """A lesson's steps."""
    return lessons.lesson_json(lesson)


@router.get("/drills", responses=documented(422, 429))
async def read_drills(
    request: Request, kind: Kind = "ends", seed: Annotated[int | None, Query(ge=0, lt=2**63)] = None
) -> lessons.Drills:
    """Some questions of each sort: what the count is, and which tile scores. The same seed gives the same ones."""
    return await state_of(request).background.run(lambda: lessons.drills_json(kind, seed))


@router.get("/puzzles")
async def list_puzzles() -> puzzles.Puzzles:
    """Every puzzle, and which one is today's by the server's calendar."""
    return puzzles.puzzle_list()


@router.get("/puzzles/{puzzle}", responses=documented(404, 422))
async def read_puzzle(puzzle: str) -> puzzles.Posed:
    """A puzzle's position, by its id or as `today`."""
    return puzzles.puzzle_json(puzzle)


@router.post("/puzzles/{puzzle}/answer", responses=documented(403, 404, 413, 422))
async def answer_puzzle(puzzle: str, attempt: Attempt) -> puzzles.Judged:
    """Judge a play. Nothing is stored."""
    return puzzles.judge(puzzle, attempt.play)


@router.get("/strategy")
async def read_strategy() -> tips.Strategy:
    """The five traditional tips, and what each was measured to be worth."""
    return tips.strategy_json()
