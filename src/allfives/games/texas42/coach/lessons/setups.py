"""`Setup`: builds a lesson's position from the learner's tiles and the moves so far. The learner sits in seat 0."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from random import Random

from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, Tile, parse_tiles
from allfives.games.texas42.rules import Hand, Rules

NAMES = ("You", "Bob", "Cy", "Di")

_ANY_DEAL = Deal(tuple(TILES[seat::4] for seat in range(4)), ())
_TRIES = 1000


@dataclass(frozen=True, slots=True)
class Setup:
    """A position in notation. The other seats are dealt whatever makes its moves and its lines legal."""

    mine: str
    """The seven tiles that the learner was dealt."""
    spoken: tuple[str, ...] = ()
    """The bids and passes so far, and then any trump."""
    played: str = ""
    lines: tuple[str, ...] = ()
    """Ways for the trick to go on. Each is a tile of the learner's, and the tiles that follow it."""
    shaker: int = 3
    rules: str = "texas-42"

    def hand(self, seed: int = 0) -> Hand:
        """The seed changes only tiles that the learner cannot see."""
        return self._after(self._deal(Random(seed)), parse_tiles(self.played))

    def then(self, played: str = "", *lines: str) -> "Setup":
        """The same hand, some tiles later."""
        return replace(self, played=f"{self.played} {played}".strip(), lines=lines)

    def replies_to(self, tile: Tile) -> list[Tile]:
        """The tiles that follow one of the learner's, if it has a line."""
        return next((line[1:] for line in map(parse_tiles, self.lines) if line[0] == tile), [])

    def _after(self, deal: Deal, tiles: Iterable[Tile]) -> Hand:
        moves: list[str | Tile] = [*self.spoken, *tiles]
        return reduce(Hand.apply, moves, Hand.start(Rules.parse(self.rules), deal, self.shaker))

    def _deal(self, random: Random) -> Deal:
        holders, ruled_out = self._shown()
        for _ in range(_TRIES):
            hands = [[tile for tile, holder in holders.items() if holder == seat] for seat in range(4)]
            free = [tile for tile in TILES if tile not in holders]
            random.shuffle(free)
            # The tiles with the fewest places to go are placed first.
            for tile in sorted(free, key=lambda tile: -sum((seat, tile) in ruled_out for seat in range(4))):
                if seats := [seat for seat in range(4) if len(hands[seat]) < 7 and (seat, tile) not in ruled_out]:
                    hands[random.choice(seats)].append(tile)
            if all(len(tiles) == 7 for tiles in hands):
                return Deal(tuple(map(tuple, hands)), ())
        raise ValueError(f"No deal fits {self}")

    def _shown(self) -> tuple[dict[Tile, int], set[tuple[int, Tile]]]:
        """Who holds each tile that is named, and the tiles that a seat cannot hold because it did not follow."""
        holders, ruled_out = dict.fromkeys(parse_tiles(self.mine), 0), set[tuple[int, Tile]]()
        for line in self.lines or ("",):
            hand = self._after(_ANY_DEAL, ())
            for tile in parse_tiles(f"{self.played} {line}"):
                seat, trump = hand.turn, hand.trump
                assert seat is not None and trump
                holders.setdefault(tile, seat)
                if hand.led and not trump.follows(tile, suit := trump.calls(hand.led)):
                    ruled_out |= {(seat, other) for other in TILES if trump.follows(other, suit)}
                hand = replace(hand, tiles=((tile,),) * 4).apply(tile)
        return holders, ruled_out


def won_by(name: str, bid: int, trump: str | None, mine: str, rules: str = "texas-42") -> Setup:
    """A hand in which only this player bid. With no `trump`, it is still to be named."""
    bids = (f"bid {bid}" if each == name else "pass" for each in NAMES)
    return Setup(mine, (*bids, *([f"trump {trump}"] if trump else [])), rules=rules)
