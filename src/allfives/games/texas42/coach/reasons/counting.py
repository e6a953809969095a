"""Ideas about count: when to play it, when to keep it, and the tiles that guard or catch it."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import counted, listed
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import LIKELY, Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Tiles
from allfives.games.texas42.coach.reasons.speech import Speech, a_lead_of, joined
from allfives.games.texas42.coach.speech import percent
from allfives.games.texas42.rules.trumps import count_of

_SAFE = 0.8
"""A trick that the side takes this often is no reason to keep count back."""


@dataclass(frozen=True)
class GiveCount(Idea):
    is_sure: bool
    has_played: bool
    """Whether the partner has the trick already, or else plays last."""
    kind = "give-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.count <= rival.count or best.takes or best.is_lost:
            return None
        return cls(best.is_sure, best.at.taker == best.at.partner)

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        effect = odds.count(best.tile)
        return effect > 0 if self.is_sure else odds.here.trick >= LIKELY and odds.shows(effect)

    def merit(self, say: Speech) -> str:
        partner, chance = say.subject(say.better.at.partner), percent(say.odds.here.trick)
        if self.is_sure:
            return f"{partner} has this trick, so give the {say.best}."
        how = "is likely to keep" if self.has_played else "plays last and is likely to take"
        return f"{partner} {how} this trick ({chance}), so give the {say.best}."

    def flaw(self, say: Speech) -> str:
        gift = f"only {say.worse.count}" if say.worse.count else "no"
        if say.worse.takes:
            return f"It takes over a trick that {say.partner} is {self._how} to win anyway, and adds {gift} count."
        return f"It gives {gift} count on a trick that {say.partner} is {self._how} to take."

    @property
    def _how(self) -> str:
        return "sure" if self.is_sure else "likely"


@dataclass(frozen=True)
class CashCount(Idea):
    count: int
    is_sure: bool
    kind = "cash-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls(best.count, best.is_sure) if best.count > rival.count and best.takes else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.here.trick >= LIKELY and odds.shows(odds.count(best.tile))

    def merit(self, say: Speech) -> str:
        how = "is sure of the trick" if self.is_sure else f"takes the trick {percent(say.odds.here.trick)} of the time"
        lost = say.odds.there.lost[say.best]
        later = f"If you keep it, the opponents get it {percent(lost)} of the time."
        is_riskier = lost >= 1 - say.odds.here.trick + 0.05
        return joined(
            f"Bring your {self.count} count home now: with the {say.best} your side {how}.", later * is_riskier
        )

    def flaw(self, say: Speech) -> str:
        return f"It leaves count in your hand that is {'sure' if self.is_sure else 'likely'} to come home now."


@dataclass(frozen=True)
class RiskCount(Idea):
    kind = "risk-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls() if best.count > rival.count and not best.is_sure and not best.is_lost else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(odds.here.trick - odds.there.won[best.tile]) and odds.shows(odds.count(best.tile))

    def merit(self, say: Speech) -> str:
        now, later = percent(say.odds.here.trick), percent(say.odds.there.won[say.best])
        return f"Risk the {say.best} now: your side wins it {now} of the time, against {later} if you keep it."

    def flaw(self, say: Speech) -> str:
        return "It holds on to count that has a better chance on this trick than later."


@dataclass(frozen=True)
class LetCountGo(Idea):
    kind = "let-count-go"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls() if best.count > rival.count and not best.is_sure else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays and odds.here.trick < 0.5 and odds.there.lost[best.tile] >= LIKELY

    def merit(self, say: Speech) -> str:
        lost = percent(say.odds.there.lost[say.best])
        return (
            f"The {say.best} is likely to be lost even if you hold it ({lost}), so let it go and keep the {say.rival}."
        )

    def flaw(self, say: Speech) -> str:
        return "It holds on to count that the opponents are likely to get anyway."


@dataclass(frozen=True)
class KeepCount(Idea):
    holder: int
    """The seat that has the trick so far."""
    is_lost: bool
    kind = "keep-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.at.is_lead or rival.count <= best.count or rival.is_sure:
            return None
        return cls(best.at.taker, rival.is_lost)

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        effect = odds.count(rival.tile)
        return effect > 0 if self.is_lost else odds.there.trick < _SAFE and odds.shows(effect)

    def merit(self, say: Speech) -> str:
        if self.is_lost:
            # A later opponent may take it from the one who has it.
            has = "The opponents have" if say.worse.threats else f"{say.subject(self.holder)} has"
            return f"{has} this trick, so keep the {say.rival} off it."
        if say.worse.takes:
            return (
                f"Keep the {say.rival} back: {say.who(say.worse.threats[0])} plays after you, "
                f"and would beat it {self._risk(say)}."
            )
        if self.holder == say.better.at.partner:
            return f"The {say.worse.top} from {say.partner} is beaten {self._risk(say)}, so keep the {say.rival} back."
        return f"Keep the {say.rival} back: {say.rival_loses}."

    def flaw(self, say: Speech) -> str:
        how = "are sure to take" if self.is_lost else f"take {self._risk(say)}"
        return f"It puts {say.worse.count} count on a trick that the opponents {how}."

    def _risk(self, say: Speech) -> str:
        return f"{percent(1 - say.odds.there.trick)} of the time"


@dataclass(frozen=True)
class LeadNoCount(Idea):
    higher: Tiles
    kind = "lead-no-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls(rival.above) if best.at.is_lead and rival.count > best.count and not rival.is_sure else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.there.trick < _SAFE and odds.shows(odds.count(rival.tile))

    def merit(self, say: Speech) -> str:
        return f"Do not lead the {say.rival} {self._danger}: the opponents would take its {self._loss(say)}."

    def flaw(self, say: Speech) -> str:
        return f"It leads count {self._danger}, and the opponents take its {self._loss(say)}."

    @property
    def _danger(self) -> str:
        if not self.higher:
            return "while it can be trumped"
        if len(self.higher) > 2:
            return f"with {counted(len(self.higher), 'higher tile')} still out"
        return f"with the {listed(self.higher)} still out"

    def _loss(self, say: Speech) -> str:
        return f"{say.worse.count} points {percent(1 - say.odds.there.trick)} of the time"


@dataclass(frozen=True)
class GuardCount(Idea):
    guarded: Tile
    suit: int
    pullers: Tiles
    """The higher tiles of the suit that an opponent may lead."""
    kind = "guard-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        for suit in at.suits_of(rival.tile) if at.count_matters and not rival.count else ():
            rest = at.of_suit(rival.left, suit)
            if len(rest) == 1 and count_of(rest[0]) and rest[0] != best.tile and suit != rival.called:
                leads = at.calling(at.may_hold(*at.opponents), suit)
                if pullers := tuple(lead for lead in leads if at.outranks(lead, rest[0], suit)):
                    return cls(rest[0], suit, pullers)
        return None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(odds.count(self.guarded))

    def merit(self, say: Speech) -> str:
        return (
            f"Keep the {say.rival} to guard your {self.guarded}. Without it, "
            f"{a_lead_of(self.pullers)} would pull the count."
        )

    def flaw(self, say: Speech) -> str:
        return f"It leaves the {self.guarded} as your only {say.one(self.suit)}, for {a_lead_of(self.pullers)} to pull."


@dataclass(frozen=True)
class CatchCount(Idea):
    target: Tile
    suit: int
    kind = "catch-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        for suit in () if rival.takes else at.suits_of(rival.tile):
            for target in sorted(at.count_out(suit), key=count_of, reverse=True):
                catchers = [tile for tile in at.of_suit(at.view.hand, suit) if at.outranks(tile, target, suit)]
                if catchers == [rival.tile] and target in at.may_hold(*at.opponents):
                    return cls(target, suit)
        return None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(odds.count(self.target))

    def merit(self, say: Speech) -> str:
        return (
            f"Keep the {say.rival} to catch the {self.target}, "
            f"which is still out: it is your only higher {say.one(self.suit)}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It gives up your only {say.one(self.suit)} that beats the {self.target}, which is still out."
