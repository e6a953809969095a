"""Names that would show as nothing."""

import pytest

from allfives import read_record
from allfives.core.tokens import digest
from allfives.games.fives.game_type import GAME as FIVES
from allfives.tables.events import Sat, encode
from tests.server.clients import Party, ok, refusal

BLANKS = ["\u3164", "\u2800", "\u115f\u1160", "\uffa0 \u200d", "\U0001d159", "\u2065", "\U000e0080", "\ufffc"]


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_blank_characters_are_no_name(client, blank):
    assert refusal(Party(client, names=[]).sit(blank)) == (422, "bad_name")
    card = ok(client.post("/api/scorecards", json={"sides": ["Ann", blank]}))
    assert ok(client.get(f"/api/scorecards/{card['id']}"))["sides"] == ["Ann", "Player 2"]


def test_a_blank_character_cannot_make_two_names_look_alike(client):
    party = Party(client, names=["Ann\u2800Lee", "Ann Lee\u3164"])
    assert [seat["name"] for seat in party.look()["seats"]] == ["Ann Lee", "Ann Lee (2)"]


def test_a_blank_name_that_was_stored_still_opens(client):
    party = Party(client, seats=["open"] * 3, names=["Ann"])
    view = party.look()
    client.portal.call(
        client.app.state.log.append, view["id"], view["seq"], [encode(FIVES, Sat(1, "\u3164", digest("t")))]
    )
    assert party.look()["seats"][1]["name"] == read_record(party.record()).names[1] == "\u3164"


@pytest.mark.parametrize("twin", ["Ann\u00ad", "A\u200dnn", "\u200cAnn", "An\u034fn", "Ann\u2063"], ids=ascii)
def test_a_character_with_no_width_cannot_either(client, twin):
    assert [seat["name"] for seat in Party(client, names=["Ann", twin]).look()["seats"]] == ["Ann", "Ann (2)"]


def test_joiners_stay_where_a_script_or_an_emoji_needs_them(client):
    names = ["\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "\U0001f469\u200d\U0001f373"]
    assert [seat["name"] for seat in Party(client, names=names).look()["seats"]] == names
