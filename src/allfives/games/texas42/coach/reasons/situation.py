"""What the seat on turn knows for certain when it plays a tile, and what each of its tiles would do to the trick."""

from collections.abc import Iterable
from functools import cached_property

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.players.position import Position
from allfives.games.texas42.players.suits import NUMBER, tiles_in
from allfives.games.texas42.rules import View
from allfives.games.texas42.rules.trumps import count_of

Tiles = tuple[Tile, ...]


class Situation:
    """For any contract but sevens, which has no suits. Lists of tiles run from the heaviest down."""

    def __init__(self, view: View) -> None:
        assert view.trump
        self.view, self.trump = view, view.trump
        self._position = position = Position(view)
        self.seat, self.partner, self.bidder = position.seat, position.partner, position.bidder
        self.namer = position.namer
        """The seat that named trump."""
        self.opponents = tuple(seat for seat in position.opponents if seat != view.sitting_out)
        self.is_bidding_side = position.is_bidding_side
        self.count_matters = not position.needs_every_trick
        self.we_need, self.they_need = position.we_need, position.they_need
        self.is_settled = not view.trump.is_nello and min(self.we_need, self.they_need) <= 0
        """Whether the bid is already made or set, and play goes on for the points."""
        self.can_get_back_in = self.count_matters and (self.is_settled or self.they_need > 1)
        """Whether the hand can go on after the side loses a trick."""
        self.at_stake, self.later = position.at_stake, position.later
        self.is_lead = not view.trick
        self.taker = position.taker
        """The seat that has the trick so far, or -1 on a lead."""
        self.winning = None if self.is_lead else TILES[position.best]
        self.unseen = tuple(reversed(view.unseen))

    def may_hold(self, *seats: int) -> Tiles:
        """The unseen tiles that any of these seats can have, after every failure to follow."""
        mask = 0
        for seat in seats:
            mask |= self._position.unseen.possible[seat]
        return tuple(TILES[number] for number in reversed(tiles_in(mask)))

    def may_trump(self, *seats: int) -> bool:
        return self._position.may_hold_trump(*seats)

    def lacks(self, seat: int, suit: int) -> bool:
        """Whether a seat is sure to have no tile of a suit."""
        return not self.of_suit(self.may_hold(seat), suit)

    def may_beat(self, seat: int, tile: Tile, called: int) -> bool:
        """Whether any deal lets a seat that has yet to play take the trick from a tile."""
        suits = self._position.suits
        return self._position.unseen.may_play(seat, suits.beats[called][NUMBER[tile]], suits.members[called])

    def suits_of(self, tile: Tile) -> list[int]:
        """The suits that a tile follows, with the one that it calls first."""
        return sorted(self._position.suits.suits_of[NUMBER[tile]], reverse=True)

    def of_suit(self, tiles: Iterable[Tile], suit: int) -> Tiles:
        return tuple(tile for tile in tiles if self.trump.follows(tile, suit))

    def trumps_in(self, tiles: Iterable[Tile]) -> Tiles:
        return tuple(filter(self.trump.is_trump, tiles))

    def calling(self, tiles: Iterable[Tile], suit: int) -> Tiles:
        """Those tiles that would call a suit if they were led."""
        return tuple(tile for tile in tiles if self.trump.calls(tile) == suit)

    def outranks(self, tile: Tile, other: Tile, called: int) -> bool:
        return self.trump.rank(tile, called) > self.trump.rank(other, called)

    def tops(self, tile: Tile, lead: Tile) -> bool:
        """Whether a tile follows a lead and is higher."""
        suit = self.trump.calls(lead)
        return self.trump.follows(tile, suit) and self.outranks(tile, lead, suit)

    def above(self, tile: Tile, suit: int | None = None) -> Tiles:
        """The unseen tiles that outrank one within a suit: by default, the suit that it calls."""
        suit = self.trump.calls(tile) if suit is None else suit
        return tuple(other for other in self.of_suit(self.unseen, suit) if self.outranks(other, tile, suit))

    def count_out(self, suit: int) -> Tiles:
        """The unseen count tiles of a suit, where count matters."""
        return tuple(filter(count_of, self.of_suit(self.unseen, suit))) if self.count_matters else ()


class Outlook:
    """One legal tile. Whatever this calls sure holds in every deal that fits, however the others play."""

    def __init__(self, at: Situation, tile: Tile) -> None:
        self.at, self.tile = at, tile
        self.called = at.trump.calls(at.view.led or tile)
        self.is_trump = at.trump.is_trump(tile)
        self.follows = at.trump.follows(tile, self.called)
        self.takes = at.winning is None or at.outranks(tile, at.winning, self.called)
        """Whether it has the trick so far."""
        self.top = tile if self.takes or at.winning is None else at.winning
        """The tile that then has the trick."""
        self.count = count_of(tile) if at.count_matters else 0
        self.points = at.at_stake + count_of(tile)
        """What the trick is then worth."""
        self.left = tuple(sorted((each for each in at.view.hand if each != tile), reverse=True))
        self.above = at.above(tile)

    @cached_property
    def strongest(self) -> tuple[Tiles, int]:
        """The fewest unseen tiles that outrank it, and in which suit: its own, or its other if that can be led."""
        at = self.at
        own, *other = at.suits_of(self.tile)
        suits = own, *(suit for suit in other if at.calling(at.unseen, suit))
        return min(((at.above(self.tile, suit), suit) for suit in suits), key=lambda each: len(each[0]))

    @cached_property
    def threats(self) -> list[int]:
        """The opponents yet to play who may be able to beat the top tile."""
        at = self.at
        return [seat for seat in at.later if seat in at.opponents and at.may_beat(seat, self.top, self.called)]

    @cached_property
    def is_sure(self) -> bool:
        """Whether the seat's side is sure to take the trick."""
        return (self.takes or self.at.taker == self.at.partner) and not self.threats

    @cached_property
    def is_lost(self) -> bool:
        """Whether the opponents are sure to take it."""
        at = self.at
        if self.takes or at.taker == at.partner:
            return False
        return at.partner not in at.later or not at.may_beat(at.partner, self.top, self.called)
