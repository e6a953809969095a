"""`Game`: a series of hands, dealt one after another until a side has won."""

from dataclasses import dataclass, field

from allfives.core.base_game import BaseGame
from allfives.core.errors import IllegalPlayError
from allfives.core.shuffle import Deal, draw_lot, new_secret, shuffle
from allfives.games.texas42.rules.hand import Hand
from allfives.games.texas42.rules.moves import Move
from allfives.games.texas42.rules.options import Rules, as_rules
from allfives.games.texas42.rules.view import View


@dataclass(frozen=True, slots=True)
class Game(BaseGame[Hand]):
    """An immutable game of Texas 42. Each move returns a new one.

    A game made by `Game.new` deals each next hand itself. One read from a record has only the record's deals.
    """

    rules: Rules
    hands: tuple[Hand, ...] = ()
    """Every hand so far, also those that were thrown in; the last may be unfinished."""
    _secret: bytes | None = field(default=None, repr=False, compare=False)

    @staticmethod
    def new(rules: Rules | str = "texas-42", *, players: int | None = None, seed: int | None = None) -> "Game":
        """Start a game. The same seed gives the same deals and first shaker, however they are played."""
        return Game(as_rules(rules, players), (), new_secret(seed))._deal_next()

    @property
    def scores(self) -> tuple[int, int]:
        """Each side's marks, or its points."""
        return self.hands[-1].scores if self.hands else (0, 0)

    def view(self, seat: int | None) -> View:
        """What a seat may know of the current hand. Pass None for a spectator's view."""
        return self.hand.view(seat)

    def deal(self, deal: Deal, lot: int | None = None) -> "Game":
        """Start the next hand from a given deal. `lot` is the first hand's shaker; after that the shake goes round."""
        if self.is_over or self.turn is not None:
            raise IllegalPlayError("the game is over" if self.is_over else "the last hand is still being played")
        shaker = (self.hand.shaker + 1) % 4 if self.hands else lot
        if shaker is None:
            raise IllegalPlayError("the first hand needs its shaker")
        return Game(self.rules, (*self.hands, Hand.start(self.rules, deal, shaker, self.scores)), self._secret)

    def apply(self, move: Move | str) -> "Game":
        """Make a move for the seat on turn: `bid 31`, `pass`, `trump 5` or `6-4`."""
        if self.is_over:
            raise IllegalPlayError("the game is over")
        hand = self.hand.apply(move)
        game = Game(self.rules, (*self.hands[:-1], hand), self._secret)
        return game._deal_next() if hand.end and not game.is_over else game

    def resign(self, seat: int) -> "Game":
        """End the game, on turn or not. The scores stand, and the other side wins."""
        return Game(self.rules, (*self.hands[:-1], self.hand.resign(seat)), self._secret)

    def _deal_next(self) -> "Game":
        if not self._secret:
            return self
        source = self.rules, self._secret, len(self.hands) + 1
        return self.deal(shuffle(*source), None if self.hands else draw_lot(*source))
