"""A card that is begun with no network is the card that the server will make of it."""

import random

from allfives import games
from allfives.core import tokens
from allfives.core.errors import RulesError
from allfives.games.fives.rules.options import PRESETS
from allfives.scorecards import commands
from allfives.scorecards.card import Card
from allfives.tables.setup import setup_json
from tests.js.games.fives.test_scoring import OPTIONS, in_node

RULES, IDENTITY = "games/fives/card-rules.js", "screens/score/identity.js"
TYPED = OPTIONS | {
    "teams": ("no", "no", "yes"),
    "hand_size": (2, 3, 5, 7, 9, 14, 15, "x"),
    "target": (4, 5, 33, 1000, 1001, "1e2", -5),
    "reserve": (0, 1, 2),
    "claims": ("auto", "muggins"),
}


def test_the_presets_are_the_servers():
    assert in_node("PRESETS", module=RULES) == [each for each in setup_json()["presets"] if each["name"] in PRESETS]


def test_rules_are_spelled_out_or_refused_as_the_server_does():
    chance, calls, expected = random.Random(4), [], []
    for _ in range(2000):
        options = [f"{name}={chance.choice(values)}" for name, values in TYPED.items() if chance.random() < 0.4]
        text, players = " ".join([chance.choice(PRESETS), *options]), chance.choice((2, 3, 4))
        calls.append([text, players])
        try:
            expected.append(games.rules_json(games.parse_rules(text, players)) | {"rules": text})
        except RulesError:
            expected.append(None)
    assert 200 < expected.count(None) < 1800
    assert [None if isinstance(each, str) else each for each in in_node("rulesInForce", calls, RULES)] == expected


def test_the_next_cards_id_is_the_servers():
    calls = [[f"card-number-{number:04}", f"token {number}"] for number in range(60)]
    cards = [Card.new(card_id, commands.begin(["", ""], "all-fives", token)) for card_id, token in calls]
    assert in_node("nextId", calls, IDENTITY) == [commands.next_card(card)[0] for card in cards]
    assert all(map(tokens.is_id, in_node("newId", [[]] * 60, IDENTITY)))


def test_the_names_are_the_servers():
    names = ["", " ", "Ann", " ann ", "O’Neil", "o'neil", "<b>Zoe\u0308</b>", "李", "W" * 40, "w" * 40, "😀" * 40]
    names += ["\u3164", "\u2800", "\u200b", "Player 2"]
    chance = random.Random(5)
    typed = [chance.choices(names, k=4) for _ in range(400)]
    expected = [commands.begin(sides, "all-fives", "token").sides for sides in typed]
    assert in_node("cleanNames", [[sides, False] for sides in typed], "card/words.js") == expected
