"""The terminal game under pegging and the rules of the lead, and plays typed in words."""

import re

import pytest

from allfives import AllFivesError, Laid, Rules, read_record
from allfives.games.fives.coach.lessons.setups import Setup
from allfives.terminal import table
from allfives.terminal.fives.game import FivesGame
from allfives.terminal.fives.prompt import read_play
from allfives.terminal.fives.table import FivesTable
from tests.commands import allfives_in_process


def told_by(*flags, typed=""):
    return " ".join(allfives_in_process("play", *flags, typed=typed).stdout.split())


def test_a_target_that_looks_like_holes_gets_its_note():
    assert "add pegging=yes" in told_by("--rules", "five-up target=61")
    pegged = told_by("--rules", "five-up pegging=yes", "--seed", 1, typed="1\n" * 400)
    assert pegged.startswith("Five-Up to 61 holes, against medium. Type")
    sums = re.findall(r"= (\d+), pegs (\d+) hole", pegged)
    assert len(sums) > 9 and all(int(count) == 5 * int(holes) for count, holes in sums)
    assert ", scores" not in pegged


def test_claims_and_calls_are_in_holes(monkeypatch, capsys):
    sitting = FivesTable(FivesGame.new(Rules.parse("muggins pegging=yes target=200"), "easy", 1, "Ann"), 1)

    def answer(prompt):
        game = sitting._game
        if prompt == "Your play:":
            return str(game.hand.legal[0])
        if "holes" not in prompt:
            raise EOFError
        count = game.hand.layout.count if game.hand.unclaimed else game.view(0).count_after(game.hand.legal[0])
        return "" if count % 5 else f"{count // 5} holes"

    monkeypatch.setattr(table, "read_line", answer)
    sitting.run(None)
    laid = [step for hand in sitting._game.hands for step in hand.history if isinstance(step, Laid)]
    assert {step.seat for step in laid if step.missed} == {1}
    assert all(step.call == (0, step.count // 5) for step in laid if step.missed)
    assert re.search(r"Ann calls muggins: .* = \d+, pegs \d hole", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("rules", "reasons"),
    [
        ("hand_size=3", {"has the heaviest double", "won the last hand"}),
        ("first_lead=lot next_lead=domino draw=no", {"is drawn by lot", "went out"}),
        ("partners", {"has the heaviest double", "moves on"}),
    ],
)
def test_each_lead_is_announced_truly(tmp_path, rules, reasons):
    file = tmp_path / "game.txt"
    told = told_by("--rules", rules, "--seed", 3, "--save", file, typed="1\n" * 600)
    game, names, _ = read_record(file.read_bytes())
    announced = re.findall(r"── Hand \d+ ── (.*?)\.", told)
    words = {"heaviest": "heaviest", "lot": "by lot", "winner": "won the last hand|went out", "rotate": "moves on"}
    for hand, sentence in zip(game.hands, announced, strict=True):
        assert names[hand.leader] in sentence and re.search(words[hand.lead], sentence)
    assert all(any(reason in sentence for sentence in announced) for reason in reasons)


def test_plays_are_read_as_people_type_them():
    told = told_by("--seed", 3, typed="knock\ndouble five\nsix-blank left.\n")
    for answer in ("You can play, so you must", "You do not hold 5-5", "Player plays 6-0 on 6-6"):
        assert answer in told


def test_a_direction_that_does_not_settle_the_place_lists_the_places():
    view = Setup("3-1 5-5", "6-3 6-1").hand().view(0)
    with pytest.raises(AllFivesError, match=r"left.*3-1 on 6-3 or 3-1 on 6-1"):
        read_play("three-one left", view.choices, view)
