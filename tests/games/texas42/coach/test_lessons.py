"""What holds of every lesson: its answers, its words, and that neither rests on a tile that the learner cannot see."""

import json
import re
from itertools import islice
from random import Random

import pytest

from allfives.core.errors import NotFoundError
from allfives.games.texas42.coach.lessons import first_bid
from allfives.games.texas42.coach.lessons.content import LESSONS
from allfives.games.texas42.coach.lessons.drills import playable_questions, taker_questions
from allfives.games.texas42.coach.lessons.views import lesson_json, lesson_titles
from benchmarks.lesson_time import minutes
from tests.games.texas42.coach.claims import PATTERNS, Said, check, check_question

STEPS = {f"{id} {at}": step for id, lesson in LESSONS.items() for at, step in enumerate(lesson.steps, 1)}
each_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)

# Each word, the step that teaches it, and the words that do so.
TAUGHT = {
    "tricks?": ("tricks 1", "those four are a trick"),
    "pips?": ("tricks 1", "dots, or pips"),
    "leads?|led|leading": ("tricks 1", "is called leading"),
    "suits?": ("tricks 2", "A suit is"),
    "blanks?": ("tricks 2", "An empty half is a blank"),
    "calls|suit called|were called": ("tricks 3", "A lead calls the suit"),
    "follows?|following": ("following 1", "That is following"),
    "doubles?": ("following 3", "A double has two equal halves"),
    "trumps?": ("trumps 1", "one suit is named trump"),
    "points?": ("count 1", "A trick is worth 1 point"),
    "count": ("count 1", "is called count"),
    "bids?|bidders?|pass|passes": ("bids 1", "A bid is a promise"),
    "sets?|setting": ("bids 1", "your bid fails: you are set"),
    "offs?": ("offs 1", "Any other tile is an off"),
    "pulls?|pulled|pulling": ("pulling 1", "So pull their trumps first: lead"),
    "marks?": ("marks 1", "is played for one mark"),
    "hands?": ("marks 1", "Each deal, or hand"),
    "follow me": ("follow-me 1", "That is called follow me"),
    "nello": ("nello 1", "you must lose every trick"),
}


def words_of(name):
    """What every learner reads in a step, and then what only a mistake shows."""
    id, number = name.split()
    step = lesson_json(id)["steps"][int(number) - 1]
    praise = step.get("solution") or next(answer["says"] for answer in step["answers"] if answer["right"])
    others = [answer["says"] for answer in step["answers"] if answer["says"] != praise]
    misfits = step["position"]["misfits"].values() if step["ask"] == "move" else []
    return step["prompt"], praise, " ".join([*others, *misfits])


@each_step
def test_every_answer_has_a_reason_of_its_own(step):
    question = step.question()
    reasons = [answer.says for answer in question.answers if question.ask == "pick" or not answer.right]
    assert any(answer.right for answer in question.answers)
    assert all(answer.says for answer in question.answers)
    assert len({*reasons}) == len(reasons)
    # More does not fit beside the felt on the smallest phone.
    assert max(map(len, [step.prompt, question.solution, *(answer.says for answer in question.answers)])) <= 165


@each_step
def test_a_right_tile_is_followed_to_the_end_of_its_trick(step):
    question = step.question()
    if question.ask == "move" and question.hand.stage == "play":
        assert question.hand.turn == 0
        assert {answer.given for answer in question.answers} == {*map(str, question.hand.legal)}
        assert not any(answer.after.trick for answer in question.answers if answer.right)


@each_step
def test_nothing_rests_on_a_tile_that_the_learner_cannot_see(step):
    def seen(question):
        answers = [(each.given, each.right, each.says, each.after and each.after.view(0)) for each in question.answers]
        return question.hand.view(0), question.solution, answers

    questions = [step.question(seed) for seed in range(4)]
    assert len({question.hand.deal for question in questions}) > 1
    assert all(seen(question) == seen(questions[0]) for question in questions)


def test_the_recurring_claims_are_true_and_each_pattern_finds_some():
    found = set().union(*(check_question(step.question(), step.prompt) for step in STEPS.values()))
    for questions in taker_questions, playable_questions:
        found.update(*map(check_question, islice(questions("mixed", Random(0)), 20)))
    assert found == {*PATTERNS}


@pytest.mark.parametrize(
    "false", ["5-4 is a four.", "You must follow with 6-4.", "4-2 calls twos.", "Sixes are trump.", "Cy led 4-2."]
)
def test_a_false_claim_is_caught(false):
    view = STEPS["trumps 2"].question().hand.view(0)
    with pytest.raises(AssertionError):
        check(false, Said(view, view))


@pytest.mark.parametrize("word", TAUGHT)
def test_no_word_is_used_before_it_is_taught(word):
    where, definition = TAUGHT[word]
    uses = re.compile(rf"\b({word})\b", re.IGNORECASE).search
    assert next(name for name in STEPS if uses(" ".join(words_of(name)))) == where
    prompt, praise, mistakes = words_of(where)
    assert definition in prompt or (definition in praise and not uses(prompt + mistakes))


def test_the_table_hides_what_is_not_yet_taught():
    words = {"called": "calls|suit called|were called", "trump": "trumps?", "count": "count", "marks": "marks?"}
    first_shown = {part: TAUGHT[word][0] for part, word in words.items()} | {"points": "count 2", "bid": "bids 1"}
    steps = dict(zip(STEPS, (step for id in LESSONS for step in lesson_json(id)["steps"]), strict=True))
    for part, where in first_shown.items():
        assert [name for name, step in steps.items() if part in step["untaught"]] == [*STEPS][: [*STEPS].index(where)]
    # The end of a hand would speak of the bid.
    assert not any('"end"' in json.dumps(step) for step in steps.values() if "bid" in step["untaught"])


def test_the_first_part_ends_with_a_bid_within_fifteen_minutes():
    titles = [title for title in lesson_titles() if not title["variant"]]
    assert [title["id"] for title in titles] == [*first_bid.LESSONS]
    assert titles[-1]["id"] == "first-bid"
    assert 8 < minutes(words_a_minute=200, wrong_share=0.25) < 15


def test_an_unknown_lesson_is_refused_with_the_list():
    with pytest.raises(NotFoundError, match="The lessons are tricks, following"):
        lesson_json("spinner")
