"""Tables on the device: the same as a server's, and safe from a failed write and from another tab."""

from random import Random

import pytest

from allfives import games
from allfives.games import GAMES, read_record
from tests.local.device import Device
from tests.loops import bounded
from tests.server.clients import Party, bearer, client_of, ok, refusal

OF_ITS_HOST = {"id", "call_seconds", "rematch"}


class LocalParty(Party):
    def settle(self):
        self.look()
        self.client.play_cpus()
        return self.look()


def comparable(view):
    seats = [seat | {"connected": None, "away_seconds": None} for seat in view["seats"]]
    return {name: value for name, value in view.items() if name not in OF_ITS_HOST} | {"seats": seats}


def play(party):
    view = party.look(party.settle()["turn"])
    return party.act(view["seat"], seq=view["seq"], play=view["legal"][0])


@pytest.mark.slow
@pytest.mark.parametrize("preset", GAMES)
def test_a_game_and_what_follows_it_are_the_same_as_on_a_server(preset, tmp_path):
    seats = [["open", "cpu:easy"], ["cpu:medium", "open", "open"], ["open", "cpu:easy", "open", "cpu:medium"]]
    seats = [each for each in seats if len(each) in GAMES[preset].players_of(preset)]
    target = min(50, games.parse_rules(preset).options["target"])
    setup = f"{preset} target={target}", seats[len(preset) % len(seats)]
    with client_of(tmp_path / "a.db", call_seconds=600) as server:
        parties = Party(server, *setup), LocalParty(Device(), *setup)
        randoms = Random(1), Random(1)
        for _ in bounded():
            replies = list(map(lambda party, random: party.step(random), parties, randoms))
            if replies == [None, None]:
                break
            assert comparable(ok(replies[0])) == comparable(ok(replies[1]))

        def after(party):
            token = next(iter(party.tokens.values()))
            rematch = party.at(ok(party.ask("POST", "rematch", token))["id"], party.tokens)
            assert ok(party.ask("POST", "rematch", token))["id"] == party.look()["rematch"]["id"] in rematch.url
            for token in party.tokens.values():
                ok(rematch.ask("POST", "seats", token, {}))
            return party.record(), ok(party.ask("GET", "hands", None)), comparable(rematch.settle())

        assert after(parties[0]) == after(parties[1])


def test_swapping_seats_gives_the_other_hand():
    party = LocalParty(Device(), "all-fives target=30", ["open", "cpu:easy"])
    party.finish(Random(0))
    swapped = ok(party.ask("POST", "swap", party.tokens[0]))
    other = party.at(swapped["id"], {1: swapped["token"]})
    assert swapped["id"].startswith("local-")
    assert other.look(1)["hand"] == list(map(str, read_record(party.record()).hands[0].deal.hands[1]))


def test_a_rematch_does_not_take_the_id_of_one_that_was_removed():
    party = LocalParty(Device(), "all-fives target=30", ["open", "cpu:easy"])
    party.finish(Random(0))
    removed = ok(party.ask("POST", "rematch", party.tokens[0]))["id"]
    del party.client.streams[removed]
    again = ok(party.ask("POST", "rematch", party.tokens[0]))["id"]
    assert again != removed
    assert ok(party.ask("POST", "rematch", party.tokens[0]))["id"] == party.look()["rematch"]["id"] == again
    rematch = party.at(again, party.tokens)
    ok(rematch.ask("POST", "seats", party.tokens[0], {}))
    assert rematch.look(0)["hand"]


def test_a_play_that_could_not_be_stored_is_forgotten():
    party = LocalParty(Device())
    before = party.look()
    party.client.is_full = True
    assert play(party) is None
    party.client.is_full = False
    assert party.look() == before


def test_a_tab_whose_write_lost_sees_the_other_tabs_play():
    one = LocalParty(Device())
    for _ in bounded():
        view = one.look(one.settle()["turn"])
        if len(view["choices"]) > 1:
            break
        ok(play(one))
    other = one.at(view["id"], one.tokens)
    other.client = Device(one.client.streams)
    one.client.is_full = True
    one.act(view["seat"], seq=view["seq"], play=view["legal"][0])
    played = ok(other.act(view["seat"], seq=view["seq"], play=view["legal"][-1]))
    assert one.look(view["seat"]) == played
    assert refusal(one.act(view["seat"], seq=view["seq"], play=view["legal"][0])) == (409, "stale")


def test_a_new_host_resumes_the_cpus_turn_once_the_table_is_looked_at():
    party = LocalParty(Device(), seats=["open", "cpu:medium"])
    assert ok(play(party))["turn"] == 1
    party.client = Device(party.client.streams)
    assert party.client.due == {}
    assert party.settle()["turn"] == 0


def test_only_the_strong_levels_and_hints_wait_for_the_kernel():
    party = LocalParty(Device(), seats=["open", "cpu:medium"])
    party.settle()
    assert ok(party.ask("GET", "aids", party.tokens[0]))["unseen"]
    assert party.ask("GET", "hint", party.tokens[0]) is None
    people = LocalParty(Device(), seats=["open", "open"])
    assert people.ask("GET", "hint", people.tokens[0]) is not None, "a hint that is refused needs no kernel"
    strong = LocalParty(Device(), seats=["open", "cpu:hard"])
    if strong.look()["turn"] == 0:
        ok(play(strong))
    assert strong.client.post(f"{strong.url.replace('api', 'worker')}/step") is None


def test_the_time_to_call_muggins_runs_out():
    now = [0.0]
    party = LocalParty(Device(now=lambda: now[0]), "muggins", ["open", "open", "open"])
    table = party.look()["id"]
    assert ok(play(party))["call_seconds"] == party.client.due[table] == 5
    now[0] = 3
    party.client.post(f"/worker/tables/{table}/step")
    assert (party.look()["phase"], party.client.due[table]) == ("calling", 2)
    now[0] = 5
    party.client.post(f"/worker/tables/{table}/step")
    assert party.look()["phase"] == "playing"


@pytest.mark.parametrize(
    ("entry", "status", "code", "words"),
    [
        (["resigned", 1, "{}"], 409, "newer_release", "newer release"),
        (["readied", 2, "{}"], 409, "newer_release", "newer release"),
        (["played", 1, "{"], 503, "storage_failed", "damaged in this device's storage"),
    ],
)
def test_a_table_that_cannot_be_read_is_refused_and_does_not_hold_back_the_others(entry, status, code, words):
    device = Device()
    bad, good = (LocalParty(device).look()["id"] for _ in range(2))
    device.streams[bad].append(entry)
    reply = device.get(f"/api/tables/{bad}")
    assert refusal(reply) == (status, code)
    assert words in reply.text
    news = ok(device.post("/api/summaries", json={"tables": [{"id": each} for each in (bad, "gone", good)]}))
    assert [each["problem"] and each["problem"]["code"] for each in news] == [code, "no_such_table", None]
    assert news[2]["summary"]["hand_number"] == 1


def test_a_seat_needs_its_token_and_a_shared_device_gets_no_hand():
    party = LocalParty(Device())
    view = party.look(party.look()["turn"])
    action = {"seq": view["seq"], "play": view["legal"][0]}
    assert refusal(party.client.post(f"{party.url}/actions", json=action, headers=bearer("x"))) == (401, "wrong_token")
    assert "hand" not in ok(party.ask("POST", "actions?view=spectator", party.tokens[view["seat"]], action))
