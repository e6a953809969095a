"""All Fives dominoes. The names below are the public API; so are `texas42`, `batch` and `adapters`, and no more."""

from allfives.core.errors import (
    AllFivesError,
    AmbiguousPlayError,
    IllegalPlayError,
    NotationError,
    RecordError,
    RulesError,
)
from allfives.core.tiles import Tile
from allfives.games.fives.players.cpu import CPU
from allfives.games.fives.players.protocol import read_request
from allfives.games.fives.records import Record, read_record, write_record
from allfives.games.fives.rules import Drew, Game, Laid, Layout, Passed, Play, Rules, View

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
