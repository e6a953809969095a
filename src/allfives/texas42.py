"""Texas 42. The names below are its public API, which is shaped like that of `allfives`."""

from allfives.core.errors import AllFivesError, IllegalPlayError, NotationError, RecordError, RulesError
from allfives.core.tiles import Tile
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.players.protocol import read_request
from allfives.games.texas42.records import Record, read_record, write_record
from allfives.games.texas42.rules import Bid, Game, Rules, Step, Trick, Trump, View

__all__ = [
    "CPU",
    "AllFivesError",
    "Bid",
    "Game",
    "IllegalPlayError",
    "NotationError",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Step",
    "Tile",
    "Trick",
    "Trump",
    "View",
    "read_record",
    "read_request",
    "write_record",
]
