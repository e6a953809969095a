"""The line `Ann: resigns` and the headers about endings, in both games."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

import allfives
from allfives import games, texas42
from allfives.core.errors import RecordError
from allfives.core.records.endings import endings_in, headers_for
from allfives.core.shuffle import commitment_to, new_secret
from tests.commands import allfives_in_process
from tests.games.fives.games import random_game, random_rules
from tests.games.texas42.games import EVERYTHING, random_hand

TOP = "rules: all-fives hand_size=3\nplayers: Ann, Bob\n\n"
BEGUN = f"{TOP}hand 1\nAnn holds: 5-5 5-0 2-1\nBob holds: 5-4 4-3 3-1\nAnn: 5-5\n"
OUT = f"{TOP}hand 1\nscores before: 60, 45\nAnn: 6-6\nBob: 6-3\nAnn: 6-2\nBob: 3-1\nAnn: 2-0\n"
BID = "rules: texas-42\nplayers: Ann, Bob, Cy, Di\n\nhand 1\nAnn: 31, pass, pass, pass\n"
THREE = "rules: all-fives\nplayers: Ann, Bob, Cy\n"


def check_round_trip(library, game):
    text = library.write_record(game)
    again = library.read_record(text).game
    assert (again.hands, library.write_record(again)) == (game.hands, text)


def fives_moments(seed):
    """Every moment of a game, also between hands and while a play can be called."""
    rules = random_rules(Random(seed), targets=(30,))
    for game in random_game(rules, seed) if rules.sides == 2 else ():
        if not game.is_over:
            yield game
            yield replace(game, _secret=None).apply(game.hand.legal[0], claim=False)
            if game.hands[1:] and not game.hand.history:
                yield replace(game, hands=game.hands[:-1])


def test_all_fives_reads_back_from_any_moment():
    kinds = set()
    for seed in range(60):
        for at, game in enumerate(each for each in fives_moments(seed) if not each.is_over):
            hand = game.hand
            kind = (hand.end, hand.ends_if_let_go, bool(hand.history and getattr(hand.history[-1], "missed", False)))
            if at % 9 == 0 or hand.end or hand.ends_if_let_go:
                kinds.add(kind)
                check_round_trip(allfives, game.resign(at % game.rules.players))
    assert {(None, True, True), (None, True, False), ("domino", False, True), ("blocked", False, False)} <= kinds


def test_42_reads_back_from_any_moment():
    for seed in range(4):
        for at, hand in enumerate(random_hand(texas42.Rules.parse(str(EVERYTHING)), Random(seed))):
            if hand.game_winner is None:
                check_round_trip(texas42, texas42.Game(hand.rules, (hand,)).resign(at % 4))


@pytest.mark.parametrize("start", [BEGUN, BID])
@pytest.mark.parametrize(
    "line",
    [
        *("Ann: resigns", "ANN: RESIGN", "ann : Resigned.", "Ann: concedes!", "Ann：resigns  # had enough"),
        *("Ann resigns", "Ann has resigned.", "Ann - gives up", '"Ann": resigns the game', "Ann: (resigns)"),
    ],
)
def test_it_is_read_as_people_type_it(start, line):
    record = games.read_record(f"{start}{line}\n\n# a remark\n")
    assert (record.hands[-1].end, record.hands[-1].game_winner, record.warnings) == ("resigned", 1, ())
    assert games.write_record(record) == f"{games.write_record(games.read_record(start))}Ann: resigns\n"


def test_partners_may_be_named_together():
    assert texas42.read_record(f"{BID}Bob & Di resign").game.winner == 0


@pytest.mark.parametrize(
    ("text", "end", "scores"),
    [
        (f"{OUT}Bob left: 10\n", "domino", (75, 60)),
        (OUT, None, (65, 60)),
        (f"{OUT}Bob left: 10\nhand 2\n", "resigned", (75, 60)),
        (f"{TOP}hand 1\n", "resigned", (0, 0)),
        (f"{TOP}hand 1\nscores before: 60, 45\nturn: Bob\n", "resigned", (60, 45)),
        (BID.replace("31", "pass"), "passed", (0, 0)),
    ],
)
def test_a_real_table_may_resign_at_any_point(text, end, scores):
    record = games.read_record(f"{text}Ann: resigns")
    written = games.write_record(record)
    assert written == f"{games.write_record(games.read_record(text))}Ann: resigns\n"
    for hand in (record.hands[-1], games.read_record(written).hands[-1]):
        assert (hand.end, hand.scores, hand.resigned, hand.game_winner) == (end, scores, 0, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{BEGUN}Ann: resigns\nBob: 5-4", "line 9: the game is already over: Ann resigned on line 8"),
        (f"{BEGUN}Ann: resigns\nAnn: resigns", "line 9: the game is already over: Ann resigned on line 8"),
        (f"{BID}Di: resigns\n\nhand 2", "line 8: the game is already over: Di resigned on line 6"),
        (f"{BEGUN.replace('=3', '=3 target=10')}Bob: resigns", "line 8: the game is already over"),
        (f"{BEGUN}Zed: resigns", "line 8: 'Zed' is not one of the players"),
        (f"{BID}Ann & Bob: resign", "line 6: only one side can resign"),
        (f"{BID}Ann: concedes the hand", 'the whole game has a line of its own, like "Ann: resigns"'),
        (f"{BEGUN}Bob: 5-4, resigns", "line 8: cannot read 'Bob: 5-4, resigns'; giving up the whole game"),
        (
            f"{THREE}hand 1\nCy: resigns",
            'line 4: with 3 sides, resigning does not end the game; write "resigned: Cy in hand 1" above the first',
        ),
    ],
)
def test_a_wrong_one_is_refused_with_its_line(text, message):
    with pytest.raises(RecordError, match=re.escape(message)):
        games.read_record(text)


@pytest.mark.parametrize("header", ["Bob: resigns", "resigned: Bob"])
def test_one_among_the_headers_gives_a_warning(header):
    record = games.read_record(f"{header}\n{BEGUN}")
    assert list(map(str, record.warnings)) == [
        'line 1: this is only a note here; end the last hand with a line like "Bob: resigns"'
    ]


@pytest.mark.parametrize("library", [allfives, texas42])
def test_a_player_may_be_called_resigns(library):
    game = library.Game.new("partners first_lead=lot" if library is allfives else "texas-42", seed=2)
    for seat in range(4):
        for each in (game, game.resign(seat)):
            text = library.write_record(each, ["resigns", "turn", "Ann resigns", "shaker"])
            assert library.read_record(text).game.hands == each.hands


def replayed(tmp_path, text, *flags, command="replay"):
    (path := tmp_path / "game.txt").write_text(text, encoding="utf-8")
    run = allfives_in_process(command, path, *flags)
    assert not run.returncode, run.stderr
    return " ".join(run.stdout.split())


def test_replay_tells_who_resigned_although_they_led(tmp_path):
    assert replayed(tmp_path, f"{BEGUN}Ann: resigns").endswith(
        "Hand 1: The game was given up, so there is no payout. Ann: 10, Bob: 0 Ann resigned, so Bob wins."
    )
    found = json.loads(replayed(tmp_path, f"{BEGUN}Ann: resigns", "--json"))
    assert (found["scores"], found["winner"], found["resigned"], found["hands"][0]["end"]) == (
        [10, 0],
        1,
        0,
        "resigned",
    )


@pytest.mark.parametrize("start", [BID, f"{BID}trump 6\nAnn: 6-6 6-0\n", BID.partition("Ann: 31")[0]])
def test_replay_of_42_neither_makes_nor_sets_the_bid(tmp_path, start):
    said = replayed(tmp_path, f"abandoned: Di\n{start}Di: resigns")
    assert said.endswith("Di abandoned the game, so Ann & Cy win.") and not re.search("Made|Set|thrown|resigned", said)
    hand = json.loads(replayed(tmp_path, f"{start}Di: resigns", "--json"))["hands"][0]
    assert (hand["end"], hand["award"]) == ("resigned", [0, 0])


def test_replay_tells_what_the_headers_say(tmp_path):
    names = ["O'Neil, Jr: #1", "Bo; in hand 9", "Cy", "Di"]
    text = allfives.write_record(allfives.Game.new(players=4), names, headers_for(names, {1: 3, 0: 2}, [2], [3, 0]))
    assert endings_in(games.read_record(text)) == ({0: 2, 1: 3}, [2], [0, 3])
    assert replayed(tmp_path, text).endswith(
        "O'Neil, Jr: #1 resigned in hand 2, and a CPU played on. "
        "Bo; in hand 9 resigned in hand 3, and a CPU played on. "
        "Cy abandoned the game. O'Neil, Jr: #1 and Di were bots."
    )


def test_other_text_in_those_headers_is_only_a_note(tmp_path):
    assert replayed(tmp_path, f"{THREE}resigned: nobody\nbots: none\nabandoned: Zed").endswith("is not finished.")


@pytest.mark.parametrize("library", [allfives, texas42])
def test_a_resigned_game_is_verified_as_over(tmp_path, library):
    headers = {"commitment": commitment_to(secret := new_secret(3)), "secret": secret.hex()}
    said = replayed(tmp_path, library.write_record(library.Game.new(seed=3).resign(1), None, headers), command="verify")
    assert said.startswith("Verified.") and "stops before" not in said


def test_json_says_who_left_their_seat_to_a_cpu(tmp_path):
    said = json.loads(replayed(tmp_path, f"{THREE}resigned: Cy in hand 2", "--json"))
    assert said["resigned_to_cpu"] == [{"seat": 2, "hand": 2}]
