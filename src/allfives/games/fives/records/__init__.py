"""`read_record` and `write_record`: All Fives games as text, in the format of docs/records.md."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from allfives import games
from allfives.core.game import GameRecord, RecordFormat
from allfives.core.records import write
from allfives.core.records.lines import RecordWarning
from allfives.games.fives.records.read_hand import HandReader, is_move
from allfives.games.fives.records.write_hand import hand_lines
from allfives.games.fives.rules import Game, Rules


class Record(NamedTuple):
    """A game, its players' names in seat order, and any other `key: value` lines above the first hand."""

    game: Game
    names: tuple[str, ...]
    headers: dict[str, str]


def read_record(record: str | bytes) -> Record:
    """Check and replay a record, given as text or as a file's bytes. A wrong one raises `RecordError`."""
    return read_with_warnings(record)[0]


def read_with_warnings(record: str | bytes) -> tuple[Record, tuple[RecordWarning, ...]]:
    found = games.read_own_record(record, RECORD_FORMAT)
    return Record(game_in(found), found.names, found.headers), found.warnings


def write_record(game: Game, names: Sequence[str] | None = None, headers: Mapping[str, str] | None = None) -> str:
    """The record of a game so far. It shows every tile that is known, also of an unfinished hand."""
    games.check_own(game.rules.preset, "all-fives", "write_record")
    return write.write_game(game.rules, game.hands, names, headers, RECORD_FORMAT)


def game_in(record: GameRecord) -> Game:
    return Game(cast(Rules, record.rules), record.hands)


RECORD_FORMAT = RecordFormat(Rules.parse, HandReader, hand_lines, is_move)
