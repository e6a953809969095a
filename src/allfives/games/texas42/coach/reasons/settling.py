"""Ideas about a trick that is sure to make or set the bid."""

from dataclasses import dataclass
from typing import Self

from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook
from allfives.games.texas42.coach.reasons.speech import Speech
from allfives.games.texas42.rules import words


@dataclass(frozen=True)
class WinHand(Idea):
    needed: int
    is_gift: bool
    """Whether the trick stays the partner's."""
    kind = "win-hand"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls(best.at.we_need, not best.takes) if wins_hand(best) and not wins_hand(rival) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return True

    def merit(self, say: Speech) -> str:
        at = say.better.at
        if not at.count_matters:
            return f"The {say.best} makes sure of this trick, and one trick {say.winning('s')}."
        start = f"The {say.best} makes sure of this trick."
        if self.is_gift:
            start = f"{say.subject(at.partner)} has this trick, so give the {say.best}."
        return f"{start} Your side needs {words.counted(self.needed, 'more point')}, so that {say.winning('s')}."

    def flaw(self, say: Speech) -> str:
        return f"It passes up a sure way to {say.winning()} on this trick."


@dataclass(frozen=True)
class SaveHand(Idea):
    points: int
    """What the trick is worth with the rival."""
    must_take: bool
    """Whether it has enough for the opponents even without the rival's count."""
    kind = "save-hand"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if not loses_hand(rival) or loses_hand(best):
            return None
        return cls(rival.points, best.at.at_stake >= best.at.they_need)

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.here.hand > 0

    def merit(self, say: Speech) -> str:
        if self.must_take:
            how = "trump it" if say.better.is_trump and not say.better.follows else f"beat the {say.worse.top}"
            return f"If the opponents took this trick it would {say.losing}, so {how} with the {say.best}."
        return f"The {say.rival} would give the opponents {self.points} points on this trick, enough to {say.losing}."

    def flaw(self, say: Speech) -> str:
        worth = f", with {self.points} points" if say.better.at.count_matters and self.points > 1 else ""
        return f"The opponents then take this trick{worth}, and that is enough to {say.losing}."


def wins_hand(tile: Outlook) -> bool:
    return not tile.at.is_settled and tile.points >= tile.at.we_need and tile.is_sure


def loses_hand(tile: Outlook) -> bool:
    return not tile.at.is_settled and tile.points >= tile.at.they_need and tile.is_lost
