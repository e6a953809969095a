"""What the puzzles of every game have in common: their file, their ids, the puzzle of the day, and the seats' names."""

import hashlib
import json
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, Literal, TypeVar

from allfives.core.errors import NotFoundError

Difficulty = Literal["easy", "medium", "hard"]
_Puzzle = TypeVar("_Puzzle")

_AROUND = {2: ["North"], 3: ["West", "East"], 4: ["West", "North", "East"]}


def read_puzzles(file: Path, make: Callable[..., _Puzzle]) -> dict[str, _Puzzle]:
    """By id, from a file with one puzzle's fields on each line."""
    return {each["id"]: make(**each) for each in map(json.loads, file.read_text("utf-8").splitlines())}


def id_of(position: Mapping[str, Any]) -> str:
    """A hash of the position, so a link still works if the puzzles are mined again and this one is kept."""
    return hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:8]


def days_puzzle(puzzles: Mapping[str, _Puzzle], day: date) -> _Puzzle:
    """One puzzle a day, in the file's order, starting again after the last."""
    return list(puzzles.values())[day.toordinal() % len(puzzles)]


def no_such_puzzle() -> NotFoundError:
    return NotFoundError("no_such_puzzle", "There is no such puzzle.")


def names_around(seat: int, players: int) -> list[str]:
    """Each seat's name: "You" for `seat`, and compass points for the others."""
    return [["You", *_AROUND[players]][each - seat] for each in range(players)]
