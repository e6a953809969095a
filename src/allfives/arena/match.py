"""A match and its share of wins. Each set of deals is played once with A on each side, so that luck cancels."""

import hashlib
import math
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from allfives.arena import bots
from allfives.arena.workers import Workers
from allfives.core.errors import AllFivesError, KernelError
from allfives.core.game import GameRecord, GameRules
from allfives.core.players import Bots
from allfives.games import GAMES, write_record

_SETS_PER_TASK = 4
_MOST_IDLE_HANDS = 1000  # far more than chance gives, even between players who seldom bid
_Z = NormalDist().inv_cdf(0.975)


class SetResult(NamedTuple):
    """The outcome of one set: the same deals, played once for each side."""

    wins: int  # by player A
    records: list[str]  # in order of A's side; empty unless the match keeps records


@dataclass(frozen=True)
class Match:
    """A match's settings. A game depends only on these and its number, so it can be played anywhere, in any order."""

    a: str
    b: str
    rules: GameRules
    seed: int
    timeout: float = 20
    keeps_records: bool = False
    run_id: str = bots.RUN_ID

    def prepare(self, here: bool = True) -> None:
        """Check the levels. If the games will be played `here`, compile the kernel once before the workers need it."""
        levels = [self._level(player) for player in (self.a, self.b) if not player.startswith(bots.COMMAND_PREFIX)]
        kernel = GAMES[self.rules.preset].kernel
        if not here:
            return
        if any(self._bots.levels[level].compiled for level in levels):
            kernel.prepare()
        elif "allfives" in self.a + self.b:
            with suppress(KernelError):  # the bot may need no kernel
                kernel.prepare()

    def play(self, sets: range, workers: Workers) -> Iterator[SetResult]:
        """Play the sets on the workers, and yield their results in order."""
        step = max(1, min(_SETS_PER_TASK, len(sets) // (4 * workers.number)))
        waiting: deque[Future[list[SetResult]]] = deque()
        for first in range(0, len(sets), step):
            waiting.append(workers.executor.submit(self.play_sets, sets[first : first + step]))
            while waiting and (waiting[0].done() or len(waiting) > 4 * workers.number):
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()

    def game(self, number: int, side: int) -> Any:
        """Play one game of a set, with A on this side."""
        game = self._bots.new_game(self.rules, self._seed_for(f"deals {number}"))
        seeds = Random(self._seed_for(f"choices {number} {side}"))
        while (turn := game.turn) is not None:
            player = self.a if self.rules.side(turn) == side else self.b
            # JavaScript and other JSON readers keep only 53 bits of an integer.
            game = game.apply(self._choose(player, game.view(turn), seeds.getrandbits(53)))
            if len(game.hands) > _MOST_IDLE_HANDS and game.hands[-1 - _MOST_IDLE_HANDS].scores == game.scores:
                raise AllFivesError(
                    f"nobody has scored in {_MOST_IDLE_HANDS:,} hands in a row, so the game would never end; "
                    "do both players always pass?"
                )
        return game

    def play_sets(self, numbers: range) -> list[SetResult]:
        results = []
        for number in numbers:
            games = [self.game(number, side) for side in range(self.rules.sides)]
            records = [self._record(game, number, side) for side, game in enumerate(games) if self.keeps_records]
            results.append(SetResult(sum(game.winner == side for side, game in enumerate(games)), records))
        return results

    def _record(self, game: Any, number: int, side: int) -> str:
        def name(label: str, player: str) -> str:
            return f"{label} ({'bot' if player.startswith(bots.COMMAND_PREFIX) else self._level(player)})"

        sides = map(self.rules.side, range(self.rules.players))
        names = [name("A", self.a) if each == side else name("B", self.b) for each in sides]
        headers = {"match": f"seed {self.seed}, set {number + 1}"}
        return write_record(GameRecord(self.rules, game.hands, tuple(names), headers))

    def _choose(self, player: str, view: Any, seed: int) -> Any:
        if player.startswith(bots.COMMAND_PREFIX):
            return bots.ask(self.run_id, player.removeprefix(bots.COMMAND_PREFIX), view, seed, self.timeout)
        return self._bots.cpu(player, seed).choose(view)

    def _level(self, player: str) -> str:
        """A level's name as the game spells it. Raises an error if the game cannot play at that level."""
        return str(self._bots.cpu(player, None).level)

    @property
    def _bots(self) -> Bots:
        return GAMES[self.rules.preset].bots

    def _seed_for(self, purpose: str) -> int:
        """A seed for one purpose. It is hashed so that a bot cannot work out the deals from the seeds it is given."""
        return int.from_bytes(hashlib.sha256(f"allfives match {self.seed} {purpose}".encode()).digest())


class Share(NamedTuple):
    games: int
    win_rate: float
    low: float
    high: float


def share(wins: Sequence[int], games_per_set: int) -> Share:
    """The win rate and its 95% Wilson interval, given the number of wins in each set.

    Games in a set share their deals and are not independent, so the effective sample size comes from the variance
    between sets. One won and one lost set are added, or a short or one-sided match would get too narrow an interval.
    """
    rate = sum(wins) / (len(wins) * games_per_set)
    padded = [won / games_per_set for won in wins] + [0.0, 1.0]
    mean = sum(padded) / len(padded)
    variance = sum((each - mean) ** 2 for each in padded) / (len(padded) - 1)
    size = len(wins) * mean * (1 - mean) / variance
    centre = (rate + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half_width = _Z * math.sqrt(rate * (1 - rate) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    low, high = min(max(centre - half_width, 0.0), rate), max(min(centre + half_width, 1.0), rate)
    return Share(len(wins) * games_per_set, rate, low, high)
