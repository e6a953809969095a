from allfives.tables import commands, pace, stand_ins
from tests.tables.tables import act, after, fold, opening, play


def test_only_a_move_gives_a_new_turn_its_whole_time():
    start = after(fold(opening("muggins", ["open", "open"])), pace.first_events("timed", 30))
    seat = start.state.turn
    left = after(start, stand_ins.leave(start, f"token {seat}"))
    back = after(left, commands.come_back(left, seat))
    unhurried = act(back, seat, no_clock=True)
    moved = play(unhurried, str(unhurried.state.view(seat).legal[0]))
    steps = [start, left, back, unhurried, moved]
    assert list(map(pace.starts_new_wait, steps, steps[1:])) == [False, False, False, True]
