"""The routes of Texas 42's puzzles."""

from allfives.games.texas42.coach.puzzles import catalog
from tests.server.clients import ok, refusal

PUZZLES = "/api/learn/texas-42/puzzles"


def answer(client, puzzle, play):
    return client.post(f"{PUZZLES}/{puzzle.id}/answer", json={"play": play})


def first(theme):
    return next(each for each in catalog.puzzles().values() if each.theme == theme)


def test_the_days_puzzle_is_posed_without_its_answer_and_each_game_knows_only_its_own(client):
    index, posed = ok(client.get(PUZZLES)), ok(client.get(f"{PUZZLES}/today"))
    assert [each["id"] for each in index["puzzles"]] == [*catalog.puzzles()]
    assert {index["today"], posed["id"]} <= {*catalog.puzzles()}
    assert list(posed) == ["id", "position", "lacks"]
    assert refusal(client.get(f"/api/puzzles/{posed['id']}")) == (404, "no_such_puzzle")
    assert refusal(client.get(f"{PUZZLES}/{ok(client.get('/api/puzzles'))['today']}")) == (404, "no_such_puzzle")


def test_a_move_may_be_typed_in_any_spelling_and_a_bad_one_is_told_its_cause(client):
    bid, lead = first("bid"), first("leading")
    points = next(play for play in bid.position["legal"] if play.startswith("bid ")).split()[1]
    assert ok(answer(client, bid, points))["play"] == f"bid {points}"
    assert ok(answer(client, bid, None))["solution"]["trumps"] == bid.trumps
    assert ok(answer(client, lead, lead.answers[0][::-1]))["right"]
    unseen = lead.view.unseen[0]
    assert answer(client, lead, str(unseen)).json()["message"] == f"{unseen} is not in this player's hand."
    for puzzle, play in (bid, "bid 29"), (bid, "trump 5"), (lead, "pass"), (lead, ""), (lead, "nonsense"):
        assert refusal(answer(client, puzzle, play)) == (422, "illegal_play")
