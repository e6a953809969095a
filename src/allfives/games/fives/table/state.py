"""An All Fives game at a table: which events an action causes, and what each event changes."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from allfives.core.acts import Act
from allfives.core.errors import NotNowError, refusing, stale
from allfives.core.game import Dealt, Json, Resigned, StoodIn, TableFacts, Timer, TookBack
from allfives.core.shuffle import Deal, Dealer, deal_of, dealt
from allfives.games.fives.acts import acts_in
from allfives.games.fives.rules import Game, Hand, Laid, Rules, View, last_play, scoring
from allfives.games.fives.rules.game import is_lot_due, replay_hand
from allfives.games.fives.table import cpu, practice
from allfives.games.fives.table.events import Called, Declined, DrewLot, NoClock, Played, TimedOut, TookUp
from allfives.games.fives.table.muggins import CALL_SECONDS, CallWindow
from allfives.games.fives.views import finished_fields, game_fields

Event = Played | Called | Declined | TimedOut | NoClock | DrewLot | TookUp | Dealt | TookBack | StoodIn | Resigned


class State(NamedTuple):
    """The game's `core.game.GameState`, where each method is described."""

    game: Game
    window: CallWindow | None = None
    no_clock: frozenset[int] = frozenset()
    """The people who have asked for no time limit. It takes a request, as a program may never answer a call."""
    lot: int | None = None
    """The seat that the last lot fell on."""
    took_up: TookUp | None = None

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def phase(self) -> str:
        if not self.game.hands:
            return "waiting"
        if self.game.hand.end:
            return "over" if self.game.is_over else "between-hands"
        return "calling" if self.game.turn is None else "playing"

    @property
    def hand_number(self) -> int:
        return len(self.game.hands)

    @property
    def turn(self) -> int | None:
        return self.game.turn

    @property
    def awaited(self) -> tuple[int, ...]:
        if (turn := self.turn) is not None:
            return (turn,)
        return self.window.awaited if self.window else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def timer(self) -> Timer | None:
        if self.window and self.window.timed and self.phase == "calling":
            return Timer(self.window.seq, CALL_SECONDS, TimedOut(), "The last play can still be called.")
        return None

    @property
    def finished_hands(self) -> tuple[Hand, ...]:
        return tuple(hand for hand in self.game.hands if hand.end)

    @property
    def callers(self) -> tuple[int, ...]:
        return self.window.callers if self.window else ()

    @property
    def headers(self) -> dict[str, str]:
        return {}

    def acts(self, hand_number: int) -> Iterator[Act]:
        return acts_in(self.game.hands[hand_number - 1])

    def decide(self, seat: int, action: Json, table: TableFacts) -> list[Event]:
        if action.get("play") is not None:
            return [*cpu.with_call(self.game, self._play(seat, action["play"], action.get("claim")), table)]
        if action.get("take_back"):
            if not any(isinstance(step, Laid) and step.seat == seat for step in self.game.hand.history):
                raise NotNowError("nothing_to_take_back", "You have not played in this hand.")
            return [TookBack(seat)]
        if action.get("lay_down"):
            raise NotNowError("cannot_lay_down", "In All Fives, every tile is played in its turn.")
        if action.get("no_clock"):
            if self.phase == "waiting":
                raise NotNowError("not_started", "The game starts when every seat is taken.")
            has_calls = self.rules.claims == "muggins" and self.phase != "over"
            return [NoClock(seat)] if has_calls and seat not in self.no_clock else []
        return [self._call(seat, action["seq"], action["muggins"], table)]

    def take_up(self, position: Json, seed: int) -> TookUp:
        with refusing("bad_position"):
            return practice.take_up(self.rules, position, seed)

    def deal(self, dealer: Dealer, secret: bytes, entropy: str) -> list[DrewLot | Dealt]:
        if self.took_up and not self.game.hands:
            return [Dealt(self.took_up.hands, self.took_up.boneyard)]
        source = self.rules, secret, self.hand_number + 1, entropy
        event = dealt(dealer.deal(*source))
        return [DrewLot(dealer.lot(*source)), event] if is_lot_due(self.game) else [event]

    def cpu_turn(self, table: TableFacts) -> list[Played | Called]:
        return cpu.take_turn(self.game, table)

    def stand_in_events(self, seat: int) -> list[Called]:
        return [Called(seat)] if self.window and seat in self.callers and self.window.points else []

    def evolve(self, event: Event, table: TableFacts) -> "State":
        match event:
            case Played(seat, play, claimed):
                game, rules = self.game.apply(play, claim=claimed), self.rules
                if not game.hand.unclaimed:
                    return self._with_game(game)
                opponents = (other for other in range(rules.players) if rules.side(other) != rules.side(seat))
                people = tuple(other for other in opponents if not table.level_at(other))
                return self._with_window(CallWindow(game, table.seq + 1, people, self._needs_clock(table)))
            case Called(seat):
                assert self.window
                return self._with_game(self.window.paused.call(seat))
            case Declined(seat):
                assert self.window
                return self._with_window(self.window.without(seat))
            case StoodIn(seat):
                state = self._replace(no_clock=self.no_clock - {seat})
                return state.evolve(Declined(seat), table) if seat in self.callers else state
            case Resigned(seat):
                return self._with_game(self.game.resign(seat))
            case NoClock(seat):
                state = self._replace(no_clock=self.no_clock | {seat})
                return state._replace(window=self.window and self.window._replace(timed=state._needs_clock(table)))
            case TimedOut():
                assert self.window
                return self._with_window(self.window.timed_out())
            case TookBack(seat):
                plays = replay_hand(self.game, self.hand_number)
                *_, before = (hand for hand, laid in plays if laid and laid.seat == seat)
                return self._with_game(Game(self.rules, (*self.game.hands[:-1], before)))
            case Dealt():
                return self._with_game(self._dealt(deal_of(event)))
            case DrewLot(seat):
                return self._replace(lot=seat)
            case TookUp():
                return self._replace(took_up=event)
            case _:
                assert_never(event)

    def view(self, seat: int) -> View:
        return self.game.view(seat)

    def view_json(self, seat: int | None, seconds_left: float | None) -> Json:
        # While anyone may call, the count of the last play would give them the answer.
        uncounted = self.window.paused.hand.unclaimed if self.window and self.callers else None
        return game_fields(self.game, seat, uncounted, self.callers, seconds_left)

    def finished_json(self) -> list[Json]:
        return [finished_fields(hand) for hand in self.finished_hands]

    def _dealt(self, deal: Deal) -> Game:
        if self.took_up and not self.game.hands:
            return Game(self.rules, (Hand.take_up(self.rules, deal, practice.opening_of(self.rules, self.took_up)),))
        return self.game.deal(deal, self.lot)

    def _play(self, seat: int, text: str, claim: int | None) -> Played:
        with refusing("illegal_play"):
            layout = self.game.apply(text).hand.layout
        claimed = self.rules.claims == "auto" or (bool(claim) and claim == scoring.worth(self.rules, layout.count))
        return Played(seat, str(last_play(layout)), claimed)

    def _call(self, seat: int, seq: int, amount: int | None, table: TableFacts) -> Called | Declined:
        """Call muggins on the last play for an amount, or with None let it go."""
        # Any seq since the play will do, so that one person's answer does not make another's stale.
        if not (self.window.seq if self.window else table.seq) <= seq <= table.seq:
            raise stale()
        if self.window is None or seat not in self.callers:
            raise NotNowError("cannot_call", "There is no play that you may call now.")
        return Called(seat) if amount and amount == self.window.points else Declined(seat)

    def _needs_clock(self, table: TableFacts) -> bool:
        return any(not table.level_at(seat) and seat not in self.no_clock for seat in range(self.rules.players))

    def _with_game(self, game: Game) -> "State":
        return self._replace(game=game, window=None)

    def _with_window(self, window: CallWindow) -> "State":
        return self._replace(game=window.game(), window=window)
