"""All Fives dominoes. The names below are the public API; so are `batch` and `adapters`, and no other submodule."""

from allfives.players import CPU
from allfives.players.protocol import read_request
from allfives.records import Record, RecordError, read_record, write_record
from allfives.rules.errors import AllFivesError, AmbiguousPlayError, IllegalPlayError, NotationError, RulesError
from allfives.rules.game import Game
from allfives.rules.layout import Layout
from allfives.rules.options import Rules
from allfives.rules.steps import Drew, Laid, Passed
from allfives.rules.tiles import Play, Tile
from allfives.rules.view import View

__all__ = [
    "CPU",
    "AllFivesError",
    "AmbiguousPlayError",
    "Drew",
    "Game",
    "IllegalPlayError",
    "Laid",
    "Layout",
    "NotationError",
    "Passed",
    "Play",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "read_record",
    "read_request",
    "write_record",
]
