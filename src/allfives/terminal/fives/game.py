"""An All Fives game in the terminal: where a play can be taken back to, and going on from a record."""

from dataclasses import replace

from allfives.core.errors import AllFivesError
from allfives.core.game import GameRecord
from allfives.core.names import spell
from allfives.games.fives.acts import acts_in
from allfives.games.fives.records import game_in
from allfives.games.fives.rules import Game, Play
from allfives.games.fives.rules.game import replay_hand
from allfives.terminal.fives.commentary import Commentary
from allfives.terminal.game import TerminalGame

WAITING_FOR = "waiting-for"
"""The header for a last play that can still be called, which the hand's lines cannot say. Its value is `muggins`."""


class FivesGame(TerminalGame[Game]):
    OWN_HEADERS = (WAITING_FOR,)

    acts_in = staticmethod(acts_in)

    @staticmethod
    def ready_to_play(record: GameRecord, secret: bytes) -> Game:
        game, waiting_for = replace(game_in(record), _secret=secret), record.headers.get(WAITING_FOR)
        if (
            game.hands
            and waiting_for == "muggins"
            and game.rules.claims == "muggins"
            and not game.hand.has_unknown_tiles
            and game.hand.resigned is None
        ):
            game = _with_call_open(game)
        if game.is_over:
            result = Commentary(game.rules, record.names).result_of(record)
            raise AllFivesError(f"this game is over: {result} To go through it, use allfives review")
        if not game.hands or game.hand.end:
            return game._deal_next()
        if game.hand.unpaid:
            raise AllFivesError(
                f"the payout of hand {len(game.hands)} is not known; end that hand with what each player had left, "
                f'in a line like "{spell(record.names[min(game.hand.unknown_seats, default=0)])} left: 13"'
            )
        if game.hand.has_unknown_tiles:
            raise AllFivesError(
                f"hand {len(game.hands)} cannot go on, because the record does not give all its tiles; add the missing "
                '"holds" and "boneyard" lines, or delete that hand to have it dealt afresh'
            )
        return game

    def moments(self, number: int) -> list[tuple[Game, int, Play]] | None:
        if self.game.hands[number - 1].has_unknown_tiles:
            return None
        earlier, plays = self.game.hands[: number - 1], replay_hand(self.game, number)
        return [(replace(self.game, hands=(*earlier, hand)), laid.seat, laid.play) for hand, laid in plays if laid]

    def own_headers(self) -> dict[str, str]:
        return {WAITING_FOR: "muggins"} if self.game.hand.unclaimed else {}


def _with_call_open(game: Game) -> Game:
    """Reading a record lets its last play go uncalled. This goes back to when it could still be called."""
    before, laid = [(None, None), *replay_hand(game, len(game.hands))][-2]
    if not before or not laid or laid.points or laid.call:
        return game
    return replace(game, hands=(*game.hands[:-1], before.apply(laid.play, claim=False)))
