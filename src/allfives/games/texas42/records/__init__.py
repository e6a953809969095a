"""`read_record` and `write_record`: games of Texas 42 as text, in the format of docs/records.md."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from allfives import games
from allfives.core.game import GameRecord, RecordFormat
from allfives.core.records import write
from allfives.games.texas42.records import laid_down
from allfives.games.texas42.records.read_hand import HandReader
from allfives.games.texas42.records.values import is_move
from allfives.games.texas42.records.write_hand import first_lines, hand_lines
from allfives.games.texas42.rules import Game, Rules

RECORD_FORMAT = RecordFormat(
    Rules.parse, HandReader, hand_lines, is_move, first_lines, players=range(4, 5), review_headers=laid_down.for_review
)


class Record(NamedTuple):
    """A game of 42, its four players' names in seat order, and the other `key: value` lines above its first hand."""

    game: Game
    names: tuple[str, ...]
    headers: dict[str, str]


def read_record(record: str | bytes) -> Record:
    """Check and replay a record of 42, given as text or as a file's bytes. A wrong one raises `RecordError`."""
    found = games.read_own_record(record, RECORD_FORMAT)
    return Record(game_in(found), found.names, found.headers)


def write_record(game: Game, names: Sequence[str] | None = None, headers: Mapping[str, str] | None = None) -> str:
    """The record of a game of 42 so far. It shows every tile that is known, also of an unfinished hand."""
    games.check_own(game.rules.preset, "texas-42", "write_record")
    return write.write_game(game.rules, game.hands, names, headers, RECORD_FORMAT)


def game_in(record: GameRecord) -> Game:
    return Game(cast(Rules, record.rules), record.hands)
