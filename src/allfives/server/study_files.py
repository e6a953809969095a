"""The API's answers for lessons, drills, puzzles, strategy and setup, as files that web/net/study.js reads offline.

A `.json` file is plain, and a `.bin` file is gzipped JSON, since a static host may compress nothing.
"""

import gzip
import json
from collections.abc import Callable, Mapping
from datetime import date
from functools import cache, partial
from typing import Any, Protocol, get_args

from allfives.core.errors import NotFoundError
from allfives.core.study import LessonTitle
from allfives.games.fives.coach.lessons import drills as fives_drills
from allfives.games.fives.coach.lessons import views as fives_lessons
from allfives.games.fives.coach.puzzles import catalog
from allfives.games.fives.coach.puzzles import views as puzzles
from allfives.games.fives.coach.strategy import tips
from allfives.games.fives.coach.strategy.measurements import examples
from allfives.games.texas42.coach.lessons import drills as texas42_drills
from allfives.games.texas42.coach.lessons import views as texas42_lessons
from allfives.tables.setup import setup_json

_DRILL_SEEDS = 20


class _Course(Protocol):
    """The module that builds the JSON of a game's lessons and drills."""

    def lesson_titles(self) -> list[LessonTitle]: ...
    def lesson_json(self, id: str) -> object: ...
    def drills_json(self, kind: Any, seed: int | None) -> object: ...


def names() -> list[str]:
    return sorted(_makers())


@cache
def read(name: str) -> bytes:
    """A file's bytes, which are the same in every run. The first call for a name can take a few seconds."""
    text = json.dumps(_makers()[name](), ensure_ascii=False, separators=(",", ":")).encode()
    return gzip.compress(text, mtime=0) if name.endswith(".bin") else text


@cache
def _makers() -> dict[str, Callable[[], object]]:
    return {
        "setup.json": setup_json,
        "strategy.json": tips.strategy_json,
        "puzzles.bin": _puzzle_index,
        **{f"puzzles-{initial}.bin": partial(_puzzles, initial) for initial in _initials()},
        **_course_makers("", fives_lessons, get_args(fives_drills.Kind)),
        # A browser fetches a file in a game's folder only once that game is opened.
        **_course_makers("texas42/", texas42_lessons, get_args(texas42_drills.Kind)),
    }


def _course_makers(folder: str, course: _Course, kinds: tuple[str, ...]) -> dict[str, Callable[[], object]]:
    titles = course.lesson_titles()
    return {
        f"{folder}lessons.json": lambda: {"titles": titles, "missing": _not_found(course.lesson_json), "drills": kinds},
        **{f"{folder}lesson-{title['id']}.json": partial(_lesson, course, title["id"]) for title in titles},
        **{f"{folder}drills-{kind}.bin": partial(_drills, course, kind) for kind in kinds},
    }


def _lesson(course: _Course, id: str) -> object:
    """A lesson as a list of its distinct lists and objects, which halves its size, since positions repeat.

    In a part, `[n]` stands for the earlier part number n. The last part is the lesson.
    """
    numbers: dict[str, int] = {}

    def refer(value: object) -> object:
        if isinstance(value, dict):
            part = json.dumps({key: refer(each) for key, each in value.items()})
        elif isinstance(value, list | tuple):
            part = json.dumps([refer(each) for each in value])
        else:
            return value
        return [numbers.setdefault(part, len(numbers))]

    refer(course.lesson_json(id))
    return [json.loads(part) for part in numbers]


def _drills(course: _Course, kind: str) -> object:
    return [course.drills_json(kind, seed) for seed in range(_DRILL_SEEDS)]


def _puzzle_index() -> object:
    return {
        "listed": {key: value for key, value in puzzles.puzzle_list().items() if key != "today"},
        # Which puzzle was set on the day that a browser counts from.
        "first": [*catalog.puzzles()].index(catalog.of_the_day(date(1970, 1, 1)).id),
        "initials": _initials(),
        "missing": _not_found(puzzles.puzzle_json),
    }


def _puzzles(initial: str) -> object:
    """The puzzles and examples whose ids start so. One file for all would be 5 MB to unpack for each page."""
    return {id: _puzzle(id, problem) for id, problem in _problems().items() if id.startswith(initial)}


def _puzzle(id: str, problem: catalog.Problem) -> object:
    posed = puzzles.puzzle_json(id)
    judged = [puzzles.judge(id, play) for play in problem.position["legal"]]
    return {
        "posed": posed,
        "answer": problem.answers[0],
        "judged": [{**each, "position": _changes(posed["position"], each["position"])} for each in judged],
    }


def _changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, object]:
    """The fields of a position that a play changed. Its history and its layout have only what was added to them."""
    changed = {key: value for key, value in after.items() if value != before[key]}
    return changed | {key: after[key][len(before[key]) :] for key in ("history", "layout")}


def _problems() -> dict[str, catalog.Problem]:
    return {**catalog.puzzles(), **catalog.retired(), **examples()}


def _initials() -> list[str]:
    return sorted({id[0] for id in _problems()})


def _not_found(find: Callable[[str], object]) -> dict[str, str]:
    """What `find` says of an id that it does not know."""
    try:
        find("")
    except NotFoundError as error:
        return {"code": error.code, "message": str(error)}
    raise AssertionError("The empty id was found.")
