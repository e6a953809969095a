"""The JSON of lessons and drills. A question comes with all its answers, so the page can mark it with no request."""

from functools import cache
from itertools import islice
from random import Random
from typing import NotRequired

from allfives.core.shapes import Shape
from allfives.core.study import DRILLS_PER_REQUEST, LessonTitle, no_such_lesson
from allfives.games.fives.coach.lessons import drills, questions
from allfives.games.fives.coach.lessons.content import LESSONS, NAMES, Help, Step
from allfives.games.fives.coach.lessons.ends import tiles_to_tap
from allfives.games.fives.coach.lessons.setups import before_draws
from allfives.games.fives.rules import Hand
from allfives.games.fives.shapes import Position
from allfives.games.fives.views import position_of


class Answer(Shape):
    given: str
    right: bool
    says: str
    after: NotRequired[Position]


class Holding(Shape):
    name: str
    tiles: list[str]
    pips: int


class Question(Shape):
    """`misfits` says why each unplayable tile cannot be played. `face_up` shows every hand in a payout question."""

    ask: questions.Ask
    position: Position
    answers: list[Answer]
    misfits: dict[str, str]
    face_up: list[Holding]


class TileToTap(Shape):
    """A tile on the table. `values` are the answers to what it adds, and are empty if it is not in the count."""

    tile: str
    says: str
    values: list[Answer]


class LessonStep(Question):
    """`before_draws` is the position before each draw that leads to `position`.

    `help` is the help with the count. Where it is `values` or `ends`, the learner finds the ends among `tiles`.
    """

    prompt: str
    before_draws: list[Position]
    help: Help
    tiles: list[TileToTap]


class Lesson(Shape):
    counts: bool
    steps: list[LessonStep]


class Drills(Shape):
    count: list[Question]
    play: list[Question]


def lesson_titles() -> list[LessonTitle]:
    return [
        LessonTitle(
            id=id, title=each.title, summary=each.summary, tile=each.tile, variant=each.variant, length=len(each.steps)
        )
        for id, each in LESSONS.items()
    ]


@cache
def lesson_json(id: str) -> Lesson:
    if id not in LESSONS:
        raise no_such_lesson(LESSONS)
    return {"counts": LESSONS[id].counts, "steps": list(map(_step_json, LESSONS[id].steps))}


def drills_json(kind: drills.Kind, seed: int | None) -> Drills:
    random = Random(seed)
    return {
        "count": list(map(_question_json, islice(drills.count_questions(kind, random), DRILLS_PER_REQUEST))),
        "play": list(map(_question_json, islice(drills.play_questions(kind, random), DRILLS_PER_REQUEST))),
    }


def _step_json(step: Step) -> LessonStep:
    """A step is a question, plus its prompt and praise, and the positions needed to animate it."""
    question = step.question()
    result = _question_json(question)
    for answer_json, answer in zip(result["answers"], question.answers, strict=True):
        if answer.right:
            answer_json["says"] = f"{answer.says} {step.praise}".strip()
        if answer.after:
            answer_json["after"] = _position(answer.after, question.seat)
    draws = [_position(hand, question.seat) for hand in before_draws(question.hand)]
    to_tap = tiles_to_tap(question.hand.layout) if step.help in ("values", "ends") else []
    tiles = [TileToTap(tile=str(each.tile), says=each.says, values=_answers_json(each.values)) for each in to_tap]
    return {**result, "prompt": step.prompt, "before_draws": draws, "help": step.help, "tiles": tiles}


def _answers_json(answers: list[questions.Answer]) -> list[Answer]:
    return [{"given": answer.given, "right": answer.right, "says": answer.says} for answer in answers]


def _question_json(question: questions.Question) -> Question:
    hand = question.hand
    shown = zip(NAMES, hand.tiles, hand.pips, strict=False) if question.ask == "payout" else ()
    return {
        "ask": question.ask,
        "position": _position(hand, question.seat),
        "answers": _answers_json(question.answers),
        "misfits": {str(tile): why for tile, why in question.misfits.items()},
        "face_up": [Holding(name=name, tiles=list(map(str, tiles)), pips=pips) for name, tiles, pips in shown if tiles],
    }


def _position(hand: Hand, seat: int) -> Position:
    """The hand as `seat` sees it, with the names rotated so that this seat is "You"."""
    names = NAMES[: hand.rules.players]
    return position_of(hand.view(seat), names[-seat:] + names[:-seat], hand)
