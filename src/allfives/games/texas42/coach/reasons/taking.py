"""Ideas for taking a trick that another seat has led, or for making surer of it."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

from allfives.core.speech import capital, counted, listed
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import LIKELY, Evidence
from allfives.games.texas42.coach.reasons.idea import ForTheTrick, Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Situation, Tiles
from allfives.games.texas42.coach.reasons.speech import Speech, any_of, joined
from allfives.games.texas42.coach.speech import percent


@dataclass(frozen=True)
class Stakes:
    """What hangs on a trick, before this seat's tile."""

    points: int
    """0 where only tricks matter."""
    wins_hand: bool
    loses_hand: bool

    @staticmethod
    def of(at: Situation) -> "Stakes":
        wins, loses = (not at.is_settled and at.at_stake >= need for need in (at.we_need, at.they_need))
        return Stakes(at.at_stake * at.count_matters, wins, loses)

    @property
    def is_high(self) -> bool:
        return self.points > 1 or self.wins_hand or self.loses_hand

    def before(self, say: Speech, advice: str) -> str:
        """A sentence of advice, after its cause if the trick is worth anything."""
        if self.wins_hand:
            return f"This trick would {say.winning()}, so {advice}."
        if self.loses_hand:
            return f"If the opponents took this trick it would {say.losing}, so {advice}."
        return (
            f"There are {self.points} points in this trick, so {advice}." if self.points > 1 else f"{capital(advice)}."
        )

    def trick(self, say: Speech) -> str:
        if self.wins_hand:
            return f"a trick that would {say.winning()}"
        if self.loses_hand:
            return "a trick that your side cannot afford to lose"
        return f"a trick with {self.points} points in it" if self.points > 1 else "the trick"


@dataclass(frozen=True)
class _Take(ForTheTrick):
    """The better tile takes the trick from an opponent, and its rival does not."""

    stakes: Stakes
    beaten: Tile

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        is_taken = best.takes and not rival.takes and best.at.taker != best.at.partner
        return cls(Stakes.of(best.at), rival.top) if is_taken and cls._is_how(best, rival.top) else None

    @staticmethod
    @abstractmethod
    def _is_how(best: Outlook, beaten: Tile) -> bool: ...

    @abstractmethod
    def _advice(self, say: Speech) -> str: ...

    def _for_the_lead(self, say: Speech) -> str:
        return "" if self.stakes.is_high or say.better.at.later else ", to take the trick and the lead"

    def merit(self, say: Speech) -> str:
        return joined(self.stakes.before(say, self._advice(say)), say.trick_odds)

    def flaw(self, say: Speech) -> str:
        if say.worse.is_lost:
            return f"It lets the opponents have {self.stakes.trick(say)}."
        return (
            f"It leaves {self.stakes.trick(say)} to {say.partner}, "
            f"who takes it {percent(say.odds.there.trick)} of the time."
        )


class TakeTrick(_Take):
    kind = "take-trick"

    @staticmethod
    def _is_how(best: Outlook, beaten: Tile) -> bool:
        return best.follows

    def _advice(self, say: Speech) -> str:
        return f"beat the {self.beaten} with the {say.best}{self._for_the_lead(say)}"


class TrumpIn(_Take):
    kind = "trump-in"

    @staticmethod
    def _is_how(best: Outlook, beaten: Tile) -> bool:
        return not best.follows and not best.at.trump.is_trump(beaten)

    def _advice(self, say: Speech) -> str:
        return f"trump in with the {say.best}{self._for_the_lead(say)}"


class OverTrump(_Take):
    kind = "over-trump"

    @staticmethod
    def _is_how(best: Outlook, beaten: Tile) -> bool:
        return not best.follows and best.at.trump.is_trump(beaten)

    def _advice(self, say: Speech) -> str:
        return f"over-trump the {self.beaten} with the {say.best}{self._for_the_lead(say)}"


@dataclass(frozen=True)
class TakeLead(Idea):
    winners: Tiles
    """The tiles then left that no unseen tile of their suit beats."""
    kind = "take-lead"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if not best.takes or rival.takes or (at.taker != at.partner and Stakes.of(at).is_high):
            return None
        winners = tuple(tile for tile in best.left if not at.above(tile))
        return cls(winners) if winners else None

    def is_borne_out(self, odds: Evidence, best: Outlook, rival: Outlook) -> bool:
        is_for_the_lead = best.at.taker != best.at.partner or not odds.shows(odds.trick)
        return (
            is_for_the_lead and odds.here.trick >= LIKELY and odds.shows(odds.here.next_trick - odds.there.next_trick)
        )

    def merit(self, say: Speech) -> str:
        at = say.better.at
        how = (
            f"Overtake {say.partner}"
            if at.taker == at.partner
            else "Take the trick"
            if say.better.follows
            else "Trump in"
        )
        winners = f"the {listed(self.winners)}" if len(self.winners) < 3 else counted(len(self.winners), "winner")
        here, there = percent(say.odds.here.next_trick), percent(say.odds.there.next_trick)
        return (
            f"{how} with the {say.best} to get the lead, as you have {winners} to play. "
            f"Your side takes the next trick {here} of the time, against {there}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It passes up the lead, when you have {'winners' if self.winners[1:] else 'a winner'} to play."


@dataclass(frozen=True)
class CoverPartner(ForTheTrick):
    stakes: Stakes
    threat: int
    kind = "cover-partner"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if best.at.taker != best.at.partner or not best.takes or rival.takes or rival.is_sure:
            return None
        return cls(Stakes.of(best.at), rival.threats[0])

    def merit(self, say: Speech) -> str:
        how = "go over it" if say.better.follows else "trump it"
        return joined(
            f"The {say.worse.top} from {say.partner} may not hold, "
            f"with {say.who(self.threat)} still to play, so {how}.",
            say.trick_odds,
        )

    def flaw(self, say: Speech) -> str:
        risk = percent(1 - say.odds.there.trick)
        return (
            f"It leaves {self.stakes.trick(say)} to the {say.worse.top}, "
            f"which {say.who(self.threat)} beats {risk} of the time."
        )


@dataclass(frozen=True)
class PlayHigh(ForTheTrick):
    threat: int
    between: Tiles
    """The tiles that the threat may hold which beat the rival and not the better tile."""
    kind = "play-high"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        at = best.at
        if at.is_lead or not (best.takes and rival.takes and rival.threats):
            return None
        between = tuple(
            tile
            for tile in at.may_hold(rival.threats[0])
            if at.outranks(tile, rival.tile, best.called) and at.outranks(best.tile, tile, best.called)
        )
        return cls(rival.threats[0], between) if between else None

    def merit(self, say: Speech) -> str:
        how = "Play high" if say.better.follows else "Trump high"
        return joined(
            f"{how}: {say.who(self.threat)} plays after you, and {any_of(self.between)} would beat the {say.rival}.",
            say.trick_odds,
        )

    def flaw(self, say: Speech) -> str:
        return f"It is too low, with {say.who(self.threat)} still to play: {say.rival_loses}."
