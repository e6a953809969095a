"""Ideas for not spending a good tile on a trick that another seat has led."""

from dataclasses import dataclass
from typing import Self

from allfives.games.texas42.coach.reasons.evidence import LIKELY, Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook
from allfives.games.texas42.coach.reasons.speech import Speech
from allfives.games.texas42.coach.speech import percent
from allfives.games.texas42.rules.trumps import count_of

_ABOUT_AS_OFTEN = 0.1


@dataclass(frozen=True)
class WinCheaply(Idea):
    is_sure: bool
    kind = "win-cheaply"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if at.is_lead or not best.takes or not at.outranks(rival.tile, best.tile, best.called):
            return None
        is_stronger = any(len(at.above(rival.tile, suit)) < len(best.above) for suit in at.suits_of(rival.tile))
        return cls(best.is_sure) if is_stronger else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return self.is_sure or (odds.pays and odds.here.trick >= LIKELY)

    def merit(self, say: Speech) -> str:
        enough = "is enough" if self.is_sure else f"is likely to be enough ({percent(say.odds.here.trick)})"
        return f"Win cheaply: the {say.best} {enough}, and you keep the {say.rival} for another trick."

    def flaw(self, say: Speech) -> str:
        return (
            f"It spends a higher {'trump' if say.worse.is_trump else 'tile'} "
            f"than this trick {'needs' if self.is_sure else 'is likely to need'}."
        )


@dataclass(frozen=True)
class SparePartner(Idea):
    is_sure: bool
    is_trumping: bool
    kind = "spare-partner"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.at.taker != best.at.partner or best.takes or not rival.takes:
            return None
        return cls(best.is_sure, not rival.follows)

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return self.is_sure or odds.here.trick >= LIKELY

    def merit(self, say: Speech) -> str:
        has = "has this trick" if self.is_sure else f"is likely to keep this trick ({percent(say.odds.here.trick)})"
        advice = "do not trump it" if self.is_trumping else "do not overtake"
        return (
            f"{say.subject(say.better.at.partner)} {has}, so {advice}: "
            f"keep the {say.rival}, and leave your partner the lead."
        )

    def flaw(self, say: Speech) -> str:
        what = "spends a trump on" if self.is_trumping else "takes over"
        return f"It {what} a trick that {say.partner} is {'sure' if self.is_sure else 'likely'} to win anyway."


@dataclass(frozen=True)
class LeaveToPartner(Idea):
    kind = "leave-to-partner"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return (
            cls() if best.at.partner in best.at.later and rival.takes and not best.takes and not best.is_lost else None
        )

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return (
            odds.pays and odds.here.trick >= min(LIKELY, odds.there.trick - _ABOUT_AS_OFTEN) and odds.here.trick > 0.3
        )

    def merit(self, say: Speech) -> str:
        chance = percent(say.odds.here.trick)
        return (
            f"{say.subject(say.better.at.partner)} plays last and takes this trick {chance} of the time, "
            f"so save the {say.rival}."
        )

    def flaw(self, say: Speech) -> str:
        return (
            f"It is spent on a trick that {say.partner}, playing last, "
            f"takes {percent(say.odds.here.trick)} of the time anyway."
        )


@dataclass(frozen=True)
class SaveFromHigher(Idea):
    threat: int
    kind = "save-from-higher"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.at.is_lead or not rival.takes or not rival.threats:
            return None
        return cls(rival.threats[0]) if best.at.outranks(rival.tile, best.tile, best.called) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays and 1 - odds.there.trick >= LIKELY

    def merit(self, say: Speech) -> str:
        return f"Save the {say.rival}: {self._beaten(say)}."

    def flaw(self, say: Speech) -> str:
        return f"It is likely to be wasted: {self._beaten(say)}."

    def _beaten(self, say: Speech) -> str:
        return (
            f"{say.who(self.threat)} plays after you, "
            f"and takes the trick from it {percent(1 - say.odds.there.trick)} of the time"
        )


@dataclass(frozen=True)
class WaitForCount(Idea):
    count: int
    """The count that is still to be played."""
    kind = "wait-for-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.count_matters or not rival.takes or best.takes or best.points > 1:
            return None
        count = sum(map(count_of, (*at.unseen, *best.left)))
        return cls(count) if count else None

    def merit(self, say: Speech) -> str:
        return (
            f"There is no count on this trick, and {self.count} is still to come, "
            f"so save the {say.rival} for a trick that has some."
        )

    def flaw(self, say: Speech) -> str:
        what = "a trump" if say.worse.is_trump else "a high tile"
        return f"It spends {what} when nobody has put count on the trick, and {self.count} is still to come."
