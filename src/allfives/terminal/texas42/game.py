"""A game of 42 in the terminal: laying down, where a move can be taken back to, and going on from a record."""

from dataclasses import dataclass, field, replace
from typing import Self

from allfives.core.errors import AllFivesError
from allfives.core.game import GameRecord
from allfives.core.tiles import Tile
from allfives.games.texas42.acts import acts_in
from allfives.games.texas42.records import game_in, laid_down
from allfives.games.texas42.rules import Game
from allfives.games.texas42.rules.lay_down import played_out
from allfives.terminal.game import TerminalGame
from allfives.terminal.texas42.commentary import Commentary


@dataclass(frozen=True)
class Texas42Game(TerminalGame[Game]):
    laid_down: dict[int, int] = field(default_factory=dict, compare=False)
    """By a hand's number, how many moves it had when it was laid down. The rest are taken back as one."""

    MOST_PEOPLE = 4

    acts_in = staticmethod(acts_in)

    @staticmethod
    def ready_to_play(record: GameRecord, secret: bytes) -> Game:
        game = replace(game_in(record), _secret=secret)
        if game.is_over:
            result = Commentary(game.rules, record.names).result_of(record)
            raise AllFivesError(f"this game is over: {result} To go through it, use allfives replay")
        if not game.hands or game.hand.end:
            return game._deal_next()
        if game.hand.unknown_seats:
            raise AllFivesError(
                f"hand {len(game.hands)} cannot go on, because the record does not give all its tiles; "
                'add the missing "holds" lines, or delete that hand to have it dealt afresh'
            )
        return game

    def moments(self, number: int) -> list[tuple[Game, int, object]] | None:
        whole, earlier = self.game.hands[number - 1], self.game.hands[: number - 1]
        if whole.unknown_seats:
            return None
        moves = zip(whole.moments(), whole.history, strict=False)
        found = [(replace(self.game, hands=(*earlier, hand)), *step) for hand, step in moves]
        if (at := self.laid_down.get(number)) is None:
            return list(found)
        return [*found[:at], (*found[at][:2], "the lay-down")]

    def own_headers(self) -> dict[str, str]:
        return laid_down.header_for(laid_down.steps_in(self.headers) | self.laid_down)

    def after_laying_down(self, leads: list[Tile]) -> Self:
        hand, state = self.game.hand, self
        for step in played_out(hand, leads).history[len(hand.history) :]:
            state = state.advanced(state.game.apply(step.move))
        return replace(state, laid_down=self.laid_down | {len(self.game.hands): len(hand.history)})

    def undone(self) -> tuple[Self, object] | None:
        if not (undone := super().undone()):
            return None
        state, move = undone
        kept = {number: at for number, at in self.laid_down.items() if number < len(state.game.hands)}
        return replace(state, laid_down=kept), move
