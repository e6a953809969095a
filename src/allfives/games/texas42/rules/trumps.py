"""`Trump`: what the bidder names, and so which suit a tile is in, who must follow, and who takes a trick."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from allfives.core.errors import NotationError, quote
from allfives.core.tiles import Tile

DOUBLES = 7
"""The doubles, where they are a suit of their own. Suits 0 to 6 are the numbers."""
SEVENS = 8
"""What every lead calls in sevens, where there are no suits."""

_TRUMP_RANK = 10  # more than any rank within a suit

_Doubles = Literal["high", "low", "suit"]
_SUIT_AND_DOUBLES: dict[str, tuple[int | None, _Doubles]] = {
    **{str(suit): (suit, "high") for suit in range(7)},
    "doubles": (DOUBLES, "suit"),
    "none": (None, "high"),
    "none-low": (None, "low"),
    "none-suit": (None, "suit"),
    "nello": (None, "suit"),
    "nello-high": (None, "high"),
    "nello-low": (None, "low"),
    "sevens": (None, "high"),
}


@dataclass(frozen=True, slots=True)
class Trump:
    """One thing that a bidder may name, such as `Trump("5")` or `Trump("nello")`. `str()` gives the move: `trump 5`."""

    name: str
    suit: int | None = field(init=False, repr=False, compare=False)
    """The suit that trumps, if any."""
    doubles: _Doubles = field(init=False, repr=False, compare=False)
    """Whether a double is the highest of its number, the lowest, or in the suit of doubles."""
    is_nello: bool = field(init=False, repr=False, compare=False)
    is_sevens: bool = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        name = str(self.name)
        if name not in _SUIT_AND_DOUBLES:
            raise NotationError(f"{quote(name)} is not a trump; the trumps are {', '.join(_SUIT_AND_DOUBLES)}")
        suit, doubles = _SUIT_AND_DOUBLES[name]
        kind = {"is_nello": name.startswith("nello"), "is_sevens": name == "sevens"}
        for attribute, value in {"name": name, "suit": suit, "doubles": doubles, **kind}.items():
            object.__setattr__(self, attribute, value)

    def is_trump(self, tile: Tile) -> bool:
        return tile.high == tile.low if self.suit == DOUBLES else self.suit in tile

    def calls(self, tile: Tile) -> int:
        """The suit that a tile calls when it is led."""
        if self.is_sevens:
            return SEVENS
        if self.suit is not None and self.suit in tile:
            return self.suit
        return DOUBLES if self.doubles == "suit" and tile.high == tile.low else tile.high

    def follows(self, tile: Tile, suit: int) -> bool:
        """Whether a tile belongs to a suit."""
        own = self.calls(tile)
        return own == suit or (suit == tile.low and own != self.suit and own < DOUBLES and suit != self.suit)

    def rank(self, tile: Tile, called: int) -> int:
        """A tile's strength in a trick. The highest takes it, and 0 never can."""
        if self.is_sevens:
            return 8 - distance_from_seven(tile)
        if self.suit is not None and self.is_trump(tile):
            return _TRUMP_RANK + self._rank_in(tile, self.suit)
        return self._rank_in(tile, called) if self.follows(tile, called) else 0

    def playable(self, hand: Sequence[Tile], led: Tile | None) -> tuple[Tile, ...]:
        """The tiles of a hand that may be played to a trick, or that may lead one."""
        if self.is_sevens:
            nearest = min(map(distance_from_seven, hand), default=0)
            return tuple(tile for tile in hand if distance_from_seven(tile) == nearest)
        if led is None:
            return tuple(hand)
        suit = self.calls(led)
        return tuple(tile for tile in hand if self.follows(tile, suit)) or tuple(hand)

    def winner(self, tiles: Sequence[Tile]) -> int:
        """The place of the tile that takes a trick, or that has it so far. Of equals it is the earliest."""
        called = self.calls(tiles[0])
        ranks = [self.rank(tile, called) for tile in tiles]
        return ranks.index(max(ranks))

    def _rank_in(self, tile: Tile, suit: int) -> int:
        if suit == DOUBLES:
            return 2 + tile.high
        if tile.high == tile.low:
            return 1 if self.doubles == "low" else 9
        return 2 + tile.pips - suit

    def __str__(self) -> str:
        return f"trump {self.name}"


TRUMPS = {name: Trump(name) for name in _SUIT_AND_DOUBLES}


def distance_from_seven(tile: Tile) -> int:
    return abs(tile.high + tile.low - 7)


def count_of(tile: Tile) -> int:
    """What a tile adds to its trick: its pips if they are 5 or 10, and otherwise nothing."""
    pips = tile.high + tile.low
    return pips if pips in (5, 10) else 0


def points_of(tiles: Iterable[Tile]) -> int:
    """What a trick is worth."""
    return 1 + sum(map(count_of, tiles))


def by_suit(hand: Iterable[Tile], trump: Trump | None) -> list[Tile]:
    """A hand in order: any trumps, and then each suit that its tiles would call, all from the top down."""
    order = trump or TRUMPS["none"]

    def key(tile: Tile) -> tuple[bool, int, int, Tile]:
        suit = order.calls(tile)
        return order.is_trump(tile), suit, order.rank(tile, suit), tile

    return sorted(hand, key=key, reverse=True)
