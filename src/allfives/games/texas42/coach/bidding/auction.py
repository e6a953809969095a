"""`Auction`: the facts that a reason for a bid or a pass is made from."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from allfives.core.speech import capital, counted
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach.bidding.holding import holding_of
from allfives.games.texas42.coach.bidding.stakes import stake_words
from allfives.games.texas42.coach.bidding.table import make_chances
from allfives.games.texas42.coach.bidding.words import bid_subject, bid_words, under, weak_spots
from allfives.games.texas42.coach.speech import Voice, percent
from allfives.games.texas42.rules import PASS, Bid, Move, Trump, View
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.options import partner_of

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Estimate, Forecast

_DEALS = 400
_CLEAR_GAP = 0.02
"""Two chances that are nearer than this are not set against each other."""


def is_above(chance: float, other: float) -> bool:
    return chance >= other + _CLEAR_GAP and percent(chance) != percent(other)


def only(chance: float) -> str:
    """`only 34%`, `61%`"""
    return f"only {percent(chance)}" if 0.01 <= chance < 0.45 else percent(chance)


class Auction:
    """The bidding as the seat on turn sees it. Only the `compared` bids have forecasts.

    `shown` is a ranking that the player sees beside the words.
    """

    def __init__(
        self,
        view: View,
        names: Sequence[str],
        compared: Sequence[Bid],
        seed: int,
        shown: "Mapping[Move, Estimate] | None" = None,
    ) -> None:
        assert view.seat is not None
        self.view = view
        self.is_last = view.seat == view.shaker
        self.is_forced = PASS not in view.legal
        self.partner_has_it = view.bidder == partner_of(view.seat)
        self.opponent_has_it = view.bidder is not None and not self.partner_has_it
        self._voice, self._compared, self._seed = Voice(view, names), tuple(compared), seed
        self._shown = shown or {}

    @cached_property
    def forecasts(self) -> "dict[Bid, Forecast]":
        found = kernel.load("engine").forecasts(self.view, self._seed, _DEALS, self._compared)
        return dict(zip(self._compared, found, strict=True))

    def wins_hand(self, bid: Bid) -> float:
        """The side's chance to win the hand after a bid or a pass."""
        return self._shown[bid].hand if bid in self._shown else self.forecasts[bid].hand

    @property
    def bidder(self) -> str:
        """Who has the bid, to begin a sentence."""
        assert self.view.bidder is not None
        return "Your partner" if self.partner_has_it else self._voice.subject(self.view.bidder)

    @property
    def standing(self) -> str:
        """`Your partner has the bid at 31`"""
        bid = self.view.bid
        assert bid
        return f"{self.bidder} has " + (
            f"bid {bid_words(bid)}" if bid.partner_names_trump else f"the bid at {bid_words(bid)}"
        )

    def trump_for(self, bid: Bid) -> Trump:
        return next(iter(make_chances(self.view, bid)))

    def chance_of(self, bid: Bid) -> float:
        """To make it, with the best trump."""
        if bid.partner_names_trump:
            return self.wins_hand(bid)
        return next(iter(make_chances(self.view, bid).values()))

    def prospects(self, bid: Bid, is_doubtful: bool = False) -> str:
        """The chance to make a bid, and the tiles behind it, as sentences."""
        chance = only(self.chance_of(bid)) if is_doubtful else percent(self.chance_of(bid))
        if bid.partner_names_trump:
            doubles = counted(sum(tile.is_double for tile in self.view.hand), "double")
            stake = f"{bid_subject(bid)} needs every trick, for {stake_words(self.view, bid)}"
            return f"{stake}. With your {doubles} and your partner's trump, the chance is {chance}."
        trump = self.trump_for(bid)
        held = weak_spots(holding_of(self.view.hand, trump), bid.points < MARK)
        if is_doubtful:
            return f"Your best chance to make {bid_words(bid)} is {chance}, {under(trump)}. {held}"
        return f"{capital(under(trump))}, your chance to make {bid_words(bid)} is {chance}. {held}"
