import pytest

from allfives import Game, games, write_record
from tests.commands import allfives_in_process

BOTH = pytest.mark.parametrize("rules", ["all-fives", "texas-42"])


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "game.txt"


def play(*flags, typed=""):
    run = allfives_in_process("play", *flags, typed=typed)
    return " ".join((run.stdout + run.stderr).split())


def new(rules, typed, *flags):
    return play("--rules", rules, "--level", "easy", "--seed", 1, "--save", "game.txt", *flags, typed=typed)


@BOTH
def test_it_ends_the_game_and_the_record_does_not_go_on(file, rules):
    said = new(rules, "Resign.\nyes\n")
    assert "(y/N) Player resigned, so CPU" in said and "You left" not in said
    assert file.read_text().endswith("\nPlayer: resigns\n")
    assert "this game is over: Player resigned, so CPU" in play("--resume", file)


@BOTH
@pytest.mark.parametrize("answer", ["\n", "no\n", "1\n", ""])
def test_only_a_yes_confirms_it(file, rules, answer):
    assert "You left the game" in new(rules, f"resign\n{answer}")
    assert games.read_record(file.read_text()).hands[-1].game_winner is None


@BOTH
def test_undo_takes_back_only_the_resignation(rules):
    said = play("--rules", rules, "--level", "easy", "--seed", 1, typed="resign\ny\nundo\nsave undone.txt\n")
    assert "You take back the resignation." in said
    new(rules, "")
    with open("undone.txt") as undone, open("game.txt") as untouched:
        assert undone.read() == untouched.read()


def test_a_call_that_was_open_does_not_reopen_a_resigned_game(file):
    game = Game.new("muggins", seed=1)
    game = game.apply(game.hand.legal[0], claim=False).resign(0)
    file.write_text(write_record(game, headers={"waiting-for": "muggins"}))
    assert "this game is over: Player 1 resigned" in play("--resume", file)


def test_three_sides_are_told_to_quit(file):
    assert "With 3 sides, resigning would not end the game" in new("all-fives", "resign\n", "--players", 3)


def test_at_a_shared_keyboard_it_is_whoever_is_on_turn_or_is_named(file):
    people = ("--people", "Ann, Bob, Cy, Di")
    said = new("texas-42", "resign Zed\nresign\nn\nresign di\ny\n", *people)
    hand = games.read_record(file.read_text()).hands[-1]
    on_turn = ["Ann & Cy", "Bob & Di"][hand.before_resigning().turn % 2]
    assert said.index("Say who resigns") < said.index(f"Resign for {on_turn},") < said.index("The game goes on.")
    assert "Resign for Bob & Di, and give the game to Ann & Cy? (y/N) Di resigned" in said and hand.resigned == 3


def test_a_seat_that_resigned_among_three_stays_the_cpus(file):
    game, names = Game.new(players=3, seed=1), ["Ann", "Bob", "CPU"]
    file.write_text(write_record(game, names, {"resigned": "Ann in hand 1"}))
    said = play("--resume", file)
    assert "You are Bob." in said and "To play as Ann" not in said
    assert "you can be Bob;" in play("--resume", file, "--name", "Ann")
    file.write_text(write_record(game, names, {"resigned": "Ann in hand 1; Bob in hand 1"}))
    assert "every person in this game has resigned" in play("--resume", file)
