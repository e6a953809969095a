"""Ideas about scoring on your own next turn."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, Self

from allfives.core.speech import listed, number
from allfives.core.tiles import Tile
from allfives.games.fives.coach.reasons.idea import Idea
from allfives.games.fives.coach.reasons.outlook import Outlook, Tiles, fitting
from allfives.games.fives.coach.reasons.speech import Speech

_REPEATERS = (Tile(5, 0), Tile(6, 1), Tile(5, 5), Tile(0, 0))
"""On a plain end, these change the count by a multiple of five."""


class Share(NamedTuple):
    """Of all the opponent's possible replies, after how many you could make some score."""

    good: int
    of: int


@dataclass(frozen=True)
class ScoresAfterPasses(Idea):
    """Nobody else can play, and then you score."""

    theme = "set-up"
    tile: Tile
    points: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = (
            each.known.scores_with(each.score, each.layout, each.hand) if each.plays_again else {}
            for each in (best, rival)
        )
        if max(here.values(), default=0) <= max(there.values(), default=0):
            return None
        return cls(*max(here.items(), key=lambda item: item[1]))

    def merit(self, say: Speech) -> str:
        return f"Nobody else can play on these ends, and then your {self.tile} scores {say.points(self.points)}."

    def flaw(self, say: Speech) -> str:
        return "It misses a chance to play twice running, and score the second time."

    def gist(self, say: Speech) -> str:
        return f"let you play again and score {say.points(self.points)}"


@dataclass(frozen=True)
class SetsUpScore(Idea):
    """You can score after more of the opponent's replies."""

    theme = "set-up"
    seat: int
    tiles: Tiles
    """Your tiles that score after some reply, the most useful first."""
    here: Share
    there: Share
    needs: int
    """What you need to win, or 0 if any score is counted."""

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        return cls._reaching(best, rival, 0, 0)

    @classmethod
    def _reaching(cls, best: Outlook, rival: Outlook, needs: int, rival_needs: int) -> Self | None:
        if not _comes_round(best) or not rival.replies:
            return None
        good, rival_good = _answers(best, needs), _answers(rival, rival_needs)
        here, there = Share(len(good), len(best.replies)), Share(len(rival_good), len(rival.replies))
        if here.good / here.of < there.good / there.of + 0.05:
            return None
        tiles = tuple(tile for tile, _ in Counter(tile for each in good for tile in each).most_common())
        return cls(best.known.next_seat, tiles, here, there, needs)

    @property
    def is_slight(self) -> bool:
        here, there = self.here, self.there
        return here.good < here.of and here.good / here.of < 1.3 * there.good / there.of + 0.05

    def merit(self, say: Speech) -> str:
        return f"Sets up your {listed(self.tiles[:2])}: you can score {self._often(say)}."

    def flaw(self, say: Speech) -> str:
        if not self.there.good:
            return f"It sets up nothing: whatever {say.who(self.seat)} plays, no tile in your hand scores next."
        return f"It is not your best set-up: you could score after {self._rarely(say)}."

    def gist(self, say: Speech) -> str:
        return f"set up your {self.tiles[0]}"

    def _often(self, say: Speech) -> str:
        name, (good, of) = say.who(self.seat), self.here
        there = "less often" if self.there.good else "never"
        if good < of:
            return f"after {number(good)} of {name}'s {number(of)} possible replies, and {there} with {say.rival}"
        rest = f"With {say.rival}, {name} can stop you" if self.there.good else f"With {say.rival}, you cannot"
        return f"whatever {name} plays. {rest}"

    def _rarely(self, say: Speech) -> str:
        good, of = self.there
        return f"{'only ' * (2 * good <= of)}{number(good)} of {say.who(self.seat)}'s {number(of)} possible replies"


@dataclass(frozen=True)
class SetsUpWin(SetsUpScore):
    """You can reach the target after more of the opponent's replies."""

    theme = "target"

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        rules = best.known.rules
        if rules.finish != "at-once":
            return None
        return cls._reaching(best, rival, rules.target - best.score, rules.target - rival.score)

    def merit(self, say: Speech) -> str:
        tiles = f"your {listed(self.tiles, 'or')}" if len(self.tiles) < 3 else "one of your tiles"
        return f"You need {say.points(self.needs)} more, and {tiles} can score it {self._often(say)}."

    def flaw(self, say: Speech) -> str:
        if not self.there.good:
            return f"It leaves you no winning score next turn, whatever {say.who(self.seat)} plays."
        return f"You could then reach the target after {self._rarely(say)}."

    def gist(self, say: Speech) -> str:
        return "set up the winning score"


@dataclass(frozen=True)
class SetsUpMore(Idea):
    """Your biggest possible score next turn is bigger."""

    theme = "set-up"
    tile: Tile
    here: int
    there: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        if not _comes_round(best) or not rival.replies:
            return None
        scores = [(points, tile) for reply in best.replies for tile, points in reply.answers.items()]
        there = max((points for reply in rival.replies for points in reply.answers.values()), default=0)
        return cls(max(scores)[1], max(scores)[0], there) if scores and max(scores)[0] > there > 0 else None

    def merit(self, say: Speech) -> str:
        here = f"your {self.tile} may make {say.points(self.here)} next turn"
        return f"Sets up a bigger score: {here}. After {say.rival}, your tiles make {say.points(self.there)} at most."

    def flaw(self, say: Speech) -> str:
        return f"It sets up too little: your tiles could make {say.points(self.there)} at most next turn."

    def gist(self, say: Speech) -> str:
        return f"give you a chance of {say.points(self.here)} next turn"


@dataclass(frozen=True)
class KeepsCountHigh(Idea):
    """The count is higher, and so is any score made from it."""

    theme = "set-up"
    here: int
    there: int

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        here, there = best.layout.count, rival.layout.count
        return cls(here, there) if here >= there + 4 else None

    @property
    def is_slight(self) -> bool:
        return self.here - self.there < 7

    def merit(self, say: Speech) -> str:
        why = f"Keeps the count high, so {self._whose(say)} can be a big one"
        return f"{why}: {self.here}, against {self.there} after {say.rival}."

    def flaw(self, say: Speech) -> str:
        return f"It leaves the count at {self.there}, and a lower count makes {self._whose(say)} smaller."

    def gist(self, say: Speech) -> str:
        return "keep the count higher"

    def _whose(self, say: Speech) -> str:
        return "your side's next score" if say.view.rules.teams else "your next score"


@dataclass(frozen=True)
class SavesRepeater(Idea):
    """You keep a tile that can score straight after another score."""

    theme = "set-up"
    tile: Tile

    @classmethod
    def find(cls, best: Outlook, rival: Outlook) -> Self | None:
        tile = rival.tile
        has_use = len(fitting(best.known.unseen, set(tile))) > 1
        return cls(tile) if tile in _REPEATERS and best.tile not in _REPEATERS and has_use else None

    def merit(self, say: Speech) -> str:
        return f"Saves the {self.tile} for later. {self._use()}"

    def flaw(self, say: Speech) -> str:
        return f"It spends the {self.tile} too soon. {self._use()}"

    def gist(self, say: Speech) -> str:
        return f"save the {self.tile} to follow a score"

    def _use(self) -> str:
        does = "moves the count by five" if self.tile.pips else "leaves the count as it is"
        return f"On a plain end that tile {does}, so it can follow a score with a score."


def _comes_round(after: Outlook) -> bool:
    """Whether the only opponent has replies, and a tile to spare, so that this seat can expect another turn."""
    return after.known.view.held[after.known.next_seat] > 1 and bool(after.replies)


def _answers(after: Outlook, at_least: int) -> list[list[Tile]]:
    """For each reply after which this seat can score so much, the tiles that do it."""
    found = ([tile for tile, points in reply.answers.items() if points >= at_least] for reply in after.replies)
    return [tiles for tiles in found if tiles]
