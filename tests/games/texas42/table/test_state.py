"""Texas 42 at a table: its views, laying down, taking back and what is stored."""

import json
from dataclasses import replace
from random import Random

import pytest

from allfives.core.entries import Entry
from allfives.core.errors import RefusedError
from allfives.core.shuffle import Deal, dealt
from allfives.games.texas42.game_type import GAME
from allfives.games.texas42.table import state
from allfives.games.texas42.table.events import DrewShaker, LaidDown, MadeMove
from allfives.games.texas42.views import game_fields
from allfives.tables import stand_ins
from allfives.tables.events import decode, encode
from allfives.tables.hands import hands_json
from tests.games.texas42.games import EVERY_RULES, deal_with, random_hand
from tests.tables.tables import act, after, cpu_turn, fold, opening, play, view_of

SIXES = "6-6 6-5 6-4 6-3 6-2 6-1 6-0"
PEOPLE = ["open"] * 4


def table_after(moves, *hands, rules="texas-42", seats=PEOPLE):
    table = fold([*opening(rules, seats)[:-1], DrewShaker(3), dealt(deal_with(*hands))])
    for move in filter(None, moves.split(", ")):
        table = after(table, [MadeMove(table.state.turn, move)])
    return table


def refusal(action):
    with pytest.raises(RefusedError) as refused:
        action()
    return refused.value.code


def test_a_view_tells_the_trick_so_far_and_why_a_tile_may_not_be_played():
    hands = "4-1 5-5", "6-4 3-3", "4-0 1-0", "4-2 5-4 6-6 6-5 6-3 6-2 6-1"
    table = table_after("bid 31, pass, pass, pass, trump 5, 4-1, 6-4, 4-0", *hands)
    view = view_of(table, 3)
    assert {name: view[name] for name in ("game", "phase", "stage", "bidder", "bid", "trump", "legal", "trumps")} == {
        "game": "texas-42",
        "phase": "playing",
        "stage": "play",
        "bidder": 0,
        "bid": 31,
        "trump": "5",
        "legal": ["4-2"],
        "trumps": ["6-5", "5-4"],
    }
    assert view["misfits"]["5-4"] == "Fours were called, and you hold 4-2. 5-4 is a trump."
    assert view["history"][0] == {"seat": 0, "action": "bid", "play": "bid 31", "points": 31}
    assert view["history"][6] == {"seat": 1, "action": "play", "play": "6-4", "called": "4", "taking": 1, "count": 10}
    trick = view_of(play(table, "4-2"), None)["history"][-1]["trick"]
    assert (trick["winner"], trick["points"], trick["taken"], trick["seats"]) == (1, 16, [0, 16], [0, 1, 2, 3])


def test_no_view_changes_with_the_tiles_that_its_seat_cannot_see():
    random, compared = Random(0), 0
    for rules in EVERY_RULES:
        hand = random.choice(random_hand(rules, random)[:-1])
        seat = random.choice([hand.turn, random.randrange(4), None])
        hidden = [tile for other, tiles in enumerate(hand.tiles) if other != seat for tile in tiles]
        swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        holding, deal = (
            tuple(tuple(swaps.get(t, t) for t in tiles) for tiles in hands) for hands in (hand.tiles, hand.deal.hands)
        )
        twin = replace(hand, tiles=holding, deal=Deal(deal, ()))
        assert json.dumps(game_fields(rules, twin, seat, None)) == json.dumps(game_fields(rules, hand, seat, None))
        compared += twin != hand
    assert compared > 150


def test_a_move_with_one_choice_waits_for_its_player():
    table = table_after("bid 30, pass, pass, pass, trump 6, 6-6", "6-6 6-5 6-4 6-3 6-2 6-1 0-0", "6-0")
    assert (table.state.turn, view_of(table, 1)["legal"]) == (1, ["6-0"])


def test_laying_down_ends_the_hand_with_ordinary_tricks():
    table = table_after("bid 84, pass, pass, pass, trump 6", SIXES)
    assert [view_of(table, seat)["can_lay_down"] for seat in (0, 1, None)] == [True, False, False]
    assert view_of(table, 0)["legal"] == SIXES.split()
    assert refusal(lambda: act(table, 1, lay_down=True)) == "not_your_turn"
    assert refusal(lambda: act(table, 0, lay_down=True, seq=table.seq - 1)) == "stale"
    ended = act(table, 0, lay_down=True)
    view = view_of(ended, 1)
    assert (view["scores"], view["laid_down"], len(view["history"])) == ([2, 0], {"seat": 0, "step": 5}, 33)
    assert hands_json(ended)[0]["laid_down"] == view["laid_down"]
    assert ended.record().count("Player 0: 6-") == 7
    assert refusal(lambda: act(ended, 0, lay_down=True)) == "hand_over"


def test_a_leader_who_is_not_sure_cannot_lay_down():
    table = table_after("bid 30, pass, pass, pass, trump 5", SIXES)
    assert refusal(lambda: act(table, 0, lay_down=True)) == "cannot_lay_down"
    fives = fold(opening("all-fives", ["open", "open"]))
    assert refusal(lambda: act(fives, fives.state.turn, lay_down=True)) == "cannot_lay_down"


@pytest.mark.parametrize(("moves", "steps"), [("bid 30, pass", 0), ("bid 30, pass, pass, pass, trump 6", 4)])
def test_a_bid_or_a_trump_can_be_taken_back(moves, steps):
    table = act(table_after(moves, SIXES, seats=["open", *["cpu:easy"] * 3]), 0, take_back=True)
    assert (len(view_of(table, 0)["history"]), table.state.turn, table.is_practice) == (steps, 0, True)


def test_taking_back_undoes_a_whole_laying_down_and_needs_a_move():
    seats = ["open", *["cpu:easy"] * 3]
    table = table_after("bid 30, pass, pass, pass, trump 6", SIXES, seats=seats)
    assert act(act(table, 0, lay_down=True), 0, take_back=True).state == table.state
    assert refusal(lambda: act(table_after("", seats=seats), 0, take_back=True)) == "nothing_to_take_back"


@pytest.mark.slow
def test_a_stand_ins_bid_is_marked_and_tiles_that_the_server_played_are_not():
    table = table_after("bid 84", SIXES)
    table = after(table, stand_ins.standing_in(table, 1))
    assert cpu_turn(table)[0].seat == 1
    table = after(table, [MadeMove(1, "pass")])
    for move in ("pass", "pass", "trump 6"):
        table = play(table, move)
    history = view_of(act(table, 0, lay_down=True), 0)["history"]
    assert [at for at, step in enumerate(history) if step.get("stand_in")] == [1]
    assert (table.seats[1].level, view_of(table, 0)["seats"][1]["stand_in_plays"]) == ("hard", 1)


def test_what_only_all_fives_has_is_refused_by_name():
    table = table_after("", seats=["open", *["cpu:easy"] * 3])
    assert refusal(lambda: act(table, 0, muggins=5)) == "cannot_call"


def test_hands_cannot_be_thrown_in_without_end(monkeypatch):
    table = table_after("pass, pass, pass")
    assert play(table, "pass").phase == "between-hands"
    monkeypatch.setattr(state, "MAX_HANDS", 1)
    assert refusal(lambda: play(table, "pass")) == "too_many_changes"
    assert play(table, "bid 30").phase == "playing"


def test_stored_events_keep_their_form():
    stored = {
        Entry("made-move", 1, '{"seat":2,"play":"bid 31"}'): MadeMove(2, "bid 31"),
        Entry("laid-down", 1, '{"seat":0,"plays":["6-6"]}'): LaidDown(0, ["6-6"]),
        Entry("drew-shaker", 1, '{"seat":3}'): DrewShaker(3),
    }
    assert {entry: decode(GAME, entry) for entry in stored} == stored
    assert [encode(GAME, event) for event in stored.values()] == list(stored)
