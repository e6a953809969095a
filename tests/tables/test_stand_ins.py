from random import Random

import pytest

from allfives.core.errors import NotNowError, TokenError
from allfives.core.game import StoodIn
from allfives.core.shuffle import Dealer
from allfives.games.fives import kernel
from allfives.games.fives.table.events import Called
from allfives.tables import actions, changes, commands, handover, stand_ins
from tests.loops import bounded
from tests.tables.tables import TABLE_ID, Away, act, after, cpu_turn, fold, opening, play, replay, view_of

HANDS = ("5-5 5-0 2-1", "5-4 4-3 3-1", "5-2 6-2 6-1")


@pytest.fixture(autouse=True)
def without_the_compiled_levels(monkeypatch):
    monkeypatch.setattr(kernel, "is_available", lambda: False)


def table_of(rules="all-fives", people=3, hands=HANDS):
    return fold(opening(f"{rules} hand_size=3", ["open"] * people, *hands[:people]))


def stand_in(table, seat, token="host", away=60):
    return after(table, stand_ins.stand_in(table, token, seat, Away(away)))


def ready(table, seat):
    return act(table, seat, ready=2)


def played_out(table):
    for _ in bounded():
        if table.phase != "playing":
            break
        table = table.after(cpu_turn(table)) if table.cpu_on_turn else play(table, str(table.state.game.hand.legal[0]))
    return table


def test_only_for_another_person_who_has_been_away_for_a_minute():
    table = fold(opening("all-fives", ["open", "open", "cpu:easy"]))
    for seat, away in [(1, None), (1, 59.9), (0, 600), (2, 600)]:
        with pytest.raises(NotNowError) as refused:
            stand_in(table, seat, "token 0", away)
        assert refused.value.code == "not_away"
    for token in (None, "another table's"):
        with pytest.raises(TokenError):
            stand_in(table, 1, token)
    stood = stand_in(table, 1, "token 0")
    assert view_of(stood, 0)["seats"][1].items() >= {"kind": "person", "stand_in": True, "level": None}.items()
    assert stand_in(stood, 1, "token 0", away=None) == stood


def test_it_plays_as_hard_where_it_can(monkeypatch):
    assert stand_in(table_of(), 0).cpu_on_turn == "medium"
    monkeypatch.setattr(kernel, "is_available", lambda: True)
    assert stand_in(table_of(), 0).cpu_on_turn == "hard"


def test_it_plays_from_the_seats_view_alone():
    hands = ("5-5 5-0 2-1", "5-4 5-3 5-1", "5-2 6-2 6-1")
    swapped = ("5-5 6-2 6-1", hands[1], "4-0 5-0 2-1")
    one, other = (cpu_turn(stand_in(play(table_of(hands=each), "5-5"), 1)) for each in (hands, swapped))
    assert one == other


def test_whatever_the_person_does_takes_the_seat_back():
    table = stand_in(table_of(), 0)
    assert play(table, "5-5").present == stand_in(table, 0).after(commands.come_back(table, 0)).present == (0, 1, 2)
    assert stand_in(table, 1, "token 0").present == (0, 2)
    between = ready(played_out(table), 0)
    assert (between.present, between.ready) == ((0, 1, 2), {0})
    assert commands.come_back(between, 0) == []


def test_the_next_hand_does_not_wait_for_it():
    assert ready(ready(played_out(stand_in(table_of(), 1)), 0), 2).state.hand_number == 2
    waiting = ready(ready(played_out(table_of()), 0), 2)
    assert (waiting.state.hand_number, stand_in(waiting, 1).state.hand_number) == (1, 2)


def test_with_everyone_away_the_game_stops_after_the_hand():
    table = played_out(stand_in(stand_in(table_of(people=2), 0), 1))
    assert (table.phase, table.cpu_on_turn, ready(table, 1).state.hand_number) == ("between-hands", None, 2)
    # Whoever was ready before they left is asked again.
    left = stand_in(stand_in(ready(played_out(table_of(people=2)), 0), 0), 1)
    back = left.after(commands.come_back(left, 0))
    assert (back.state.hand_number, ready(back, 0).state.hand_number) == (1, 2)


def test_in_muggins_it_calls_at_once_and_is_never_waited_for():
    missed = play(table_of("muggins"), "5-5")
    assert stand_ins.stand_in(missed, "host", 2, Away(60)) == [StoodIn(2, "medium"), Called(2)]
    assert play(stand_in(table_of("muggins"), 2), "5-5").state.game.scores == (0, 0, 10)

    hands = ("4-4 5-0 2-1", *HANDS[1:])
    nothing_missed = play(table_of("muggins", hands=hands), "4-4")
    assert nothing_missed.phase == "calling"
    for table in (stand_in(nothing_missed, 2), play(stand_in(table_of("muggins", hands=hands), 2), "4-4")):
        assert (table.phase, table.state.callers, table.state.game.scores) == ("playing", (1,), (0, 0, 0))


def test_someone_who_holds_up_a_call_that_has_no_clock_can_be_stood_in_for():
    table = table_of("muggins", hands=("4-4 5-0 2-1", *HANDS[1:]))
    for seat in range(3):
        table = act(table, seat, no_clock=True)
    table, stalled = play(table, "4-4"), Away(None, stand_ins.STALL_SECONDS)
    assert (table.state.timer, table.state.callers, view_of(table, 0)["awaited"]) == (None, (1, 2), [2])
    with pytest.raises(NotNowError):
        stand_ins.stand_in(table, "token 0", 1, stalled)  # they can call until they play, so nobody waits for them
    assert view_of(after(table, stand_ins.stand_in(table, "token 0", 2, stalled)), 0)["awaited"] == [1]


@pytest.mark.parametrize("seed", range(12))
def test_however_people_come_and_go_the_game_ends(seed):
    random = Random(seed)
    rules = random.choice(["muggins target=60", "muggins teams=yes target=60", "all-fives target=60"])
    entries, table = changes.begin(TABLE_ID, opening(rules, ["open", "open", "cpu:easy", "open"]), Dealer())
    for _ in bounded():
        if table.phase == "over":
            break
        seat = random.choice(table.people)
        if random.random() < 0.2:
            new = stand_ins.stand_in(table, "host", seat, Away(60))
        elif random.random() < 0.05:
            new = handover.hand_back(table, "host", (table.seats[seat].digest, f"digest {table.seq}"), Away(0))
        elif random.random() < 0.2 and not table.sits_out(seat):
            new = commands.come_back(table, seat)
        elif table.cpu_on_turn:
            new = cpu_turn(table)
        elif table.state.callers:
            new = actions.act(
                table, table.state.callers[0], {"seq": table.seq, "muggins": random.choice([5, 10, None])}
            )
        elif table.phase == "playing":
            text = str(random.choice(table.state.game.hand.legal))
            new = actions.act(table, table.state.turn, {"seq": table.seq, "play": text, "claim": 10})
        else:
            assert not table.present or set(table.present) - table.ready
            new = actions.act(table, seat, {"ready": table.state.hand_number + 1})
        more, table = changes.apply(table, new, Dealer())
        entries += more
        assert set(table.state.callers) <= set(table.present)
        if table.seats[seat].tiles_hidden:
            assert view_of(table, seat) == view_of(table, None) | {"seat": seat, "hand": []}
            assert not table.is_in_hand or table.seats[seat].has_stand_in
    assert replay(entries) == table
