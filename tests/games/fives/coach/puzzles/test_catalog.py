"""What the puzzles that ship must be like."""

import hashlib
import json
import re
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest

from allfives import Play
from allfives.games.fives.coach.puzzles import catalog, views
from allfives.games.fives.players.simple import points
from allfives.games.fives.rules.layout import equal_plays

LISTED = list(catalog.puzzles().values())
EVERY = [*LISTED, *catalog.retired().values()]
# Each line is the id and the answers of a puzzle that has been in a release. Lines may be added, and never changed.
RELEASED = dict(line.split(" ", 1) for line in Path(__file__).with_name("released.txt").read_text().splitlines())


def scores(puzzle):
    """What the answer scores, and the most that another play does."""
    return puzzle.options[0]["points"], max(option["points"] for option in puzzle.options[1:])


def test_there_are_enough_of_each_theme_and_seating():
    themes, seatings = Counter(each.theme for each in LISTED), Counter(each.seating for each in LISTED)
    assert len(LISTED) >= 500
    assert set(themes) == set(catalog.THEMES)
    assert min(themes.values()) >= 40
    assert set(seatings) == {"2", "3", "4", "teams"}
    assert min(seatings.values()) >= 50
    assert len({catalog.of_the_day(date(2027, 1, 1) + timedelta(days)).id for days in range(500)}) == 500


def test_each_listed_puzzle_has_three_choices_or_more():
    assert min(len(each.view.choices) for each in LISTED) >= 3


def test_the_top_score_is_right_in_three_to_five_puzzles_of_ten_whether_or_not_ties_count():
    pairs = list(map(scores, LISTED))
    assert sum(own > other for own, other in pairs) >= 0.3 * len(LISTED)
    assert sum(own >= other and own > 0 for own, other in pairs) <= 0.5 * len(LISTED)


@pytest.mark.parametrize("label", ["theme", "difficulty", "seating"])
def test_nothing_shown_before_the_answer_says_whether_to_take_the_points(label):
    for value in {getattr(each, label) for each in LISTED}:
        pairs = [scores(each) for each in LISTED if getattr(each, label) == value]
        takes = [own > other for own, other in pairs if own != other]
        assert 0.3 <= sum(takes) / len(takes) <= 0.7, value


def test_a_puzzle_lists_every_choice_and_its_answer_leads_them_all_clearly():
    assert len({each.id for each in EVERY}) == len(EVERY)
    for each in EVERY:
        view, (best, *others) = each.view, each.options
        assert each.seating == catalog.seating_of(view.rules)
        assert {o["play"]: o["points"] for o in each.options} == {str(p): points(view, p) for p in view.choices}
        assert each.answers == list(map(str, equal_plays(view.layout, Play.parse(best["play"]))))
        # The figures are stored to four places.
        assert all(best["chance"] - o["chance"] + 0.0004 >= max(0.03, 5 * o["error"]) for o in others), each.id


def test_each_wrong_play_is_told_its_own_fault_and_not_the_answer():
    for each in EVERY:
        answer = Play.parse(each.answers[0])
        assert set(each.why_not) == {option["play"] for option in each.options[1:]}
        for play, sentence in each.why_not.items():
            assert re.fullmatch(r"[A-Z0-9].{15,}\.", sentence), (each.id, play)
            secret = each.answers if Play.parse(play).tile == answer.tile else [str(answer.tile)]
            assert not any(name in sentence for name in secret), (each.id, play)


def test_a_released_puzzle_keeps_its_link_its_position_and_its_answers():
    assert len(RELEASED) >= 366
    by_id = {each.id: each for each in EVERY}
    for id, answers in RELEASED.items():
        assert hashlib.sha256(json.dumps(by_id[id].position, sort_keys=True).encode()).hexdigest()[:8] == id
        assert by_id[id].answers == answers.split(", ")
        assert views.puzzle_json(id)["id"] == id
        assert views.judge(id, by_id[id].answers[0])["right"]
    index = views.puzzle_list()
    assert set(RELEASED) <= {each["id"] for each in index["puzzles"] + index["retired"]}


@pytest.mark.slow
def test_answers_hold_in_another_search():
    """`python -m benchmarks.coach puzzle_answers` does this for every puzzle, with a much longer search."""
    from allfives.games.fives.kernel import engine

    for each in EVERY[::6]:
        assert str(next(iter(engine.rank(each.view, 99, engine.Effort(precision=0.01))))) == each.answers[0], each.id


@pytest.mark.slow
def test_where_the_top_score_is_right_another_play_tempts():
    """On other deals than the puzzles were chosen by, a play that is no giveaway does better in the theme's way."""
    from scripts.puzzles.fives.candidates import Candidate

    def tempts(puzzle):
        temptations = Candidate(puzzle.id, puzzle.position, puzzle.options).temptations(seed=99)
        return any(puzzle.theme in merits for merits in temptations.values())

    tempting = [tempts(each) for each in LISTED if scores(each)[0] > scores(each)[1]]
    assert sum(tempting) >= max(0.9 * len(tempting), 0.3 * len(LISTED))
