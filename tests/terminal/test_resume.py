from random import Random

import pytest

from allfives import CPU, Game, Rules, games, read_record, write_record
from allfives.games.fives.acts import acts_in, stand_in_plays
from allfives.terminal.fives.game import FivesGame
from allfives.terminal.record_file import RecordFile
from allfives.terminal.resume import Flags, resume
from tests.commands import allfives_in_process
from tests.loops import bounded

TO_THE_END = "1\n" * 600


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


def play(*flags, typed=""):
    return allfives_in_process("play", *flags, typed=typed)


def game_after(plays, rules="all-fives"):
    game, cpu = Game.new(rules, seed=4), CPU("medium", 1)
    for _ in range(plays):
        game = game if game.is_over else game.apply(cpu.choose(game.view(game.turn)))
    return game


@pytest.mark.parametrize(
    "rules",
    ["muggins pegging=yes target=15", "partners target=120", "first_lead=lot next_lead=domino hand_size=3 draw=no"],
)
def test_every_moment_of_a_game_resumes_as_it_was(rules):
    state, random = FivesGame.new(Rules.parse(rules), "easy", 2, "Ann"), Random(2)
    for _ in bounded():
        game = state.game
        if game.is_over:
            break
        assert resume(games.read_record(state.record()), Flags(), FivesGame) == state
        if laid := game.hand.unclaimed:
            state = state.advanced(game.call(1 - laid.seat) if laid.missed and random.random() < 0.5 else game.let_go())
        else:
            state = state.advanced(game.apply(random.choice(game.hand.legal), claim=random.random() < 0.5))
    assert len(state.game.hands) > 1


def test_quitting_offers_to_save_and_the_command_that_it_prints_goes_on(tmp_path):
    flags = "--seed", 3, "--rules", "five-up target=150", "--players", 3, "--level", "easy", "--name", "Zoë"
    assert "--resume 'my game.txt'\n" in play(*flags, typed="1\nquit\nsave my game.txt\n").stdout
    before = read_record((tmp_path / "my game.txt").read_bytes())
    told = play("--resume", "my game.txt", typed=TO_THE_END).stdout
    after = read_record((tmp_path / "my game.txt").read_bytes())
    assert told.startswith("Five-Up to 150, against easy.\nYou are Zoë.")
    assert (after.game.is_over, after.names, after.game.rules) == (True, before.names, before.game.rules)
    assert after.game.hands[0].history[: len(before.game.hand.history)] == before.game.hand.history
    assert [path.name for path in tmp_path.iterdir()] == ["my game.txt"]


def test_leaving_unsaved_says_so_and_writes_nothing(tmp_path):
    assert "not saved. A saved game goes on with: allfives play --resume" in play("--seed", 3, typed="quit\n\n").stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("hands", [0, 1])
def test_a_record_that_stops_between_hands_is_dealt_the_next(file, hands):
    whole = game_after(500, "first_lead=lot target=150")
    file.write_text(write_record(Game(whole.rules, whole.hands[:hands]), ["Player", "CPU"]))
    assert f"── Hand {hands + 1} ──" in play("--resume", file, "--level", "easy", "--seed", 1, typed=TO_THE_END).stdout
    record = read_record(file.read_bytes())
    assert (record.game.hands[:hands], record.game.is_over) == (whole.hands[:hands], True)
    assert record.headers == {"played-by": "person, easy"}


@pytest.mark.parametrize(
    ("names", "headers", "remark"),
    [(["Ann", "CPU"], {}, "# at Dee's\n"), (["Ann", "Bob"], {}, ""), (["CPU (easy)", "Ann"], {"commitment": "ab"}, "")],
)
def test_a_file_with_more_in_it_than_the_game_would_write_is_left_alone(file, tmp_path, names, headers, remark):
    file.write_text(text := remark + write_record(game_after(5), names, {"event": "Friday", **headers}))
    (tmp_path / "game-2.txt").write_text("taken")
    told = play("--resume", "game.txt", typed="1\n1\n").stdout
    assert (file.read_text(), (tmp_path / "game-2.txt").read_text()) == (text, "taken")
    assert "You are Ann." in told
    assert ("against easy" in told) == ("CPU (easy)" in names)
    assert told.endswith("allfives play --resume game-3.txt\n")
    copy = read_record((tmp_path / "game-3.txt").read_bytes())
    assert (copy.headers["event"], copy.headers.get("commitment")) == ("Friday", None)


def test_a_cpu_stands_in_for_the_other_people_and_the_record_says_so(file, tmp_path):
    file.write_text(write_record(game_after(4), ["Ann", "Bob"]))
    assert "stands in for Ann" in play("--resume", file, "--name", "bob", typed="1\n1\n1\nundo\n").stdout
    play("--resume", "game-2.txt", typed="1\n")
    game, _, headers = read_record((tmp_path / "game-2.txt").read_bytes())
    anns = {(1, act.play): 0 for act in acts_in(game.hand) if act.play and act.play > 4 and act.seat == 0}
    assert stand_in_plays(game.hands, headers) == anns != {}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--rules", "five-up"], "--rules 'five-up' contradicts the record, in which the rules are 'all-fives'"),
        (["--players", 3], "--players 3 contradicts the record, in which there are 2 players"),
        (["--level", "medium"], "--level medium contradicts the record, in which CPU plays at easy"),
        (["--name", "Player"], "you can be Ann"),
        (["--name", "CPU"], "you can be Ann"),
        (["--save", "other.txt"], "Cannot save to 'other.txt'"),
        (["--rules", "All Fives", "--players", 2, "--level", "Easy", "--name", "ann", "--save", "game.txt"], ""),
    ],
)
def test_flags_must_agree_with_the_record(file, tmp_path, flags, message):
    play("--seed", 3, "--level", "easy", "--name", "Ann", "--save", file, typed="1\n")
    (tmp_path / "other.txt").write_text("mine")
    text, run = file.read_text(), play("--resume", file, *flags)
    assert (run.returncode, file.read_text(), (tmp_path / "other.txt").read_text()) == (bool(message), text, "mine")
    assert message in run.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (write_record(game_after(500)), "this game is over: Player "),
        (write_record(game_after(3)) + "Player 1: 7-7\n", "game.txt, line "),
        (write_record(game_after(3), headers={"played-by": "person"}), 'the line "played-by" must give'),
        ("", "the record is empty"),
    ],
    ids=["finished", "wrong", "levels", "empty"],
)
def test_a_record_that_cannot_go_on_is_refused_and_kept(file, tmp_path, text, message):
    file.write_text(text)
    run = play("--resume", file, typed="1\n")
    assert (run.returncode, run.stdout, file.read_text(), list(tmp_path.iterdir())) == (1, "", text, [file])
    assert message in run.stderr


def test_a_file_that_another_game_has_changed_is_not_overwritten(file):
    mine = RecordFile(str(file))
    mine.write("one")
    RecordFile.reopen(file, ["one"]).write("theirs")
    with pytest.raises(Exception, match="something else has changed it"):
        mine.write("two")
    assert file.read_text() == "theirs"


def test_saving_keeps_a_link_and_the_files_permissions(file, tmp_path):
    file.write_text("one")
    file.chmod(0o600)
    (link := tmp_path / "link.txt").symlink_to(file)
    RecordFile.reopen(link, ["one"]).write("two")
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (True, "two", 0o600)


REAL_TABLE = """rules: all-fives hand_size=3 draw=no
players: Ann, Bob
hand 1
scores before: 20, 30
Ann holds: 6-6 6-1 4-1
Ann: 6-6
Bob: 6-2
Ann: 6-1
"""
PLAYED_OUT = REAL_TABLE + "Bob: 3-2\nAnn: 4-1\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (REAL_TABLE, "does not give all its tiles"),
        (write_record(game_after(1)).replace("boneyard:", "#"), "does not give all its tiles"),
        (PLAYED_OUT, '"Bob left: 13"'),
    ],
    ids=["a hand", "the boneyard", "the payout"],
)
def test_a_real_tables_hand_cannot_go_on_with_unknown_tiles(file, text, message):
    file.write_text(text)
    run = play("--resume", file)
    assert (run.returncode, run.stdout) == (1, "")
    assert message in run.stderr


def test_a_real_tables_game_goes_on_between_hands_and_undo_stops_there(file, tmp_path):
    file.write_text(PLAYED_OUT + "Bob left: 9\n")
    told = play("--resume", file, "--seed", 1, typed="1\nundo\nundo\n" + TO_THE_END).stdout
    assert "Scores: Ann: 30, Bob: 30." in told
    assert "You have no play to take back." in told
    game = read_record((tmp_path / "game-2.txt").read_bytes()).game
    assert (game.is_over, game.hands[0].unknown_seats, game.hands[0].scores) == (True, {1}, (30, 30))


def test_the_hand_so_far_is_retold_with_its_calls(file):
    told = play("--seed", 3, "--rules", "muggins", "--save", file, typed="\n1\n\n" * 4).stdout
    again = play("--resume", file).stdout
    calls = [line for line in told[told.rindex("── Hand") :].splitlines() if "calls muggins" in line]
    assert [line for line in again.splitlines() if "calls muggins" in line] == calls != []
