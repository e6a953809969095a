"""The CPU's levels at Texas 42, and the `CPU` class that plays at one of them."""

from allfives import games
from allfives.core.game import Level
from allfives.core.players import BaseCPU
from allfives.games.texas42 import kernel
from allfives.games.texas42.players import easy, medium, montecarlo, strong
from allfives.games.texas42.rules import Move, View

LEVELS = {
    "easy": Level(easy.choose, "A beginner, who bids on hope and forgets to give count."),
    "medium": Level(medium.choose, "A sound partner, who bids and plays by rules of thumb."),
    "hard": Level(strong.hard, "Bids boldly and plays by feel.", compiled=True),
    "expert": Level(strong.expert, "Reads the bids and plays, and looks ahead. Never sees your tiles.", True, True),
}
"""The levels that a table offers, weakest first."""

YARDSTICKS = {
    "random": Level(lambda view, random: random.choice(view.legal), "Any legal move."),
    "greedy": LEVELS["medium"],
    "montecarlo": Level(montecarlo.choose, "Solves sampled deals with open hands.", compiled=True, searches=True),
}
"""Opponents for measuring other players against."""


class CPU(BaseCPU[Move]):
    """A computer player of Texas 42. It is given only a view, and the same seed gives the same moves."""

    def __init__(self, level: str = "medium", seed: int | None = None) -> None:
        super().__init__(level, seed, LEVELS | YARDSTICKS, "Texas 42")
        self._check_can_play(kernel)

    def choose(self, view: View) -> Move:
        """Choose a bid, a trump or a tile for the seat whose view this is."""
        games.check_own(view.rules.preset, "texas-42", "CPU")
        return self._choose(view)
