"""The JSON of lessons and drills. A question comes with all its answers, so the page can mark it with no request."""

from functools import cache
from itertools import islice
from random import Random
from typing import NotRequired

from allfives.core.shapes import Shape
from allfives.core.study import DRILLS_PER_REQUEST, LessonTitle, no_such_lesson
from allfives.games.texas42.coach.lessons import drills, further
from allfives.games.texas42.coach.lessons.content import LESSONS, untaught
from allfives.games.texas42.coach.lessons.questions import Answer, Ask, Question
from allfives.games.texas42.coach.lessons.setups import NAMES
from allfives.games.texas42.coach.lessons.steps import Part, Step
from allfives.games.texas42.shapes import Texas42Position
from allfives.games.texas42.views import position_of


class Texas42Answer(Shape):
    given: str
    """A move or a number; for `taker`, a name and its tile; for `pick`, a tile of the hand."""
    right: bool
    """For `pick`, whether the tile is one to pick."""
    says: str
    after: NotRequired[Texas42Position]
    """For a move, the position that it leads to."""


class Texas42Question(Shape):
    ask: Ask
    position: Texas42Position
    """Its `legal` has only the moves that are among the answers."""
    answers: list[Texas42Answer]
    solution: NotRequired[str]
    """For `pick`, what is said when just the right tiles are picked."""


class Texas42LessonStep(Texas42Question):
    prompt: str
    untaught: list[Part]
    """What the table hides, because only a later step teaches it."""
    withholds: list[Part]
    """What the table hides until the step is answered."""


class Texas42Lesson(Shape):
    steps: list[Texas42LessonStep]


class Texas42Drills(Shape):
    taker: list[Texas42Question]
    playable: list[Texas42Question]


def lesson_titles() -> list[LessonTitle]:
    return [
        LessonTitle(
            id=id,
            title=lesson.title,
            summary=lesson.summary,
            tile=lesson.tile,
            variant=id in further.LESSONS,
            length=len(lesson.steps),
        )
        for id, lesson in LESSONS.items()
    ]


@cache
def lesson_json(id: str) -> Texas42Lesson:
    if id not in LESSONS:
        raise no_such_lesson(LESSONS)
    return {"steps": [_step_json(step, untaught(id, at)) for at, step in enumerate(LESSONS[id].steps)]}


def drills_json(kind: drills.Kind, seed: int | None) -> Texas42Drills:
    random = Random(seed)
    return {
        "taker": list(map(_question_json, islice(drills.taker_questions(kind, random), DRILLS_PER_REQUEST))),
        "playable": list(map(_question_json, islice(drills.playable_questions(kind, random), DRILLS_PER_REQUEST))),
    }


def _step_json(step: Step, hidden: list[Part]) -> Texas42LessonStep:
    question = _question_json(step.question())
    return {**question, "prompt": step.prompt, "untaught": hidden, "withholds": list(step.withholds)}


def _question_json(question: Question) -> Texas42Question:
    position = position_of(question.hand, 0, NAMES)
    if question.ask == "move":
        position["legal"] = [answer.given for answer in question.answers]
    result = Texas42Question(ask=question.ask, position=position, answers=list(map(_answer_json, question.answers)))
    if question.solution:
        result["solution"] = question.solution
    return result


def _answer_json(answer: Answer) -> Texas42Answer:
    result = Texas42Answer(given=answer.given, right=answer.right, says=answer.says)
    if answer.after:
        result["after"] = position_of(answer.after, 0, NAMES)
    return result
