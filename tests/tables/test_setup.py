"""What a new table can be."""

from allfives.games.fives.rules.options import PRESETS
from allfives.tables.setup import setup_json


def test_the_first_fields_stay_those_of_all_fives_and_games_lists_every_game():
    setup = setup_json()
    fives, texas = setup["games"]
    assert [preset["name"] for preset in setup["presets"]] == list(PRESETS)
    assert fives == {"name": "fives", "presets": setup["presets"], "levels": setup["levels"]}
    assert {preset["name"]: list(preset["options"]) for preset in texas["presets"]} == {
        "texas-42": ["4"],
        "social-42": ["4"],
    }
    assert [level["name"] for level in texas["levels"]] == ["easy", "medium", "hard", "expert"]
