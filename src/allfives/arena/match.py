"""A match: each set of deals is played once with A on each side, so that the luck of the tiles cancels."""

import hashlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from random import Random

from allfives.arena import bots
from allfives.kernel import cache
from allfives.players.cpu import CPU, LEVELS, YARDSTICKS
from allfives.rules.game import Game
from allfives.rules.options import Rules
from allfives.rules.tiles import Play
from allfives.rules.view import View

_BOT = "cmd:"
_SETS_PER_TASK = 4


@dataclass(frozen=True)
class Match:
    """Every game follows from these fields and its number alone, so it can be played anywhere, in any order."""

    a: str
    b: str
    rules: Rules
    seed: int
    timeout: float = 20

    def prepare(self) -> None:
        """Refuse an unknown level before any game starts, and compile once for all workers and bots."""
        levels = [CPU(player).level for player in (self.a, self.b) if not player.startswith(_BOT)]
        if any((LEVELS | YARDSTICKS)[level].compiled for level in levels) or "allfives" in self.a + self.b:
            cache.fill()

    def play(self, sets: range, executor: Executor, workers: int) -> Iterator[int]:
        """A's wins in each set, in order."""
        step = max(1, min(_SETS_PER_TASK, len(sets) // (4 * workers)))
        waiting: deque[Future[list[int]]] = deque()
        for first in range(0, len(sets), step):
            waiting.append(executor.submit(self.wins_in, sets[first : first + step]))
            while waiting and (waiting[0].done() or len(waiting) > 4 * workers):
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()

    def wins_in(self, sets: range) -> list[int]:
        return [sum(self.game(number, side).winner == side for side in range(self.rules.sides)) for number in sets]

    def game(self, number: int, side: int) -> Game:
        """One game of a set, with A on this side."""
        game = Game.new(self.rules, seed=self._derived(f"deals {number}"))
        seeds = Random(self._derived(f"choices {number} {side}"))
        while (turn := game.turn) is not None:
            player = self.a if self.rules.side(turn) == side else self.b
            # 53 bits survive any language's JSON.
            game = game.apply(self._choose(player, game.view(turn), seeds.getrandbits(53)))
        return game

    def _choose(self, player: str, view: View, seed: int) -> Play:
        if player.startswith(_BOT):
            return bots.ask(player.removeprefix(_BOT), view, seed, self.timeout)
        return CPU(player, seed).choose(view)

    def _derived(self, purpose: str) -> int:
        """Hashed, so that the seeds that a bot is given say nothing of the deals."""
        return int.from_bytes(hashlib.sha256(f"allfives match {self.seed} {purpose}".encode()).digest())
