"""Ideas about the rest of the hand: which tiles to be rid of, and which suits to have open."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import counted, number
from allfives.core.tiles import Tile
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.coach.reasons.outlook import Outlook, descending, fitting, suits_open
from allfives.games.fives.coach.reasons.speech import Speech, pips, suit
from allfives.games.fives.rules import scoring


@dataclass(frozen=True)
class ShedsPips(Idea):
    """Fewer pips are left in your hand, to pay for if it is lost."""

    theme = "shed"
    here: int
    there: int
    seat: int
    """The opponent with the fewest tiles."""
    held: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        held = best.known.view.held
        seat = min(best.known.opponents, key=held.__getitem__)
        return cls(best.pips, rival.pips, seat, held[seat]) if best.pips + 2 <= rival.pips else None

    @property
    def is_slight(self) -> bool:
        return self.there - self.here < 4

    def merit(self, say: Speech) -> str:
        why = f"{self._close(say)}, so shed weight" if self.held < 3 else "Sheds weight, in case the hand is lost"
        return f"{why}: this leaves you {pips(self.here)}, and {say.rival} leaves {self.there}."

    def flaw(self, say: Speech) -> str:
        if self.held < 3:
            return f"{self._close(say)}, and that play leaves you holding {pips(self.there)}."
        return f"It leaves you {pips(self.there)} to pay for if the hand is lost."

    def gist(self, say: Speech) -> str:
        return f"shed {self.there - self.here} more pips"

    def _close(self, say: Speech) -> str:
        return f"{say.subject(self.seat)} is down to {counted(self.held)}"


@dataclass(frozen=True)
class PaysTooLittle(Idea):
    """The only opponent is about to go out, and your pips alone would no longer win it the game."""

    theme = "target"
    seat: int
    needs: int
    here: int
    """What your pips pay."""
    there: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, rules, seat = best.known, best.known.rules, best.known.next_seat
        if rules.players > 2 or rules.finish != "at-once" or known.view.held[seat] > 1 or not rival.playable:
            return None
        score = known.score(seat)
        here, there = (
            scoring.awarded(rules, score, scoring.worth(rules, scoring.nearest_five(each.pips)))
            for each in (best, rival)
        )
        return cls(seat, rules.target - score, here, there) if here < rules.target - score <= there else None

    def merit(self, say: Speech) -> str:
        here = f"only {say.points(self.here)}" if self.here else "nothing"
        return f"{self._danger(say)} After this your pips pay {here}; after {say.rival}, {say.points(self.there)}."

    def flaw(self, say: Speech) -> str:
        return f"{self._danger(say)} After that play your pips would pay {say.points(self.there)}."

    def gist(self, say: Speech) -> str:
        return f"keep your pips from paying {say.who(self.seat)} the game"

    def _danger(self, say: Speech) -> str:
        return f"{say.subject(self.seat)} is down to one tile, and needs {say.points(self.needs)} to win."


@dataclass(frozen=True)
class ShedsDouble(Idea):
    """A double is played, where the rival keeps it."""

    theme = "shed"
    tile: Tile
    others: int
    """How many other tiles of its suit are not yet on the table."""
    dead: bool
    """Whether it could never be played after the rival."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if not best.tile.is_double or rival.tile.is_double:
            return None
        value = best.tile.high
        others = fitting((*best.known.unseen, *best.hand), {value})
        return cls(best.tile, len(others), value not in rival.suits and set(others) <= {rival.tile})

    def merit(self, say: Speech) -> str:
        if not say.view.layout.placed:
            return "Leads a double while you can: it fits only one suit, so it is hard to get rid of later."
        if self.dead:
            return f"It is the last chance for your double: after {say.rival}, it could never be played."
        few = f": only {number(self.others)} other {suit(self.tile.high, self.others)} {_be(self.others)} left"
        return f"Gets rid of your double while there is a place for it{few * (0 < self.others < 3)}."

    def flaw(self, say: Speech) -> str:
        if self.dead:
            return "It leaves you with a tile that can never be played, so you cannot go out."
        later = "the place for it may not come again" if say.view.layout.placed else "it may be hard to get rid of"
        return f"It leaves you holding a double, and {later}."

    def gist(self, say: Speech) -> str:
        return "get rid of your double"


@dataclass(frozen=True)
class PlaceForDouble(Idea):
    """The suit of a double that you still hold is open."""

    theme = "shed"
    tile: Tile

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        for tile in best.follows:
            if tile.is_double and tile in rival.hand and tile not in rival.follows:
                return cls(tile)
        return None

    def merit(self, say: Speech) -> str:
        return (
            f"Leaves a place for your {self.tile}, and a double is hard to get rid of. After {say.rival}, it has none."
        )

    def flaw(self, say: Speech) -> str:
        return f"It leaves no place for your {self.tile}, and a double is hard to get rid of."

    def gist(self, say: Speech) -> str:
        return f"leave a place for your {self.tile}"


@dataclass(frozen=True)
class OpensLongSuit(Idea):
    """A suit is open of which you hold much of what is left."""

    theme = "keep-a-play"
    suit: int
    mine: int
    unseen: int
    was_open: bool

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known = best.known
        for value in sorted(best.suits - rival.suits, key=lambda value: -len(fitting(best.hand, {value}))):
            mine, unseen = (len(fitting(tiles, {value})) for tiles in (best.hand, known.unseen))
            if mine > 1 and 0 < unseen <= mine + 1:
                return cls(value, mine, unseen, value in suits_open(known.view.layout))
        return None

    @property
    def is_slight(self) -> bool:
        return self.unseen > self.mine

    def merit(self, say: Speech) -> str:
        does = f"Keeps {suit(self.suit)} open" if self.was_open else f"Opens {suit(self.suit)}"
        left = f"{number(self.mine)} of the {number(self.mine + self.unseen)} that are left"
        return f"{does}, where you are strong: you hold {left}."

    def flaw(self, say: Speech) -> str:
        if self.was_open:
            return f"It closes the {suit(self.suit)}, a suit that you are strong in."
        return "It does not open the suit that you are strong in."

    def gist(self, say: Speech) -> str:
        return "leave your strong suit open"


@dataclass(frozen=True)
class ClosesShortSuit(Idea):
    """The rival leaves a suit open that you have none of, while several are still out."""

    theme = "position"
    suit: int
    unseen: int
    was_open: bool

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known = best.known
        for value in descending(rival.suits - best.suits):
            unseen = len(fitting(known.unseen, {value}))
            is_wanted = any(fitting(known.could_hold[seat], {value}) for seat in known.opponents)
            if unseen > 1 and is_wanted and not fitting(rival.hand, {value}):
                return cls(value, unseen, value in suits_open(known.view.layout))
        return None

    def merit(self, say: Speech) -> str:
        does = f"Covers the {suit(self.suit)}" if self.was_open else f"Keeps {suit(self.suit)} closed"
        return f"{does}: {say.rival} would leave them open, {self._out()}."

    def flaw(self, say: Speech) -> str:
        return f"It leaves {suit(self.suit)} open, {self._out()}."

    def gist(self, say: Speech) -> str:
        return f"keep {suit(self.suit)} closed"

    def _out(self) -> str:
        return f"with {number(self.unseen)} still out and none in your hand"


def _be(count: int) -> str:
    return "is" if count == 1 else "are"
