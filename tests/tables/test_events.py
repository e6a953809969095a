import pytest

from allfives.core.entries import Entry
from allfives.core.errors import NotNowError
from allfives.games.fives.game_type import GAME as FIVES
from allfives.tables.events import decode, encode
from tests.tables.tables import fold

MADE = '{"rules":"all-fives","levels":[null,null,null],"secret":"00","cpu_seed":0,"host_digest":"h",'
# As the first release stores them. Never change these: add more for each new format.
STORED = [
    Entry("made", 1, MADE + '"tally":[2,0,1],"entropy":null}'),
    Entry("reserved", 1, '{"seat":0,"name":"Ann","digest":"a"}'),
    Entry("sat", 1, '{"seat":0,"name":"Ann","digest":"a","entropy":"e"}'),
    Entry("moved", 1, '{"seat":0,"to":1}'),
    Entry("seat-set", 1, '{"seat":0,"level":"easy"}'),
    Entry("stood-in", 1, '{"seat":1,"level":"hard"}'),
    Entry("came-back", 1, '{"seat":1}'),
    Entry("rematched", 1, '{"seat":1,"table_id":"next"}'),
]


def test_stored_events_keep_their_form_and_meaning():
    events = [decode(FIVES, entry) for entry in STORED]
    assert [encode(FIVES, event) for event in events] == STORED
    table = fold(events)
    assert [seat.name for seat in table.seats] == ["CPU (easy)", "Ann", None]
    assert (table.present, table.tally, table.rematch.table_id) == ((1,), [0, 2, 1], "next")


@pytest.mark.parametrize("kind", ["seat-set", "stood-in"])
def test_a_level_from_a_newer_release_is_named(kind):
    with pytest.raises(NotNowError, match="'master'"):
        decode(FIVES, Entry(kind, 1, '{"seat":0,"level":"master"}'))
