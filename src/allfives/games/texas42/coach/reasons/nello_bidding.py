"""Ideas for the bidder of a nello, who must lose every trick."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import capital, counted, number
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Tiles
from allfives.games.texas42.coach.reasons.speech import Speech, a_lead_of
from allfives.games.texas42.coach.speech import percent


@dataclass(frozen=True)
class StayUnder(Idea):
    top: Tile
    is_fatal: bool
    """Whether the rival is sure to take the trick."""
    kind = "stay-under"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls(best.top, rival.is_sure) if rival.takes and not best.takes else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return self.is_fatal or odds.shows(-odds.trick)

    def merit(self, say: Speech) -> str:
        return f"Stay under the {self.top}: the {say.rival} would {self._result(say)}."

    def flaw(self, say: Speech) -> str:
        return f"It goes over the {self.top}, and would {self._result(say)}."

    def _result(self, say: Speech) -> str:
        return "take the trick and set you" + ("" if self.is_fatal else f" {percent(say.odds.there.trick)} of the time")


@dataclass(frozen=True)
class PlayLowest(Idea):
    here: int
    there: int
    """How many unseen tiles of the suit called are lower than each."""
    kind = "play-lowest"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not best.takes or not rival.takes or not at.later:
            return None
        here, there = _lower(best), _lower(rival)
        return cls(here, there) if here < there else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(-odds.trick)

    def merit(self, say: Speech) -> str:
        start = "Lead low" if say.better.at.is_lead else "You must go over, so stay as low as you can"
        here, there = percent(say.odds.here.trick), percent(say.odds.there.trick)
        few = counted(self.here, "unseen tile") if self.here else "no tile"
        return (
            f"{start}: {few} of its suit can get under the {say.best}. "
            f"It takes the trick {here} of the time, against {there} for the {say.rival}."
        )

    def flaw(self, say: Speech) -> str:
        risk = percent(say.odds.there.trick)
        return (
            f"{capital(counted(self.there, 'unseen tile'))} of its suit can get under it, "
            f"and it sets you on this trick {risk} of the time."
        )


@dataclass(frozen=True)
class LeadWhereCovered(Idea):
    here: int
    there: int
    """How many unseen tiles of the suit called are higher than each."""
    kind = "lead-where-covered"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = len(best.above), len(rival.above)
        return cls(here, there) if best.at.is_lead and here > there else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(-odds.trick)

    def merit(self, say: Speech) -> str:
        return (
            "Lead what an opponent will have to beat: "
            f"{counted(self.here, 'unseen tile')} would follow the {say.best} and go over it, "
            f"against {number(self.there) if self.there else 'none'} for the {say.rival}."
        )

    def flaw(self, say: Speech) -> str:
        return (
            "Too few tiles of its suit are higher: "
            f"it sets you on this trick {percent(say.odds.there.trick)} of the time."
        )


@dataclass(frozen=True)
class DuckHigh(Idea):
    top: Tile
    kind = "duck-high"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.takes or not best.follows or not best.at.outranks(best.tile, rival.tile, best.called):
            return None
        return cls(best.top) if len(_over(best)) > len(_over(rival)) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays

    def merit(self, say: Speech) -> str:
        return (
            f"Duck as high as you can: the {say.best} is safe under the {self.top}, "
            f"and you keep the {say.rival} for a lower lead."
        )

    def flaw(self, say: Speech) -> str:
        return f"It spends a low tile, when a higher one is safe under the {self.top}."


@dataclass(frozen=True)
class KeepEscape(Idea):
    leads: Tiles
    """The leads that the rival can get under, and no other tile that follows them."""
    kind = "keep-escape"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = _traps(best), _traps(rival)
        at, both = best.at, [tile for tile in best.left if tile != rival.tile]
        leads = tuple(
            lead
            for lead in there
            if lead not in here
            and at.of_suit(both, at.trump.calls(lead))
            and at.trump.follows(rival.tile, at.trump.calls(lead))
        )
        return cls(leads) if leads and len(here) < len(there) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays

    def merit(self, say: Speech) -> str:
        return f"Keep the {say.rival}: it is your only way under {a_lead_of(self.leads)}."

    def flaw(self, say: Speech) -> str:
        return f"It gives up your only way under {a_lead_of(self.leads)}."


@dataclass(frozen=True)
class ShedDanger(Idea):
    leads: Tiles
    """The leads that the seat could not get under if it kept the better tile, and now can or need not follow."""
    kind = "shed-danger"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = _traps(best), _traps(rival)
        leads = tuple(lead for lead in there if lead not in here and best.at.tops(best.tile, lead))
        return cls(leads) if leads and len(here) < len(there) else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays

    def merit(self, say: Speech) -> str:
        start = "Lead" if say.better.at.is_lead else "Get rid of"
        return (
            f"{start} the {say.best} now. If you play the {say.rival} instead, "
            f"you cannot get under {a_lead_of(self.leads)}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It leaves you no way under {a_lead_of(self.leads)}."


@dataclass(frozen=True)
class ShedHigh(Idea):
    here: int
    there: int
    """How many of the opponents' possible leads each would go over."""
    kind = "shed-high"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = len(_over(best)), len(_over(rival))
        return cls(here, there) if here > there else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.pays

    def merit(self, say: Speech) -> str:
        there = number(self.there) if self.there else "none"
        start = (
            "Lead the more dangerous tile while you can choose"
            if say.better.at.is_lead
            else "Shed the more dangerous tile"
        )
        return (
            f"{start}: the {say.best} is over {counted(self.here)} that could be led, "
            f"and the {say.rival} is over {there}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It keeps a more dangerous tile, which is over {counted(self.here)} that could be led."


def _lower(tile: Outlook) -> int:
    at = tile.at
    return len(at.of_suit(at.unseen, tile.called)) - len(at.above(tile.tile, tile.called))


def _over(tile: Outlook) -> Tiles:
    """The opponents' possible leads that a tile would follow and beat."""
    at = tile.at
    return tuple(lead for lead in at.may_hold(*at.opponents) if at.tops(tile.tile, lead))


def _traps(tile: Outlook) -> Tiles:
    """The opponents' possible leads that the tiles then left must follow and beat."""
    at = tile.at
    followers = {lead: at.of_suit(tile.left, at.trump.calls(lead)) for lead in at.may_hold(*at.opponents)}
    return tuple(lead for lead, tiles in followers.items() if tiles and all(at.tops(each, lead) for each in tiles))
