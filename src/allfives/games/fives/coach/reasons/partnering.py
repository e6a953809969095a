"""Ideas about leaving your partner something to play."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import counted, number, verb
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.coach.reasons.outlook import Outlook, Scorers, Tiles, descending, fitting
from allfives.games.fives.coach.reasons.speech import Speech, one_of, suit, suits


@dataclass(frozen=True)
class PartnersSuit(Idea):
    """A suit that your partner turned up is open."""

    theme = "partner"
    seat: int
    suit: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.partner
        if seat is None:
            return None
        for value, _ in known.turned_up(seat).most_common():
            if value in best.suits - rival.suits and fitting(known.could_hold[seat], {value}):
                return cls(seat, value)
        return None

    def merit(self, say: Speech) -> str:
        return f"Leaves your partner's suit open: {self._shown(say)}. After {say.rival}, that suit is closed."

    def flaw(self, say: Speech) -> str:
        return f"It leaves your partner's suit closed: {self._shown(say)}."

    def gist(self, say: Speech) -> str:
        return "leave your partner's suit open"

    def _shown(self, say: Speech) -> str:
        return f"{say.who(self.seat)} turned up {suit(self.suit)}, and may have more"


@dataclass(frozen=True)
class RoomForPartner(Idea):
    """More of the tiles that your partner could hold fit."""

    theme = "partner"
    seat: int
    held: int
    lacks: tuple[int, ...]
    """The suits that the rival leaves open and that the partner is out of."""
    here: Tiles
    there: Tiles

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.partner
        if seat is None or len(best.fits(seat)) < 1.25 * len(rival.fits(seat)) + 0.5:
            return None
        lacks = descending(rival.suits & known.lacks(seat))
        return cls(seat, known.view.held[seat], lacks, best.fits(seat), rival.fits(seat))

    def merit(self, say: Speech) -> str:
        if self.held == 1:
            why = f"{say.subject(self.seat)} is down to one tile, so leave room for it"
        elif self.lacks:
            why = f"{say.subject(self.seat)} is out of {suits(self.lacks)}, so leave your partner something else"
        else:
            why = "Keeps the table open for your partner"
        here, there = len(self.here), number(len(self.there)) if self.there else "none"
        return f"{why}: {counted(here, 'possible tile')} {verb('fit', here)}, against {there} after {say.rival}."

    def flaw(self, say: Speech) -> str:
        there = len(self.there)
        start = f"{say.subject(self.seat)} is out of {suits(self.lacks)}" if self.lacks else "It cramps your partner"
        tiles = f"only {counted(there)}" if there else "no tile"
        return f"{start}: {tiles} that {say.who(self.seat)} could hold {verb('fit', there)} the ends that you leave."

    def gist(self, say: Speech) -> str:
        return "leave your partner more to play"


@dataclass(frozen=True)
class FeedsPartner(Idea):
    """The next player may have to pass, and your partner may then score."""

    theme = "partner"
    seat: int
    here: Scorers
    sure: bool
    """Whether the next player must pass."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.partner
        if seat is None or known.drawable:
            return None
        here, there = (
            known.scores_with(each.score, each.layout, each.fits(seat)) if each.may_be_stuck else {}
            for each in (best, rival)
        )
        if len(here) <= len(there):
            return None
        return cls(seat, Scorers(tuple(here), max(here.values()), False), not best.playable)

    def merit(self, say: Speech) -> str:
        tiles, between = self.here.tiles, (self.seat - 1) % 4
        passes = f"{say.subject(between)} must pass, and then" if self.sure else f"If {say.who(between)} has to pass,"
        amount = "up to " * (len(tiles) > 1) + say.points(self.here.most)
        return f"Sets up your partner. {passes} {say.who(self.seat)} can score {amount} with {one_of(tiles)}."

    def flaw(self, say: Speech) -> str:
        return f"It leaves your partner too little to score with, should {say.who((self.seat - 1) % 4)} have to pass."

    def gist(self, say: Speech) -> str:
        return "give your partner a chance to score"
