"""A profile's games and ratings."""

from pathlib import Path
from random import Random

import pytest

from allfives.profiles import ratings
from tests.server.clients import Party, bearer, ok, refusal
from tests.server.players import Player, rating_at, table_of

LOCAL = "local-" + "a" * 16


def test_games_are_paged_newest_first_and_a_new_one_shifts_no_page(client):
    ann = Player(client)
    parties = [table_of(ann, "Bob") for _ in range(5)]
    ok(parties[3].resign(0))
    first = ann.get("?limit=2")
    newest = table_of(ann, "Bob")
    second = ann.get(f"?limit=3&before={first['next']}")
    assert [game["table"] for game in first["games"] + second["games"]] == [party.id for party in reversed(parties)]
    assert second["next"] is None
    assert [game["table"] for game in ann.get("?unfinished=true&limit=3")["games"]] == [
        newest.id,
        parties[4].id,
        parties[2].id,
    ]
    assert refusal(ann.ask("GET", "?before=yesterday")) == (422, "bad_request")


@pytest.mark.parametrize("rules", ["muggins target=15", "texas-42 target=1"])
def test_your_turn_follows_the_table_at_every_step_and_the_game_is_rated_at_its_end(client, rules):
    players = [Player(client, name) for name in ("Ann", "Bob", "Cy", "Di")]
    party, random = table_of(*players, rules=rules), Random(0)
    start = players[0].rating(party.look()["game"])
    while (view := party.look())["phase"] != "over":
        profile = players[0].get()
        assert profile["games"][0]["your_turn"] == (0 in view["waiting_for"]) == (profile["waiting"] == [party.id])
        assert profile["games"][0]["scores"] == view["scores"]
        ok(party.step(random))
    for seat, player in enumerate(players):
        profile = player.get()
        game, rating = profile["games"][0], profile["ratings"][view["game"]]
        assert game["rating_change"] == rating["rating"] - start["rating"] == rating_at(party)["seats"][seat]["change"]
        assert (game["phase"], game["your_turn"], profile["waiting"]) == ("over", False, [])
        assert sum(each["games"] for each in profile["ratings"].values()) == rating["games"] == 1
        if view["seats"][seat]["side"] == view["winner"]:
            assert game["result"] == "won" and game["rating_change"] > 0
        else:
            assert game["result"] == "lost"
    ok(party.ask("POST", "rematch", party.tokens[0]))
    assert players[0].rating(view["game"])["games"] == 1


def test_losing_to_a_weaker_cpu_costs_more(client):
    ann, bob = Player(client), Player(client)
    for player, cpu in ((ann, "cpu:easy"), (bob, "cpu:medium")):
        party = table_of(player, cpu)
        ok(party.resign(0))
    assert ann.rating()["rating"] < bob.rating()["rating"] < Player(client).rating()["rating"]


def assert_unrated(party, reason, *players):
    ok(party.resign(0))
    status = rating_at(party)
    assert (status["rated"], status["reason"]) == (False, reason) and status["why"]
    for player in players:
        assert player.rating()["games"] == 0
        assert [(game["phase"], game["rating_change"]) for game in player.get()["games"]] == [("over", None)]


def test_a_game_with_a_guest_or_with_one_profile_twice_is_not_rated(client):
    ann, bob = Player(client), Player(client)
    guest = bob.on_new_device()
    guest.name = "Guest"
    assert_unrated(table_of(ann, "Guest"), "no_profile", ann)
    assert_unrated(table_of(bob, guest), "shared_profile", bob)


def test_a_game_between_two_profiles_that_were_merged_meanwhile_is_not_rated(client):
    ann, bob = Player(client), Player(client)
    party = table_of(ann, bob)
    ok(ann.ask("POST", "/merge", {"token": bob.token}))
    assert_unrated(party, "shared_profile", ann)


@pytest.mark.parametrize("help", ["hint", "aids"])
def test_help_makes_a_game_unrated_and_changes_nothing_at_the_table(client, help):
    ann = Player(client)
    party = table_of(ann, "cpu:easy")
    before = party.settle()
    client.app.state.host.tables[0].table.game.kernel.prepare()
    assert rating_at(party)["rated"]
    ok(party.ask("GET", help, ann.token))
    assert (party.look()["seq"], party.look()["practice"]) == (before["seq"], False)
    assert_unrated(party, "helped", ann)


def test_a_hint_that_is_refused_leaves_the_game_rated(client):
    party = table_of(Player(client), Player(client))
    assert refusal(party.ask("GET", "aids", party.tokens[0])) == (409, "not_alone")
    assert rating_at(party)["rated"]


def test_practice_is_in_the_history_and_is_not_rated(client):
    ann = Player(client)
    party = table_of(ann, "cpu:easy")
    party.finish(Random(0))
    swapped = party.at(ok(party.ask("POST", "swap", ann.token))["id"], {1: ann.token})
    swapped.finish(Random(0))
    assert [game["practice"] for game in ann.get()["games"]] == [True, False]
    assert (rating_at(swapped)["reason"], ann.rating()["games"]) == ("practice", 1)
    assert [each["won"] + each["lost"] for each in ann.get("/opponents")["opponents"]] == [1]


@pytest.mark.parametrize("resigner", [0, 1])
def test_once_a_stand_in_has_moved_its_person_can_only_lose(client, resigner):
    ann, bob = Player(client), Player(client)
    party, start, random = table_of(ann, bob, rules="all-fives"), ann.rating(), Random(0)
    ok(party.ask("POST", "leave", ann.token))
    while not party.settle()["seats"][0]["stand_in_plays"]:
        ok(party.step(random))
    ok(party.ask("DELETE", "stand-in", ann.token))
    assert [seat["can_only_lose"] for seat in rating_at(party)["seats"]] == [True, False]
    ok(party.resign(resigner))
    assert ann.rating()["games"] == 1
    if resigner:
        assert ann.rating()["rating"] == start["rating"] > bob.rating()["rating"]
    else:
        assert ann.rating()["rating"] < start["rating"] < bob.rating()["rating"]


def test_the_record_against_each_opponent_follows_a_profile_through_names_and_merges(client):
    ann, bob, other_bob = Player(client), Player(client, "Bob"), Player(client, "Robert")
    ok(table_of(ann, bob).resign(1))
    ok(table_of(other_bob, ann).resign(1))
    ok(table_of(ann, Player(client, "Bob")).resign(1))
    ok(table_of(ann, "Cy").resign(0))
    table_of(ann, bob)
    ok(bob.ask("POST", "/merge", {"token": other_bob.token}))
    found = [(each["name"], each["won"], each["lost"]) for each in ann.get("/opponents")["opponents"]]
    assert found == [("Robert", 1, 1), ("Cy", 0, 1), ("Bob", 1, 0)]


def test_a_merged_profile_is_as_if_one_had_played_all_the_games(client):
    phone, tablet, whole = Player(client, "Ann"), Player(client, "Anna", face="owl"), Player(client)
    for player, resigner in ((phone, 1), (tablet, 0), (tablet, 1), (phone, 1)):
        for each in (player, whole):
            ok(table_of(each, Player(client)).resign(resigner))
    ok(table_of(phone, tablet).resign(0))
    unfinished, phrase = table_of(tablet, Player(client)), ok(tablet.ask("POST", "/phrase"))["phrase"]
    for player, keys in ((phone, "ab"), (tablet, "bc")):
        ok(player.ask("PUT", "/values", {"values": {key: {"value": player.name, "version": 0} for key in keys}}))
    seen = phone.get("/values")["version"]
    assert refusal(phone.ask("POST", "/merge", {"token": "p.guess"})) == (401, "wrong_token")
    for _ in range(2):
        assert ok(phone.ask("POST", "/merge", {"token": tablet.token})) == {"id": phone.id}

    merged = tablet.get()
    assert (merged["id"], merged["name"], merged["face"], len(merged["games"])) == (phone.id, "Ann", "owl", 6)
    assert phone.rating() == whole.rating()
    assert {key: each["value"] for key, each in phone.get("/values")["values"].items()} == {
        "a": "Ann",
        "b": "Ann",
        "c": "Anna",
    }
    assert list(phone.get(f"/values?since={seen}")["values"]) == ["c"]
    assert ok(client.post("/api/devices", json={"phrase": phrase}))["id"] == phone.id
    ok(unfinished.at(unfinished.id, {0: phone.token}).resign(0))
    assert phone.rating()["games"] == 5 and phone.get("?unfinished=true")["games"] == []


def test_a_long_graph_is_thinned_and_ends_at_the_present_rating(client):
    ann = Player(client)
    for _ in range(7):
        ok(table_of(ann, Player(client)).resign(1))
    points = ann.get("/ratings/fives")["points"]
    assert len(points) == 7 and points[-1]["rating"] == ann.rating()["rating"]
    assert client.portal.call(client.app.state.profiles.read, ratings.points, ann.id, "fives", 3) == points[::3]
    assert refusal(ann.ask("GET", "/ratings/chess")) == (404, "no_such_game")


def test_seats_taken_with_no_profile_are_taken_in_once_and_are_not_rated(client):
    ann, bob = Player(client), Player(client)
    recent = table_of(bob, ann)
    over, playing = Party(client), Party(client, seats=["open", "cpu:easy"])
    ok(over.resign(1))
    held = [
        {"id": over.id, "token": over.tokens[0], "joined_at": 1e9},
        {"id": playing.id, "token": playing.tokens[0]},
        {"id": recent.id, "token": recent.tokens[0]},
        {"id": over.id, "token": "guess"},
        {"id": "gone", "token": "any"},
    ]
    for _ in range(2):
        problems = [
            (each["problem"] or {}).get("code") for each in ok(ann.ask("POST", "/games", {"tables": held}))["tables"]
        ]
        assert problems == [None, None, "other_profile", "wrong_token", "no_such_table"]
    assert ok(client.get(playing.url, headers=bearer(ann.token)))["hand"]
    ok(playing.resign(0))
    games = [(game["table"], game["result"]) for game in ann.get()["games"]]
    assert games == [(playing.id, "lost"), (recent.id, None), (over.id, "won")]
    assert ann.rating()["games"] == 0


@pytest.mark.parametrize(("rules", "cpus"), [("all-fives target=30", 1), ("texas-42 target=1", 3)])
def test_a_game_played_with_no_server_is_taken_in_by_its_record(client, rules, cpus):
    ann, party = Player(client), Party(client, rules, ["open"] + ["cpu:easy"] * cpus)
    unfinished = {"record": party.record(), "seat": 0}
    end = party.finish(Random(0))
    body = {"record": party.record(), "seat": 0, "joined_at": 1e9}
    for _ in range(2):
        game = ok(ann.ask("PUT", f"/records/{LOCAL}", body))
    assert ann.get()["games"] == [game] and ann.rating(end["game"])["games"] == 0
    assert (game["table"], game["scores"], game["winner"], game["held"]) == (LOCAL, end["scores"], end["winner"], False)
    assert [(each["name"], each["kind"]) for each in ann.get("/opponents")["opponents"]] == [("CPU (easy)", "cpu")]
    assert ann.ask("GET", f"/records/{LOCAL}").text == party.record()
    assert refusal(Player(client).ask("GET", f"/records/{LOCAL}")) == (404, "no_such_table")
    for bad in (unfinished, {"record": Path(__file__).read_text(), "seat": 0}):
        assert refusal(ann.ask("PUT", f"/records/{LOCAL}", bad)) == (422, "bad_record")


@pytest.mark.parametrize(("granter", "reason"), [(0, None), (1, "handed_back")])
def test_only_a_seat_handed_back_by_another_player_makes_a_game_unrated(client, granter, reason):
    party = table_of(Player(client), Player(client))
    asked = ok(party.ask("POST", "seat-requests", None, {"seat": 0, "token": "n" * 32}))
    ok(party.ask("POST", "hand-back", party.tokens[granter], {"request": asked["id"]}))
    assert rating_at(party)["reason"] == reason


def test_a_seats_token_does_not_move_it_to_another_profile(client):
    ann, bob = Player(client), Player(client)
    party = table_of(ann, bob)
    ok(party.ask("POST", "seats", party.tokens[1], {"profile": ann.token}))
    assert ok(client.get(party.url, headers=bearer(bob.token)))["seat"] == 1


def test_a_rating_survives_a_merge_into_a_profile_that_has_none(client):
    new, old = Player(client), Player(client)
    ok(table_of(old, Player(client)).resign(1))
    rating = old.rating()
    ok(new.ask("POST", "/merge", {"token": old.token}))
    assert new.rating() == rating and len(new.get("/ratings/fives")["points"]) == 1


def test_deleting_a_profile_does_not_deny_the_other_a_win(client):
    ann, bob = Player(client), Player(client)
    party = table_of(ann, bob)
    ok(bob.ask("DELETE"))
    ok(party.resign(1))
    assert rating_at(party)["rated"] and ann.get()["games"][0]["rating_change"] > 0


def test_a_record_of_a_seat_that_resigned_to_a_cpu_is_a_loss_whoever_won(client):
    party = Party(client, "all-fives target=20", ["open", "cpu:easy", "cpu:easy"])
    winner = party.finish(Random(0))["winner"]
    header = f"resigned: {party.look()['seats'][winner]['name']} in hand 1\ncommitment:"
    body = {"record": party.record().replace("commitment:", header), "seat": winner}
    assert ok(Player(client).ask("PUT", f"/records/{LOCAL}", body))["result"] == "lost"


def test_a_casual_game_and_its_rematch_are_not_rated(client):
    ann = Player(client)
    party = table_of(ann, "cpu:easy", rated=False)
    assert_unrated(party, "casual", ann)
    assert rating_at(party.at(ok(party.ask("POST", "rematch", ann.token))["id"], {}))["reason"] == "casual"
