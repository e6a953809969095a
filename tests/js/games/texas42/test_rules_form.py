"""The browser's copy of 42's presets and words is the server's, and the form sends the rules that it shows."""

import random
from itertools import product

from allfives import games
from allfives.core.errors import RulesError
from allfives.games.texas42.rules.options import _VALUES, Rules
from allfives.tables.setup import setup_json
from tests.js.games.fives.test_scoring import in_node

RULES, DRAFTS = "games/texas42/card-rules.js", "../../../tests/js/games/texas42/drafts.js"
PRESETS = ("texas-42", "social-42")
CHOICES = {name: list(values) for name, values in _VALUES.items() if name != "target"}


def test_the_presets_are_the_servers():
    (offered,) = [game for game in setup_json()["games"] if game["name"] == "texas-42"]
    assert in_node("PRESETS", module=RULES) == offered["presets"]


def test_every_value_of_every_option_is_the_answer_to_a_question():
    questions = [in_node("SCORING", module=DRAFTS), *in_node("QUESTIONS", module=DRAFTS)]
    assert {each["option"]: [answer[0] for answer in each["answers"]] for each in questions} == CHOICES


def test_rules_are_spelled_out_or_refused_as_the_server_does():
    every = product(*([f"{name}={value}" for value in values] for name, values in CHOICES.items()))
    calls = [[" ".join([preset, *options]), 4] for options in every for preset in PRESETS]
    targets = (0, 1, 21, 22, 49, 50, 1000, 1001, -5, "1e2", "x")
    calls += [
        [f"texas-42 scoring={scoring} target={target}", 4] for scoring in CHOICES["scoring"] for target in targets
    ]
    calls += [[f"social-42 {wrong}", 4] for wrong in ("nello=maybe", "pegging=yes", "constructor=x", "scoring=pips")]
    calls += [["social-42", 4], ["texas-42", 3]]

    def on_server(text, players):
        try:
            return games.rules_json(games.parse_rules(text, players)) | {"rules": text}
        except RulesError:
            return None

    shown = [None if isinstance(each, str) else each for each in in_node("rulesInForce", calls, RULES)]
    assert shown == [on_server(*call) for call in calls]


def test_whatever_is_tapped_the_server_reads_the_options_that_the_form_shows():
    chance = random.Random(42)

    def step():
        option = chance.choice([*CHOICES, "scoring"])
        named = chance.choice(("social-42 nello=no target=5", "texas-42 scoring=points target=100"))
        setting = ["set", option, chance.choice(CHOICES[option])]
        return chance.choice([setting, setting, ["choosePreset", chance.choice(PRESETS)], ["pick", named]])

    for each in in_node("after", [["", [step() for _ in range(chance.randrange(9))]] for _ in range(500)], DRAFTS):
        rules = Rules.parse(each["rules"])
        assert each["rules"] == str(rules)
        assert {name: str(value) for name, value in each["options"].items()} == {
            name: str(value) for name, value in rules.options.items()
        }


def test_the_target_follows_the_way_of_scoring():
    points, marks = (["set", "scoring", way] for way in ("points", "marks"))
    steps = [[["set", "target", 1]], [["set", "target", 9], points], [points, ["set", "target", 100], marks]]
    shown = in_node("after", [["", each] for each in steps], DRAFTS)
    assert [each["goal"] for each in shown] == ["to 1 mark", "to 250 points", "to 7 marks"]


def test_named_rules_are_told_in_a_line_and_stored_ones_that_are_wrong_say_why():
    stored = ["social-42 target=5 nello=no sevens=yes", "texas-42 target=250", "bones reserve=2"]
    assert [each["gist"] for each in in_node("after", [[rules, []] for rules in stored], DRAFTS)] == [
        "Social 42, to 5 marks. Nello: no. Sevens: yes.",
        "The marks to win must be from 1 to 21.",
        "Texas 42, to 7 marks.",
    ]
