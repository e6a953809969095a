"""The phrases that the reasons for tiles share."""

from collections.abc import Sequence
from dataclasses import dataclass

from allfives.core.speech import counted, listed, verb
from allfives.core.tiles import Tile
from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.situation import Outlook
from allfives.games.texas42.coach.speech import Voice, percent
from allfives.games.texas42.rules import View
from allfives.games.texas42.rules.words import suit_words


@dataclass(frozen=True)
class Speech(Voice):
    """Words for one tile against another."""

    better: Outlook
    worse: Outlook
    odds: Evidence

    @property
    def best(self) -> Tile:
        return self.better.tile

    @property
    def rival(self) -> Tile:
        return self.worse.tile

    @property
    def partner(self) -> str:
        return self.who(self.better.at.partner)

    @property
    def bidder(self) -> str:
        return self.who(self.better.at.bidder)

    def suit(self, suit: int) -> str:
        """`fours`, `trumps`"""
        return "trumps" if suit == self.better.at.trump.suit else suit_words(suit)

    def one(self, suit: int) -> str:
        """`four`, `trump`. "Your last one" would be read as the last tile."""
        return {"ones": "tile in ones", "sixes": "six"}.get(self.suit(suit), self.suit(suit)[:-1])

    def of_those_out(self, suit: int) -> str:
        """`of the fours still out`. "Of the ones still out" would be read as all the tiles."""
        return "of the tiles still out in ones" if self.suit(suit) == "ones" else f"of the {self.suit(suit)} still out"

    @property
    def for_later(self) -> str:
        """What a trump is kept for."""
        return "to get back in" if self.better.at.can_get_back_in else "for a later trick"

    def winning(self, ending: str = "") -> str:
        """`make the bid` or `set Bob`, with an ending for the verb."""
        return winning(self, ending)

    @property
    def losing(self) -> str:
        """What a trick does that settles the hand for the opponents. It follows "would" or "to"."""
        return "set you" if self.better.at.is_bidding_side else "make their bid"

    @property
    def trick_odds(self) -> str:
        """A sentence that compares the two tiles' chances to take the trick."""
        here, there = percent(self.odds.here.trick), percent(self.odds.there.trick)
        if self.better.is_sure:
            doubt = "" if self.worse.is_lost else f"; with the {self.rival} your side takes it {there} of the time"
            return f"The {self.best} makes sure of the trick{doubt}." if self.better.at.later else ""
        against = "never" if self.worse.is_lost else there
        joint = "and" if self.worse.is_lost else "against"
        return f"Your side takes the trick {here} of the time, {joint} {against} with the {self.rival}."

    @property
    def rival_loses(self) -> str:
        """How often the rival loses the trick. It follows "and" or "so"."""
        if self.worse.is_lost:
            return "the opponents take the trick"
        return f"the opponents take the trick {percent(1 - self.odds.there.trick)} of the time"


def winning(voice: Voice, ending: str = "") -> str:
    view = voice.view
    assert view.bidder is not None
    return f"make{ending} the bid" if is_bidding_side(view) else f"set{ending} {voice.who(view.bidder)}"


def is_bidding_side(view: View) -> bool:
    return view.bidder is not None and view.seat is not None and view.bidder % 2 == view.seat % 2


def any_of(tiles: Sequence[Tile]) -> str:
    """`the 6-1 or 4-4`, `any of four tiles`"""
    return f"the {listed(tiles, 'or')}" if len(tiles) <= 3 else f"any of {counted(len(tiles))}"


def a_lead_of(tiles: Sequence[Tile]) -> str:
    """`a lead of the 6-1 or 4-4`, `any of four possible leads`"""
    return f"a lead of {any_of(tiles)}" if len(tiles) <= 3 else f"any of {counted(len(tiles), 'possible lead')}"


def beaten_by(tiles: Sequence[Tile], what: str) -> str:
    """`only the 6-6 beats it`, `three tiles beat it`. They are unseen tiles of its own suit."""
    who = f"only the {tiles[0]}" if len(tiles) == 1 else counted(len(tiles)) if tiles else "no tile"
    return f"{who} {verb('beat', len(tiles))} {what}"


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
