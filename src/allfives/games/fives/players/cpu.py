"""The CPU's levels, and the `CPU` class that plays at one of them."""

from allfives import games
from allfives.core.game import Level
from allfives.core.players import BaseCPU
from allfives.games.fives import kernel
from allfives.games.fives.players import simple, strong
from allfives.games.fives.rules import Play, View

_EASY_SPEAKS_UP = 0.75  # the share of claims and calls that `easy` makes

LEVELS = {
    "easy": Level(simple.beginner, "A beginner, who overlooks some scores."),
    "medium": Level(simple.greedy, "Takes every point that it can see."),
    "hard": Level(strong.hard, "Plays by feel, and gives little away.", compiled=True),
    "expert": Level(strong.expert, "Reads your plays and looks ahead. Never sees your tiles.", True, searches=True),
}
"""The levels that a table offers, weakest first."""

YARDSTICKS = {
    "random": Level(simple.at_random, "Any legal play."),
    "greedy": LEVELS["medium"],
    "montecarlo": Level(strong.montecarlo, "Greedy playouts of sampled deals.", compiled=True, searches=True),
}
"""Opponents that never change, for measuring other players against."""


class CPU(BaseCPU[Play]):
    """A computer player. It is given only a view, and the same seed gives the same plays."""

    def __init__(self, level: str = "medium", seed: int | None = None) -> None:
        super().__init__(level, seed, LEVELS | YARDSTICKS)
        self._check_can_play(kernel)

    def choose(self, view: View) -> Play:
        """Choose a play for the seat whose view this is. Raises KernelError if compiled code cannot be had."""
        games.check_own(view.rules.preset, "all-fives", "CPU")
        if self._level.compiled and view.legal and len(choices := view.choices) == 1:
            return choices[0]
        return self._choose(view)

    def speaks_up(self) -> bool:
        """In Muggins, decide whether to make an available claim or call. Only `easy` ever misses one."""
        return self.level != "easy" or self._random.random() < _EASY_SPEAKS_UP
