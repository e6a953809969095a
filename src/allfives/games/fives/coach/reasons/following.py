"""Ideas about having a tile to play on your own next turn."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import capital, counted, listed, number, verb
from allfives.core.tiles import Tile
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.coach.reasons.outlook import Outlook, Tiles, descending, fitting, suits_open
from allfives.games.fives.coach.reasons.speech import Speech, suit, suits
from allfives.games.fives.rules import scoring

_MOST_ADDED = 6
"""The most that one tile can add to the count."""


@dataclass(frozen=True)
class OutNextTurn(Idea):
    """The last tile will fit, whatever is played."""

    theme = "go-out"
    tile: Tile
    sure: bool
    """Whether nobody can end the hand or the game first."""
    there: Tiles
    """Tiles that shut the rival's last tile out. It is empty if that tile does not fit to begin with."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if len(best.hand) > 1 or best.shut_out_by is not None or rival.shut_out_by is None:
            return None
        return cls(best.hand[0], not _could_end_first(best), rival.shut_out_by)

    def merit(self, say: Speech) -> str:
        does = "goes out next turn" if self.sure else "will fit"
        return f"Keeps the {self.tile}, which {does} whatever is played. After {say.rival}, {self._there()}."

    def flaw(self, say: Speech) -> str:
        return f"After that play, {self._there()}."

    def gist(self, say: Speech) -> str:
        return "make sure of a place for your last tile"

    def _there(self) -> str:
        return f"your last tile {'can be shut out' if self.there else 'fits no open end'}"


@dataclass(frozen=True)
class SureOfAPlay(Idea):
    """Some tile will fit, whatever is played."""

    theme = "keep-a-play"
    here: Tiles
    """Your tiles that fit now."""
    every_suit: bool
    """Whether you keep a tile of each suit."""
    there: Tiles
    """Tiles that shut you out after the rival. It is empty if none of your tiles fits to begin with."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if len(best.hand) == 1 or best.shut_out_by is not None or rival.shut_out_by is None:
            return None
        return cls(best.follows, len(set().union(*best.hand)) == 7, rival.shut_out_by)

    @property
    def is_slight(self) -> bool:
        return len(self.there) > 1

    def merit(self, say: Speech) -> str:
        there = f"After {say.rival}, {self._there('could do it')}."
        why = "You keep a tile of every suit, so" if self.every_suit else f"{capital(_fit(self.here))}, and"
        return f"{why} nobody can shut you out. {there}"

    def flaw(self, say: Speech) -> str:
        return f"It may leave you to {say.stuck}: {self._there('can shut you out')}."

    def gist(self, say: Speech) -> str:
        return "keep you from being shut out"

    def _there(self, what: str) -> str:
        if len(self.there) == 1:
            return f"a tile like the {self.there[0]} {what}"
        if self.there:
            return f"{counted(len(self.there), 'play')} in a row {what}"
        return "none of your tiles fits an open end"


@dataclass(frozen=True)
class OwnsAnEnd(Idea):
    """A suit is open, and you hold all of it that is left."""

    theme = "keep-a-play"
    suit: int
    tiles: Tiles
    was_open: bool

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        for value in descending(_owned(best) - _owned(rival)):
            return cls(value, fitting(best.hand, {value}), value in suits_open(best.known.view.layout))
        return None

    def merit(self, say: Speech) -> str:
        if len(self.tiles) == 1:
            last = f"your {self.tiles[0]} is the last of the {suit(self.suit)}"
        else:
            last = f"you still hold the last {number(len(self.tiles))} {suit(self.suit)}"
        if self.was_open:
            return f"{capital(last)}, so that end is yours. Playing {say.rival} gives it up."
        return f"Opens an end that only you can use: {last}."

    def flaw(self, say: Speech) -> str:
        if self.was_open:
            return f"It closes an end that only you could use: nobody else has any {suit(self.suit)}."
        return "It misses the chance of an end that only you can use. Count what is left of each suit."

    def gist(self, say: Speech) -> str:
        return "leave an end that only you can use"


@dataclass(frozen=True)
class MoreTilesFit(Idea):
    """More of your own tiles fit the ends that are left."""

    theme = "keep-a-play"
    here: Tiles
    there: Tiles

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls(best.follows, rival.follows) if len(best.follows) > len(rival.follows) else None

    @property
    def is_slight(self) -> bool:
        return len(self.here) <= 1.5 * len(self.there)

    def merit(self, say: Speech) -> str:
        there = f"only {number(len(self.there))}" if self.there else "none"
        there = f"After {say.rival}, {there} of yours {verb('do', len(self.there))}."
        return f"Leaves ends that you can follow: {_fit(self.here)}. {there}"

    def flaw(self, say: Speech) -> str:
        there = f"only {number(len(self.there))}" if self.there else "none"
        return f"{capital(there)} of your other tiles {verb('fit', len(self.there))} the ends that it leaves."

    def gist(self, say: Speech) -> str:
        return "leave ends that you can follow"


@dataclass(frozen=True)
class MoreEndsFit(Idea):
    """Your own tiles fit at more places, so it is harder to cover them all."""

    theme = "keep-a-play"
    here: int
    there: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = (
            sum(end.room for end in each.layout.ends if fitting(each.hand, {end.suit})) for each in (best, rival)
        )
        return cls(here, there) if 0 < there < min(here, 4) else None

    def merit(self, say: Speech) -> str:
        there = f"After {say.rival}, you have only {number(self.there)}."
        return f"Leaves you {counted(self.here, 'place')} to play, so you are harder to shut out. {there}"

    def flaw(self, say: Speech) -> str:
        return f"It leaves only {counted(self.there, 'place')} where your tiles fit, so you are easier to shut out."

    def gist(self, say: Speech) -> str:
        return "leave you more places to play"


@dataclass(frozen=True)
class KeepsVariety(Idea):
    """Your hand keeps more suits."""

    theme = "keep-a-play"
    tile: Tile
    suits: tuple[int, ...]
    """The suits that only the rival's tile has."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = ({value for tile in each.hand for value in tile} for each in (best, rival))
        only = (here - there) & best.suits.union(*best.known.unseen)
        return cls(rival.tile, descending(only)) if only and len(here) > len(there) and len(best.hand) > 1 else None

    def merit(self, say: Speech) -> str:
        return f"Keeps more suits in your hand. Playing the {self.tile} would use up {self._only()}."

    def flaw(self, say: Speech) -> str:
        return f"It uses up {self._only()}, so you could not follow {suits(self.suits, 'or')} later."

    def gist(self, say: Speech) -> str:
        return "keep more suits in your hand"

    def _only(self) -> str:
        return listed(f"your only {suit(value, 1)}" for value in self.suits)


@dataclass(frozen=True)
class DrawsOnPurpose(Idea):
    """None of your tiles fits, so that you may get more from the boneyard."""

    theme = "position"
    held: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        drawable, is_stuck = best.known.drawable, bool(rival.follows and not best.follows)
        return cls(len(best.hand)) if drawable and is_stuck and len(best.hand) < 4 else None

    def merit(self, say: Speech) -> str:
        more = f"you are down to {counted(self.held)}, and more tiles give more ways to score"
        return f"Leaves no end that you can follow, on purpose. A draw does you good here: {more}."

    def flaw(self, say: Speech) -> str:
        return "It runs your hand down, when a few more tiles from the boneyard would give you more ways to score."

    def gist(self, say: Speech) -> str:
        return "give you a chance to draw more tiles"


def _fit(tiles: Tiles) -> str:
    which = f"your {listed(tiles)}" if len(tiles) < 3 else f"{number(len(tiles))} of your tiles"
    return f"{which} {verb('fit', len(tiles))}"


def _owned(after: Outlook) -> set[int]:
    return {value for value in after.suits if fitting(after.hand, {value}) and not fitting(after.known.unseen, {value})}


def _could_end_first(after: Outlook) -> bool:
    """Whether another seat might go out, or reach the target, before this one plays again."""
    known, rules = after.known, after.known.rules
    if after.plays_again:
        return False
    if any(known.view.held[seat] == 1 for seat in known.others):
        return True
    scores = list(known.view.scores)
    scores[rules.side(known.seat)] = after.score
    scores[rules.side(known.next_seat)] += max(after.threats.values(), default=0)
    for plays, seat in enumerate(known.others[1:], 2):
        scores[rules.side(seat)] += (after.layout.count + _MOST_ADDED * plays) // scoring.per_point(rules)
    return rules.finish == "at-once" and max(scores) >= rules.target
