import pytest

from allfives import Game, RulesError, games, texas42
from allfives.games.texas42.rules import Rules
from allfives.games.texas42.rules.words import rules_in_words
from tests.games.texas42.games import EVERY_RULES


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        *((name, "texas-42") for name in ("Texas 42", "42", "forty-two", "Forty Two", "TEXAS42", "texas forty-two")),
        ("Social 42", "social-42"),
        ("42, all pass = forced; follow me=any", "texas-42 all_pass=forced follow_me=any"),
        ("texas-42 scoring=points target=250", "texas-42 scoring=points"),
        ("social-42 nello=no target=21", "social-42 target=21 nello=no"),
    ],
)
def test_rules_are_read_as_people_type_them(typed, printed):
    assert str(games.parse_rules(typed)) == printed


def test_the_presets_have_their_options():
    plain = {"scoring": "marks", "target": 7, "all_pass": "reshake", "follow_me": "high"}
    plain |= dict.fromkeys(["nello", "plunge", "splash", "sevens"], "no")
    social = {"all_pass": "forced", "follow_me": "any", "nello": "any", "plunge": "yes", "splash": "yes"}
    assert (Rules.parse().options, Rules.parse("social-42").options) == (plain, plain | social)
    assert Rules.parse("social-42 scoring=points").target == 250


@pytest.mark.parametrize(
    ("typed", "players", "cause"),
    [
        ("texas-42", 2, "for four players, not 2"),
        ("texas-24", None, "did you mean texas-42"),
        ("42 target=22", None, "from 1 to 21 with scoring=marks"),
        ("42 target=250", None, "from 1 to 21 with scoring=marks"),
        ("42 scoring=points target=49", None, "from 50 to 1000 with scoring=points"),
        ("42 scoring=pips", None, "scoring must be marks or points"),
        ("42 nello=maybe", None, "nello must be no, yes or any"),
        ("42 plunge=4", None, "plunge must be yes or no"),
        ("42 nelo=yes", None, "did you mean nello"),
        ("42 spinners=all", None, "unknown option 'spinners'"),
        ("texas-42 nello", None, "write options like target=5 or nello=yes"),
    ],
)
def test_wrong_rules_get_their_cause(typed, players, cause):
    with pytest.raises(RulesError, match=cause):
        games.parse_rules(typed, players)


def test_every_choice_of_options_reads_back_and_has_words_of_its_own():
    assert [Rules.parse(str(rules)) for rules in EVERY_RULES] == EVERY_RULES
    assert len({tuple(rules_in_words(rules)) for rules in EVERY_RULES}) == len(EVERY_RULES)


def test_the_other_games_rules_and_views_are_sent_to_its_library():
    with pytest.raises(RulesError, match=r"use allfives\.Rules"):
        Rules.parse("five-up")
    with pytest.raises(RulesError, match=r"use allfives\.CPU"):
        texas42.CPU().choose(Game.new(seed=1).view(0))
