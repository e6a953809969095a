"""What the lessons and drills of every game have in common."""

from collections.abc import Iterable

from allfives.core.errors import NotFoundError
from allfives.core.shapes import Shape

DRILLS_PER_REQUEST = 6
"""How many questions there are of each sort."""


class LessonTitle(Shape):
    id: str
    title: str
    summary: str
    tile: str
    variant: bool
    length: int


def no_such_lesson(ids: Iterable[str]) -> NotFoundError:
    return NotFoundError("no_such_lesson", f"There is no such lesson. The lessons are {', '.join(ids)}.")
