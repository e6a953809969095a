"""`hint` at a table of Texas 42 in the terminal."""

import re

import pytest

from allfives.games.texas42 import kernel
from tests.terminal.texas42.test_table import DEAL, in_a_folder, play, saved

__all__ = ["in_a_folder"]

ALONE = DEAL.replace("person, person, person, person", "person, easy, easy, easy") + "shaker: Di\n"


def resume(record, typed, *flags):
    with open("game.txt", "w") as file:
        file.write(record)
    return play("--resume", "game.txt", *flags, typed=typed)


@pytest.mark.slow
@pytest.mark.parametrize("moves", ["", "Ann: 31, pass, pass, pass\n", "Ann: 31, pass, pass, pass\nAnn: sixes\n"])
def test_what_a_hint_names_can_be_typed(moves):
    number, move = re.search(r"Hint: (?:(\d)\) )?(.+?)\. \w", resume(ALONE + moves, "hint")).groups()
    before = len(saved("game.txt").game.hand.history)
    resume(ALONE + moves, number or move, "--save", "next.txt")
    assert str(saved("next.txt").game.hands[0].history[before].move) == move


def test_there_is_no_hint_between_people_or_without_numba(monkeypatch):
    assert "only for one person against CPUs" in resume(DEAL + "shaker: Di\n", "hint")
    monkeypatch.setattr(kernel, "is_available", lambda: False)
    assert "A hint needs numba" in resume(ALONE, "hint")
