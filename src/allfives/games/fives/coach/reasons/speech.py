"""The words that the reasons share: names, points, suits, and lists of tiles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from allfives.core.speech import capital, has_clear_name, listed, number, some_tiles
from allfives.core.tiles import Tile
from allfives.games.fives.rules import Play, View
from allfives.games.fives.rules.options import drawable
from allfives.games.fives.rules.words import points_in_words

_SUITS = ("blank", *map(number, range(1, 7)))


@dataclass(frozen=True)
class Speech:
    """Words for the seat on turn, who is always "you"."""

    view: View
    names: Sequence[str]
    other: Play
    """The play that another is compared with."""

    @property
    def rival(self) -> str:
        return short_name(self.view, self.other)

    @property
    def stuck(self) -> str:
        """What a player does who has no tile that fits."""
        return "draw" if drawable(self.view.rules, self.view.boneyard) else "pass"

    def who(self, seat: int) -> str:
        """Another seat's name, or its place at the table if the name could be taken for someone else."""
        return self.names[seat] if self._has_clear_name(seat) else self._place(seat)

    def subject(self, seat: int) -> str:
        """`who`, to begin a sentence. A name keeps its own spelling."""
        return self.names[seat] if self._has_clear_name(seat) else capital(self._place(seat))

    def points(self, points: int) -> str:
        return points_in_words(self.view.rules, points)

    def _has_clear_name(self, seat: int) -> bool:
        return has_clear_name(self.names[: self.view.rules.players], seat)

    def _place(self, seat: int) -> str:
        rules = self.view.rules
        step = (seat - (self.view.seat or 0)) % rules.players
        if rules.players == 2:
            return "your opponent"
        if step == 2 and rules.players == 4:
            return "your partner" if rules.teams else "the player opposite"
        return "the next player" if step == 1 else "the previous player"


def short_name(view: View, play: Play) -> str:
    """A play's tile alone, or the whole play if the tile has places that differ."""
    return str(play if len(view.layout.choices(play.tile)) > 1 else play.tile)


def pips(count: int) -> str:
    return f"{count or 'no'} pip{'s' * (count != 1)}"


def suit(value: int, count: int = 2) -> str:
    """`sixes`, or `six` for a count of one."""
    return _SUITS[value] + ("" if count == 1 else "es" if value == 6 else "s")


def suits(values: Iterable[int], joint: str = "and") -> str:
    return listed(map(suit, values), joint)


def one_of(tiles: Sequence[Tile]) -> str:
    """`the 6-1 or 4-4`, `one of three tiles`"""
    return "one of " * (len(tiles) > 2) + some_tiles(tiles, "or")
