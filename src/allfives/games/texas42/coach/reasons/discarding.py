"""Ideas for which tile to part with, when neither of two takes the trick."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

from allfives.core.speech import listed
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Tiles
from allfives.games.texas42.coach.reasons.speech import Speech, a_lead_of, any_of, beaten_by, joined
from allfives.games.texas42.rules.trumps import count_of


class _Discard(Idea):
    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return None if best.takes or rival.takes else cls._among_losers(best, rival)

    @classmethod
    @abstractmethod
    def _among_losers(cls, best: Outlook, rival: Outlook) -> Self | None: ...


@dataclass(frozen=True)
class KeepTrump(_Discard):
    beaten_by: Tile
    kind = "keep-trump"

    @classmethod
    def _among_losers(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls(rival.top) if rival.is_trump and not best.is_trump else None

    def merit(self, say: Speech) -> str:
        return f"The {say.rival} cannot beat the {self.beaten_by}, so keep your trump for a trick that it can win."

    def flaw(self, say: Speech) -> str:
        return f"It wastes a trump under the {self.beaten_by}."


@dataclass(frozen=True)
class KeepWinner(_Discard):
    suit: int
    kind = "keep-winner"

    @classmethod
    def _among_losers(cls, best: Outlook, rival: Outlook) -> Self | None:
        higher, suit = rival.strongest
        return cls(suit) if not higher and best.strongest[0] else None

    def merit(self, say: Speech) -> str:
        return f"Keep the {say.rival}, which can win a later trick: no {say.one(self.suit)} that is still out beats it."

    def flaw(self, say: Speech) -> str:
        return (
            f"It throws away a tile that could win a later trick: no {say.one(self.suit)} that is still out beats it."
        )


@dataclass(frozen=True)
class KeepStopper(_Discard):
    stopped: Tiles
    """The opponents' leads that the rival beats, and no other tile in the hand."""
    kind = "keep-stopper"

    @classmethod
    def _among_losers(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.at.trumps_in(best.at.view.hand):
            return None
        stopped = _stopped_only_by(rival)
        return cls(stopped) if len(stopped) > len(_stopped_only_by(best)) else None

    def merit(self, say: Speech) -> str:
        at = say.better.at
        stake = "" if at.count_matters or at.is_bidding_side else f"One trick {say.winning('s')}."
        return joined(
            stake,
            f"Keep the {say.rival} as a stopper: it is your only tile that beats {a_lead_of(self.stopped)}.",
        )

    def flaw(self, say: Speech) -> str:
        return f"It throws away a stopper: your only tile that beats {a_lead_of(self.stopped)}."


@dataclass(frozen=True)
class GuardStopper(_Discard):
    stopper: Tile
    suit: int
    top: Tile
    """The only unseen tile of the suit that beats the stopper."""
    kind = "guard-stopper"

    @classmethod
    def _among_losers(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        for suit in at.suits_of(rival.tile):
            rest = at.of_suit(rival.left, suit)
            if len(rest) != 1 or rest[0] == best.tile or at.outranks(rival.tile, rest[0], suit):
                continue
            above, leads = at.above(rest[0], suit), at.calling(at.may_hold(*at.opponents), suit)
            if len(above) == 1 and above[0] in leads and len(leads) > 1:
                return cls(rest[0], suit, above[0])
        return None

    def merit(self, say: Speech) -> str:
        return (
            f"Keep the {say.rival} to guard your {self.stopper}. If the {self.top} is led you can play it, "
            f"and the {self.stopper} is then the highest {say.one(self.suit)}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It leaves the {self.stopper} as your only {say.one(self.suit)}, to fall if the {self.top} is led."


@dataclass(frozen=True)
class VoidToTrump(_Discard):
    suit: int
    kind = "void-to-trump"

    @classmethod
    def _among_losers(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        suit = _better_void(best, rival)
        return cls(suit) if suit is not None and at.trumps_in(best.left) else None

    def merit(self, say: Speech) -> str:
        return (
            f"The {say.best} is your last {say.one(self.suit)}. "
            f"Without it you can trump when {say.suit(self.suit)} are led."
        )

    def flaw(self, say: Speech) -> str:
        return "It misses the chance to empty a suit that you could then trump."


@dataclass(frozen=True)
class VoidToGive(_Discard):
    suit: int
    gift: Tile
    kind = "void-to-give"

    @classmethod
    def _among_losers(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        suit = _better_void(best, rival)
        gifts = [tile for tile in best.left if count_of(tile) and tile != rival.tile and not at.trump.is_trump(tile)]
        return cls(suit, max(gifts, key=count_of)) if suit is not None and gifts and at.count_matters else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        return odds.shows(odds.count(self.gift))

    def merit(self, say: Speech) -> str:
        return (
            f"The {say.best} is your last {say.one(self.suit)}. Without it you are free to give the {self.gift} "
            f"when {say.partner} wins a trick in {say.suit(self.suit)}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It misses the chance to empty a suit, and so be free to give {say.partner} the {self.gift}."


@dataclass(frozen=True)
class ThrowOff(Idea):
    higher: Tiles
    at_risk: Tiles
    """The unseen count in the suit that it calls."""
    kind = "throw-off"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if (
            not at.is_bidding_side
            or at.seat not in (at.namer, at.bidder)
            or best.takes
            or best.is_trump
            or not best.above
        ):
            return None
        if not rival.is_trump and _danger(best) <= _danger(rival):
            return None
        return cls(best.above, at.count_out(at.trump.calls(best.tile)))

    def merit(self, say: Speech) -> str:
        cost = f", and leading it could cost the {listed(self.at_risk)}" if self.at_risk else ""
        return f"Get rid of an off while you can: {any_of(self.higher)} would beat the {say.best}{cost}."

    def flaw(self, say: Speech) -> str:
        which = "a worse off" if say.worse.above and not say.worse.is_trump else "an off"
        return f"It leaves you with {which}, which could lose a later trick."


@dataclass(frozen=True)
class KeepHigher(Idea):
    here: Tiles
    there: Tiles
    """The unseen tiles that beat each in its better suit."""
    suit: int
    kind = "keep-higher"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.at.is_lead or best.is_trump != rival.is_trump or (best.takes and not rival.takes):
            return None
        (here, _), (there, suit) = best.strongest, rival.strongest
        return cls(here, there, suit) if len(there) < len(here) and len(there) <= 2 else None

    def merit(self, say: Speech) -> str:
        return (
            f"Part with the weaker tile, and keep the {say.rival}: "
            f"{say.of_those_out(self.suit)}, {beaten_by(self.there, 'it')}."
        )

    def flaw(self, say: Speech) -> str:
        return (
            "It gives up a tile with a chance of a later trick: "
            f"{say.of_those_out(self.suit)}, {beaten_by(self.there, 'it')}."
        )


def _stopped_only_by(tile: Outlook) -> Tiles:
    at = tile.at
    leads = at.may_hold(*at.opponents) if at.is_bidding_side else at.may_hold(at.namer)
    return tuple(
        lead for lead in leads if at.tops(tile.tile, lead) and not any(at.tops(each, lead) for each in tile.left)
    )


def _better_void(best: Outlook, rival: Outlook) -> int | None:
    """A suit that the better tile empties, if more tiles can lead it than any that the rival empties."""
    at = best.at

    def void(tile: Outlook) -> tuple[int, int]:
        emptied = [suit for suit in at.suits_of(tile.tile) if suit != at.trump.suit and not at.of_suit(tile.left, suit)]
        return max(((len(at.calling(at.unseen, suit)), suit) for suit in emptied), default=(0, -1))

    here, suit = void(best)
    return suit if here > void(rival)[0] else None


def _danger(tile: Outlook) -> tuple[int, int]:
    """How bad an off is: the count that leading it could cost, and then how many tiles beat it."""
    at_risk = tile.count + sum(map(count_of, tile.at.count_out(tile.at.trump.calls(tile.tile))))
    return (at_risk, len(tile.above)) if tile.above else (0, 0)
