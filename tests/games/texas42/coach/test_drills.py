"""The drills: their answers are the rules', their reasons are true, and their levels differ."""

from functools import cache
from itertools import islice
from random import Random
from typing import get_args

import pytest

from allfives.games.texas42.coach.lessons.drills import Kind, playable_questions, taker_questions
from allfives.games.texas42.coach.lessons.views import drills_json
from tests.games.texas42.coach.claims import NAMES, Said, check, check_question

each_kind = pytest.mark.parametrize("kind", get_args(Kind))


@cache
def asked(kind):
    random = Random(42)
    return [*islice(taker_questions(kind, random), 40), *islice(playable_questions(kind, random), 40)]


@each_kind
def test_the_answers_are_the_rules_and_every_reason_is_true(kind):
    for question in asked(kind):
        hand, view = question.hand, question.hand.view(0)
        right = {answer.given for answer in question.answers if answer.right}
        if question.ask == "taker":
            assert right == {f"{NAMES[hand.tricks[-1].winner]} {Said(view, view).best}"}
            assert len(question.answers) == 4
        else:
            assert right == {*map(str, view.legal)} != set()
            assert {answer.given for answer in question.answers} == {*map(str, view.hand)}
        assert hand.end is None
        check_question(question)
        for answer in question.answers:
            assert answer.given[-3:] in answer.says
            assert check(answer.says, Said(view, view))


def test_the_levels_have_their_own_trumps():
    named = {kind: {question.hand.trump.name for question in asked(kind)} for kind in get_args(Kind)}
    suits = {*"0123456"}
    assert named == {
        "suits": suits,
        "traps": suits,
        "doubles": {"doubles"},
        "follow-me": {"none"},
        "mixed": {*suits, "doubles", "none"},
    }


@pytest.mark.parametrize(("kind", "misleads"), [("suits", False), ("traps", True), ("doubles", True)])
def test_only_later_levels_have_a_tile_that_seems_to_follow_and_does_not(kind, misleads):
    for question in asked(kind):
        view = question.hand.view(0)
        said = Said(view, view)
        led, tiles = said.trick[0], said.trick if question.ask == "taker" else view.hand
        numbers = led if said.trump.is_trump(led) else [led.high]
        strays = [t for t in tiles if any(number in t for number in numbers) and not said.trump.follows(t, said.called)]
        assert bool(strays) == misleads


@each_kind
def test_no_one_guess_passes(kind):
    takers = [[answer.right for answer in each.answers].index(True) for each in asked(kind) if each.ask == "taker"]
    voids = [all(answer.right for answer in each.answers) for each in asked(kind) if each.ask == "pick"]
    assert max(map(takers.count, range(4))) < 0.65 * len(takers)
    assert 0 < sum(voids) < len(voids) / 2


def test_a_seed_gives_the_same_questions_and_no_seed_new_ones():
    assert drills_json("mixed", 7) == drills_json("mixed", 7) != drills_json("mixed", 8)
    assert drills_json("suits", None) != drills_json("suits", None)
