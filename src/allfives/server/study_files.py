"""The API's answers for lessons, drills, puzzles, strategy and setup, as files that web/net/study.js reads offline.

A `.json` file is plain, and a `.bin` file is gzipped JSON, since a static host may compress nothing.
"""

import gzip
import json
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import cache, partial
from typing import Any, Protocol, get_args

from allfives.core.errors import NotFoundError
from allfives.core.study import LessonTitle
from allfives.games.fives.coach.lessons import drills as fives_drills
from allfives.games.fives.coach.lessons import views as fives_lessons
from allfives.games.fives.coach.puzzles import catalog as fives_catalog
from allfives.games.fives.coach.puzzles import views as fives_puzzles
from allfives.games.fives.coach.strategy import tips
from allfives.games.fives.coach.strategy.measurements import examples
from allfives.games.texas42.coach.lessons import drills as texas42_drills
from allfives.games.texas42.coach.lessons import views as texas42_lessons
from allfives.games.texas42.coach.puzzles import catalog as texas42_catalog
from allfives.games.texas42.coach.puzzles import views as texas42_puzzles
from allfives.tables.setup import setup_json

_DRILL_SEEDS = 20
_FIRST_DAY = date(1970, 1, 1)


class _Course(Protocol):
    """The module that builds the JSON of a game's lessons and drills."""

    def lesson_titles(self) -> list[LessonTitle]: ...
    def lesson_json(self, id: str) -> object: ...
    def drills_json(self, kind: Any, seed: int | None) -> object: ...


class _Puzzles(Protocol):
    """The module that builds the JSON of a game's puzzles."""

    def puzzle_list(self) -> Mapping[str, Any]: ...
    def puzzle_json(self, name: str) -> Mapping[str, Any]: ...
    def judge(self, name: str, typed: str | None) -> Mapping[str, Any]: ...


def names() -> list[str]:
    return sorted(_makers())


@cache
def read(name: str) -> bytes:
    """A file's bytes, which are the same in every run. The first call for a name can take a few seconds."""
    text = json.dumps(_makers()[name](), ensure_ascii=False, separators=(",", ":")).encode()
    return gzip.compress(text, mtime=0) if name.endswith(".bin") else text


@cache
def _makers() -> dict[str, Callable[[], object]]:
    fives_ids = [*fives_catalog.puzzles(), *fives_catalog.retired(), *examples()]
    texas42_ids = [*texas42_catalog.puzzles()]
    return {
        "setup.json": setup_json,
        "strategy.json": tips.strategy_json,
        **_puzzle_makers("", fives_puzzles, fives_ids, fives_catalog.of_the_day(_FIRST_DAY).id),
        **_course_makers("", fives_lessons, get_args(fives_drills.Kind)),
        # A browser fetches a file in a game's folder only once that game is opened.
        **_course_makers("texas42/", texas42_lessons, get_args(texas42_drills.Kind)),
        **_puzzle_makers("texas42/", texas42_puzzles, texas42_ids, texas42_catalog.of_the_day(_FIRST_DAY).id),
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


def _puzzle_makers(folder: str, views: _Puzzles, ids: Collection[str], first: str) -> dict[str, Callable[[], object]]:
    """`first` is the puzzle of the day that a browser counts from.

    There is a file for the ids with each initial, since one for all would be megabytes to unpack for each page.
    """
    initials = sorted({id[0] for id in ids})

    def index() -> object:
        listed = {key: value for key, value in views.puzzle_list().items() if key != "today"}
        place = [each["id"] for each in listed["puzzles"]].index(first)
        return {"listed": listed, "first": place, "initials": initials, "missing": _not_found(views.puzzle_json)}

    def some(initial: str) -> object:
        return {id: _puzzle(views, id) for id in ids if id.startswith(initial)}

    files = {f"{folder}puzzles-{initial}.bin": partial(some, initial) for initial in initials}
    return {f"{folder}puzzles.bin": index, **files}


def _puzzle(views: _Puzzles, id: str) -> object:
    posed = views.puzzle_json(id)
    judged = [views.judge(id, play) for play in posed["position"]["legal"]]
    return {
        "posed": posed,
        "answer": views.judge(id, None)["play"],
        "judged": [{**each, "position": _changes(posed["position"], each["position"])} for each in judged],
    }


def _changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, object]:
    """What a play did to a position: the items that it `added` to lists, and the other fields that it `changed`."""
    added, changed = {}, {}
    for key, value in after.items():
        if value == (old := before[key]):
            continue
        if isinstance(old, list) and value[: len(old)] == old:
            added[key] = value[len(old) :]
        else:
            changed[key] = value
    return {"added": added, "changed": changed}


def _not_found(find: Callable[[str], object]) -> dict[str, str]:
    """What `find` says of an id that it does not know."""
    try:
        find("")
    except NotFoundError as error:
        return {"code": error.code, "message": str(error)}
    raise AssertionError("The empty id was found.")
