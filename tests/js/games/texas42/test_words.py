"""What the table says of a hand of Texas 42 is true, in every contract and from every seat."""

import json
import re
import subprocess
from pathlib import Path
from random import Random

import pytest

from allfives.games.texas42.views import position_of
from tests.browser.games.texas42.staging import DEAL
from tests.games.texas42.games import EVERY_RULES, hand_after, random_hand

NAMES = ("Ann", "Bob", "Cy", "Di")
POINTS = "texas-42 scoring=points"


def said_of(positions):
    command = ["node", Path(__file__).with_name("words.js")]
    run = subprocess.run(command, input=json.dumps(positions), stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return json.loads(run.stdout)


def position(hand, seat):
    found = position_of(hand, seat, NAMES)
    return {**found, "seats": [{**each, "level": None} for each in found["seats"]]}


def played_out(moves, **options):
    hand = hand_after(moves, *DEAL, **options)
    while hand.legal:
        hand = hand.apply(hand.legal[0])
    return hand


@pytest.fixture(scope="module")
def random_moments():
    """A moment and the end of each of many hands, from any seat or a spectator's, with what is said of them."""
    random, cases = Random(42), []
    for rules in random.sample(EVERY_RULES, 150):
        moments = random_hand(rules, random)
        cases += [(hand, random.choice([0, 1, 2, 3, None])) for hand in (random.choice(moments), moments[-1])]
    return [(*case, said) for case, said in zip(cases, said_of([position(*case) for case in cases]), strict=True)]


def test_the_history_alone_tells_how_the_hand_stands(random_moments):
    for hand, _, said in random_moments:
        trump = hand.trump and hand.trump.name
        assert said["moment"] == [hand.bidder, hand.bid and hand.bid.points, trump, hand.sitting_out, [*hand.points]]
    assert {"nello", "sevens", "doubles", "none", None} <= {said["moment"][2] for *_, said in random_moments}


def test_the_points_that_are_needed_are_those_that_settle_the_bid(random_moments):
    checked = 0
    for hand, seat, said in random_moments:
        if not hand.trump:
            continue
        side = hand.bidder % 2
        needs, sets = said["needs"][side], said["needs"][1 - side]
        if hand.end:
            assert (needs, sets) == (f"bid {hand.end}", "")
        elif hand.bid.points < 42 and hand.rules.scoring == "marks":
            them = "us" if seat is not None and seat % 2 == side else "them"
            assert needs == f"needs {hand.bid.points - hand.points[side]} more"
            assert sets == f"{43 - hand.bid.points - hand.points[1 - side]} more sets {them}"
            checked += 1
    assert checked > 5


def test_every_sentence_is_whole_and_calls_only_its_reader_you(random_moments):
    for hand, seat, said in random_moments:
        text = " ".join([*said["lines"], said["ending"] or "", said["summary"]])
        assert all(line.endswith(".") for line in said["lines"])
        assert not re.search(r"undefined|null|NaN|false|\b1 (more )?(point|mark|trick)s|[Yy]ou \w+[^s]s\b|You’s", text)
        if seat is None:
            assert not re.search(r"\b[Yy]our?\b", text)
        else:
            assert NAMES[seat] not in text
        assert hand.rules.scoring == "marks" or "mark" not in text


def test_each_kind_of_ending_says_who_scores_what_and_why():
    made, lost = "bid 31, pass, pass, pass, trump 5", "pass, bid 36, pass, pass, trump 6"
    cases = {
        "Your bid of 31 is made. You and Cy took 34 points, and score 1 mark.": (played_out(made), 0),
        "Bob’s bid of 36 is set. Ann and Cy took 17 points, which put 36 out of reach, and score 1 mark.": (
            played_out(lost),
            None,
        ),
        "Ann’s bid of 31 is made. Ann and Cy took 42, and you and Di took none. Each side scores what it took.": (
            played_out(made, rules=POINTS),
            1,
        ),
        "Ann and Cy score 77: the 41 points taken, plus the bid of 36. The bidders score nothing.": (
            played_out(lost, rules=POINTS),
            3,
        ),
        "Both sides have reached 250, so the bidders win.": (played_out(made, rules=POINTS, scores=(220, 250)), 1),
        "Bob’s bid of 84 is set. You and Cy took the second trick, and score 84 points.": (
            played_out("pass, bid 84, pass, pass, trump 0", rules=POINTS),
            0,
        ),
        "Bob’s nello is made. Bob lost all 7 tricks, so you and Bob score 2 marks.": (
            played_out("pass, bid 84, pass, pass, trump nello"),
            3,
        ),
        "Ann’s nello is set. Ann took the first trick, so you and Di score 1 mark.": (
            played_out("bid 42, pass, pass, pass, trump nello-high"),
            1,
        ),
        "Ann’s plunge is set. Bob and Di took the first trick, and score 4 marks.": (
            played_out("plunge, pass, pass, pass, trump 0"),
            2,
        ),
        "Everyone passed. The hand is thrown in, and nobody scores. You shake next.": (
            played_out("pass, pass, pass, pass", rules="texas-42"),
            0,
        ),
    }
    for expected, said in zip(cases, said_of([position(*case) for case in cases.values()]), strict=True):
        assert said["ending"].endswith(expected)


def test_an_unusual_contract_is_explained_to_each_seat():
    nello = "pass, bid 42, pass, pass, trump nello-low"
    cases = [
        ("plunge", 0, "You hold at least four doubles. Cy names trump and leads, and your side needs every trick"),
        ("splash", 1, "Ann holds at least three doubles. Cy names trump and leads, and their side needs every trick"),
        ("plunge", 2, "You name trump and lead, and your side needs every trick, for 4 marks."),
        (nello, 1, "You must lose every trick, and Di sits out. There is no trump. A double is the lowest"),
        (nello, 3, "Bob must lose every trick, and you sit out."),
        ("pass, pass, pass, bid 30", None, "Di bid 30, as the shaker must after three passes."),
        ("bid 42, pass, pass, pass, trump sevens", 2, "the first of the nearest wins. You and Ann need every trick."),
    ]
    said = said_of([position(hand_after(moves, *DEAL), seat) for moves, seat, _ in cases])
    for (*_, expected), each in zip(cases, said, strict=True):
        assert expected in each["lines"][-1]


def test_what_a_stand_in_did_is_not_put_down_to_its_person():
    view = position(played_out("bid 42, pass, pass, pass, trump nello-high"), 0)
    view["history"] = [{**step, "stand_in": step["seat"] == 0} for step in view["history"]]
    (said,) = said_of([view])
    assert said["ending"].startswith("Your stand-in’s nello is set. Your stand-in took the first trick")
    assert not re.search(r"You (bid|named|led|played|took)", " ".join([*said["lines"], said["summary"]]))
