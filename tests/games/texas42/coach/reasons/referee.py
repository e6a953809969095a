"""What a seat can know of a trick, worked out from the rules alone, to hold the coach's reasons to."""

from functools import cache

from allfives.core.tiles import TILES
from allfives.games.texas42.rules.trumps import count_of
from tests.games.texas42.players.positions import may_hold


class Referee:
    def __init__(self, hand):
        self.hand, self.view = hand, hand.view(hand.turn)
        self.me, self.partner, self.trump = hand.turn, (hand.turn + 2) % 4, hand.trump
        self.mine, self.unseen, self.played = set(self.view.hand), set(self.view.unseen), list(hand.trick_tiles)
        self.others = [(self.me + step) % 4 for step in (1, 2, 3)]
        self.opponents = [seat for seat in self.others if seat not in (self.partner, hand.sitting_out)]
        before = [step.seat for step in hand.trick]
        self.later = [seat for seat in self.others if seat not in (*before, hand.sitting_out)]
        self.order = [*before, self.me, *self.later]
        self.namer = next(step.seat for step in hand.history if step.action == "trump")
        self.is_bidding = hand.bidder % 2 == self.me % 2
        self.count_matters = hand.bid.points < 42
        self._allowed = {seat: set(may_hold(self.view, seat)) for seat in self.others}
        self.fits, self.may, self.takers = cache(self.fits), cache(self.may), cache(self.takers)

    def fits(self, seat, tile, lacking=None):
        """Whether some deal gives a seat a tile, and none of the suit `lacking`. It finds one by matching."""
        allowed = self._allowed | {seat: self._allowed[seat] - self.suit(lacking)}
        room = {each: self.view.held[each] - (each == seat) for each in self.others}
        given = {each: [] for each in self.others}

        def place(one, tried):
            for each in self.others:
                if one in allowed[each] and each not in tried:
                    tried.add(each)
                    if len(given[each]) < room[each]:
                        given[each].append(one)
                        return True
                    for at, other in enumerate(given[each]):
                        if place(other, tried):
                            given[each][at] = one
                            return True
            return False

        return tile in allowed[seat] and room[seat] >= 0 and all(place(one, set()) for one in self.unseen - {tile})

    def may(self, *seats):
        if len(seats) > 1:
            return set().union(*map(self.may, seats))
        return {tile for tile in self.unseen if self.fits(seats[0], tile)}

    def takers(self, tile):
        """The seats that could end up with the trick: whoever has it now, and each who may beat that tile."""
        tiles, suit = [*self.played, tile], self.called(tile)
        able = {
            seat
            for seat in self.later
            for other in self.may(seat)
            if self.trump.winner([*tiles, other]) == len(tiles)
            and (other in self.suit(suit) or self.fits(seat, other, suit))
        }
        return {self.holder(tile), *able}

    def is_sure(self, tile):
        return all(seat % 2 == self.me % 2 for seat in self.takers(tile))

    def is_lost(self, tile):
        return all(seat % 2 != self.me % 2 for seat in self.takers(tile))

    def holder(self, *more):
        """The seat that has the trick so far."""
        return self.order[self.trump.winner([*self.played, *more])]

    def top(self, *more):
        tiles = [*self.played, *more]
        return tiles[self.trump.winner(tiles)]

    def takes(self, tile):
        return self.holder(tile) == self.me

    def called(self, tile):
        return self.trump.calls([*self.played, tile][0])

    def suit(self, suit):
        return _suit(self.trump, suit)

    @property
    def trumps(self):
        return self.suit(self.trump.suit)

    def higher(self, tile, suit=None, among=None):
        """The tiles of a suit that outrank one: by default, the unseen ones of the suit that it calls."""
        suit = self.trump.calls(tile) if suit is None else suit
        assert tile in self.suit(suit)
        pool = (self.unseen if among is None else among) & self.suit(suit)
        return {other for other in pool if self.trump.rank(other, suit) > self.trump.rank(tile, suit)}

    def goes_over(self, tile, lead):
        return tile in self.suit(self.trump.calls(lead)) and self.trump.winner([lead, tile]) == 1

    def can_duck(self, tiles, lead):
        return any(self.trump.winner([lead, tile]) == 0 for tile in self.trump.playable(list(tiles), lead))

    def count_out(self, suit):
        return {tile for tile in self.unseen & self.suit(suit) if count_of(tile)}

    def winner_with(self, side, points):
        """The side that has won the hand once `side` takes this many more points, if either has."""
        taken = [each + points * (at == side) for at, each in enumerate(self.hand.points)]
        bidders, bid = self.hand.bidder % 2, min(self.hand.bid.points, 42)
        return bidders if taken[bidders] >= bid else 1 - bidders if 42 - taken[1 - bidders] < bid else None

    def settles_for(self, seat, points):
        return self.winner_with(0, 0) is None and self.winner_with(seat % 2, points) == seat % 2


@cache
def _suit(trump, suit):
    return frozenset(() if suit is None else (tile for tile in TILES if trump.follows(tile, suit)))
