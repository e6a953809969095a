"""Ideas for the opponents of a nello, who must make the bidder take a trick."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import capital, counted, number
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Situation, Tiles
from allfives.games.texas42.coach.reasons.speech import Speech
from allfives.games.texas42.coach.speech import percent


class _Defender(Idea):
    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays


class _ForTheSet(_Defender):
    """An idea whose effect is that the bidder takes this trick more often."""

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(-odds.trick)

    def _odds(self, say: Speech) -> str:
        here, there = percent(1 - say.odds.here.trick), percent(1 - say.odds.there.trick)
        against = "and never" if say.worse.is_sure else f"against {there}"
        return f"That sets {say.bidder} on this trick {here} of the time, {against} with the {say.rival}."


@dataclass(frozen=True)
class LeaveBidderHigh(_ForTheSet):
    top: Tile
    is_sure: bool
    kind = "leave-bidder-high"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return (
            cls(best.top, best.is_lost) if best.at.taker == best.at.bidder and rival.takes and not best.takes else None
        )

    def merit(self, say: Speech) -> str:
        if self.is_sure:
            return f"Stay under the {self.top}: {say.bidder} then takes the trick, and is set."
        chance = percent(1 - say.odds.here.trick)
        return (
            f"Stay under the {self.top}: if {say.partner} does too, "
            f"{say.bidder} is set. That happens {chance} of the time."
        )

    def flaw(self, say: Speech) -> str:
        return f"It goes over the {self.top}, and lets {say.bidder} off the trick."


@dataclass(frozen=True)
class AvoidDiscard(_Defender):
    suit: int
    kind = "avoid-discard"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        is_free = at.is_lead and at.lacks(at.bidder, rival.called) and not at.lacks(at.bidder, best.called)
        return cls(rival.called) if is_free else None

    def merit(self, say: Speech) -> str:
        return (
            f"Lead a suit that {say.bidder} may have to follow. {say.subject(say.better.at.bidder)} has no "
            f"{say.suit(self.suit)}, and would throw away any tile on the {say.rival}."
        )

    def flaw(self, say: Speech) -> str:
        return f"{say.subject(say.better.at.bidder)} has no {say.suit(self.suit)}, and can throw away any tile on it."


@dataclass(frozen=True)
class KeepTrickLow(_ForTheSet):
    here: int
    there: int
    """How many tiles that the bidder may hold would follow and take the trick, after each."""
    kind = "keep-trick-low"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if at.bidder not in at.later:
            return None
        here, there = (len(_over(at, tile.top, tile.called)) for tile in (best, rival))
        return cls(here, there) if here > there else None

    def merit(self, say: Speech) -> str:
        start = "Lead low" if say.better.at.is_lead else "Keep the trick low"
        return (
            f"{start}: {counted(self.here)} that {say.bidder} may hold would go over the {say.better.top}. "
            f"{self._odds(say)}"
        )

    def flaw(self, say: Speech) -> str:
        if not self.there:
            return f"It is too high: {say.bidder} can hold no tile that goes over it."
        return (
            "It is too easy to get under: "
            f"it sets {say.bidder} on this trick {percent(1 - say.odds.there.trick)} of the time."
        )


@dataclass(frozen=True)
class LeadNoEscape(_ForTheSet):
    here: int
    there: int
    """How many tiles that the bidder may hold would follow each and stay under it."""
    kind = "lead-no-escape"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or not _over(at, best.tile, best.called):
            return None
        here, there = (
            len(at.of_suit(at.may_hold(at.bidder), t.called)) - len(_over(at, t.tile, t.called)) for t in (best, rival)
        )
        return cls(here, there) if here < there else None

    def merit(self, say: Speech) -> str:
        few = f"only {counted(self.here)}" if self.here else "no tile"
        return (
            "Lead where it is hard to duck: "
            f"{few} that {say.bidder} may hold can follow the {say.best} and stay under. {self._odds(say)}"
        )

    def flaw(self, say: Speech) -> str:
        return f"{capital(counted(self.there))} that {say.bidder} may hold can follow it and stay under."


@dataclass(frozen=True)
class TakeToLeadLow(_Defender):
    lead: Tile
    over: int
    kind = "take-to-lead-low"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not best.takes or rival.takes or not best.left:
            return None
        over, lead = max((len(_over(at, tile, at.trump.calls(tile))), tile) for tile in best.left)
        return cls(lead, over) if over > 1 else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays and odds.shows(odds.there.next_trick - odds.here.next_trick)

    def merit(self, say: Speech) -> str:
        return (
            f"Go high to get the lead: you have the {self.lead}, "
            f"and {counted(self.over)} that {say.bidder} may hold would go over it."
        )

    def flaw(self, say: Speech) -> str:
        return f"It passes up the lead, when you have a low tile to lead at {say.bidder}."


@dataclass(frozen=True)
class KeepLow(_Defender):
    here: int
    there: int
    """How many tiles that the bidder may hold are higher than each, in a suit that they share."""
    kind = "keep-low"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        here, there = (
            len({t for suit in at.suits_of(tile.tile) for t in _over(at, tile.tile, suit)}) for tile in (best, rival)
        )
        return cls(here, there) if here < there else None

    def merit(self, say: Speech) -> str:
        here = number(self.here) if self.here else "none"
        return (
            f"Keep your low tiles to set {say.bidder} with: the {say.rival} is under {counted(self.there)} that "
            f"the bidder may hold, and the {say.best} is under {here}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It spends a low tile, which is under {counted(self.there)} that {say.bidder} may hold."


@dataclass(frozen=True)
class EmptySuit(_Defender):
    suit: int
    kind = "empty-suit"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        for suit in at.suits_of(best.tile):
            leads = at.calling(at.may_hold(at.partner), suit)
            if not at.of_suit(best.left, suit) and any(
                at.tops(best.tile, lead) and _over(at, lead, suit) for lead in leads
            ):
                return cls(suit)
        return None

    def merit(self, say: Speech) -> str:
        if say.better.at.is_lead:
            return (
                f"Lead the {say.best}, your last {say.one(self.suit)}, so that you cannot be forced over "
                f"if {say.partner} later leads that suit at {say.bidder}."
            )
        return (
            f"The {say.best} is your last {say.one(self.suit)}. Without it you cannot be forced over "
            f"when {say.partner} leads a low one at {say.bidder}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It keeps a tile that you could be forced to play over a low lead from {say.partner}."


def _over(at: Situation, tile: Tile, suit: int) -> Tiles:
    """The tiles of a suit that the bidder may hold and that outrank one."""
    return tuple(each for each in at.of_suit(at.may_hold(at.bidder), suit) if at.outranks(each, tile, suit))
