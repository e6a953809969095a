"""The puzzles' themes, and the puzzle of the day. `scripts/mine_puzzles.py` writes the puzzles to puzzles.jsonl."""

from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from allfives.core.puzzles import Difficulty, days_puzzle, names_around, read_puzzles
from allfives.core.review.findings import Option
from allfives.games.fives.players.requests import view_of
from allfives.games.fives.rules import Rules, View

FILE = Path(__file__).with_name("puzzles.jsonl")
RETIRED_FILE = FILE.with_name("retired.jsonl")

THEMES = {
    "deny": "Denying a score",
    "set-up": "Setting up a score",
    "block": "Blocking",
    "keep-a-play": "Keeping a play",
    "go-out": "Winning the hand",
    "shed": "Doubles and heavy tiles",
    "partner": "Helping your partner",
    "target": "Near the target",
}
"""A theme is the idea to weigh. It may be the reason for the answer, or for a play that tempts and is wrong."""


@dataclass(frozen=True)
class Problem:
    """A position with a known best play: a puzzle, or an example in a strategy lesson."""

    position: dict[str, Any]
    """As a request of the bot protocol, so it holds no hidden tiles."""
    answers: list[str]
    """The best play, and every legal play that leaves the same ends."""
    options: list[Option]
    why: str
    why_not: dict[str, str] = field(default_factory=dict, kw_only=True)
    """What goes wrong with each of the other options, by its play. It does not give the answer away."""

    @property
    def view(self) -> View:
        return view_of(self.position)


@dataclass(frozen=True)
class Puzzle(Problem):
    id: str
    theme: str
    difficulty: Difficulty
    seating: str


def seating_of(rules: Rules) -> str:
    return "teams" if rules.teams else str(rules.players)


def compass_names(view: View) -> list[str]:
    return names_around(view.seat or 0, view.rules.players)


@cache
def puzzles() -> dict[str, Puzzle]:
    return read_puzzles(FILE, Puzzle)


@cache
def retired() -> dict[str, Puzzle]:
    """Puzzles that a release listed, and this one does not. Their links still work."""
    return read_puzzles(RETIRED_FILE, Puzzle)


def of_the_day(day: date) -> Puzzle:
    return days_puzzle(puzzles(), day)
