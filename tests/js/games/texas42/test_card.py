"""The page's own arithmetic for a Texas 42 card, and its "Who takes this trick?", held to the Python rules."""

import random
from itertools import permutations, product

from allfives.core.errors import InvalidError
from allfives.core.tiles import TILES
from allfives.games.texas42 import scorer
from allfives.games.texas42.rules import Rules
from allfives.games.texas42.rules.trumps import TRUMPS, points_of
from allfives.games.texas42.rules.words import why_taken
from allfives.scorecards import commands
from allfives.scorecards.card import Card
from allfives.scorecards.view import Standing, card_json
from tests.games.texas42.cards import made, was_set
from tests.js.games.fives.test_conflicts import CONFLICTS, offers
from tests.js.games.fives.test_scoring import in_node

SCORING, TRICKS = "games/texas42/card/scoring.js", "games/texas42/card/tricks.js"
WORDS = "games/texas42/card/words.js"
CONTRACTS = ("nello", "plunge", "splash", "sevens")


def card_of(rules, entries):
    """The server's JSON, after entries that are given by key."""
    card = Card.new("card", commands.begin(["Ann & Cy", "Bob & Di"], rules, "token"))
    for key, entry in entries.items():
        card = card.after(list(filter(None, commands.enter(card, str(key), entry))))
    return card_json(Standing(card, card.seq, (0, 0)))


def any_entry(chance):
    bid, taken = chance.randrange(30, 42), chance.randrange(15, 43)
    counted = (made if taken >= bid else was_set)(chance.randrange(4), bid, taken=taken)
    in_marks = chance.choice([made, was_set])(chance.randrange(4), 42 * chance.randint(1, 3))
    facts = chance.choice([*[counted] * 6, in_marks, {"end": "passed"}, {"shaker": chance.randrange(4)}, None])
    plain = {"side": chance.randrange(2), "points": chance.randrange(3), "ends_hand": chance.random() < 0.5}
    return {"facts": facts} if facts else plain


def test_a_card_adds_up_as_the_servers_does():
    chance = random.Random(1)
    rules = ["texas-42", "texas-42 target=3", "texas-42 scoring=points", "texas-42 scoring=points target=50"]
    cards = [
        card_of(chance.choice(rules), {key: any_entry(chance) for key in range(chance.randrange(14))})
        for _ in range(300)
    ]
    nearly = {side: {"side": side, "points": 245} for side in (0, 1)}
    cards += [card_of(rules[2], nearly | {2: any_entry(chance)}) for _ in range(40)]
    assert {card["winner"] for card in cards} == {None, 0, 1}
    assert any(min(card["scores"]) >= card["options"]["target"] for card in cards)

    def without(entry, *names):
        return {name: value for name, value in entry.items() if name not in ("awarded", "awards", *names)}

    calls = [[card["options"], 2, list(map(without, card["entries"]))] for card in cards]
    totals = [{name: card[name] for name in ("scores", "winner", "entries", "facts")} for card in cards]
    assert in_node("addUp", calls, SCORING) == totals
    hands = [(card["options"], entry) for card in cards for entry in card["entries"] if "facts" in entry]
    entries = in_node("entryOf", [[options, entry["facts"]] for options, entry in hands], SCORING)
    assert entries == [without(entry, "key") for _, entry in hands]


def test_the_bids_on_offer_are_those_that_the_server_takes():
    def is_taken(rules, bid):
        try:
            return bool(scorer.worth_of(rules, {"end": "made", "bidder": 0, **bid}))
        except InvalidError:
            return False

    switches = product(*([f"{name}=no", f"{name}=yes"] for name in CONTRACTS))
    every_rules = [Rules.parse(" ".join(["texas-42", *each])) for each in switches]
    bids = [{"bid": bid} | ({"contract": name} if name else {}) for name in (None, *CONTRACTS) for bid in range(340)]
    expected = [[bid for bid in bids if is_taken(rules, bid)] for rules in every_rules]
    assert in_node("bidsUnder", [[rules.options] for rules in every_rules], SCORING) == expected


def test_who_takes_a_trick_and_why_is_what_the_rules_say_for_every_trump():
    chance = random.Random(2)
    assert in_node("TRUMPS", module=TRICKS) == list(TRUMPS)
    tricks = [
        (trump, tiles)
        for trump in TRUMPS.values()
        for tiles in [*permutations(TILES, 2), *(chance.sample(TILES, size) for size in (1, 3, 4, 4) * 50)]
    ]
    expected = [
        {"place": trump.winner(tiles), "points": points_of(tiles), "why": why_taken(trump, tiles)}
        for trump, tiles in tricks
    ]
    assert in_node("whoTakes", [[trump.name, list(map(str, tiles))] for trump, tiles in tricks], TRICKS) == expected


def test_players_whose_names_begin_alike_are_told_apart_in_their_first_letters():
    sides = ["Bartholomew Longname III & Bartholomew Longname IV", "Mary Ann Smith & Mary Ann Jones"]
    cards = [{"sides": sides}, {"sides": ["Player 1 & Player 3", "Player 2 & Player 4"]}]
    names = in_node("shortSideName", [[card, side] for card in cards for side in (0, 1)], WORDS)
    assert names == ["B. L. III & B. L. IV", "M. A. Smith & M. A. Jones", *cards[1]["sides"]]


def arrives(name, facts, now, was=None):
    """Calls a function for a tap made in the first hand, which arrives when the card has the facts `now`."""
    written, was = (each and card_of("texas-42", {"a": {"facts": each}})["entries"][0] for each in (facts, was))
    change = {"key": "0" if was else "mine", "written": written, "seen": {"was": was, "hand": 1, "alike": 0}}
    card = card_of("texas-42", {key: {"facts": each} for key, each in enumerate(now)})
    return in_node(name, [[card, change, "spare"]], CONFLICTS)[0]


def test_two_hands_that_score_alike_are_still_told_apart():
    notice = arrives("conflictOf", made(0, 31), [was_set(1, 30)])
    assert notice["title"] == "Not counted: Ann’s bid of 31 (made)"
    assert notice["words"] == "Another scorer had already ended that hand, with Bob’s bid of 30 (set)."
    assert offers(notice)["Use mine instead"]["written"]["facts"] == made(0, 31)
    notice = arrives("conflictOf", made(0, 32), [made(2, 31)], was=made(0, 31))
    assert notice["words"] == "Another scorer had changed it to Cy’s bid of 31 (made)."


def test_a_shake_that_arrives_late_goes_into_the_hand_that_it_was_set_for():
    assert arrives("placeFor", {"shaker": 2}, [made(0, 31), made(1, 30)]) == "0"
    assert arrives("placeFor", {"shaker": 2}, []) is None
