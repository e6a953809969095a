"""Ideas about leaving the next player with nothing to play."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import counted, number, some_tiles, verb
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.coach.reasons.outlook import Outlook, Tiles, descending, fitting, suits_open
from allfives.games.fives.coach.reasons.speech import Speech, one_of, suit, suits


@dataclass(frozen=True)
class ShutsOut(Idea):
    """The next player is sure to have no tile that fits."""

    theme = "block"
    seat: int
    open: tuple[int, ...]
    lacks: tuple[int, ...]
    """The open suits that it has shown itself to be out of."""
    there: Tiles
    """The tiles that it could hold and play after the rival."""
    usable: tuple[int, ...]
    """The suits that they could be played on."""
    known: bool

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.next_seat
        if best.fits(seat) or not rival.fits(seat):
            return None
        lacks = descending(best.suits & known.lacks(seat))
        return cls(seat, descending(best.suits), lacks, rival.fits(seat), _usable(rival), known.is_known(seat))

    def merit(self, say: Speech) -> str:
        must = f"so {say.who(self.seat)} must {say.stuck}"
        if self.lacks == self.open:
            rest = suits(self.open) if len(self.open) == 1 else "those"
            return f"{say.subject(self.seat)} is out of {suits(self.lacks)}, and this leaves only {rest}, {must}."
        if self.known:
            return f"{say.subject(self.seat)} has no {suits(self.open, 'or')}, and this leaves nothing else, {must}."
        return f"Leaves only {suits(self.open)} open. {say.subject(self.seat)} cannot have any, and must {say.stuck}."

    def flaw(self, say: Speech) -> str:
        if self.known:
            return f"It lets {say.who(self.seat)} play {one_of(self.there)}, when you could shut that hand out."
        if self.lacks:
            out = f"{say.subject(self.seat)} is out of {suits(self.lacks)}"
            return f"{out}, but that play leaves {suits(self.usable)} open."
        return f"It leaves {say.who(self.seat)} a chance to play, when you could shut that hand out."

    def gist(self, say: Speech) -> str:
        return f"make {say.who(self.seat)} {say.stuck}"


@dataclass(frozen=True)
class StopsLastTile(Idea):
    """The next player has one tile, and it is less likely to fit."""

    theme = "block"
    seat: int
    here: Tiles
    there: Tiles
    possible: int
    """How many tiles it could be."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.next_seat
        if known.view.held[seat] > 1 or len(best.fits(seat)) >= len(rival.fits(seat)):
            return None
        return cls(seat, best.fits(seat), rival.fits(seat), len(known.could_hold[seat]))

    @property
    def is_slight(self) -> bool:
        return self.possible - len(self.here) < 1.5 * (self.possible - len(self.there))

    def merit(self, say: Speech) -> str:
        name = say.subject(self.seat)
        if self.possible == 1:
            return f"{name} has only the {self.there[0]} left. This shuts it out, where {say.rival} lets it be played."
        here = f"{number(len(self.here)) if self.here else 'none'} {verb('fit', len(self.here))} here"
        there = f"against {number(len(self.there))} after {say.rival}"
        return f"{name} is down to one tile. Of the {number(self.possible)} that it could be, {here}, {there}."

    def flaw(self, say: Speech) -> str:
        name = say.subject(self.seat)
        if self.possible == 1:
            return f"{name} has only the {self.there[0]} left, and then goes out with it."
        fit = f"{number(len(self.there))} of the {number(self.possible)} that it could be"
        return f"{name} is down to one tile, and that play leaves a place for {fit}."

    def gist(self, say: Speech) -> str:
        return f"make it harder for {say.who(self.seat)} to go out"


@dataclass(frozen=True)
class FewerFit(Idea):
    """Fewer of the tiles that the next player could hold fit."""

    theme = "block"
    seat: int
    usable: tuple[int, ...]
    """The open suits of which it could hold a tile."""
    lacks: tuple[int, ...]
    """The open suits that it has shown itself to be out of."""
    here: Tiles
    there: Tiles
    known: bool

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.next_seat
        here, there = best.fits(seat), rival.fits(seat)
        usable, lacks = _usable(best), descending(best.suits & known.lacks(seat))
        if not 0 < len(here) < len(there) or len(usable) > 3:
            return None
        return cls(seat, usable, lacks, here, there, known.is_known(seat))

    @property
    def is_slight(self) -> bool:
        return len(self.here) > 0.7 * len(self.there)

    def merit(self, say: Speech) -> str:
        name, count = say.who(self.seat), len(self.here)
        there = f"against {number(len(self.there))} after {say.rival}"
        if self.known:
            return f"Cuts down the choice: {name} has only {some_tiles(self.here)} to play, {there}."
        only = f"only {suits(self.usable)} to play on"
        start = f"Leaves {name} {only}"
        if self.lacks:
            start = f"{say.subject(self.seat)} is out of {suits(self.lacks)}, which leaves {only}"
        return f"{start}: {counted(count, 'possible tile')}, {there}."

    def flaw(self, say: Speech) -> str:
        tiles = counted(len(self.there), "tile" if self.known else "possible tile")
        return f"It leaves {say.who(self.seat)} too much room, with {tiles} to play."

    def gist(self, say: Speech) -> str:
        return f"leave {say.who(self.seat)} fewer tiles to play"


@dataclass(frozen=True)
class ClosesTheirSuit(Idea):
    """A suit that the next player keeps turning up is not left open."""

    theme = "block"
    seat: int
    suit: int
    times: int
    was_open: bool

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.next_seat
        for value, times in known.turned_up(seat).most_common():
            if times > 1 and value in rival.suits - best.suits and fitting(known.could_hold[seat], {value}):
                return cls(seat, value, times, value in suits_open(known.view.layout))
        return None

    def merit(self, say: Speech) -> str:
        does = f"This covers them, and {say.rival} does not" if self.was_open else f"Playing {say.rival} opens them"
        return f"{self._shown(say)}, and may have more. {does}."

    def flaw(self, say: Speech) -> str:
        return f"{self._shown(say)}, and that play leaves them open."

    def gist(self, say: Speech) -> str:
        return f"keep {say.who(self.seat)} off {suit(self.suit)}"

    def _shown(self, say: Speech) -> str:
        times = "twice" if self.times == 2 else counted(self.times, "time")
        return f"{say.subject(self.seat)} has turned up {suit(self.suit)} {times}"


def _usable(after: Outlook) -> tuple[int, ...]:
    """The open suits of which the next player could hold a tile."""
    return descending(after.suits & set().union(*after.fits(after.known.next_seat)))
