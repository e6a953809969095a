"""The events that start a practice game, and that put a lay-down in the record."""

from allfives.core.entries import Entry
from allfives.core.game import TookBack
from allfives.games.texas42.game_type import GAME
from allfives.games.texas42.table.events import LaidDown, LaidDownOnRecord, TookUpHand
from allfives.tables.events import decode, encode
from tests.games.texas42.table.test_state import SIXES, table_after
from tests.tables.tables import act, after


def test_they_keep_their_stored_form():
    took_up = '{"shaker":3,"scores":[1,0],"hands":[["6-6"]],"moves":["pass"]}'
    for entry, event in [
        (Entry("took-up-hand", 1, took_up), TookUpHand(3, [1, 0], [["6-6"]], ["pass"])),
        (Entry("laid-down-on-record", 1, '{"seat":0,"plays":["6-6"]}'), LaidDownOnRecord(0, ["6-6"])),
    ]:
        assert (decode(GAME, entry), encode(GAME, event)) == (event, entry)


def test_the_record_tells_of_a_lay_down_unless_it_is_of_the_older_kind_or_was_taken_back():
    table = table_after("bid 42, pass, pass, pass, trump 6", SIXES)
    laid = act(table, 0, lay_down=True)
    assert laid.state.headers == {"laid-down": "hand 1 move 6"}
    assert after(laid, [TookBack(0)]).state.headers == {}
    older = LaidDown(0, [str(step.move) for step in laid.state.game.hand.history[5:]])
    assert after(table, [older]).state.headers == {}
