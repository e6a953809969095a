"""A practice game of Texas 42 that starts from a position."""

import json
from random import Random

import pytest

from allfives import games
from allfives.core.errors import RecordError, RefusedError
from allfives.core.records.verify import verify
from allfives.core.shuffle import Dealer
from allfives.games.texas42 import kernel
from allfives.games.texas42.records import read_record, write_record
from allfives.games.texas42.records.verify import dealings_of
from allfives.games.texas42.table.practice import take_up
from allfives.games.texas42.views import position_of
from allfives.tables import changes, commands
from allfives.tables.events import Sat
from tests.games.texas42.games import EVERY_RULES, hand_after, random_hand
from tests.loops import bounded
from tests.tables.tables import TABLE_ID, act, after, cpu_turn, make, play, replay, view_of

NAMES = ["Ann", "Bob", "Cy", "Di"]
MOVES = "bid 31, pass, pass, pass, trump 5, 4-3, 6-4, 4-0, 4-2"
HANDS = "4-3 5-5", "6-4 3-3", "4-0 1-0", "4-2 5-4"


@pytest.fixture(autouse=True)
def no_kernel_unless_slow(request, monkeypatch):
    if request.node.get_closest_marker("slow"):
        kernel.prepare()
    else:
        monkeypatch.setattr(kernel, "is_available", lambda: False)


def position(hand, seat):
    return json.loads(json.dumps(position_of(hand, seat, NAMES)))


def start(shown, rules=None):
    """The table as it is read back from its log."""
    seats = ["open" if seat == shown["seat"] else "cpu:easy" for seat in range(4)]
    events = commands.start_from(make(rules or shown["rules"], seats), shown, Dealer())
    return replay(changes.begin(TABLE_ID, [*events, Sat(shown["seat"], "Ann", "digest")], Dealer()).entries)


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_the_seat_sees_just_what_it_was_shown_under_any_rules(seed):
    random = Random(seed)
    for rules in random.sample(EVERY_RULES, 12):
        hand, seat = random.choice(random_hand(rules, random)[:-1]), random.randrange(4)
        table = start(position(hand, seat))
        taken, shown = table.state.view(seat), hand.view(seat)
        assert (taken.history, taken.scores, taken.turn) == (shown.history, shown.scores, shown.turn)
        assert set(taken.hand) == set(shown.hand)
        assert table.is_practice
        assert view_of(table, seat)["opening"] == {"steps": len(hand.history), "scores": list(hand.scores)}
        assert read_record(write_record(table.state.game)).game.hands == table.state.game.hands


def test_the_hidden_tiles_are_dealt_afresh():
    hand = hand_after(MOVES, *HANDS)
    assert len({str(take_up(hand.rules, position(hand, 0), seed).hands[1]) for seed in range(4)}) == 4


@pytest.mark.slow
def test_the_bidder_is_dealt_more_trumps_than_chance_would_give():
    hand = hand_after("bid 32, pass, pass, pass, trump 5", "6-6", "0-0 1-0 2-0 3-0 2-1 3-1 4-1")
    held = [take_up(hand.rules, position(hand, 1), seed).hands[0] for seed in range(20)]
    assert sum("5" in tile for tiles in held for tile in tiles) > 54  # chance gives 47


def test_a_game_from_no_score_is_played_out_and_verifies_from_its_second_hand():
    table = start(position(hand_after(MOVES, *HANDS, rules="texas-42 target=2"), 1))
    for _ in bounded():
        if table.phase == "over":
            break
        if table.phase == "between-hands":
            table = act(table, 1, ready=table.state.hand_number + 1)
        elif table.cpu_on_turn:
            table = after(table, cpu_turn(table))
        else:
            table = play(table, str(table.state.view(1).legal[0]))
    record = games.read_record(table.record())
    assert [hand.given_moves for hand in record.hands[:2]] == [9, None]
    assert verify(record, dealings_of(record.hands)) == table.commitment
    with pytest.raises(RecordError, match="the game is not practice"):
        verify(record._replace(headers=record.headers | {"practice": ""}), dealings_of(record.hands))


def test_a_given_move_can_be_taken_back_and_is_then_the_players_own():
    table = act(start(position(hand_after(MOVES, *HANDS), 1)), 1, take_back=True)
    assert (table.state.turn, table.state.game.hand.given_moves) == (1, 6)
    assert [each.step for each in play(table, "6-4").state.acts(1)] == [6]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"turn": None}, "hand is over"),
        ({"turn": 2}, "it is the turn of seat 1"),
        ({"rules": "social-42"}, "other rules"),
        ({"hand": []}, "how many tiles seat 0 holds"),
        ({"scores": [7, 0]}, "from 0 to 6"),
        ({"history": [{"seat": 0}]}, "Entry 1"),
    ],
)
def test_a_position_that_cannot_be_is_refused(change, cause):
    with pytest.raises(RefusedError, match=cause) as refused:
        start(position(hand_after(MOVES, *HANDS, rules="texas-42"), 0) | change, "texas-42")
    assert refused.value.code == "bad_position"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("given moves: 2\nAnn: pass", "has 2 given moves, and only 1"),
        ("given moves: some", "write how many"),
        ("Ann: pass\ngiven moves: 1", "above its first bid"),
        ("Ann: pass, pass, pass, pass\nhand 2\ngiven moves: 0", 'only "hand 1"'),
    ],
)
def test_a_wrong_line_of_given_moves_is_refused(lines, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(f"rules: texas-42\nplayers: Ann, Bob, Cy, Di\nhand 1\n{lines}\n")
