from random import Random

import pytest

from allfives import games
from tests.loops import bounded
from tests.server.clients import Party, ok, refusal
from tests.server.players import Player, table_of

FOUR = ["open"] * 4


def play_until(party, phase):
    random = Random(0)
    while (view := party.settle())["phase"] != phase:
        ok(party.step(random))
    return view


@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_on_turn_or_not_ends_the_game_once_and_the_scores_stand(client, seat):
    party, random = Party(client), Random(0)
    while not any((before := party.look())["scores"]):
        ok(party.step(random))
    assert refusal(party.act(seat, seq=before["seq"] - 1, resign=True)) == (409, "stale")
    view = ok(party.resign(seat))
    assert (view["phase"], view["winner"], view["scores"]) == ("over", 1 - seat, before["scores"])
    assert (view["ended_by"], view["seats"][seat]["resigned"], view["seats"][1 - seat]["resigned"]) == (
        "resigned",
        True,
        False,
    )
    assert refusal(party.resign(1 - seat)) == (409, "game_over")
    assert party.record().endswith(f"{view['seats'][seat]['name']}: resigns\n")
    assert games.read_record(party.record()).hands[-1].end == "resigned"


def test_nobody_resigns_before_the_deal(client):
    assert refusal(Party(client, names=["Ann"]).resign(0)) == (409, "not_started")


def test_resigning_between_hands_leaves_the_last_hand_its_own_end(client):
    party = Party(client, "all-fives target=500")
    before = play_until(party, "between-hands")
    assert ok(party.resign(0))["scores"] == before["scores"]
    assert [hand.end for hand in games.read_record(party.record()).hands] == [before["result"]["end"], "resigned"]


@pytest.mark.parametrize("rules", ["partners", "texas-42"])
def test_a_partner_must_agree_and_only_that_side_is_told(client, rules):
    party = Party(client, rules, FOUR)
    offer = ok(party.resign(0))["resign_offer"]
    assert [party.look(seat)["resign_offer"] for seat in (0, 1, 2, 3, None)] == [offer, None, offer, None, None]
    assert ok(party.resign(0))["phase"] == "playing"
    assert ok(party.resign(1))["phase"] == "playing"
    assert ok(party.act(3, play_on=True))["resign_offer"] is None
    ok(party.step(Random(0)))
    view = ok(party.act(2, seq=offer["seq"], resign=True))
    assert (view["winner"], [seat["resigned"] for seat in view["seats"]]) == (1, [True, False, True, False])


def test_an_offer_lapses_at_the_next_deal(client):
    party = Party(client, "partners target=500", FOUR)
    ok(party.resign(0))
    play_until(party, "between-hands")
    play_until(party, "playing")
    assert ok(party.resign(2))["resign_offer"]["seat"] == 2


def test_a_cpu_partner_agrees_at_once(client):
    party = Party(client, "texas-42", ["open", "open", "cpu:easy", "open"])
    assert ok(party.resign(0))["winner"] == 1


@pytest.mark.parametrize("pace", ["relaxed", "slow"])
def test_with_more_sides_a_cpu_plays_on_for_good_and_the_seat_loses(client, pace):
    players = [Player(client, name) for name in ("O'Neil, Jr: #1", "Bob", "Cy")]
    party = table_of(*players, pace=pace)
    view = ok(party.resign(0))
    assert (view["phase"], view["seats"][0]["stand_in"], view["seats"][0]["resigned"]) == ("playing", True, True)
    assert (
        refusal(party.ask("DELETE", "stand-in", party.tokens[0])) == refusal(party.act(0, ready=1)) == (409, "resigned")
    )
    assert refusal(party.ask("GET", "aids", party.tokens[0])) == (409, "resigned")
    end = party.finish(Random(0))
    assert end["ended_by"] is None and end["seats"][0]["games_won"] == 0
    assert games.read_record(party.record()).headers["resigned"] == '"O\'Neil, Jr: #1" in hand 1'
    changes = [player.get()["games"][0]["rating_change"] for player in players]
    assert changes[0] < 0 and players[0].get()["games"][0]["result"] == "lost"


def test_when_every_person_has_resigned_the_cpus_finish_the_game(client):
    ann = Player(client)
    party = table_of(ann, "cpu:easy", "cpu:easy", rules="all-fives target=100")
    ok(party.resign(0))
    view = party.settle()
    assert view["phase"] == "over" and view["hand_number"] > 1
    assert ann.get()["games"][0]["rating_change"] < 0


def test_a_seat_that_has_resigned_loses_even_if_its_cpu_wins(client):
    ann = Player(client)
    for games_played in bounded(40):
        before = ann.rating()["rating"]
        party = table_of(ann, "cpu:easy", "cpu:easy", rules="all-fives target=20")
        ok(party.resign(0))
        view = party.settle()
        assert ann.rating()["rating"] < before and ann.rating()["games"] == games_played + 1
        if view["winner"] == 0:
            break
    assert (ann.get()["games"][0]["result"], view["seats"][0]["games_won"]) == ("lost", 0)


def test_nobody_loses_to_a_seat_that_resigned(client):
    for seed in bounded(40):
        ann, bob = Player(client, "Ann"), Player(client, "Bob")
        party = table_of(ann, bob, "cpu:easy", rules="all-fives target=15")
        ok(party.resign(0))
        if party.finish(Random(seed))["winner"] == 0:
            break
    assert bob.get()["games"][0]["rating_change"] == 0
    assert [(each["name"], each["won"], each["lost"]) for each in bob.get("/opponents")["opponents"]] == [("Ann", 1, 0)]


def test_an_offer_to_resign_waits_for_the_partner(client):
    players = [Player(client) for _ in range(4)]
    party = table_of(*players, rules="texas-42", pace="slow")
    offerer = (party.look()["turn"] + 1) % 4
    ok(party.resign(offerer))
    assert (players[offerer].get()["waiting"], players[offerer - 2].get()["waiting"]) == ([], [party.id])
    ok(party.act(offerer, play_on=True))
    assert players[offerer - 2].get()["waiting"] == []
