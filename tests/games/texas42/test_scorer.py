"""A Texas 42 scorecard, through the API: it scores as the game does, and refuses what cannot have happened."""

import csv
import random

import pytest

from allfives.games.texas42.rules import Game
from tests.games.texas42.cards import Pen, facts_of, made, was_set
from tests.games.texas42.games import random_move
from tests.loops import bounded

POINTS = "texas-42 scoring=points"


@pytest.mark.parametrize("rules", ["texas-42", POINTS, "social-42 sevens=yes", "social-42 scoring=points target=400"])
def test_a_card_keeps_the_scores_shake_and_winner_of_a_real_game(rules):
    for seed in range(6):
        chance, game = random.Random(seed), Game.new(rules, seed=seed)
        for _ in bounded():
            if game.is_over:
                break
            game = game.apply(random_move(game.hand.legal, chance))
        pen = Pen(rules)
        card = pen.write("shake", {"shaker": game.hands[0].shaker})
        for number, hand in enumerate(game.hands):
            assert (card["facts"]["shaker"], card["winner"]) == (hand.shaker, None)
            card = pen.write(number, facts_of(hand))
            assert (card["scores"], card["entries"][-1]["awards"]) == (list(hand.scores), list(hand.award))
        assert card["winner"] == game.winner


def test_points_are_scored_as_the_rules_say():
    pen = Pen(POINTS)
    pen.write("a", made(0, 31, taken=35))
    pen.write("b", was_set(1, 34, taken=20))
    pen.write("c", made(3, 84))
    card = pen.write("d", was_set(3, 42))
    assert [entry["awards"] for entry in card["entries"]] == [[35, 7], [56, 0], [0, 84], [42, 0]]
    assert [(entry["side"], entry["awarded"]) for entry in card["entries"]] == [(0, 35), (0, 56), (1, 84), (0, 42)]


@pytest.mark.parametrize("bidder", [0, 1])
def test_the_bidders_win_if_both_sides_reach_the_target_and_not_if_only_the_others_do(bidder):
    pen, others = Pen(POINTS), 1 - bidder
    pen.put("theirs", {"side": others, "points": 249})
    pen.put("ours", {"side": bidder, "points": 220})
    card = pen.write("last", made(bidder, 30, taken=30))
    assert (card["scores"][bidder], card["scores"][others], card["winner"]) == (250, 261, bidder)
    assert pen.put("ours", {"side": bidder, "points": 219}).json()["winner"] == others


def test_totals_shake_and_winner_follow_a_correction_three_hands_back():
    pen = Pen("texas-42 target=3")
    for key, facts in enumerate([made(0, 84), made(1, 84), {"end": "passed"}, made(2, 30)]):
        card = pen.write(key, facts)
    assert (card["scores"], card["winner"], card["facts"]) == ([3, 2], 0, {"shaker": 0})
    card = pen.write(0, was_set(0, 84))
    assert (card["scores"], card["winner"], card["entries"][-1]["awards"]) == ([0, 4], 1, [0, 0])
    card = pen.ask("DELETE", "/entries/0").json()
    assert (card["scores"], card["winner"], card["facts"]) == ([1, 2], None, {"shaker": 3})


@pytest.mark.parametrize(
    ("rules", "facts", "cause"),
    [
        ("texas-42", {}, 'has an "end"'),
        ("texas-42", {"end": ["made"]}, 'has an "end"'),
        ("texas-42", {"shaker": 4}, "a seat from 0 to 3"),
        ("texas-42", {"shaker": 1, "end": "passed"}, "has no 'end'"),
        ("texas-42", made(True, 30), "a seat from 0 to 3"),
        ("texas-42", made(0, 30, trump="5"), "has no 'trump'"),
        *(("texas-42", made(0, bid), "up to 210") for bid in (None, 2, 29, 43, 252, 31.0, "31")),
        ("texas-42", made(0, 42, contract="nello"), "nello=yes allows it"),
        ("social-42", made(0, 42, contract={}), '"contract" is'),
        ("social-42", made(0, 41, contract="nello"), "Nello needs a bid of 42"),
        ("social-42", made(0, 126, contract="plunge"), "Plunge needs a bid of 168"),
        ("social-42", {"end": "passed"}, "the shaker must bid"),
        (POINTS, made(0, 31), 'needs "taken"'),
        (POINTS, made(0, 31, taken=30), "was set, not made"),
        (POINTS, was_set(0, 31, taken=31), "was made, not set"),
        (POINTS, made(0, 31, taken=43), "from 0 to 42"),
        (POINTS, made(0, 42, taken=42), "settled by tricks"),
        ("all-fives", made(0, 31), 'no "facts"'),
    ],
)
def test_what_cannot_have_happened_is_refused_with_its_cause(rules, facts, cause):
    pen = Pen(rules)
    error = pen.put("a", {"facts": facts}).json()
    assert (error["code"], cause in error["message"]) == ("bad_facts", True), error
    assert pen.ask("GET").json()["entries"] == []


def test_plain_points_are_taken_and_nothing_else_that_is_sent_is_ignored():
    pen = Pen("texas-42")
    card = pen.put("a", {"side": 1, "points": 2, "ends_hand": True}).json()
    assert (card["scores"], card["facts"], "facts" in card["entries"][0]) == ([0, 2], {"shaker": 1}, False)
    refused = [
        ({"side": 0, "pips": 13}, "bad_pips"),
        ({"side": 0, "points": -1}, "bad_points"),
        ({"side": 0}, "bad_request"),
        ({"points": 1}, "bad_request"),
        ({"side": 1, "facts": made(0, 30)}, "bad_facts"),
        ({"points": 30, "facts": made(0, 30)}, "bad_facts"),
    ]
    assert [(body, pen.put("b", body).json()["code"]) for body, _ in refused] == refused


def test_a_hand_is_a_new_kind_of_event_and_is_stored_once():
    pen = Pen("texas-42")
    pen.write("a", made(0, 30))
    pen.write("a", {"bid": 30, "taken": None, "bidder": 0, "end": "made"})
    assert [kind for kind, *_ in pen.device.streams[f"card:{pen.id}"]] == ["begun-2", "described"]


def test_each_partner_may_have_a_name_of_full_length():
    long = f"{'A' * 40} & {'C' * 40}"
    assert Pen("texas-42", [long, ""]).ask("GET").json()["sides"] == [long, "Team 2"]
    for rules, name in [("texas-42", f"A{long}"), ("partners", long)]:
        assert Pen(rules, [name, ""]).begun.json()["code"] == "bad_name"


def test_the_shake_passes_on_from_card_to_card_and_follows_a_correction():
    pen = Pen("texas-42 target=1")
    first = pen.id
    pen.write("thrown", {"end": "passed"})
    for shaker in (1, 2, 3):
        assert pen.ask("GET").json()["facts"] == {"shaker": shaker}
        pen.write("won", made(0, 31))
        pen.id = pen.ask("POST", "/next").json()["id"]
    rows = csv.DictReader(pen.ask("GET", "/evening/csv").text.splitlines())
    assert [row["Shaker"] for row in rows] == ["Ann", "Bob", "Cy", "Di"]

    last, pen.id = pen.id, first
    pen.ask("DELETE", "/entries/thrown")
    pen.id = last
    card = pen.write("won", made(0, 31))
    assert (card["facts_before"], card["facts"]) == ({"shaker": 3}, {"shaker": 0})


def test_the_csv_says_who_shook_and_who_bid_what():
    pen = Pen(f"{POINTS} nello=yes", ["=Ann & <b>Zoë</b>", "Them"])
    hands = [{"shaker": 3}, made(0, 31, taken=35), {"end": "passed"}, was_set(2, 42, contract="nello")]
    for key, facts in enumerate(hands):
        pen.write(key, facts)
    rows = [",".join(row[3:]) for row in csv.reader(pen.ask("GET", "/evening/csv").text.splitlines())]
    assert rows == [
        "Hand,Side,Points,Awarded,Shaker,Bidder,Bid,Contract,Result,Taken,Note,'=Ann & <b>Zoë</b>,Them",
        "1,Nobody,0,0,Them (B),,,,,,,0,0",
        "1,'=Ann & <b>Zoë</b>,35,35,Them (B),'=Ann,31,,made,35,,35,7",
        "2,Nobody,0,0,'=Ann,,,,passed,,,35,7",
        "3,Them,42,42,Them (A),<b>Zoë</b>,42,nello,set,,,35,49",
    ]
