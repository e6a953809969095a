"""What a record holds, and how one is refused."""

from typing import NamedTuple

from allfives.rules.errors import AllFivesError
from allfives.rules.game import Game

FORMAT = 1
MAX_BYTES = 2 * 1024 * 1024


class Record(NamedTuple):
    """A game, its players' names in seat order, and any other `key: value` lines above the first hand."""

    game: Game
    names: tuple[str, ...]
    headers: dict[str, str]


class RecordError(AllFivesError, ValueError):
    """A record that cannot be read: the `cause`, and the `line` where there is one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line
