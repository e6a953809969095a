"""Texas 42 in `allfives play`."""

import os
import pty
import re
import subprocess
from random import Random

import pytest
from rich.cells import cell_len

from allfives import games
from allfives.games.texas42.records import read_record
from allfives.games.texas42.rules import Rules
from allfives.terminal import table
from allfives.terminal.resume import Flags, resume
from allfives.terminal.texas42.game import Texas42Game
from allfives.terminal.texas42.table import Texas42Table
from tests.commands import ALLFIVES, allfives_in_process
from tests.games.texas42.games import random_move
from tests.loops import bounded

DEAL = """rules: social-42
players: Ann, Bob, Cy, Di
played-by: person, person, person, person

hand 1
Ann holds: 6-6 6-5 6-4 6-3 6-2 5-5 4-4
Bob holds: 6-0 5-4 4-2 3-2 3-3 2-2 0-0
Cy holds: 1-0 5-0 4-1 3-1 2-1 1-1 2-0
Di holds: 6-1 5-3 5-2 5-1 4-3 4-0 3-0
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")


def play(*flags, typed=""):
    run = allfives_in_process("play", *flags, typed=typed.replace("|", "\n") + "\n" * bool(typed))
    return run.stdout + run.stderr


def play_from(moves, typed, *flags, deal=DEAL):
    with open("start.txt", "w") as file:
        file.write(f"{deal}{moves}\n")
    return play("--resume", "start.txt", *flags, typed=typed)


def saved(name="start-2.txt"):
    with open(name) as file:
        return read_record(file.read())


@pytest.mark.parametrize(
    ("rules", "people"),
    [
        ("texas-42", ["Ann"]),
        ("social-42 sevens=yes target=9", ["李" * 40, None, "Christopher " * 3, "Christopher " * 3]),
        ("texas-42 scoring=points", [None, "W" * 40]),
    ],
)
def test_a_whole_game_fits_80_columns_and_shows_no_other_hand(rules, people, monkeypatch, capsys):
    sitting, random = Texas42Table(Texas42Game.new(Rules.parse(rules), "medium", 4, *people), 4), Random(4)
    lines, commands = [], iter(["help", "rules", *[None, None, "last", None, "tricks", None, "scores"] * 999])

    def answer(prompt):
        told, game = capsys.readouterr().out, sitting._game
        lines.extend([*told.splitlines(), prompt])
        if game.is_over:
            return ""
        if not (command := next(commands)) and "Your tiles" in told:
            shown = re.findall(r"(\d)[-|](\d)", told.rpartition("── Hand")[2])
            assert {(int(high), int(low)) for high, low in shown}.isdisjoint(game.view(game.turn).unseen)
        return command or str(random_move(game.hand.legal, random))

    monkeypatch.setattr(table, "read_line", answer)
    sitting.run(None)
    assert sitting._game.is_over
    assert max(map(cell_len, lines)) <= 80


def test_a_turn_shows_the_bid_trump_need_trick_and_marked_tiles():
    told = play_from("Ann: 31, pass, pass, pass, fives, 6-6 6-0 1-0 6-1\nAnn: 6-4 3-2 4-1", "")
    assert (
        "  Marks: Ann & Cy have 0, Bob & Di have 0. 7 to win.\n"
        "  Trick 2 of 7. Trump: fives. Bid: 31, by Ann.\n"
        "  Ann & Cy have 1, and need 30 more. Bob & Di have 0; 12 sets them.\n"
        "  On the table: 6-4 from Ann, 3-2 from Bob, 4-1 from Cy, worth 21 so far.\n"
        "  Sixes were called. 6-4 is winning, for Ann.\n"
        "  Your tiles:  [5|3]   [5|2]   [5|1]   [4|3]   [4|0]   [3|0]\n"
        "               trump   trump   trump\n"
        "  To play:       1)      2)      3)      4)      5)      6)\n"
        "Di, your play:"
    ) in told


def test_a_refused_move_says_why_and_asks_again():
    told = play_from("", "|6-6|nello|29|two|31|31|plunge|p|p|p|6-6|nello|fives|4-4|5-4|6-6|pass|9||last")
    for sentence in (
        "Type pass, 30 to 42, 84 or splash, or help.",
        "The bidding comes first",
        "Trump is named only by whoever wins the bidding",
        "'two' could be points or marks",
        "31 cannot be bid; after 31, a bid is 32 to 42, or 84.",
        "A plunge needs 4 doubles, and this hand has 3.",
        "Name trump before you lead",
        "Nello needs a bid of 42 or more, and the bid is 31.",
        "Fours were called, and you hold 4-2. 5-4 is a trump.",
        "You do not hold 6-6",
        "There is no passing in a trick",
        "Bob, your play (Enter for 4-2):",
        "No trick has been taken in this hand.",
    ):
        assert sentence in told
    assert str(saved().game.hand.history[-1].move) == "4-2"


def test_laying_down_is_offered_only_when_sure_and_is_taken_back_as_one():
    unsure = play_from("Ann: 84, pass, pass, pass, fours", "lay down")
    assert ("You may type lay down" in unsure, "You can lay down only when" in unsure) == (False, True)
    told = play_from("Ann: 84, pass, pass, pass, sixes", "6-6|6-0|1-0|6-1|Lay down|undo|tricks|lay down")
    assert told.count("Made: Ann & Cy took every trick. 2 marks to Ann & Cy.") == 2
    assert "You take back the lay-down, in hand 1.\n\n  Marks: Ann & Cy have 0" in told
    assert "the tricks are stacked, and only the last can be seen.\nTrick 1: 6-6 from Ann, 6-0 from Bob" in told
    assert (saved().game.scores, saved().headers["practice"]) == ((2, 0), "yes")


def test_a_partner_who_sits_out_is_told_so_and_watches():
    told = play_from("Ann: 42, pass, pass, pass, nello", "", "--name", "Cy")
    assert "Ann calls nello, and must lose every trick. Cy sits out." in told
    assert "Your play" not in told.partition("── Hand 2")[0]
    assert saved().headers["stand-in"].startswith("hand 1 play 6 7 8")


def test_every_moment_resumes_as_it_was_and_undo_retraces_the_game():
    state, random, turns = (
        Texas42Game.new(Rules.parse("social-42 target=4"), "easy", 2, "Ann", None, "Cy"),
        Random(2),
        [],
    )
    for _ in bounded():
        if state.game.is_over:
            break
        assert resume(games.read_record(state.record()), Flags(), Texas42Game) == state
        move = random_move(state.game.hand.legal, random)
        turns += [(state.game, move)] * (state.game.turn in (0, 2))
        state = state.advanced(state.game.apply(move))
    assert len(state.game.hands) > 1
    for expected in reversed(turns):
        state, move = state.undone()
        assert (state.game, move) == expected
    assert state.undone() is None


def test_the_end_of_input_keeps_a_saved_game_which_goes_on_in_its_file():
    told = play("--rules", "42", "--seed", "3", "--name", "Ann", "--save", "game.txt", typed="pass")
    assert "Your partner is CPU 2." in told
    assert told.endswith("To go on: allfives play --resume game.txt\n")
    before = saved("game.txt")
    assert before.headers["played-by"] == "person, medium, medium, medium"
    play("--resume", "game.txt", typed=str(before.game.hand.legal[0]))
    assert (os.listdir(), saved("game.txt").game != before.game) == (["game.txt"], True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--rules 42 --level best", "Texas 42 has no level 'best'; the levels are easy, medium, hard, expert"),
        ("--rules 42 --players 2", "Texas 42 is for four players"),
        ("--rules 42 --people A,B,C,D,E", "--people names 5 seats, and the game has 4"),
        ("--rules 42 --people cpu", "must name at least one person"),
        ("--rules 42 --people A,B --name A", "either --name or --people"),
        ("--people A,B", "All Fives is for one person"),
        ("--resume start.txt --rules partners", "--rules 'partners' contradicts the record"),
        ("--resume start.txt --people Ann,Ed", "you can be Ann or Bob or Cy or Di"),
        ("--resume unseen.txt", "hand 1 cannot go on, because the record does not give all its tiles"),
    ],
)
def test_flags_that_cannot_be(flags, cause, tmp_path):
    (tmp_path / "start.txt").write_text(DEAL)
    (tmp_path / "unseen.txt").write_text(DEAL.partition("Cy holds")[0])
    assert cause in play(*flags.split())


def test_a_shared_terminal_is_wiped_before_the_next_person_looks(tmp_path):
    (tmp_path / "start.txt").write_text(DEAL)
    keyboard, terminal = pty.openpty()
    command, ends = [*ALLFIVES, "play", "--resume", "start.txt"], dict.fromkeys(("stdin", "stdout"), terminal)

    everything = bytearray()

    def screen_after(typed, prompt):
        os.write(keyboard, typed.encode())
        told = b""
        for _ in bounded():
            if prompt.encode() in told:
                break
            told += os.read(keyboard, 4096)
        everything.extend(told)
        return everything.decode().rpartition("\x1b[3J")[2]

    with subprocess.Popen(command, env=os.environ | {"TERM": "xterm"}, **ends) as game:
        os.close(terminal)
        try:
            assert "Your tiles" not in screen_after("", "Pass the keyboard to Ann")
            assert "[6|6]" in screen_after("\n", "Ann, your bid")
            between = screen_after("31\n", "Pass the keyboard to Bob")
            assert ("Ann bids 31." in between, "── Hand 1" in between, "Your tiles" in between) == (True, True, False)
            assert "[5|4]" in screen_after("\n", "Bob, your bid")
            assert "Your tiles" not in screen_after("undo\n", "Pass the keyboard to Ann")
        finally:
            game.kill()
            os.close(keyboard)


def test_a_bid_over_84_is_offered_in_marks():
    assert "your bid (pass, 3 marks or splash):" in play_from("Ann: 84", "")


def test_a_bidder_who_may_name_nello_is_not_told_to_take_every_trick_nor_shown_count():
    shown = play_from("Ann: 42, pass, pass, pass", "nello")
    assert "need all 7 tricks" not in shown
    assert "Count:" not in shown.partition("Ann calls nello")[2]
    assert "Ann must lose all 7 tricks" in shown
