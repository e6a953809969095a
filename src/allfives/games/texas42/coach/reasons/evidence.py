"""`Evidence`: how two tiles fare when the same likely deals are played out after each."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from allfives.core.tiles import Tile

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Forecast

LIKELY = 0.6
"""The least chance that a reason calls likely."""
NOISE = 0.02
"""A gap between two chances to win the hand that a sample of deals may show by luck."""
_LEAST_EFFECT = 0.03
_LEAST_SHARE = 0.4
"""An effect explains a gain in the chance to win the hand only if it is at least this share of it."""
_LEAST_POINTS = 0.2


@dataclass(frozen=True)
class Evidence:
    here: "Forecast"
    """After the better tile."""
    there: "Forecast"
    """After its rival."""
    scores_points: bool
    """Whether the points that are taken go on the score."""

    @property
    def gain(self) -> float:
        return self.here.hand - self.there.hand

    @property
    def trick(self) -> float:
        """How much more often the side takes this trick."""
        return self.here.trick - self.there.trick

    @property
    def gains_points(self) -> bool:
        return self.scores_points and self.here.points - self.there.points >= _LEAST_POINTS

    @property
    def agrees(self) -> bool:
        """Whether the better tile does at least as well here too, allowing for noise."""
        return self.gain >= -NOISE or self.gains_points

    @property
    def pays(self) -> bool:
        """Whether the better tile does clearly better."""
        return self.gain >= NOISE or self.gains_points

    @property
    def pays_later(self) -> bool:
        """Whether it does better, and not because of who takes this trick."""
        return self.pays and not self.shows(self.trick)

    def count(self, *tiles: Tile) -> float:
        """How much more often some count tiles go to the side rather than to the opponents."""
        here, there = (sum(each.won[tile] - each.lost[tile] for tile in tiles) for each in (self.here, self.there))
        return (here - there) / 2

    def shows(self, effect: float) -> bool:
        """Whether a difference between two chances is large enough to be given as the reason."""
        return effect >= max(_LEAST_EFFECT, _LEAST_SHARE * self.gain)
