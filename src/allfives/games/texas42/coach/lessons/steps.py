"""What a lesson is made of."""

from dataclasses import dataclass
from typing import Literal

from allfives.games.texas42.coach.lessons.questions import Asker, Question
from allfives.games.texas42.coach.lessons.setups import Setup

Part = Literal["trump", "count", "points", "bid", "marks", "called", "taker"]
"""Something that the table shows, and that a step can hide."""


@dataclass(frozen=True, slots=True)
class Step:
    prompt: str
    setup: Setup
    ask: Asker
    teaches: tuple[Part, ...] = ()
    """The table hides these in every step before this one."""
    withholds: tuple[Part, ...] = ()
    """What would give the answer away. The table hides it until the step is answered."""

    def question(self, seed: int = 0) -> Question:
        return self.ask(self.setup, self.setup.hand(seed))


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str
    summary: str
    tile: str
    """The tile shown as its icon."""
    steps: tuple[Step, ...]
