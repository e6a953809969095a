"""How `medium` bids and names trump."""

from collections.abc import Mapping

from allfives.core.tiles import Tile
from allfives.games.texas42.players.chances import BANDS, chances
from allfives.games.texas42.players.hand_features import features_of
from allfives.games.texas42.players.score_odds import chance_to_win, scores_after
from allfives.games.texas42.players.suits import mask_of
from allfives.games.texas42.rules import PASS, TRUMPS, Bid, Trump, View, scoring
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED, legal_trumps
from allfives.games.texas42.rules.moves import LEAST_BID, MARK
from allfives.games.texas42.rules.options import partner_of

_LEAST_CHANCE = 0.58
_LEAST_TO_SAVE_THE_GAME = 0.48  # when the opponents' bid would win it
_LEAST_FOR_A_LAST_PLUNGE = 0.25  # when any set would lose the game, so that the extra marks cost nothing
_LEAST_OVER_PARTNER = 0.9
_LEAST_TO_DOUBLE = 0.8  # to stake more marks than the bidding calls for
_BOLDNESS = 0.05  # added to a chance, since a pass leaves the bid to two opponents and only one partner
_OPPONENTS_MAKE = 0.65
_OUTBID = {30: 0.25, 31: 0.17, 32: 0.12, 33: 0.09, 34: 0.07, 35: 0.04}
"""How often one opponent who is yet to speak goes over each bid."""
# The weights are fitted on any deal, but a bid that stands has no strong hand against it. These multiply the odds of
# a bid under 42: when no opponent has bid, and when one has.
_UNOPPOSED = 1.3
_OPPOSED = 1.05


def choose_bid(view: View) -> Bid:
    auction = _Auction(view)
    bids = [bid for bid in view.legal if isinstance(bid, Bid) and bid.points]
    least = min(bid.points for bid in bids)
    if view.bidder == partner_of(auction.seat):
        return bids[0] if least < MARK and auction.chance(bids[0]) >= _LEAST_OVER_PARTNER else PASS
    if view.seat != view.shaker:
        sound = [bid for bid in bids if bid.points <= max(least, MARK) or auction.may_raise_the_stakes(bid)]
        return max(filter(auction.beats_passing, sound), key=auction.worth_with_others_to_speak, default=PASS)

    # The last to speak bids the least that gets its contract. For nello and sevens that is 42.
    lowest = max((bid for bid in bids if bid.points == least), key=auction.chance)
    if auction.beats_passing(lowest):
        return lowest
    needed = [bid for bid in bids if bid.points == MARK and auction.chance(bid) > auction.chance(lowest)]
    return next(filter(auction.beats_passing, needed), PASS if PASS in view.legal else lowest)


def choose_trump(view: View) -> Trump:
    assert view.bid
    hand = mask_of(view.hand)
    if view.bid.partner_names_trump:
        # The partner has some of the doubles that are not in this hand.
        missing = 7 - sum(tile.is_double for tile in view.hand)
        has_each = DOUBLES_NEEDED[view.bid.kind] / max(missing, 1)

        def with_partners_help(suit: int) -> float:
            trump = TRUMPS[str(suit)]
            helped = hand | mask_of([Tile(suit, suit)])
            return has_each * chances(helped, trump)[MARK] + (1 - has_each) * chances(hand, trump)[MARK]

        return TRUMPS[str(max(_long_suits(view), key=with_partners_help))]
    return best_trump(view, view.bid)


def best_trump(view: View, bid: Bid) -> Trump:
    """The trump that gives the seat's own bid the best chance."""
    trumps = [trump for trump in legal_trumps(view.rules, bid) if _is_candidate(view, trump)]
    return max(trumps, key=lambda trump: chances(mask_of(view.hand), trump)[min(bid.points, MARK)])


def _long_suits(view: View) -> list[int]:
    """The numbered suits that a hand has three of, or else its longest."""
    lengths = [sum(suit in tile for tile in view.hand) for suit in range(7)]
    return [suit for suit, length in enumerate(lengths) if length >= min(max(lengths), 3)]


def _is_candidate(view: View, trump: Trump) -> bool:
    """A suit is considered with two tiles of it or more, and follow-me with three offs at most."""
    if trump.suit is not None:
        return sum(map(trump.is_trump, view.hand)) >= 2
    return trump.is_nello or trump.is_sevens or features_of(mask_of(view.hand), trump)[1]["offs"] <= 3


def _biddable(hand: int, trump: Trump) -> Mapping[int, float]:
    """The chance of each bid that a trump is good for. A short suit that lacks its top tile is not bid high."""
    features = features_of(hand, trump)[1]
    is_weak = trump.suit is not None and not (features["top trump"] or features["five trumps"])
    return {bid: chance for bid, chance in chances(hand, trump).items() if bid in BANDS[0] or not is_weak}


class _Auction:
    """A seat's turn to bid. Each `worth` is a chance to win the game."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.seat, self._view = view.seat, view
        self._side, hand = view.rules.side(view.seat), mask_of(view.hand)
        self._for_partner_to_name = chances(hand, None)[MARK]
        trumps = [each for each in legal_trumps(view.rules, Bid("bid", MARK)) if _is_candidate(view, each)]
        self._by_trump = [_biddable(hand, trump) for trump in trumps]
        self._is_against = view.bidder is not None and view.rules.side(view.bidder) != self._side
        self._least_chance = _LEAST_CHANCE
        self._worth_of_passing = chance_to_win(view.rules, view.scores, self._side, self._side)
        if self._is_against and view.bid:
            theirs = 1 - self._side
            self._worth_of_passing = self._worth(theirs, view.bid.points, _OPPONENTS_MAKE)
            if_made = scores_after(view.rules, view.scores, theirs, view.bid.points, is_made=True)
            if scoring.game_winner(view.rules, if_made, theirs) == theirs:
                self._least_chance = _LEAST_TO_SAVE_THE_GAME

    def chance(self, bid: Bid) -> float:
        """That the bid is made, with the best trump."""
        if bid.partner_names_trump:
            chance = self._for_partner_to_name
        else:
            chance = max(by_bid.get(min(bid.points, MARK), 0.0) for by_bid in self._by_trump)
        odds = 1.0 if bid.points >= MARK else _OPPOSED if self._is_against else _UNOPPOSED
        return chance * odds / (chance * odds + 1 - chance)

    def beats_passing(self, bid: Bid) -> bool:
        chance = self.chance(bid)
        if bid.partner_names_trump and self._any_set_loses() and chance >= _LEAST_FOR_A_LAST_PLUNGE:
            return self._worth(self._side, bid.points, chance) > self._worth_of_passing
        if chance < self._least_chance:
            return False
        return self._worth(self._side, bid.points, min(chance + _BOLDNESS, 1)) > self._worth_of_passing - 1e-12

    def may_raise_the_stakes(self, bid: Bid) -> bool:
        return self.chance(bid) >= _LEAST_TO_DOUBLE or self._any_set_loses()

    def worth_with_others_to_speak(self, bid: Bid) -> float:
        """A higher bid is harder to make, but keeps the opponents out."""
        opponents = ((self._view.shaker - self.seat) % 4 + 1) // 2
        stands = (1 - _OUTBID.get(bid.points, 0.0)) ** opponents
        if_outbid = self._worth(1 - self._side, bid.points + 1, _OPPONENTS_MAKE)
        return stands * self._worth(self._side, bid.points, self.chance(bid)) + (1 - stands) * if_outbid

    def _any_set_loses(self) -> bool:
        return self._worth(self._side, LEAST_BID, 0) == 0

    def _worth(self, bidders: int, bid: int, chance: float) -> float:
        rules = self._view.rules
        if_made, if_set = (
            chance_to_win(rules, scores_after(rules, self._view.scores, bidders, bid, is_made), self._side, bidders)
            for is_made in (True, False)
        )
        return chance * if_made + (1 - chance) * if_set
