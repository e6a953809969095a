import pytest

from allfives.core.errors import NotNowError
from allfives.core.game import StoodIn
from allfives.games.fives.table.events import Called, Played
from allfives.tables import actions, commands
from allfives.tables.events import CameBack, encode
from tests.loops import bounded
from tests.tables.tables import act, call, cpu_turn, fold, opening, play, replay, view_of

HANDS = ("5-5 5-0 2-1", "5-4 4-3 3-1", "5-2 6-2 6-1", "5-3 6-3 6-0")


def table_of(*seats, rules="", hands=HANDS, **more):
    return fold(opening(f"muggins hand_size=3 {rules}", seats, *hands[: len(seats)], **more))


def refusal(action, *arguments):
    with pytest.raises(NotNowError) as refused:
        action(*arguments)
    return refused.value.code


def test_only_the_right_claim_scores():
    table = table_of("open", "open")
    assert (play(table, "5-5", 10).state.game.scores, play(table, "5-5", 10).state.callers) == ((10, 0), ())
    for claim in (None, 0, 5, 15, -10):
        assert (play(table, "5-5", claim).state.game.scores, play(table, "5-5", claim).state.callers) == ((0, 0), (1,))


def test_the_person_on_turn_may_call_once_before_playing():
    table = play(table_of("open", "open"), "5-5")
    assert (table.phase, table.state.game.turn) == ("playing", 1)
    assert call(table, 1, 10).state.game.scores == (0, 10)
    wrong = call(table, 1, 15)
    assert (wrong.state.game.scores, wrong.state.game.turn) == ((0, 0), 1)
    assert refusal(call, wrong, 1, 10) == refusal(call, table, 0, 10) == "cannot_call"
    assert refusal(call, play(table, "5-4"), 1, 10, table.seq) == "stale"


def test_a_call_keeps_the_forced_draws_unless_it_wins_the_game():
    def unclaimed(rules):
        return play(table_of("open", "open", rules=rules, hands=("5-5 5-0 2-1", "4-3 3-1 1-0"), top="6-2 5-1"), "5-5")

    assert view_of(unclaimed(""), 1)["held"] == view_of(call(unclaimed(""), 1, 10), 1)["held"] == [2, 5]
    won = view_of(call(unclaimed("target=10"), 1, 10), 1)
    assert (won["phase"], won["winner"], won["held"]) == ("over", 1, [2, 3])
    assert won["history"][-1]["muggins"] == {"seat": 1, "points": 10}


def test_one_answer_does_not_make_another_stale():
    table = play(table_of("open", "open", "open"), "5-5")
    assert (table.phase, table.state.game.turn, table.state.callers) == ("calling", None, (1, 2))
    assert refusal(actions.act, table, 1, {"seq": table.seq, "play": "5-4"}) == "not_your_turn"
    for first, second in [(1, 2), (2, 1)]:
        taken = call(call(table, first, 5), second, 10, table.seq)
        assert (taken.state.game.scores[second], taken.phase) == (10, "playing")
    assert refusal(call, call(table, 1, 10), 2, 10, table.seq) == "stale"


def test_time_runs_out_for_all_but_the_person_on_turn():
    table = play(table_of("open", "open", "open"), "5-5")
    assert commands.time_out(table, table.seq - 1) == []
    late = table.after(commands.time_out(table, table.seq))
    assert (late.phase, late.state.callers) == ("playing", (1,))
    assert refusal(call, late, 2, 10) == "cannot_call"
    assert call(late, 1, 10).state.game.scores == (0, 10, 0)


def test_the_clock_stops_only_once_every_person_has_asked():
    table = play(table_of("open", "open", "open"), "5-5")
    for seat in range(3):
        assert table.state.timer
        table = act(table, seat, no_clock=True)
    assert (table.phase, table.state.timer, commands.time_out(table, table.state.window.seq)) == ("calling", None, [])
    assert actions.act(table, 0, {"no_clock": True}) == []
    assert call(table, 2, 10, table.state.window.seq).state.game.scores == (0, 0, 10)


def test_a_person_alone_is_waited_for_all_game_and_after_a_restart():
    events = opening("muggins hand_size=3", ("cpu:medium", "cpu:medium", "open"), "4-4 5-0 2-1", *HANDS[1:3])
    events += actions.act(fold(events), 2, {"no_clock": True})
    game = fold(events).game
    table, pauses = replay([encode(game, event) for event in events]), 0
    for _ in bounded():
        assert table.state.timer is None
        if table.phase == "calling":
            table, pauses = call(table, 2, None), pauses + (table.state.hand_number > 1)
        elif table.phase == "playing":
            table = table.after(cpu_turn(table)) if table.cpu_on_turn else play(table, view_of(table, 2)["legal"][0])
        elif table.phase == "between-hands":
            table = act(table, 2, ready=table.state.hand_number + 1)
        else:
            break
    assert pauses


def test_the_clock_comes_back_with_a_person_who_was_away():
    table = table_of("open", "open", "open")
    for seat in range(3):
        table = act(table, seat, no_clock=True)
    away = table.after([StoodIn(1, "medium")])
    unclaimed = [Played(0, "5-5", False)]
    assert (away.after(unclaimed).phase, away.after(unclaimed).state.timer) == ("calling", None)
    assert away.after([CameBack(1), *unclaimed]).state.timer


def test_a_partner_cannot_call():
    table = play(table_of("open", "open", "open", "open", rules="teams=yes"), "5-5")
    assert table.state.callers == (1, 3)
    assert refusal(call, table, 2, 10) == "cannot_call"
    assert play(table_of("open", "open", "cpu:medium", "open", rules="teams=yes"), "5-5").state.game.scores == (0, 0)


def test_a_cpu_calls_at_once_and_nobody_waits_for_one():
    table = play(table_of("open", "open", "cpu:medium"), "5-5")
    assert (table.state.game.scores, table.phase, table.state.callers) == ((0, 0, 10), "playing", ())
    nothing_missed = play(table_of("open", "cpu:medium", hands=("4-4 5-0 2-1", HANDS[1])), "4-4")
    assert nothing_missed.cpu_on_turn


def test_a_cpus_tile_waits_for_a_person_who_could_call():
    table = table_of("cpu:medium", "cpu:medium", "open", hands=("4-4 5-0 2-1", *HANDS[1:]))
    table = table.after(cpu_turn(table))
    assert (table.phase, table.state.callers, table.cpu_on_turn) == ("calling", (2,), None)
    assert call(table, 2, None).cpu_on_turn


def test_the_payout_waits_for_a_call():
    table = table_of("open", "open", hands=("6-6 3-2 4-1", "6-3 2-1 5-5"))
    for text in ("6-6", "6-3", "3-2", "2-1", "4-1"):
        table = play(table, text)
    assert (table.phase, view_of(table, 1)["result"], "hand 1" in table.record()) == ("calling", None, False)
    assert (call(table, 1, None).phase, call(table, 1, None).state.game.scores) == ("between-hands", (10, 0))


@pytest.mark.parametrize("seats", [("open", "open"), ("open", "open", "open"), ("open", "cpu:easy", "open")])
def test_no_view_tells_whether_an_unclaimed_play_scored(seats):
    def seen_after(lead, cpu_seed):
        table = play(table_of(*seats, hands=(f"{lead} 1-0 2-0", *HANDS[1:]), cpu_seed=cpu_seed), lead)
        view = view_of(table, None)
        assert ("count" in view["history"][0]) == (not view["callers"])
        return {key: view[key] for key in ("seq", "phase", "turn", "callers", "scores")}, view["history"][0].keys()

    missed = next(seed for seed in range(99) if seen_after("5-5", seed)[0]["callers"])
    assert seen_after("5-5", missed) == seen_after("4-4", missed)


@pytest.mark.parametrize(("level", "outcomes"), [("easy", {True, False}), ("medium", {True})])
def test_only_easy_misses_claims_and_calls(level, outcomes):
    claims = {cpu_turn(table_of(f"cpu:{level}", "open", cpu_seed=seed))[0].claimed for seed in range(40)}
    tables = [table_of("open", f"cpu:{level}", cpu_seed=seed) for seed in range(40)]
    calls = {Called(1) in actions.act(table, 0, {"seq": table.seq, "play": "5-5"}) for table in tables}
    assert claims == calls == outcomes
