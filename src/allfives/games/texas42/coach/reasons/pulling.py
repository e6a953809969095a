"""Ideas for when to lead trumps, and which."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import counted, listed, number, some_tiles
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Tiles
from allfives.games.texas42.coach.reasons.speech import Speech, joined
from allfives.games.texas42.coach.speech import percent


@dataclass(frozen=True)
class PullTrumps(Idea):
    out: int
    is_top: bool
    kind = "pull-trumps"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or not best.is_trump or rival.is_trump or not at.may_trump(*at.opponents):
            return None
        return cls(len(at.trumps_in(at.unseen)), not best.above)

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays and (self.is_top or odds.shows(odds.there.trumped))

    def merit(self, say: Speech) -> str:
        top = f", and {'it cannot beat' if self.out == 1 else 'none beats'} the {say.best}" if self.is_top else ""
        risk = say.odds.there.trumped
        trumped = f"The {say.rival} would be trumped {percent(risk)} of the time." if say.odds.shows(risk) else ""
        return joined(
            f"Pull trumps first: {number(self.out)} {'is' if self.out == 1 else 'are'} still out{top}.", trumped
        )

    def flaw(self, say: Speech) -> str:
        risk = say.odds.there.trumped
        trumped = f", and an opponent trumps it {percent(risk)} of the time" if say.odds.shows(risk) else ""
        return f"It leaves {counted(self.out, 'trump')} out{trumped}."


@dataclass(frozen=True)
class ForceOutTrump(Idea):
    higher: Tiles
    """The unseen trumps that beat the lead. If some beat the kept trump too, only those."""
    kept: Tile
    kind = "force-out-trump"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or not best.is_trump or not best.threats or not (left := at.trumps_in(best.left)):
            return None
        kept = max(left, key=lambda tile: at.trump.rank(tile, best.called))
        if rival.is_trump and not (rival.tile == kept and len(rival.above) < len(best.above)):
            return None
        return cls(tuple(tile for tile in best.above if tile in at.above(kept)) or best.above, kept)

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays

    def merit(self, say: Speech) -> str:
        higher = f"the {listed(self.higher)}" if len(self.higher) < 3 else "the higher trumps"
        return f"Lead the {say.best} to draw out {higher}, while you keep the {self.kept} for a later trick."

    def flaw(self, say: Speech) -> str:
        if say.worse.is_trump:
            return "It spends your best trump, which you will want once the others have fallen."
        return (
            f"It leaves {some_tiles(self.higher) if len(self.higher) < 3 else 'the higher trumps'} out, "
            "to take a trick at a worse time."
        )


@dataclass(frozen=True)
class StopPulling(Idea):
    partner_has_some: bool
    kind = "stop-pulling"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or best.is_trump or not rival.is_trump or at.may_trump(*at.opponents):
            return None
        return cls(bool(at.trumps_in(at.unseen)))

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays

    def merit(self, say: Speech) -> str:
        cost = (
            f"another round would only pull one from {say.partner}"
            if self.partner_has_some
            else f"keep yours {say.for_later}"
        )
        return f"The opponents have no trumps left, so stop leading trumps: {cost}."

    def flaw(self, say: Speech) -> str:
        cost = f", and pulls one from {say.partner}" if self.partner_has_some else ""
        return f"It spends a trump when the opponents have none left{cost}."


@dataclass(frozen=True)
class KeepEntry(Idea):
    trumps: int
    kind = "keep-entry"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        trumps = len(best.at.trumps_in(best.left))
        return cls(trumps) if best.at.is_lead and not best.is_trump and rival.is_trump and trumps <= 2 else None

    def merit(self, say: Speech) -> str:
        kept = f"the {say.rival}, your only trump," if self.trumps == 1 else "both your trumps"
        return f"Lead the {say.best} now, and keep {kept} {say.for_later}."

    def flaw(self, say: Speech) -> str:
        return f"It leaves you {counted(self.trumps - 1, 'trump')} {say.for_later}."


@dataclass(frozen=True)
class LeadNoTrump(Idea):
    namer: int
    higher: Tiles
    kind = "lead-no-trump"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or best.is_trump or not rival.is_trump or at.namer == at.seat or not at.may_trump(at.namer):
            return None
        return cls(at.namer, rival.above) if rival.above or at.namer == at.partner else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays and (self.namer == best.at.partner or odds.there.trick < 0.5)

    def merit(self, say: Speech) -> str:
        return f"Do not lead trumps: {self._cause(say)}."

    def flaw(self, say: Speech) -> str:
        return f"It leads trumps, though {self._cause(say)}."

    def _cause(self, say: Speech) -> str:
        cost = f"may need them {say.for_later}" if self.namer == say.better.at.partner else say.rival_loses
        return f"{say.who(self.namer)} named them, and {cost}"
