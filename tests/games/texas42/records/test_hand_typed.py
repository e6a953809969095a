"""Records of 42 as they are kept on paper or copied from the screen, and with players named like keywords."""

import pytest

from allfives import IllegalPlayError, NotationError
from allfives.games.texas42.records import read_record
from allfives.games.texas42.rules import Trump
from tests.games.texas42.records.test_records import BIDS, GAME, HEAD, PLAYS, RECORD, refusal

SOCIAL = HEAD.replace("texas-42", "social-42")
NELLO = SOCIAL + "Ann: 42 pass pass pass nello\n"


def moves(text):
    return [(step.seat, str(step.move)) for step in read_record(text).game.hand.history]


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "Ann 31, Bob pass, Cy P; Di passes.\n" + PLAYS,
        HEAD + "Ann: 31, Bob pass, Cy pass, Di pass\n" + PLAYS,
        (HEAD + "bids: Ann 31, Bob pass, Cy pass, Di pass\n" + PLAYS).replace("Bob", "Mark"),
        HEAD + BIDS + "Ann picks sixes\ntrick 1: Ann 66, Bob 60, Cy 64, Di 62\nAnn 5-5, Bob 5-4, Cy 5-0, Di 5-1",
        HEAD + BIDS + "sixes\n6-6 6-0 6-4 6-2\n55, 54, 50, 51",
        HEAD + BIDS + "sixes\n1. 6-6 6-0 6-4 6-2\n2) Ann: 5-5 5-4 5-0 5-1",
        HEAD + BIDS + "sixes\n1: 6-6 6-0 6-4 6-2\n2: 5-5 5-4 5-0 5-1",
        RECORD.replace("shaker: Di", "Di shakes.").replace("Cy: 6-4", "Cy plays 6-4 (10 count)."),
        RECORD.replace("Bob: 6-0", "Bob trumps with 6-0").replace("Bob: 5-4", "Bob: follows 5-4"),
        RECORD.replace("Ann", "Shaker"),
        RECORD.replace("Di", '"Shaker"'),
        RECORD.replace("Bob", "Shaker").replace("Di", "Pass"),
        RECORD.replace("Ann: trump 6", "trump: 6").replace("Di", "Trump"),
    ],
)
def test_it_reads_as_the_printed_record_does(text):
    assert read_record(text).game == GAME


def test_a_player_called_shaker_may_pass_first():
    text = HEAD.replace("shaker: Di\n", "").replace("Ann", "Shaker").replace("Di", "Pass")
    assert moves(text + "Shaker: Pass") == [(0, "pass")]


@pytest.mark.parametrize(
    ("typed", "bid"),
    [
        ("84 (2 marks)", "bid 84"),
        ("bids 42 (1 mark)", "bid 42"),
        ("two marks (84)", "bid 84"),
        ("plunge (4 marks)", "plunge"),
        ("plunges for 4 marks.", "plunge"),
        ("splash (126)", "splash"),
    ],
)
def test_a_bid_with_its_worth_is_one_move(typed, bid):
    assert moves(f"{SOCIAL}Ann: pass\nBob: {typed}") == [(0, "pass"), (1, bid)]


def test_the_partner_in_nello_may_be_written_as_sitting_out():
    written = NELLO + "Cy sits out.\nAnn: 1-0\nBob: 6-0\nCy: sits out\nDi: 5-1"
    assert moves(written) == moves(NELLO + "1-0 6-0 5-1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SOCIAL + "Ann: 84 (3 marks)", "line 11: '84 (3 marks)' is two different bids: 84 is 2 marks"),
        (SOCIAL + "Ann: pass, plunge for 5 marks", "line 11: 'plunge for 5 marks': a plunge is 4 marks here, not 5"),
        (SOCIAL + "Ann: nello", "it is Ann's turn to bid; nello is named after the bidding, on a bid of 42 or more"),
        (HEAD + "Ann: 31 in fives", "it is Bob's turn to bid; trump is named after all four have bid or passed"),
        (HEAD + "Ann: 3-1", "it is Ann's turn to bid; the bids and the naming of trump come before the first tile"),
        (HEAD + "Ann: 31 pass pass\nAnn: 6", "line 12: it is Di's turn to bid, not Ann's"),
        (HEAD + "Ann: 31 32 pass pass\nAnn: 33", "it is Bob's turn to name trump; each player bids only once"),
        (SOCIAL + BIDS + "Ann: doubles low", "line 15: 'doubles low' needs its game: write follow me, doubles low"),
        (NELLO + "Bob: sits out", "line 12: Bob does not sit out"),
        (HEAD + BIDS + "sixes\n2. 6-6 6-0 6-4 6-2", "line 16: this is trick 1, not trick 2"),
        (HEAD + BIDS + "sixes\n6-6", "line 16: cannot read '6-6'"),
        (HEAD + BIDS + "sixes\nAnn 6-6, Cy 6-4", "line 16: it is Bob's turn to play, not Cy's"),
        (HEAD + BIDS + "sixes\ntrick 1: oops", "line 16: 'oops' is not a tile"),
        (RECORD.replace(", Di\n", ", Di, Ed\n"), "line 3: the game is for 4 players, with commas between their names"),
        ("rules: 42\nhand 1", 'line 2: a record needs a line like "players: Ann, Bob, Cy, Di"'),
    ],
)
def test_the_cause_fits_the_line(text, cause):
    assert cause in refusal(text)


def test_a_trump_is_played_as_its_name_says_and_none_is_not_follow_me():
    game = read_record(HEAD + BIDS).game
    assert game.apply(Trump("6")) == game.apply("trump 6")
    with pytest.raises(NotationError):
        game.apply("trump hearts")
    with pytest.raises(IllegalPlayError, match="None is not a move"):
        game.apply(None)
