"""`Statistic`: what the forecasts say of two tiles, for when no idea tells them apart."""

from dataclasses import dataclass
from typing import Self

from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook
from allfives.games.texas42.coach.reasons.speech import Speech
from allfives.games.texas42.coach.speech import percent


@dataclass(frozen=True)
class Statistic(Idea):
    kind, theme = "statistic", "other"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self:
        return cls()

    def merit(self, say: Speech) -> str:
        if figures := _figures(say):
            return f"With the {say.best} your side {figures[0]}, against {figures[2]} with the {say.rival}."
        return f"The search prefers the {say.best} to the {say.rival}, but no one thing accounts for it."

    def flaw(self, say: Speech) -> str:
        if figures := _figures(say):
            return f"Your side then {figures[1]}, and another tile raises that to {figures[3]}."
        return "The search prefers another tile, but no one thing accounts for it."


def _figures(say: Speech) -> tuple[str, str, str, str] | None:
    """What the side does after the better tile and after its rival, and then the rival's and its figure alone."""
    here, there = say.odds.here, say.odds.there
    if _shows_in_hands(say.odds):
        better, worse = percent(here.hand), percent(there.hand)
        return f"{say.winning('s')} {better} of the time", f"{say.winning('s')} {worse} of the time", worse, better
    if say.odds.gains_points:
        better, worse = f"{here.points:.1f}", f"{there.points:.1f}"
        return f"ends with {better} points on average", f"ends with {worse} points on average", worse, better
    return None


def _shows_in_hands(odds: Evidence) -> bool:
    return (
        odds.gain > 0
        and percent(odds.here.hand) != percent(odds.there.hand)
        and (odds.gain >= 0.02 or not odds.gains_points)
    )
