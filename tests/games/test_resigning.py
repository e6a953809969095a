"""Resigning, in the rules and at a table, in both games."""

import pytest

import allfives
from allfives import texas42
from allfives.core.errors import IllegalPlayError
from allfives.core.game import Resigned
from allfives.core.records.endings import headers_for
from allfives.core.shuffle import Dealer
from allfives.games.fives.table.events import TimedOut
from tests.tables.tables import fold, opening, play, view_of


def muggins(*hands):
    return fold(opening("muggins hand_size=3 teams=yes", ["open"] * 4, *hands))


@pytest.mark.parametrize("rules", ["all-fives teams=yes", "texas-42"])
@pytest.mark.parametrize("moves", [0, 2, 7])
@pytest.mark.parametrize("seat", [1, 2])
def test_the_other_side_wins_and_the_scores_stand(rules, moves, seat):
    table = fold(opening(rules, ["open"] * 4)[:-1])
    table = table.after(table.state.deal(Dealer(), bytes(32), ""))
    for _ in range(moves):
        table = play(table, str(table.state.game.hand.legal[-1]))
    before, over = view_of(table, None), table.after([Resigned(seat)])
    state = over.state
    assert (state.phase, state.winner, state.turn, state.awaited, state.timer) == ("over", 1 - seat % 2, None, (), None)
    assert [hand.end for hand in state.finished_hands] == ["resigned"]
    assert state.finished_hands[0].before_resigning() == table.state.game.hand
    for view in (view_of(over, None), view_of(over, seat), state.finished_json()[0]):
        assert (view["result"]["end"], view["result"]["resigned"], view["result"]["winner"]) == ("resigned", seat, None)
        assert (view["scores"], view["legal"], view.get("leader")) == (before["scores"], [], before.get("leader"))
    assert over.record().endswith(f"\nPlayer {seat}: resigns\n")


def test_a_play_that_can_still_be_called_is_let_go():
    table = play(muggins("5-5 5-0 2-1", "4-3 3-1 1-0", "5-2 6-2 6-1", "5-3 6-3 6-0"), "5-5")
    assert table.phase == "calling"
    state = table.after([Resigned(3)]).state
    assert (state.winner, state.callers, state.timer, state.game.scores) == (0, (), None, (0, 0))
    assert state.game.hand.history == table.state.game.let_go().hand.history


def test_a_last_tile_that_can_still_be_called_is_not_paid():
    table = muggins("6-6 2-1 4-3", "6-5 1-0 5-5", "5-4 0-0 4-4", "4-2 3-0 2-2")
    for text in ["6-6", "6-5", "5-4", "4-2", "2-1", "1-0", "0-0", "3-0"]:
        table = play(table, text)
        table = table.after([TimedOut()]) if table.phase == "calling" else table
    table = play(table, "4-3")
    assert table.phase == "calling" and table.state.game.let_go().hand.end == "domino"
    state = table.after([Resigned(0)]).state
    assert (state.phase, state.winner, state.game.hand.end) == ("over", 1, "resigned")
    assert state.game.scores == table.state.game.scores


@pytest.mark.parametrize("library", [allfives, texas42])
def test_a_game_is_resigned_once_and_by_one_of_its_seats(library):
    game = library.Game.new(seed=1)
    with pytest.raises(IllegalPlayError, match="there is no seat 4"):
        game.resign(4)
    over = game.resign(0)
    assert (over.winner, len(over.hands)) == (1, 1)
    for refused in (lambda: over.resign(1), lambda: over.apply(game.hand.legal[0])):
        with pytest.raises(IllegalPlayError, match="over"):
            refused()


def test_three_sides_cannot_end_so():
    with pytest.raises(IllegalPlayError, match="with 3 sides"):
        allfives.Game.new(players=3).resign(0)


def test_the_headers_hold_any_name():
    names = ["O'Neil, Jr: #1", "👩\u200d🚀", 'say "#"']
    headers = headers_for(names, {1: 3, 0: 2}, [2], [1, 0])
    assert headers["resigned"] == f'"O\'Neil, Jr: #1" in hand 2; {names[1]} in hand 3'
    text = allfives.write_record(allfives.Game.new(players=3), names, headers)
    assert allfives.read_record(text).headers == headers
    assert headers_for(names, {}, [], []) == {}
