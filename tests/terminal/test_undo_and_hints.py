import re
from random import Random

import pytest

from allfives import Laid, Rules, read_record
from allfives.games.fives import kernel
from allfives.terminal.fives.game import FivesGame
from tests.commands import allfives_in_process
from tests.loops import bounded


def play(file, typed, *flags):
    """What a game prints, and the record that it leaves."""
    run = allfives_in_process("play", "--seed", 3, "--save", file, *flags, typed=typed)
    assert run.returncode == 0, run.stderr
    return run.stdout, read_record(file.read_bytes())


@pytest.mark.parametrize("rules", ["all-fives", "muggins pegging=yes target=20", "partners first_lead=lot target=100"])
def test_undo_retraces_a_whole_game(rules):
    state, random, my_turns = FivesGame.new(Rules.parse(rules), "easy", 1, "Ann"), Random(1), []
    for _ in bounded():
        game = state.game
        if game.is_over:
            break
        if laid := game.hand.unclaimed:
            state = state.advanced(game.call(1 - laid.seat) if laid.missed and random.random() < 0.5 else game.let_go())
            continue
        chosen = random.choice(game.hand.legal)
        my_turns += [(game, chosen)] * (game.turn == 0)
        state = state.advanced(game.apply(chosen, claim=random.random() < 0.5))
    assert len(state.game.hands) > 1
    for expected in reversed(my_turns):
        state, taken_back = state.undone()
        assert (state.game, taken_back) == expected
    assert state.undone() is None


def test_undo_rewrites_the_record_and_marks_it_as_practice(tmp_path):
    told, record = play(tmp_path / "a.txt", "undo\n1\n1\nundo 2\nundo\nUNDO\nundo\n1\n")
    _, direct = play(tmp_path / "b.txt", "1\n")
    assert (told.count("You have no play to take back."), told.count("You take back ")) == (2, 2)
    assert record.game.hand.history[:2] == direct.game.hand.history[:2]
    assert sum(isinstance(step, Laid) and step.seat == 0 for step in record.game.hand.history) == 1
    assert (record.headers.get("practice"), direct.headers.get("practice")) == ("yes", None)


def test_undo_goes_back_into_the_last_hand_and_the_next_deal_stays(tmp_path):
    flags = "--rules", "hand_size=3 draw=no target=1000"
    _, on = play(tmp_path / "on.txt", "1\n" * 9, *flags)
    told, back = play(tmp_path / "back.txt", "1\n" * 9 + "undo\n" * 9 + "1\n" * 9, *flags)
    assert "in hand 1." in told
    assert [hand.deal for hand in back.game.hands[:4]] == [hand.deal for hand in on.game.hands[:4]]


def test_the_play_that_ended_the_game_can_be_taken_back():
    for plays in bounded(50):
        told = allfives_in_process("play", "--seed", 3, "--rules", "target=20", typed="1\n" * plays + "undo\n").stdout
        if " wins, " in told:
            break
    assert re.search(r"(?s) wins, .*You take back .*Your play:.*You left the game", told)


def test_in_muggins_undo_puts_back_a_tile_that_waits_for_its_claim(tmp_path):
    told, record = play(tmp_path / "a.txt", "\n1\nhint\nundo\n", "--rules", "muggins")
    assert "when it is your turn to lay a tile" in told
    assert "You put 6-0 back." in told
    assert (len(record.game.hand.layout.placed), record.headers.get("practice")) == (1, None)


def test_without_numba_a_hint_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(kernel, "is_available", lambda: False)
    told, _ = play(tmp_path / "a.txt", "hint\n1\n")
    assert "A hint needs numba, which is not installed." in told
    assert "Player plays" in told


@pytest.mark.slow
def test_a_hint_is_the_coachs_and_its_number_makes_that_play(tmp_path):
    from allfives.games.fives.coach import interface

    told, record = play(tmp_path / "a.txt", "1\nhint\n")
    hint = interface.hint(record.game.view(0), record.names)
    number = re.search(rf"Hint: (\d)\) {hint['play']}\. {re.escape(hint['why'])}", " ".join(told.split()))[1]
    assert f"Player plays {hint['play']}" in play(tmp_path / "b.txt", f"1\n{number}\n")[0]


def test_help_lists_every_command():
    told = allfives_in_process("play", "--seed", 3, typed="help\n").stdout
    assert re.findall(r"(?m)^  ([a-z]+) ", told) == ["hint", "undo", "save", "rules", "resign", "quit"]
    assert "--resume" in allfives_in_process("play", "--help").stdout
