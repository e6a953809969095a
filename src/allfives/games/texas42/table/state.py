"""A game of Texas 42 at a table: which events an action causes, and what each event changes."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from typing import NamedTuple, assert_never

from allfives.core.acts import Act
from allfives.core.errors import NotNowError, refusing
from allfives.core.game import Dealt, Json, Resigned, StoodIn, TableFacts, TookBack
from allfives.core.shuffle import Deal, Dealer, deal_of, dealt
from allfives.games.texas42.acts import acts_in
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.records.laid_down import header_for
from allfives.games.texas42.rules import Game, Hand, Rules, View
from allfives.games.texas42.rules.lay_down import played_out, sure_leads
from allfives.games.texas42.shapes import Texas42LaidDown
from allfives.games.texas42.table import practice
from allfives.games.texas42.table.events import DrewShaker, LaidDown, LaidDownOnRecord, MadeMove, TookUpHand
from allfives.games.texas42.views import finished_fields, game_fields

Event = MadeMove | LaidDown | DrewShaker | TookUpHand | Dealt | TookBack | StoodIn | Resigned

MAX_HANDS = 200
"""People could pass for ever, and a table's whole log is replayed whenever it is loaded."""


class State(NamedTuple):
    """The game's `core.game.GameState`, where each method is described."""

    game: Game
    first_shaker: int | None = None
    laid_down: tuple[Texas42LaidDown | None, ...] = ()
    """For each hand."""
    took_up: TookUpHand | None = None
    on_record: frozenset[int] = frozenset()
    """The numbers of the hands whose laying down the record tells of."""

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def phase(self) -> str:
        if self.game.turn is not None:
            return "playing"
        return "over" if self.game.is_over else "between-hands" if self.game.hands else "waiting"

    @property
    def hand_number(self) -> int:
        return len(self.game.hands)

    @property
    def turn(self) -> int | None:
        return self.game.turn

    @property
    def awaited(self) -> tuple[int, ...]:
        return () if (turn := self.turn) is None else (turn,)

    @property
    def scores(self) -> tuple[int, int]:
        return self.game.scores

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def timer(self) -> None:
        return None

    @property
    def finished_hands(self) -> tuple[Hand, ...]:
        return tuple(hand for hand in self.game.hands if hand.end)

    @property
    def headers(self) -> dict[str, str]:
        steps = {number: each["step"] for number, each in enumerate(self.laid_down, 1) if each}
        return header_for({number: steps[number] for number in self.on_record})

    def acts(self, hand_number: int) -> Iterator[Act]:
        """What the server played for a hand that was laid down is nobody's act, and nor is a move that was given."""
        hand, laid_down = self.game.hands[hand_number - 1], self.laid_down[hand_number - 1]
        return islice(acts_in(hand), hand.given_moves, laid_down["step"] if laid_down else None)

    def decide(self, seat: int, action: Json, table: TableFacts) -> list[Event]:
        if action.get("play") is not None:
            return [self._move(seat, action["play"])]
        if action.get("lay_down"):
            return [self._lay_down(seat)]
        if action.get("take_back"):
            if not any(step.seat == seat for step in self.game.hand.history):
                raise NotNowError("nothing_to_take_back", "You have not bid or played in this hand.")
            return [TookBack(seat)]
        if action.get("no_clock"):
            return []
        raise NotNowError("cannot_call", "Texas 42 has no calls of muggins.")

    def take_up(self, position: Json, seed: int) -> TookUpHand:
        with refusing("bad_position"):
            return practice.take_up(self.rules, position, seed)

    def deal(self, dealer: Dealer, secret: bytes, entropy: str) -> list[DrewShaker | Dealt]:
        if self.took_up and not self.game.hands:
            return [Dealt(self.took_up.hands, [])]
        source = self.rules, secret, self.hand_number + 1, entropy
        event = dealt(dealer.deal(*source))
        return [event] if self.game.hands else [DrewShaker(dealer.lot(*source)), event]

    def cpu_turn(self, table: TableFacts) -> list[MadeMove]:
        seat = self.turn
        assert seat is not None
        level = table.level_at(seat)
        assert level is not None
        return [MadeMove(seat, str(CPU(level, table.seed_for(seat)).choose(self.view(seat))))]

    def stand_in_events(self, seat: int) -> list[Event]:
        return []

    def evolve(self, event: Event, table: TableFacts) -> "State":
        match event:
            case MadeMove(_, play):
                return self._replace(game=self.game.apply(play))
            case LaidDown(seat, plays):
                laid_down: Texas42LaidDown = {"seat": seat, "step": len(self.game.hand.history)}
                state = self._with_hand(reduce(Hand.apply, plays, self.game.hand), laid_down)
                told = {self.hand_number} if isinstance(event, LaidDownOnRecord) else set()
                return state._replace(on_record=state.on_record | told)
            case TookBack(seat):
                hand, last = self.game.hand, self.laid_down[-1]
                moments = list(hand.moments())[: last["step"] + 1 if last else len(hand.history)]
                return self._with_hand([moment for moment in moments if moment.turn == seat][-1], None)
            case Dealt():
                return self._replace(game=self._dealt(deal_of(event)), laid_down=(*self.laid_down, None))
            case DrewShaker(seat):
                return self._replace(first_shaker=seat)
            case TookUpHand():
                return self._replace(took_up=event)
            case Resigned(seat):
                return self._replace(game=self.game.resign(seat))
            case StoodIn():
                return self
            case _:
                assert_never(event)

    def view(self, seat: int) -> View:
        return self.game.view(seat)

    def view_json(self, seat: int | None, seconds_left: float | None) -> Json:
        hand, laid_down = (self.game.hand, self.laid_down[-1]) if self.game.hands else (None, None)
        fields = game_fields(self.rules, hand, seat, laid_down)
        if self.took_up:
            fields["from_position"] = True
        return fields

    def finished_json(self) -> list[Json]:
        return [finished_fields(*each) for each in zip(self.finished_hands, self.laid_down, strict=False)]

    def _dealt(self, deal: Deal) -> Game:
        if self.took_up and not self.game.hands:
            return Game(self.rules, (practice.hand_of(self.rules, deal, self.took_up),))
        return self.game.deal(deal, self.first_shaker)

    def _move(self, seat: int, text: str) -> MadeMove:
        with refusing("illegal_play"):
            hand = self.game.hand.apply(text)
        if hand.end == "passed" and self.hand_number >= MAX_HANDS:
            raise NotNowError("too_many_changes", f"After {MAX_HANDS} hands, no more are thrown in. You must bid.")
        return MadeMove(seat, str(hand.history[-1].move))

    def _lay_down(self, seat: int) -> LaidDown:
        hand = self.game.hand
        leads = sure_leads(hand.view(seat))
        if leads is None:
            raise NotNowError(
                "cannot_lay_down", "You can lay down only when you lead, and are sure of every trick left."
            )
        steps = played_out(hand, leads).history[len(hand.history) :]
        return LaidDownOnRecord(seat, [str(step.move) for step in steps])

    def _with_hand(self, hand: Hand, laid_down: Texas42LaidDown | None) -> "State":
        game = Game(self.rules, (*self.game.hands[:-1], hand))
        on_record = self.on_record - {self.hand_number}
        return self._replace(game=game, laid_down=(*self.laid_down[:-1], laid_down), on_record=on_record)
