"""Ideas about what the next player can score in reply."""

from dataclasses import dataclass
from typing import Self

from allfives.core.speech import capital, counted, listed, some_tiles, verb
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.coach.reasons.outlook import Outlook, Scorers, descending
from allfives.games.fives.coach.reasons.speech import Speech, suits


@dataclass(frozen=True)
class FewerScorers(Idea):
    """Fewer tiles can score for the next player."""

    theme = "deny"
    seat: int
    here: Scorers
    there: Scorers
    known: bool
    """Whether the seat is sure to hold these tiles."""
    lacks: tuple[int, ...]
    """Suits that it is out of, and which would otherwise give it more tiles to score with."""
    get_in: int
    """The count that it needs for its first score, or 0."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known, seat = best.known, best.known.next_seat
        here, there = best.scorers(), rival.scorers()
        is_known = known.is_known(seat)
        # A player whose tiles are known needs only one that scores.
        if not there.tiles or len(here.tiles) >= (1 if is_known else len(there.tiles)):
            return None
        ruled_out = known.scores_with(known.score(seat), best.layout, known.unseen)
        lacks = {suit for tile in ruled_out for suit in tile} & known.lacks(seat)
        get_in = known.rules.get_in if known.rules.get_in > 5 and not known.score(seat) else 0
        return cls(seat, here, there, is_known, descending(lacks), get_in)

    @property
    def is_slight(self) -> bool:
        return len(self.here.tiles) > 0.75 * len(self.there.tiles)

    def merit(self, say: Speech) -> str:
        name, tiles = say.subject(self.seat), self.here.tiles
        if self.known:
            holds = f"{name} holds {some_tiles(self.there.tiles)}, which would score {_amount(say, self.there)}"
            return f"{holds} after {say.rival}. This leaves nothing in that hand to score with."
        there = f"After {say.rival}, {_score(say, self.there, self.there.most > self.here.most)}."
        if self.lacks:
            name += f" is out of {suits(self.lacks)}, and so"
        elif self.get_in:
            name += f" needs a count of {self.get_in} to get in, and so"
        elif not tiles and not self.here.by_draw:
            return f"Leaves {say.who(self.seat)} nothing to score with. {there}"
        elif len(tiles) > 2 and not self.here.by_draw:
            return f"Only {counted(len(tiles))} can score for {say.who(self.seat)}. {there}"
        if tiles:
            return f"{name} can score only with {scoring_tiles(self.here)}. {there}"
        return f"{name} cannot score{' without a lucky draw' * self.here.by_draw}. {there}"

    def flaw(self, say: Speech) -> str:
        return _lets_score(say, self.seat, self.there, self.known)

    def gist(self, say: Speech) -> str:
        if self.here.tiles:
            return f"leave {say.who(self.seat)} fewer ways to score"
        return f"leave {say.who(self.seat)} nothing {'in hand ' * self.here.by_draw}to score with"


@dataclass(frozen=True)
class SmallerScores(Idea):
    """The next player's biggest possible score is smaller."""

    theme = "deny"
    seat: int
    here: int
    """The most that it can score, even by drawing."""
    there: Scorers
    """The tiles that score more than that."""
    known: bool

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        seat, most = best.known.next_seat, max(best.threats.values(), default=0)
        there = rival.scorers(at_least=most + 1)
        return cls(seat, most, there, best.known.is_known(seat)) if most and there.tiles else None

    def merit(self, say: Speech) -> str:
        small = f"Holds {say.who(self.seat)} to {say.points(self.here)} at most."
        return f"{small} After {say.rival}, {_score(say, self.there)}."

    def flaw(self, say: Speech) -> str:
        return _lets_score(say, self.seat, self.there, self.known)

    def gist(self, say: Speech) -> str:
        return f"keep {say.who(self.seat)} from scoring {say.points(self.there.most)}"


@dataclass(frozen=True)
class FewerBigScorers(Idea):
    """Fewer tiles make a big score for the next player."""

    theme = "deny"
    seat: int
    points: int
    here: Scorers
    there: Scorers

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        seat = best.known.next_seat
        for points in sorted(set(rival.threats.values()))[:0:-1]:
            here, there = best.scorers(points), rival.scorers(points)
            if 0 < len(here.tiles) < len(there.tiles) and not best.known.is_known(seat):
                return cls(seat, points, here, there)
        return None

    def merit(self, say: Speech) -> str:
        here = (
            f"{say.subject(self.seat)} can score {say.points(self.points)} or more only with {scoring_tiles(self.here)}"
        )
        return f"{here}. After {say.rival}, {counted(len(self.there.tiles))} do it."

    def flaw(self, say: Speech) -> str:
        return _lets_score(say, self.seat, self.there, known=False)

    def gist(self, say: Speech) -> str:
        return f"leave {say.who(self.seat)} fewer ways to score {say.points(self.points)}"


@dataclass(frozen=True)
class KeepsCountLow(Idea):
    """The count is lower, and so is any score made from it."""

    theme = "deny"
    here: int
    there: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = best.layout.count, rival.layout.count
        return cls(here, there) if here + 4 <= there else None

    @property
    def is_slight(self) -> bool:
        return self.there - self.here < 7

    def merit(self, say: Speech) -> str:
        return (
            f"Keeps the count low, so there is less to score from: {self.here}, against {self.there} after {say.rival}."
        )

    def flaw(self, say: Speech) -> str:
        return f"It leaves the count at {self.there}, and a higher count gives bigger scores in reply."

    def gist(self, say: Speech) -> str:
        return "keep the count lower"


@dataclass(frozen=True)
class FewerWinners(Idea):
    """Fewer tiles win the game for the next player."""

    theme = "target"
    seat: int
    needs: int
    here: Scorers
    there: Scorers

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        known = best.known
        if known.rules.finish != "at-once":
            return None
        needs = known.rules.target - known.score(known.next_seat)
        here, there = best.scorers(needs), rival.scorers(needs)
        return cls(known.next_seat, needs, here, there) if len(here.tiles) < len(there.tiles) else None

    def merit(self, say: Speech) -> str:
        if tiles := self.here.tiles:
            here = f"only {some_tiles(tiles)}{' or a lucky draw' * self.here.by_draw} can"
        else:
            here = "only a lucky draw can" if self.here.by_draw else "nothing can"
        return f"{self._needs(say)} After {say.rival}, {some_tiles(self.there.tiles)} can score it; after this, {here}."

    def flaw(self, say: Speech) -> str:
        return f"{self._needs(say)} {capital(some_tiles(self.there.tiles))} can score it after that play."

    def gist(self, say: Speech) -> str:
        ways = "fewer ways" if self.here.tiles or self.here.by_draw else "no way"
        return f"leave {say.who(self.seat)} {ways} to score the winning {say.points(self.needs)}"

    def _needs(self, say: Speech) -> str:
        return f"{say.subject(self.seat)} needs {say.points(self.needs)} to win."


def scoring_tiles(scorers: Scorers) -> str:
    """`the 6-1, 5-0 or 4-4`, `four possible tiles, or a lucky draw`"""
    tiles = scorers.tiles
    which = f"the {listed(tiles, 'or')}" if len(tiles) < 4 else counted(len(tiles), "possible tile")
    return which + ", or a lucky draw" * scorers.by_draw


def _amount(say: Speech, scorers: Scorers) -> str:
    smallest = scorers.most == (1 if say.view.rules.pegging else 5)
    return "up to " * (len(scorers.tiles) > 1 and not smallest) + say.points(scorers.most)


def _score(say: Speech, scorers: Scorers, with_amount: bool = True) -> str:
    """`the 6-1 can score 15`, `five tiles can score up to 15`"""
    amount = f" {_amount(say, scorers)}" * with_amount
    return f"{some_tiles(scorers.tiles)} can score{amount}"


def _lets_score(say: Speech, seat: int, scorers: Scorers, known: bool) -> str:
    tiles, amount = scorers.tiles, _amount(say, scorers)
    if known:
        return f"{say.subject(seat)} holds {some_tiles(tiles)}, which then {verb('score', len(tiles))} {amount}."
    which = some_tiles(tiles, "or") if len(tiles) < 3 else f"any of {counted(len(tiles))}"
    return f"It lets {say.who(seat)} score {amount} with {which}."
