"""The puzzles' themes, and the puzzle of the day. `scripts/mine_puzzles.py` writes the puzzles to puzzles.jsonl."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Literal

from allfives.core.puzzles import Difficulty, days_puzzle, read_puzzles
from allfives.core.review.findings import Option
from allfives.games.texas42.coach.bidding import TrumpTable
from allfives.games.texas42.players.requests import view_of
from allfives.games.texas42.rules import View

FILE = Path(__file__).with_name("puzzles.jsonl")

Part = Literal["bidding", "making", "setting", "nello"]

THEMES = {
    "bid": "Bid or pass",
    "trump": "Naming trump",
    "pulling": "Leading trumps",
    "leading": "Choosing a lead",
    "taking": "Taking the trick",
    "count": "Playing count",
    "keeping": "What to keep",
    "make-nello": "Making nello",
    "set-nello": "Setting nello",
}
"""A theme is the question to weigh. Each has puzzles that answer it either way."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    part: Part
    theme: str
    difficulty: Difficulty
    position: dict[str, Any]
    """As a request of the bot protocol, so it holds no hidden tiles."""
    answers: list[str]
    """The move that the coach would make, and then those that are about as good."""
    options: list[Option]
    """Best first."""
    why: str
    why_not: dict[str, str]
    """What goes wrong with each other move. It does not give the answer away."""
    trumps: TrumpTable | None
    """For a bid or the naming of trump."""

    @property
    def view(self) -> View:
        return view_of(self.position)


def part_of(view: View) -> Part:
    if view.trump is None or view.bidder is None:
        return "bidding"
    if view.trump.is_nello:
        return "nello"
    return "making" if view.rules.side(view.bidder) == view.rules.side(view.seat or 0) else "setting"


@cache
def puzzles() -> dict[str, Puzzle]:
    return read_puzzles(FILE, Puzzle)


def of_the_day(day: date) -> Puzzle:
    return days_puzzle(puzzles(), day)
