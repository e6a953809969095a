"""What the seat on turn knows when it plays a tile, worked out from its view. Tiles are numbers, as in `suits.py`."""

from functools import cached_property
from math import prod

from allfives.core.tiles import TILES
from allfives.games.texas42.players.suits import ALL, COUNT, DOUBLES, NUMBER, mask_of, suits_for
from allfives.games.texas42.players.unseen import Unseen
from allfives.games.texas42.rules import View
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.options import partner_of

# Whoever names trump is long in it. These are its odds of holding an unseen trump, by how many it has played.
_NAMER_ODDS = (6.0, 6.0, 4.0, 2.0, 1.0, 1.0, 1.0, 1.0)
_PLUNGER_ODDS = 8.0  # of holding an unseen double
_NELLO_ODDS = 4.0  # of the bidder holding an unseen low tile
_LOW_TILES = mask_of(tile for tile in TILES if tile.low <= 1 and not tile.is_double)


class Position:
    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.bidder is not None and view.bid and view.trump
        self.suits = suits = suits_for(view.trump.name)
        self.seat, self.partner = view.seat, partner_of(view.seat)
        self.opponents = (view.seat + 1) % 4, (view.seat + 3) % 4
        self.bidder = view.bidder
        self.namer = next(step.seat for step in view.history if step.action == "trump")
        self.is_bidding_side = view.bidder % 2 == view.seat % 2
        self.needs_every_trick = view.bid.points >= MARK
        self.hand = mask_of(view.hand)
        self.legal = sorted(NUMBER[tile] for tile in view.hand if tile in view.legal)

        # The points that would settle the hand for each side. One of them is 0 or less once it is settled.
        bid = min(view.bid.points, MARK)
        ours, theirs = (bid, MARK - bid + 1) if self.is_bidding_side else (MARK - bid + 1, bid)
        self.we_need = ours - view.points[view.seat % 2]
        self.they_need = theirs - view.points[1 - view.seat % 2]

        self.trick = {step.seat: NUMBER[tile] for step, tile in zip(view.trick, view.trick_tiles, strict=True)}
        """The open trick's tiles by seat, in the order played."""
        self.later = [
            seat
            for step in (1, 2, 3)
            if (seat := (view.seat + step) % 4) not in self.trick and seat != view.sitting_out
        ]
        """The seats that play to this trick after this one."""
        self.at_stake = 1 + sum(COUNT[tile] for tile in self.trick.values())
        self.called = self.best = self.taker = -1
        """The suit called, the tile that has the trick so far, and its seat. Each is -1 on a lead."""
        for seat, tile in self.trick.items():
            if self.called < 0:
                self.called, self.best, self.taker = suits.calls[tile], tile, seat
            elif self.takes(tile):
                self.best, self.taker = tile, seat

        self.out = ALL & ~self.hand
        """The tiles that the other seats hold."""
        lacks = dict.fromkeys((*self.opponents, self.partner, self.seat), 0)
        namer_played = 0
        done = [dict(zip(trick.seats, map(NUMBER.__getitem__, trick.tiles), strict=True)) for trick in view.tricks]
        for trick in (*done, self.trick):
            called = 0
            for seat, tile in trick.items():
                called = called or suits.members[suits.calls[tile]]
                self.out &= ~(1 << tile)
                if not called >> tile & 1:
                    lacks[seat] |= called
                if seat == self.namer:
                    namer_played += suits.trumps >> tile & 1
        possible = {seat: self.out & ~lacking for seat, lacking in lacks.items() if seat != self.seat}
        favoured = self.namer, suits.trumps, _NAMER_ODDS[namer_played]
        if view.trump.is_nello:
            favoured = self.bidder, _LOW_TILES, _NELLO_ODDS
        elif view.bid.partner_names_trump and self.seat != self.bidder:
            favoured = self.bidder, DOUBLES, _PLUNGER_ODDS
        self.unseen = Unseen(possible, view.held, favoured)

    def takes(self, tile: int) -> bool:
        """Whether a tile would have the trick so far."""
        return self.called < 0 or bool(self.suits.beats[self.called][self.best] >> tile & 1)

    def is_trump(self, tile: int) -> bool:
        return bool(self.suits.trumps >> tile & 1)

    def above(self, tile: int, suit: int | None = None) -> int:
        """How many tiles that others hold outrank one in a suit: by default, the suit that it calls."""
        return (self.suits.higher(tile, self.suits.calls[tile] if suit is None else suit) & self.out).bit_count()

    def may_beat(self, seat: int, tile: int) -> bool:
        """Whether a seat that is yet to play to the open trick could take it from a tile, in any deal."""
        return self.unseen.may_play(seat, self.suits.beats[self.called][tile], self.suits.members[self.called])

    def may_hold_trump(self, *seats: int) -> bool:
        return any(self.unseen.possible[seat] & self.suits.trumps for seat in seats)

    @cached_property
    def trump_threat(self) -> float:
        """The chance that an opponent holds a trump."""
        return 1 - prod(1 - self.unseen.holds_any(seat, self.suits.trumps) for seat in self.opponents)
