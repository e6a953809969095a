"""Texas 42 over HTTP, through the same routes as All Fives."""

from random import Random

from allfives import texas42
from tests.loops import bounded
from tests.server.clients import Party, client_of, ok, refusal, timeless

CPUS = ("open", "cpu:medium", "cpu:medium", "cpu:easy")


def step(party, random):
    """Do one thing that the table waits for, laying down where that is offered."""
    view = party.settle()
    if view["phase"] == "between-hands":
        seat = next(seat for seat in party.tokens if not view["seats"][seat]["ready"])
        return ok(party.act(seat, ready=view["hand_number"] + 1))
    own = party.look(view["turn"])
    action = {"lay_down": True} if own["can_lay_down"] else {"play": random.choice(own["legal"][:3])}
    return ok(party.act(view["turn"], seq=view["seq"], **action))


def finish(party):
    random = Random(0)
    for _ in bounded():
        if (view := party.settle())["phase"] == "over":
            break
        step(party, random)
    return view


def test_four_friends_bid_play_across_a_restart_and_have_a_rematch(tmp_path):
    with client_of(tmp_path / "a.db") as client:
        party = Party(client, "Social 42 target=2", ("open",) * 4)
        view = party.look()
        assert (view["game"], view["phase"], view["turn"]) == ("texas-42", "playing", (view["shaker"] + 1) % 4)
        assert ("hand" in view, view["sorted"], view["legal"]) == (False, [], [])
        with party.socket() as socket:
            socket.send_json({"token": None})
            socket.receive_json()
            ok(party.act(view["turn"], seq=view["seq"], play="31"))
            seen = next(seen for _ in bounded() if (seen := socket.receive_json())["seq"] > view["seq"])
        assert (seen["bidder"], seen["bid"], seen["history"][0]["play"]) == (view["turn"], 31, "bid 31")
        assert refusal(party.act(view["turn"], seq=view["seq"], play="31")) == (409, "stale")
        assert refusal(party.act(seen["turn"], seq=seen["seq"], play="bid 31")) == (422, "illegal_play")
        for _ in range(9):
            step(party, Random(1))
        before = party.look(0)
    with client_of(tmp_path / "a.db") as party.client:
        assert timeless(party.look(0)) == timeless(before)
        view = finish(party)
        game = texas42.read_record(party.record()).game
        assert (list(game.scores), game.winner) == (view["scores"], view["winner"])
        hands = ok(party.ask("GET", "hands", None))["hands"]
        assert [hand["result"]["award"] for hand in hands] == [list(hand.award) for hand in game.hands]
        rematch = party.at(ok(party.ask("POST", "rematch", party.tokens[0]))["id"], party.tokens)
        for token in party.tokens.values():
            ok(rematch.ask("POST", "seats", token, {}))
        assert (rematch.look()["stage"], rematch.look()["tally"][view["winner"]]) == ("bid", 1)


def test_swapping_seats_gives_the_same_deal_and_shaker_from_the_next_seat(client):
    party = Party(client, "texas-42 target=1", CPUS)
    finish(party)
    first = texas42.read_record(party.record()).game.hands[0]
    swap = ok(party.ask("POST", "swap", party.tokens[0]))
    view = party.at(swap["id"], {1: swap["token"]}).look(1)
    assert (view["hand"], view["shaker"]) == (list(map(str, first.deal.hands[1])), first.shaker)


def test_a_stand_in_finishes_the_hand_of_someone_who_leaves(client):
    party = Party(client, "social-42", CPUS)
    ok(party.ask("POST", "leave", party.tokens[0]))
    view = party.settle()
    assert view["result"]["end"] in ("made", "set")
    assert {step["seat"] for step in view["history"] if step.get("stand_in")} == {0}
    assert len(texas42.read_record(party.record()).game.hands) == 1


def test_seats_that_do_not_fit_the_game_are_refused_by_name(client):
    for seats, code in ((["open", "cpu:easy"], "bad_rules"), (["open", *["cpu:nobody"] * 3], "bad_seats")):
        assert refusal(client.post("/api/tables", json={"rules": "texas-42", "seats": seats})) == (422, code)
