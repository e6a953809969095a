"""A trick that is typed in, for `allfives trick`."""

from collections.abc import Iterator
from typing import NamedTuple

from allfives.core.errors import AllFivesError, NotationError, quote
from allfives.core.tiles import Tile, parse_tiles
from allfives.games.texas42.rules import Bid, Rules, Trump
from allfives.games.texas42.rules.bidding import why_not_trump
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.notation import read_trump
from allfives.games.texas42.rules.trumps import DOUBLES, count_of, points_of
from allfives.games.texas42.rules.words import counted, suit_words, why_taken

_PLAYERS = ("The leader", "The second player", "The third player", "The fourth player")
_TRUMPS = "0 to 6, doubles, none, none-low, none-suit, nello, nello-high, nello-low and sevens"


class TypedTrick(NamedTuple):
    tiles: list[Tile]
    trump: Trump

    @staticmethod
    def read(text: str, typed_trump: str, rules: str | None) -> "TypedTrick":
        try:
            trump = read_trump(typed_trump)
        except NotationError:
            raise NotationError(f"{quote(typed_trump)} is not a trump; the trumps are {_TRUMPS}") from None
        if rules is not None and (cause := why_not_trump(Rules.parse(rules), Bid("bid", MARK), trump)):
            raise AllFivesError(cause)
        tiles = parse_tiles(text)
        if len(tiles) != (3 if trump.is_nello else 4):
            size = (
                "of nello has three tiles, since the bidder's partner sits out" if trump.is_nello else "has four tiles"
            )
            raise AllFivesError(f"a trick {size}, and this has {len(tiles) or 'none'}")
        if twice := next((tile for tile in tiles if tiles.count(tile) > 1), None):
            raise AllFivesError(f"{twice} is given twice, and the set has one of each tile")
        return TypedTrick(tiles, trump)

    @property
    def winner(self) -> int:
        return self.trump.winner(self.tiles)

    @property
    def points(self) -> int:
        return points_of(self.tiles)

    def lines(self) -> Iterator[str]:
        for place, tile in enumerate(self.tiles):
            notes = [self._standing(place, tile), f"counts {count_of(tile)}" if count_of(tile) else ""]
            yield f"{'→' if place == self.winner else ' '} {tile}   {'; '.join(filter(None, notes))}"
        yield f"\n{_PLAYERS[self.winner]} takes it with {self.tiles[self.winner]}."
        yield why_taken(self.trump, self.tiles)
        parts = [f"{count_of(tile)} for {tile}" for tile in self.tiles if count_of(tile)]
        working = f": 1 for the trick + {' + '.join(parts)}" if parts else ""
        yield f"It is worth {counted(self.points, 'point')}{working}."

    def _standing(self, place: int, tile: Tile) -> str:
        """What a tile is in this trick."""
        trump, called = self.trump, self.trump.calls(self.tiles[0])
        if trump.is_sevens:
            return counted(tile.pips, "pip")
        suit = "trumps" if called == trump.suit else suit_words(called)
        if place == 0:
            return f"leads, and calls {suit}"
        if trump.follows(tile, called):
            return f"follows {suit}"
        if trump.is_trump(tile):
            return f"a trump, so not one of the {suit}" if called in tile else "a trump"
        is_apart = called in tile and trump.calls(tile) == DOUBLES
        return f"in the suit of doubles, so not one of the {suit}" if is_apart else f"does not follow {suit}"
