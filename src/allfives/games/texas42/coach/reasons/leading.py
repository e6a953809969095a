"""Ideas for which suit to lead, and which tile of it."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import counted, listed, number
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import LIKELY, Evidence
from allfives.games.texas42.coach.reasons.idea import ForTheTrick, Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Tiles
from allfives.games.texas42.coach.reasons.speech import Speech, any_of, beaten_by, joined
from allfives.games.texas42.coach.speech import percent
from allfives.games.texas42.rules.trumps import count_of

_FEW = 3
"""With this many tiles of a suit unseen, or fewer, an opponent is often out of it."""


@dataclass(frozen=True)
class LeadWinner(ForTheTrick):
    suit: int
    higher: Tiles
    """The unseen tiles that beat the rival in its suit."""
    is_sure: bool
    kind = "lead-winner"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return (
            cls(best.called, rival.above, best.is_sure) if best.at.is_lead and not best.above and rival.above else None
        )

    def merit(self, say: Speech) -> str:
        at = say.better.at
        is_alone = not at.of_suit(at.unseen, self.suit)
        if say.better.is_trump and is_alone:
            start = f"Nobody else has a trump, so nothing beats the {say.best}"
        elif is_alone:
            start = f"The {say.best} is a walker: nobody else has a {say.one(self.suit)}"
        elif say.better.is_trump:
            start = f"Lead trumps from the top: none that is out beats the {say.best}"
        elif say.best.is_double and at.trump.doubles == "high":
            start = f"Lead your double: no {say.one(self.suit)} beats the {say.best}"
        else:
            start = f"The {say.best} is a walker: no {say.one(self.suit)} that is still out beats it"
        if self.is_sure:
            return (
                f"{start}, and the trick is sure. "
                f"The {say.rival} loses it {percent(1 - say.odds.there.trick)} of the time."
            )
        return f"{start}. {say.trick_odds}"

    def flaw(self, say: Speech) -> str:
        return f"It can be beaten by {any_of(self.higher)}, and {say.rival_loses}."


@dataclass(frozen=True)
class AvoidVoid(Idea):
    suit: int
    seat: int
    kind = "avoid-void"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        seats = _trumpers(rival) if best.at.is_lead else []
        return cls(rival.called, seats[0]) if seats and seats[0] not in _trumpers(best) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(odds.there.trumped - odds.here.trumped) and odds.shows(odds.trick)

    def merit(self, say: Speech) -> str:
        suit, risk = say.suit(self.suit), percent(say.odds.there.trumped)
        return (
            f"Stay off {suit}: {say.who(self.seat)} has none, and the {say.rival} would be trumped {risk} of the time."
        )

    def flaw(self, say: Speech) -> str:
        risk = percent(say.odds.there.trumped)
        return f"{say.subject(self.seat)} has no {say.suit(self.suit)}, and it is trumped {risk} of the time."


@dataclass(frozen=True)
class AvoidShortSuit(Idea):
    suit: int
    here: int
    there: int
    """How many tiles are unseen in the suit that each calls."""
    kind = "avoid-short-suit"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or best.is_trump or rival.is_trump or not at.may_trump(*at.opponents):
            return None
        here, there = (len(at.of_suit(at.unseen, tile.called)) for tile in (best, rival))
        return cls(rival.called, here, there) if there < min(here, _FEW + 1) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(odds.there.trumped - odds.here.trumped) and odds.shows(odds.trick)

    def merit(self, say: Speech) -> str:
        here, there = percent(say.odds.here.trumped), percent(say.odds.there.trumped)
        return (
            f"Lead a suit that the opponents can follow. With {self._few(say)} out, the {say.rival} is trumped "
            f"{there} of the time, against {here} for the {say.best}."
        )

    def flaw(self, say: Speech) -> str:
        return f"With {self._few(say)} out, it is trumped {percent(say.odds.there.trumped)} of the time."

    def _few(self, say: Speech) -> str:
        return f"{number(self.there)} other {say.one(self.suit) if self.there == 1 else say.suit(self.suit)}"


@dataclass(frozen=True)
class LeadPartnersVoid(ForTheTrick):
    suit: int
    kind = "lead-partners-void"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or best.is_trump or not at.may_trump(at.partner):
            return None
        return (
            cls(best.called) if at.lacks(at.partner, best.called) and not at.lacks(at.partner, rival.called) else None
        )

    def merit(self, say: Speech) -> str:
        return f"Lead {say.suit(self.suit)}: {say.partner} has none, and may be able to trump. {say.trick_odds}"

    def flaw(self, say: Speech) -> str:
        return f"It misses a suit that {say.partner} is out of and may be able to trump."


@dataclass(frozen=True)
class DrawCount(Idea):
    suit: int
    targets: Tiles
    """The unseen count tiles of the suit that the lead beats."""
    kind = "draw-count"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        targets = tuple(tile for tile in _more_count(best, rival) if tile not in best.above)
        return cls(best.called, targets) if targets else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.here.trick >= 0.5 and odds.shows(odds.count(*self.targets))

    def merit(self, say: Speech) -> str:
        wins = "is sure of" if say.better.is_sure else "takes"
        chance = "" if say.better.is_sure else f" {percent(say.odds.here.trick)} of the time"
        return (
            f"Lead {say.suit(self.suit)} to draw the {listed(self.targets, 'or')}: "
            f"with the {say.best} your side {wins} the trick{chance}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It does not go after the {listed(self.targets, 'or')}, still out, while you have the lead."


@dataclass(frozen=True)
class LeadSafeSuit(Idea):
    suit: int
    """The rival's."""
    at_risk: Tiles
    here: int
    """The unseen count in the better tile's suit."""
    kind = "lead-safe-suit"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at_risk = () if rival.is_sure else _more_count(rival, best)
        return cls(rival.called, at_risk, sum(map(count_of, best.at.count_out(best.called)))) if at_risk else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.there.trick < LIKELY and odds.shows(odds.count(*self.at_risk))

    def merit(self, say: Speech) -> str:
        return (
            "Lead where less is at risk: "
            f"{say.suit(say.better.called)} have {f'only {self.here}' if self.here else 'no'} count out. "
            f"The {say.rival} calls for the {listed(self.at_risk)}, and {say.rival_loses}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It calls {say.suit(self.suit)} with the {listed(self.at_risk)} still out, and {say.rival_loses}."


@dataclass(frozen=True)
class LeadToPartner(ForTheTrick):
    suit: int
    kind = "lead-to-partner"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or not at.is_bidding_side or at.seat == at.bidder or best.called == rival.called:
            return None
        is_low = len(best.above) >= max(len(rival.above), 1)
        return cls(best.called) if is_low and at.may_beat(at.partner, best.tile, best.called) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.here.trick >= 0.5 and odds.shows(odds.trick)

    def merit(self, say: Speech) -> str:
        return f"Lead {say.suit(self.suit)} to put {say.partner}, the bidder, on lead. {say.trick_odds}"

    def flaw(self, say: Speech) -> str:
        return f"It is a poor way to reach {say.partner}, the bidder: {say.rival_loses}."


@dataclass(frozen=True)
class LeadHigher(ForTheTrick):
    here: Tiles
    there: Tiles
    kind = "lead-higher"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls(best.above, rival.above) if best.at.is_lead and 0 < len(best.above) < len(rival.above) else None

    def merit(self, say: Speech) -> str:
        return (
            f"Lead the stronger tile: {say.of_those_out(say.better.called)}, "
            f"{beaten_by(self.here, f'the {say.best}')}. {say.trick_odds}"
        )

    def flaw(self, say: Speech) -> str:
        return f"It can be beaten by {any_of(self.there)}, and {say.rival_loses}."


@dataclass(frozen=True)
class LeadOff(Idea):
    trumps: int
    at_risk: int
    """The unseen count in the off's suit."""
    kind = "lead-off"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or at.namer != at.seat or not at.can_get_back_in or best.is_trump or not best.above:
            return None
        trumps = len(at.trumps_in(best.left))
        if not trumps or (rival.above and not rival.is_trump):
            return None
        return cls(trumps, sum(map(count_of, at.count_out(best.called))))

    def merit(self, say: Speech) -> str:
        safe = "" if self.at_risk or say.better.count else f"No count is still out in {say.suit(say.better.called)}."
        return joined(
            f"Lead your off, the {say.best}, now, while you have {counted(self.trumps, 'trump')} to get back in.", safe
        )

    def flaw(self, say: Speech) -> str:
        return "It leaves an off for later, when you may have no way back in."


@dataclass(frozen=True)
class SetUpWinner(Idea):
    top: Tile
    promoted: Tile
    kind = "set-up-winner"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or best.is_trump:
            return None
        for tile in at.of_suit(best.left, best.called):
            above = at.above(tile, best.called)
            if len(above) == 1 and above[0] in best.above and (rival.called != best.called or rival.tile == tile):
                # If the two are next in rank, either one draws out the top tile and leaves the other a winner.
                are_alike = rival.called == best.called and len(best.above) == 1
                return None if are_alike else cls(above[0], tile)
        return None

    def merit(self, say: Speech) -> str:
        one = say.one(say.better.called)
        return (
            f"Lead the {say.best} to draw out the {self.top}. "
            f"Once that falls, no {one} that is out beats your {self.promoted}."
        )

    def flaw(self, say: Speech) -> str:
        if say.rival == self.promoted:
            return f"It gives up a tile that would be a winner once the {self.top} has fallen."
        return f"It does nothing to draw out the {self.top}, which keeps your {self.promoted} from being a winner."


@dataclass(frozen=True)
class ForceTrump(Idea):
    suit: int
    seat: int
    kind = "force-trump"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        is_forced = at.is_lead and not best.count and at.namer in _trumpers(best) and at.namer not in _trumpers(rival)
        return cls(best.called, at.namer) if is_forced else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays and odds.shows(odds.here.trumped - odds.there.trumped)

    def merit(self, say: Speech) -> str:
        return (
            f"{say.subject(self.seat)} has no {say.suit(self.suit)}, "
            f"and can take the {say.best} only by spending a trump."
        )

    def flaw(self, say: Speech) -> str:
        return f"It misses a lead that {say.who(self.seat)} could take only by spending a trump."


@dataclass(frozen=True)
class LeadLoser(Idea):
    suit: int
    higher: Tiles
    """The unseen tiles that beat the rival in that suit."""
    kind = "lead-loser"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not at.is_lead or best.is_trump or rival.is_trump:
            return None
        (here, _), (there, suit) = best.strongest, rival.strongest
        return cls(suit, there) if len(there) < len(here) and len(there) <= 1 else None

    def merit(self, say: Speech) -> str:
        return (
            f"Lead the weaker tile, and keep the {say.rival} for a later trick: "
            f"{say.of_those_out(self.suit)}, {beaten_by(self.higher, 'it')}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It is worth more later: {say.of_those_out(self.suit)}, {beaten_by(self.higher, 'it')}."


def _trumpers(lead: Outlook) -> list[int]:
    """The opponents who are sure to be out of a lead's suit and may hold a trump. The namer of trump comes first."""
    at = lead.at
    seats = [seat for seat in at.opponents if at.lacks(seat, lead.called) and at.may_trump(seat)]
    return sorted(seats, key=lambda seat: seat != at.namer)


def _more_count(lead: Outlook, other: Outlook) -> Tiles:
    """The unseen count tiles that a lead calls for, if they are worth more than those that another calls for."""
    here, there = lead.at.count_out(lead.called), lead.at.count_out(other.called)
    return here if lead.at.is_lead and sum(map(count_of, here)) > sum(map(count_of, there)) else ()
