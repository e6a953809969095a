"""`Statistic`: what the forecasts say of two tiles, for when no idea tells them apart."""

from dataclasses import dataclass
from typing import Self

from allfives.games.texas42.coach.reasons.evidence import NOISE
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook
from allfives.games.texas42.coach.reasons.speech import Speech, joined
from allfives.games.texas42.coach.speech import percent


@dataclass(frozen=True)
class Statistic(Idea):
    kind = "statistic"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self:
        return cls()

    def merit(self, say: Speech) -> str:
        if not (figures := _figures(say)):
            return f"It is a matter of judgment: on the whole, the {say.best} does better than the {say.rival}."
        does, here, there = figures
        return joined(
            f"With the {say.best} your side {does.format(here)}, against {there} with the {say.rival}.", _effect(say)
        )

    def flaw(self, say: Speech) -> str:
        if not (figures := _figures(say)):
            return "It is a matter of judgment: on the whole, another tile does better."
        does, here, there = figures
        return f"Your side then {does.format(there)}, and another tile raises that to {here}."


def _figures(say: Speech) -> tuple[str, str, str] | None:
    """A measure that clearly favours the better tile, as words with a gap for its figure, and each tile's figure."""
    odds = say.odds
    here, there = percent(odds.here.hand), percent(odds.there.hand)
    if odds.gain >= NOISE:
        return f"{'makes' if say.better.at.is_bidding_side else 'sets'} the bid {{}} of the time", here, there
    if odds.gains_points:
        return "ends with {} points on average", f"{odds.here.points:.1f}", f"{odds.there.points:.1f}"
    return None


def _effect(say: Speech) -> str:
    """A sentence on the count tile whose fate changes most, if that goes far to explain the gain."""
    here, there = say.odds.here, say.odds.there
    tile = max(here.lost, key=lambda tile: there.lost[tile] - here.lost[tile])
    if not say.better.at.count_matters or not say.odds.shows(
        min(say.odds.count(tile), there.lost[tile] - here.lost[tile])
    ):
        return ""
    return f"The opponents get the {tile} less often: {percent(here.lost[tile])}, against {percent(there.lost[tile])}."
