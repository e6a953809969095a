"""`Game`: a series of hands, dealt one after another until a side has won."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from allfives.core.base_game import BaseGame
from allfives.core.errors import IllegalPlayError
from allfives.core.shuffle import Deal, draw_lot, new_secret, shuffle
from allfives.core.tiles import Tile
from allfives.games.fives.rules.hand import Hand, draws_lot
from allfives.games.fives.rules.options import Rules, as_rules
from allfives.games.fives.rules.plays import Play, as_play
from allfives.games.fives.rules.view import Laid, View


@dataclass(frozen=True, slots=True)
class Game(BaseGame[Hand]):
    """An immutable game. Each action returns a new one, with forced draws and passes already made.

    A game made by `Game.new` deals each next hand itself. One read from a record has only the record's deals.
    """

    rules: Rules
    hands: tuple[Hand, ...] = ()
    """Every hand so far; the last may be unfinished."""
    _secret: bytes | None = field(default=None, repr=False, compare=False)

    @staticmethod
    def new(rules: Rules | str = "all-fives", *, players: int | None = None, seed: int | None = None) -> "Game":
        """Start a game. The same seed gives the same deals, however they are played."""
        return Game(as_rules(rules, players), (), new_secret(seed))._deal_next()

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's score."""
        return self.hand.scores if self.hands else (0,) * self.rules.sides

    def view(self, seat: int | None) -> View:
        """What a seat may know of the current hand. Pass None for a spectator's view."""
        return self.hand.view(seat)

    def deal(self, deal: Deal, lot: int | None = None) -> "Game":
        """Start the next hand from a given deal. `lot` is the seat that leads, where the rules draw it by lot."""
        hand = Hand.start(self.rules, deal, self.hands[-1] if self.hands else None, lot)
        return Game(self.rules, (*self.hands, hand), self._secret)

    def apply(self, play: Play | Tile | str, *, claim: bool = True) -> "Game":
        """Lay a tile for the seat on turn. In Muggins, `claim=False` leaves the game waiting for `call` or `let_go`."""
        if self.is_over:
            raise IllegalPlayError("the game is over")
        return self._with_hand(self.hand.apply(as_play(play), claim=claim))

    def call(self, seat: int) -> "Game":
        """Call muggins: `seat` takes the points that an opponent's last play did not claim."""
        return self._with_hand(self.hand.call(seat))

    def let_go(self) -> "Game":
        """Go on with the game when nobody calls muggins on an unclaimed play."""
        if not self.hand.unclaimed:
            raise IllegalPlayError("there is no unclaimed play to let go")
        return self._with_hand(self.hand.let_go())

    def resign(self, seat: int) -> "Game":
        """End a game of two sides, on turn or not. The scores stand, and the other side wins."""
        return self._with_hand(self.hand.resign(seat))

    def _with_hand(self, hand: Hand) -> "Game":
        game = Game(self.rules, (*self.hands[:-1], hand), self._secret)
        return game._deal_next() if hand.end and not game.is_over else game

    def _deal_next(self) -> "Game":
        if not self._secret:
            return self
        source = self.rules, self._secret, len(self.hands) + 1
        return self.deal(shuffle(*source), draw_lot(*source) if is_lot_due(self) else None)


def is_lot_due(game: Game) -> bool:
    """Whether a lot decides who leads the game's next hand."""
    return draws_lot(game.rules, game.hands[-1] if game.hands else None)


def replay_hand(game: Game, number: int) -> Iterator[tuple[Hand, Laid | None]]:
    """Yield (the hand before a play, that play) for each play of hand `number`, and then (its last state, None)."""
    whole = game.hands[number - 1]
    if whole.opening:
        hand = Hand.take_up(game.rules, whole.deal, whole.opening)
    else:
        hand = Hand.start(game.rules, whole.deal, game.hands[number - 2] if number > 1 else None, whole.leader)
    for step in whole.history:
        if isinstance(step, Laid):
            yield _as_recorded(hand, whole), step
            hand = hand.apply(step.play, claim=not step.missed)
            hand = hand.call(step.call.seat) if step.call else hand.let_go()
    yield whole, None


def _as_recorded(moment: Hand, whole: Hand) -> Hand:
    """A moment of a hand that was replayed with its placeholders, marked as the whole hand is."""
    if not whole.has_unknown_tiles:
        return moment
    history = whole.history[: len(moment.history)]
    return replace(moment, history=history, unknown_seats=whole.unknown_seats, unknown_boneyard=whole.unknown_boneyard)
