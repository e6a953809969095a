"""Skill and luck. The losses are made up, so that thousands of results need no search."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from allfives import Game, Rules
from allfives.core.review.odds import Odds
from allfives.core.review.split import EVEN
from allfives.games.fives.coach.review.split import splits
from tests.games.fives.games import random_game

NAMES = ["Ann", "Bob", "Cy", "Di"]
SEATINGS = [("", 2), ("", 3), ("", 4), ("teams=yes", 4), ("claims=muggins", 2)]
GOOD_PLAY, BAD_PLAY = "better play|(side’s|others’) costly play", "costlier mistakes|some costly play"


@cache
def game_of(options, players, seed=0, is_over=True):
    first, *_, last = random_game(Rules.parse(f"all-fives target=20 {options}", players), seed)
    return last if is_over else first


def losing(*losses):
    return [{"kind": "decision", "seat": seat, "loss": loss, "options": [{}, {}]} for seat, loss in enumerate(losses)]


def any_results(number):
    for seed in range(number):
        rng = Random(seed)
        game = game_of(*rng.choice(SEATINGS), rng.randrange(4), rng.random() < 0.6)
        seats, sides = range(game.rules.players), range(game.rules.sides)
        unknown = frozenset(rng.sample(seats[1:], rng.randrange(len(seats))) if rng.random() < 0.2 else ())
        game = Game(game.rules, tuple(replace(hand, unknown_seats=unknown) for hand in game.hands))
        losses = [0 if seat in unknown else rng.choice([0.01, 0.1, 0.5, 3]) * rng.random() for seat in seats]
        start = [1 / len(sides) if seed % 3 else rng.choice([0.0, 0.99, rng.random()]) for _ in sides]
        end = [float(side == game.winner) if game.is_over else rng.random() for side in sides]
        stood_in = [0] * (rng.random() < 0.15)
        yield game, splits(game, NAMES, losing(*losses), Odds(start=start, end=end), stood_in)


def hundredths(split):
    return [round(100 * split[name]) for name in ("start", "end", "result", "skill", "luck")]


def test_skill_and_luck_add_up_to_the_result_and_neither_passes_100():
    for _, sides in any_results(3000):
        for split in filter(None, sides):
            start, end, result, skill, luck = hundredths(split)
            assert skill + luck == result == end - start
            assert max(abs(skill), abs(luck)) <= max(99, abs(result))
        if all(sides):
            assert abs(sum(split["skill"] for split in sides)) <= 0.021


def test_the_sentence_agrees_with_the_winner_and_with_the_figures():
    forms = set()
    for game, sides in any_results(3000):
        for side, split in ((side, split) for side, split in enumerate(sides) if split):
            _, end, result, skill, luck = hundredths(split)
            words = split["words"]
            assert split["sentence"].startswith(NAMES[side]) and split["sentence"].endswith(f" {words}")
            assert words.count(".") == 1
            if game.is_over:
                assert re.match(r"won\b" if side == game.winner else r"lost\b", words)
            else:
                assert words.startswith("rose" if result >= EVEN else "fell" if result <= -EVEN else "stayed")
                assert f"{end}%" in words
            if "cannot be graded" in words:
                assert skill <= 0 and "perfect play" in split["note"]
                assert not re.search("luck|through", words)
                continue
            causes = {GOOD_PLAY: skill, BAD_PLAY: -skill, "good luck": luck, "bad luck": -luck}
            named = sorted(
                (found.start(), size) for cause, size in causes.items() if (found := re.search(cause, words))
            )
            sizes = [size for _, size in named]
            assert all(size > 0 for size in sizes), split
            assert len(sizes) >= (abs(skill) >= EVEN) + (abs(luck) >= EVEN), split
            if "mostly" in words or "despite" in words:
                assert sizes[0] > sizes[1], split
            if "through" in words:
                assert ("despite" in words) == (len(sizes) == 2 and skill * luck < 0), split
            if split["note"]:
                assert not re.search("better play|costlier|play about even", words), split
            forms.add(re.sub(r"\d+", "", words))
    assert len(forms) > 60


@pytest.mark.parametrize(
    ("options", "players", "losses", "skills"),
    [
        ("", 2, (0.05, 0.17), [0.12, -0.12]),
        ("", 3, (0.01, 0.03, 0.05), [0.03, 0, -0.03]),
        ("teams=yes", 4, (0.01, 0.02, 0.04, 0), [-0.03, 0.03]),
    ],
)
def test_skill_is_what_the_average_other_side_gave_up_less_the_sides_own(options, players, losses, skills):
    sides = splits(game_of(options, players), NAMES, losing(*losses), None)
    assert [(split["skill"], split["scaled"]) for split in sides] == [(skill, False) for skill in skills]


def test_a_winner_who_gave_up_128_is_told_so_in_figures_under_100():
    game = game_of("", 2)
    split = splits(game, NAMES, losing(*(1.28 * (seat == game.winner) for seat in range(2))), None)[game.winner]
    assert (split["skill"], split["luck"], split["scaled"]) == (-0.49, 0.99, True)
    assert split["words"] == "won through good luck, despite costlier mistakes."


def test_a_side_whose_tiles_are_not_known_has_no_split_and_its_plays_are_said_to_count_as_luck():
    game = game_of("", 2)
    game = Game(game.rules, tuple(replace(hand, unknown_seats=frozenset({1})) for hand in game.hands))
    ann, bob = splits(game, NAMES, losing(0.1), None)
    assert (ann["skill"], bob) == (-0.1, None)
    assert ann["words"].endswith(", and gave up 10% in all; the other side’s play cannot be graded.")
    assert "tiles that are not known" in ann["note"]
