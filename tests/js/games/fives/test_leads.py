"""The page's scorecard and its shuffle check follow the lead as the rules do, over whole games."""

import random

import pytest

from allfives import write_record
from allfives.core.shuffle import commitment_to, new_secret
from allfives.games.fives.rules import Game, Rules
from allfives.games.fives.views import finished_fields
from tests.js.games.fives.hands import SEATINGS
from tests.js.games.fives.test_scoring import in_node
from tests.loops import bounded

LEADS = [(first, later) for first in ("heaviest", "lot") for later in ("winner", "domino", "rotate")]
NAMES = ["Ann", "Bob", "Cy", "Di"]


@pytest.fixture(scope="module")
def games():
    """By seed. Without drawing or spinners, many hands are blocked."""
    chance, played = random.Random(7), []
    for seed in range(72):
        (first, later), (players, teams) = LEADS[seed % 6], chance.choice(SEATINGS)
        text = f"teams={teams} draw=no spinners=none finish=hand-end first_lead={first} next_lead={later}"
        game = Game.new(Rules.parse(text, players), seed=seed)
        for _ in bounded():
            if game.is_over:
                break
            game = game.apply(chance.choice(game.hand.legal))
        played.append(game)
    return played


def entry_for(hand, says_who_led):
    result = finished_fields(hand)["result"]
    ending = {"left": result["pips"], "out": hand.winner if hand.end == "domino" else None}
    return {
        "side": hand.rules.side(hand.winner or 0),
        "points": result["payout"],
        "ends_hand": True,
        "note": "Blocked and tied: nobody scores." if hand.winner is None else "",
        "ending": ending | ({"led": hand.leader} if says_who_led else {}),
    }


def test_a_card_names_the_leader_that_the_rules_name(games):
    calls, expected = [], []
    for game in games:
        rules = game.rules
        sides = ["Ann & Cy", "Bob & Di"] if rules.teams else NAMES[: rules.players]
        entries = [entry_for(hand, rules.next_lead == "rotate" and not at) for at, hand in enumerate(game.hands)]
        for at, hand in enumerate(game.hands):
            calls.append([{"options": rules.options, "sides": sides, "entries": entries[:at]}])
            unnamed = {"lot": "Draw lots for the lead.", "heaviest": "The heaviest double leads."}
            expected.append(unnamed.get(hand.lead, NAMES[hand.leader]))
    leads = in_node("nextLead", calls, "games/fives/card/leads.js")
    assert len(set(expected)) == 6
    assert [lead["who"]["name"] if lead["who"] else lead["words"] for lead in leads] == expected


def test_a_card_names_nobody_on_a_guess():
    ended = {"side": 1, "points": 5, "ends_hand": True, "note": "", "ending": None}
    cards = [
        {"options": Rules.parse(f"next_lead={rule}").options, "sides": NAMES[:2], "entries": [ended]}
        for rule in ("rotate", "domino")
    ]
    rotating, after_domino = in_node("nextLead", [[card] for card in cards], "games/fives/card/leads.js")
    assert rotating == {"who": None, "words": "The lead moves one seat left."}
    assert after_domino["words"] == "leads unless it was blocked."


def checked(game, seed, *, record=None, seen=(), opening=None):
    """The arguments of the page's `verify` for a game."""
    secret, players = new_secret(seed), game.rules.players
    shown = {"secret": secret.hex(), "commitment": commitment_to(secret), "entropy": ""}
    view = {"id": "t", "options": game.rules.options, "seats": [{}] * players, "hand_number": len(game.hands)}
    hands = [finished_fields(hand) for hand in game.hands]
    hands[0] |= {"opening": opening} if opening else {}
    text = write_record(record or game, headers=shown)
    return [view | shown, "fives", text, {"commitment": shown["commitment"], "seen": seen}, hands]


def findings_about(word, calls):
    replies = in_node("verify", calls, "../../../tests/js/games/shuffle-check.js")
    return [[(each["ok"], each["words"]) for each in findings if word in each["words"]] for findings in replies]


def test_the_shuffle_check_draws_just_the_lots_that_were_drawn(games):
    found = findings_about(" lot ", [checked(game, seed) for seed, game in enumerate(games)])
    counts = [sum(hand.lead == "lot" for hand in game.hands) for game in games]
    assert max(counts) > 2
    for count, findings in zip(counts, found, strict=True):
        assert [ok for ok, _ in findings] == [True] * bool(count)
        assert count < 2 or f"the {count} hands" in findings[0][1]


def test_the_shuffle_check_fails_a_lead_that_the_lot_did_not_give(games):
    calls, numbers = [], []
    for seed, game in enumerate(games):
        for at, hand in enumerate(game.hands):
            if hand.lead == "lot":
                other = (hand.leader + 1) % game.rules.players
                loaded = Game(game.rules, game.hands[:at]).deal(hand.deal, other)
                loaded = loaded.apply(loaded.hand.legal[0])
                record = Game(game.rules, (*loaded.hands, *game.hands[at + 1 :]))
                seen = [{"hand": at + 1, "seat": other, "tiles": [], "draws": [], "led": True}]
                calls += [checked(game, seed, record=record), checked(game, seed, seen=seen)]
                numbers += [at + 1] * 2
    assert findings_about(" lot ", calls) == [
        [(False, f"Hand {number} was not led by the player that the lot fell on.")] for number in numbers
    ]


def test_the_shuffle_check_skips_a_first_hand_from_a_position_and_no_other(games):
    seed, game = next((seed, game) for seed, game in enumerate(games) if game.rules.first_lead == "lot")
    other = Game.new(game.rules, seed=999).hand
    seen = [{"hand": 1, "seat": 0, "tiles": list(map(str, other.deal.hands[0])), "draws": []}]
    first, second = (Game(game.rules, (*game.hands[:at], other, *game.hands[at + 1 :])) for at in (0, 1))
    calls = [checked(game, seed, record=record, seen=seen, opening={"laid": 3}) for record in (first, second)]
    passed, failed = findings_about("and ", calls)
    assert (None, "Hand 1 was taken up from a position and not shuffled, so it is not checked.") in passed
    assert False not in dict(passed)
    assert "hand 2" in dict(failed)[False].lower()
