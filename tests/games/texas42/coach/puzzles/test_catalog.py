"""What the puzzles that ship must be like, and how a try at one is judged. No test names a puzzle."""

import json
import re
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from typing import get_args

import pytest

from allfives.core.puzzles import Difficulty, id_of
from allfives.games.texas42.coach.bidding.words import under
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.coach.puzzles import catalog, views
from allfives.games.texas42.players.requests import move_in
from allfives.games.texas42.rules import Bid, Trump
from scripts.puzzles.texas42.shortcuts import solved_by

PUZZLES = list(catalog.puzzles().values())


@pytest.fixture(scope="module")
def with_views():
    return [(each, each.view) for each in PUZZLES]


def test_there_are_enough_of_each_part_theme_and_difficulty(with_views):
    assert len(PUZZLES) >= 200
    parts, themes = Counter(each.part for each in PUZZLES), Counter(each.theme for each in PUZZLES)
    assert min(parts[part] for part in get_args(catalog.Part)) >= 35
    assert set(themes) == set(catalog.THEMES)
    assert min(themes.values()) >= 8
    assert {(each.part, each.difficulty) for each in PUZZLES} == {(p, d) for p in parts for d in get_args(Difficulty)}
    assert all(each.id == id_of(each.position) and each.part == catalog.part_of(view) for each, view in with_views)
    assert len({catalog.of_the_day(date(2027, 1, 1) + timedelta(days)).id for days in range(200)}) == 200


def test_every_released_puzzle_keeps_its_link():
    assert {*Path(__file__).with_name("released.txt").read_text().split()} <= catalog.puzzles().keys()


@pytest.mark.parametrize(("label", "most"), [("part", 0.62), ("difficulty", 0.7), ("theme", 0.7)])
def test_no_shortcut_solves_the_puzzles_that_a_filter_shows(with_views, label, most):
    asked, solved = Counter(), Counter()
    for each, view in with_views:
        for shortcut, is_right in solved_by(view, each.answers).items():
            asked[getattr(each, label), shortcut] += 1
            solved[getattr(each, label), shortcut] += is_right
    # Not `medium`: it is meant to solve the easy ones.
    shares = {key: solved[key] / asked[key] for key in asked if asked[key] >= 12 and key[1] != "medium"}
    assert {key: share for key, share in shares.items() if share > most} == {}


def test_the_answers_lead_every_other_move_clearly_and_equal_tiles_are_judged_alike(with_views):
    for each, view in with_views:
        best = each.options[0]["chance"]
        losses = {play: best - o["chance"] for o in each.options for play in (o["play"], *o.get("same", ()))}
        assert sorted(losses) == sorted(each.position["legal"])
        assert len(losses) - len(each.answers) >= (1 if view.stage == "bid" else 2), each.id
        for play, loss in losses.items():
            is_by_steps = view.stage == "bid" and "pass" not in (play, each.answers[0])
            if play in each.answers:
                assert loss < (0.03 if is_by_steps else 0.006), (each.id, play)
            else:  # the figures are stored to four places
                assert loss + 0.0002 >= (0.015 if is_by_steps else 0.03), (each.id, play)
        for group in equal_moves(view).values():
            assert len({str(move) in each.answers for move in group}) == 1, each.id


def names_move(sentence, move):
    if isinstance(move, Bid):
        return move.points and re.search(rf"\b(make|bid of|at) {move.points}\b", sentence)
    return f"{under(move)}," in sentence if isinstance(move, Trump) else str(move) in sentence


def test_each_wrong_move_is_told_its_own_fault_and_not_the_answer(with_views):
    for each, view in with_views:
        assert {*each.why_not} == {*each.position["legal"]} - {*each.answers}
        assert (each.trumps is None) == (view.stage == "play")
        answers = [move_in(view, play) for play in each.answers]
        for play, sentence in each.why_not.items():
            assert re.fullmatch(r"[A-Z0-9].{15,}\.", sentence), (each.id, play)
            assert not any(names_move(sentence.lower(), answer) for answer in answers), (each.id, play)


def test_every_move_is_judged_and_no_reply_has_a_tile_that_the_seat_cannot_see(with_views):
    for each, view in with_views:
        posed, hidden = views.puzzle_json(each.id), {*map(str, view.unseen)}
        assert posed["lacks"][view.seat] == []
        # A tile may end the hand, so each is tried. Of the bids, the first and the last will do.
        for play in each.position["legal"][:: 1 if view.stage == "play" else len(view.legal) - 1]:
            judged, right = views.judge(each.id, play), play in each.answers
            assert (judged["right"], judged["solution"] is not None, judged["loss"] == 0) == (right,) * 3
            assert judged["why_not"] == each.why_not.get(play)
            after = judged["position"]
            assert (after["history"][-1]["play"], after["scores"]) == (play, each.position["scores"])
            assert (after["turn"], after["legal"], after["result"]) == (None, [], None)
            assert not hidden & {*re.findall(r"\d-\d", json.dumps([posed, after]))}, each.id


def test_an_answer_other_than_the_coachs_is_told_which_move_the_reason_is_about():
    puzzle = next(each for each in PUZZLES if each.theme == "bid" and len(each.answers) > 1)
    first, other = puzzle.answers[:2]
    assert views.judge(puzzle.id, None)["play"] == first
    assert views.judge(puzzle.id, first)["solution"]["why"] == puzzle.why
    assert (
        re.fullmatch(
            r"That is about as good as a (bid of \d+|plunge|splash)\. (.*)",
            views.judge(puzzle.id, other)["solution"]["why"],
        )[2]
        == puzzle.why
    )
