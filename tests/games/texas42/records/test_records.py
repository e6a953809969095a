"""Records of Texas 42: they read back, however they are typed, and a wrong one gets its line and cause."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import allfives
from allfives import RecordError, games
from allfives.games.texas42.records import read_record, write_record
from allfives.games.texas42.rules import Game
from tests.games.texas42.games import EVERY_RULES, any_rules, random_hand, random_move

HEAD = """format: allfives 1
rules: texas-42
players: Ann, Bob, Cy, Di

hand 1
shaker: Di
Ann holds: 6-6 6-5 6-3 6-1 5-5 3-2 1-0
Bob holds: 6-0 5-4 4-2 4-4 3-3 2-2 0-0
Cy holds: 6-4 5-0 4-1 3-1 2-1 1-1 2-0
Di holds: 6-2 5-3 5-2 5-1 4-3 4-0 3-0
"""
BIDS = "Ann: bid 31\nBob: pass\nCy: pass\nDi: pass\n"
PLAYS = "Ann: trump 6\nAnn: 6-6\nBob: 6-0\nCy: 6-4\nDi: 6-2\nAnn: 5-5\nBob: 5-4\nCy: 5-0\nDi: 5-1\n"
RECORD = HEAD + BIDS + PLAYS
GAME = read_record(RECORD).game
ODD_NAMES = ["Shaker", "O'Neil, Jr: #1", "李 小", "scores before"]


def refusal(text):
    with pytest.raises(RecordError) as refused:
        read_record(text)
    return str(refused.value)


def without_holds(text, *names):
    return re.sub(rf"(?m)^({'|'.join(names)}) holds: .*", r"\1 holds: ?", text)


@given(any_rules, st.integers(0, 10**6), st.integers(0, 90))
def test_any_game_reads_back(rules, seed, moves):
    game, random = Game.new(rules, seed=seed), Random(seed)
    for _ in range(moves):
        game = game if game.is_over else game.apply(random_move(game.hand.legal, random))
    assert read_record(write_record(game, ODD_NAMES, {"place": "Waco"})) == (game, tuple(ODD_NAMES), {"place": "Waco"})


def test_a_seat_is_known_once_its_seven_tiles_are_determined():
    names, found = ["Ann", "Bob", "Cy", "Di"], set()
    for seed in range(40):
        random = Random(seed)
        settled = hand = random_hand(random.choice(EVERY_RULES), random)[-1]
        text = without_holds(write_record(Game(hand.rules, (hand,)), names), *names)
        hand = hand.played_on()
        for _ in range(random.choice([28, random.randrange(28)])):
            if hand.turn is not None:
                tile = random.choice(hand.legal)
                text, hand = f"{text}{names[hand.turn]}: {tile}\n", hand.apply(tile)
        game = read_record(text).game
        read = game.hands[0]
        known = {*range(4)} - read.unknown_seats
        assert read.history == settled.history and {seat for seat in range(4) if not hand.tiles[seat]} <= known
        assert all({*read.deal.hands[seat]} == {*settled.deal.hands[seat]} for seat in known)
        written = write_record(game, names)
        assert write_record(read_record(written).game, names) == written
        found.add(len(known))
    assert {0, 4} <= found and 3 not in found


def test_the_written_text_and_its_stand_in_marks():
    assert write_record(GAME, ["Ann", "Bob", "Cy", "Di"]) == RECORD
    marked = write_record(GAME, ["Ann", "Bob", "Cy", "Di"], {"stand-in": "hand 1 bid 2; hand 1 play 7"})
    assert re.findall("(.*)    # stand-in", marked) == ["Bob: pass", "Bob: 6-0"]
    assert read_record(marked).game == GAME


@pytest.mark.parametrize(
    "text",
    [
        RECORD.upper().encode("utf-16"),
        RECORD.replace("\n", "\r\n").replace("-", "–").replace("Ann", "Zoë Ann").encode("cp1252"),
        re.sub(r"(\d)-(\d)", r"\2\1", RECORD).replace("bid 31", "31"),
        re.sub(r"(\d)-(\d)", r"[\1|\2],", RECORD).replace("texas-42", "Forty-Two"),
        re.sub(r"(\d)-(\d)", r"\1:\2", RECORD).replace("texas-42", "42").replace("shaker: Di\n", ""),
        RECORD.replace("shaker: Di", "Dealer: di.").replace(": pass", ": passes.  # again"),
        RECORD.replace("Di holds: 6-2 5-3 5-2 5-1 4-3 4-0 3-0\n", ""),
        HEAD + "Ann: 31, pass, pass, pass\nAnn: sixes, 6-6 6-0 6-4 6-2\nAnn: 5-5; 5-4; 5-0 and 5-1",
        HEAD + "Ann: 31, Bob: pass, cy:pass Di: pass\ntrumps: 6s\nAnn: 66 Bob: 60 Cy: 64 Di: 62\nAnn: 55 54 Cy: 50 51",
        HEAD + "Bids: 31 pass pass pass\nsixes are trump\nTrick 1: 6-6 6-0 6-4 6-2 (11)\ntrick 2: Ann: 5-5 5-4 5-0 5-1",
        HEAD + "Bidding\nAnn bids 31\nBob passes\nCy - pass\nDi pass\n" + PLAYS.replace(": 6", " plays 6"),
    ],
)
def test_however_it_is_typed(text):
    assert read_record(text).game.hand.history == GAME.hand.history
    assert list(map(set, read_record(text).game.hand.deal.hands)) == list(map(set, GAME.hand.deal.hands))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Bob: 5-4", "Bob: 4-2", "line 21: 4-2 is a renege: fives were called, and Bob holds 5-4"),
        (
            "Bob: 6-0",
            "Bob: Two-Four",
            "line 17: 'Two-Four': 4-2 is a renege: trumps (sixes) were led, and Bob holds 6-0",
        ),
        ("Bob: pass", "Bob: bid 31", "line 12: 31 cannot be bid; after 31, a bid is 32 to 42, or 84"),
        ("bid 31", "3 marks", "line 11: '3 marks': 126 cannot be bid; a bid is 30 to 42, or 84"),
        ("Bob: pass", "Bob: plunge", "line 12: these rules have no plunge; plunge=yes allows it"),
        ("trump 6", "low", "line 15: 'low': these rules have no nello; nello=yes allows it"),
        ("Bob: pass\n", "", "line 12: it is Bob's turn to bid, not Cy's; each player bids once, and a pass is written"),
        ("shaker: Di", "shaker: Ann", "line 11: it is Bob's turn to bid, not Ann's; Ann shook"),
        ("Ann: trump 6\n", "", "line 15: 6-6 cannot come now: it is Ann's turn to name trump"),
        ("Ann: 5-5", "Cy: 5-0", "line 20: it is Ann's turn to lead, not Cy's; in the last trick, trumps were led"),
        ("Ann: 5-5", "Ann: 6-6", "line 20: Ann has already played 6-6"),
        ("Ann: 5-5", "Ann: 4-4", "line 20: Ann does not hold 4-4"),
        ("Ann: 5-5", "Ann: 5-5 nicely", "line 20: 'nicely' is not a tile"),
        ("Ann: 5-5", "Ann:", "line 20: '' is not a tile"),
        ("Ann: 5-5", "trick 3: 5-5", "line 20: this is trick 2, not trick 3"),
        ("Ann: 5-5", "Ann left: 5-5", "line 20: cannot read 'Ann left'; in Texas 42 the tiles left do not count"),
        ("Ann: 5-5", "Ed: 5-5", "line 20: 'Ed' is not one of the players"),
        ("Ann: 5-5", "Ann had a think", "line 20: cannot read 'Ann had a think'; a move is written like \"Ann: 6-3\""),
        ("Ann: 5-5", "hand 2", "line 20: hand 1 is not finished: it is Ann's turn to lead"),
        ("Ann: 5-5", "shaker: Di", 'line 20: a hand has one line "shaker", above its first bid'),
        ("Ann: bid 31", "Ann: pass", "line 15: the hand is already over: all four passed"),
        ("Ann: bid 31\n", "Ann: pass pass pass pass\nhand 2\nshaker: Di\n", "line 13: Di shook the last hand"),
        ("3-2 1-0", "3-2", "line 7: Ann holds 6 tiles, and must be dealt 7"),
        ("2-2 0-0", "2-2 1-0", "line 8: 1-0 is dealt twice"),
        (", Di\n", "\n", "line 3: the game is for 4 players, with commas between their names; this has 3"),
        ("shaker: Di", "scores before: 7, 2", "line 6: the game would be over"),
        ("shaker: Di", "scores before: 1 2 3 4", "line 6: Texas 42 has two scores"),
        ("shaker: Di", "bids: 31", "line 6: who bids first is not known"),
        (HEAD.partition("\n\n")[2], "", 'line 5: the line "hand 1" and its deal are missing'),
    ],
)
def test_a_wrong_record_gets_its_line_and_cause(old, new, cause):
    assert refusal(RECORD.replace(old, new)).startswith(cause)


def test_nello_has_a_partner_who_sits_out():
    text = HEAD.replace("texas-42", "social-42") + "Ann: 1 mark, pass, pass, pass, nillo, 1-0, 0-0\nCy: 1-1"
    assert refusal(text) == "line 12: Cy sits out, as the partner of a nello bidder"


def test_tricks_after_the_hand_was_settled_are_checked_and_change_nothing():
    settled = RECORD + "Ann: 3-2 3-3 3-1 3-0\nBob: 4-4 4-1 4-0 6-1\n"
    game = read_record(settled).game
    assert (game.hand.end, game.scores, game.hand.points) == ("made", (1, 0), (33, 6))
    assert read_record(settled + "Ann: 6-5 0-0 1-1 5-2\nAnn: 1-0").game == game
    assert refusal(settled + "Ann: 1-0 0-0 2-0").startswith("line 26: 2-0 is a renege: ones were called, and Cy holds")


def test_scores_before():
    record = read_record(RECORD.replace("shaker", "scores before: Bob & Di 6, Ann & Cy 3\nshaker"))
    assert record.game.scores == (3, 6)
    assert read_record(write_record(*record)) == record


def test_a_wrong_number_after_a_tile_is_a_warning():
    text = (
        RECORD.replace("Cy: 6-4", "Cy: 6-4 (10)").replace("Di: 6-2", "Di: 6-2 scores 11").replace("5-1\n", "5-1 (15)\n")
    )
    assert list(map(str, games.read_record(text).warnings)) == ["line 23: the trick with 5-1 is worth 16, not 15"]


def test_a_hand_from_a_real_table_scores_the_same_and_shows_no_guessed_tile():
    random = Random(1)
    for rules in random.sample(EVERY_RULES, 40):
        whole = random_hand(rules, random)[-1]
        hidden = random.sample(range(4), random.choice([2, 3, 4]))
        text = without_holds(write_record(Game(rules, (whole,)), "ABCD"), *("ABCD"[seat] for seat in hidden))
        record = read_record(text)
        assert record.game.view(None) == whole.view(None)
        unknown = record.game.hands[0].unknown_seats
        assert unknown <= {*hidden} and all(record.game.view(seat).hand == () for seat in unknown)
        assert without_holds(write_record(*record), *("ABCD"[seat] for seat in hidden)) == text


@pytest.mark.parametrize(
    ("hidden", "moves", "cause"),
    [
        ("Bob Cy Di", "6-6 6-5", "Bob does not hold 6-5; Ann does"),
        (
            "Bob Cy Di",
            "6-6 4-2 6-4 6-2\nAnn: 6-5 6-0",
            "Bob cannot hold 6-0 unless there was a renege: on line 16 sixes",
        ),
        (
            "Bob Cy Di",
            "6-6 4-2 5-0 3-0",
            "3-0 is a renege: sixes were called, and however the tiles lie, Di holds one of",
        ),
        ("Bob Di", "6-6 4-2 6-4 3-0", "3-0 is a renege: sixes were called, and however the tiles lie, Di holds one of"),
        ("Ann Bob Cy Di", "6-6 6-6", "Ann has already played 6-6"),
    ],
)
def test_whatever_is_known_at_a_real_table_is_checked(hidden, moves, cause):
    assert cause in refusal(f"{without_holds(HEAD, *hidden.split())}{BIDS}Ann: trump 6\nAnn: {moves}")


def test_an_unseen_hand_needs_the_doubles_for_a_plunge():
    head = without_holds(HEAD.replace("texas-42", "social-42"), "Bob", "Cy", "Di")
    assert read_record(head + "Ann: pass, plunge").game.hand.bid.points == 168
    assert "a splash needs 3 doubles, and the other hands leave Cy fewer" in refusal(head + "Ann: pass, plunge, splash")


def test_each_library_points_to_the_other():
    with pytest.raises(
        RecordError, match=r"line 2: this is a record of Texas 42; read it with allfives\.texas42\.read_"
    ):
        allfives.read_record(RECORD)
    fives = "rules: five-up\nplayers: Ann, Bob"
    assert refusal(fives) == "line 1: this is a record of All Fives; read it with allfives.read_record"
    assert "did you mean texas-42?" in refusal(RECORD.replace("texas-42", "txas-42"))
