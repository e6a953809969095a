"""A table as an immutable value: the result of applying its events in order."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from allfives import games
from allfives.core import tokens
from allfives.core.errors import TokenError
from allfives.core.game import Dealt, GameRecord, GameRules, GameState, GameType, StoodIn, TookBack
from allfives.core.records import stand_ins
from allfives.core.shuffle import commitment_to, join_entropy
from allfives.tables import credit
from allfives.tables.events import (
    CameBack,
    CpusNumberedBySeat,
    Event,
    Hosted,
    HostTokenEnded,
    Made,
    Readied,
    Rematched,
    Seating,
    StandInsRecorded,
    TokenReplaced,
)
from allfives.tables.seats import Seat, new_seats, seats_after, with_cpus_named


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: str
    made: Made = field(repr=False)
    game: GameType = field(repr=False)
    state: GameState
    """The game being played here."""
    seq: int
    """How many events it has had."""
    moved_seq: int = 1
    """That of the last event that changed the game."""
    seats: tuple[Seat, ...]
    ready: frozenset[int] = frozenset()
    """The people who have asked for the next hand."""
    commitment: str
    entropy: str | None = None
    """The seats' own randomness, which the shuffle adds to the secret. It is fixed by the first deal."""
    rematch: Rematched | None = None
    took_back: bool = False
    stand_in_acts: tuple[credit.StandInAct, ...] = ()
    replaced_tokens: tuple[tuple[str, TokenReplaced], ...] = ()
    """The digest of each token that no longer works, with what replaced it."""
    host_token_works: bool = True
    had_host_seat: bool = False
    numbers_cpus_by_seat: bool = False
    records_stand_ins: bool = False

    @staticmethod
    def new(table_id: str, made: Made) -> "Table":
        game = games.game_for(made.rules)
        rules = game.parse_rules(made.rules, len(made.levels))
        won = [made.tally[rules.side(seat)] if made.tally else 0 for seat in range(rules.players)]
        return Table(
            id=table_id,
            made=made,
            game=game,
            state=game.start(rules),
            seq=1,
            seats=new_seats(made.levels, won),
            commitment=commitment_to(bytes.fromhex(made.secret)),
        )

    @property
    def rules(self) -> GameRules:
        return self.state.rules

    @property
    def phase(self) -> str:
        return self.state.phase

    @property
    def is_in_hand(self) -> bool:
        return self.phase not in ("waiting", "between-hands", "over")

    @property
    def is_rematch(self) -> bool:
        return self.made.tally is not None

    @property
    def host_seat(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.is_host), None)

    @property
    def host_absent(self) -> bool:
        """Whether the host has given up their seat, or has not come to a rematch."""
        seat = self.host_seat
        return self.is_rematch or self.had_host_seat if seat is None else self.seats[seat].kind == "reserved"

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.kind == "person")

    @property
    def present(self) -> tuple[int, ...]:
        """The people for whom no CPU stands in."""
        return tuple(number for number in self.people if self.seats[number].level is None)

    @property
    def cpu_on_turn(self) -> str | None:
        """The level of the CPU whose turn it is, if it is a CPU's."""
        turn = self.state.turn
        return None if turn is None else self.seats[turn].level

    @property
    def is_practice(self) -> bool:
        """Whether its player has seen tiles ahead of time, in an earlier game or by taking back, or chose its start."""
        return self.made.entropy is not None or self.took_back or self.state.took_up is not None

    @property
    def revealed_secret(self) -> str | None:
        """The secret, once the game is over. Before that it would give away the deals to come."""
        return None if self.state.winner is None else self.made.secret

    @property
    def seats_with_win(self) -> tuple[Seat, ...]:
        """The seats with this game counted among their wins, once it is over."""
        if self.state.winner is None:
            return self.seats
        return credit.with_win(self.seats, self.state, self.stand_in_acts)

    @property
    def tally(self) -> list[int]:
        """By side, the games won in this run of rematches."""
        return credit.tally(self.seats_with_win, self.rules)

    def sits_out(self, seat: int) -> bool:
        """Whether the seat was handed back during the hand being played, which a stand-in must finish."""
        return self.seats[seat].tiles_hidden and self.is_in_hand

    def level_at(self, seat: int) -> str | None:
        return self.seats[seat].level

    def seed_for(self, seat: int) -> int:
        return self.made.cpu_seed ^ (self.seq * len(self.seats) + seat)

    def entropy_for_deal(self) -> str:
        return self.entropy or self.made.entropy or join_entropy(seat.entropy for seat in self.seats)

    def is_host(self, token: str | None) -> bool:
        """Whether it is the host's own token, which has no seat."""
        return token is not None and self.host_token_works and tokens.digest(token) == self.made.host_digest

    def seat_of(self, digest: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.digest == digest), None)

    def holder(self, token: str | None) -> int | None:
        """The seat that a token holds or has reserved. It is None for the host's token, and for no token."""
        if token is None:
            return None
        digest = tokens.digest(token)
        if (seat := self.seat_of(digest)) is not None or self.is_host(token):
            return seat
        self.check_not_replaced(digest)
        raise TokenError("wrong_token", "That token is not for this table.")

    def check_not_replaced(self, digest: str) -> None:
        if replaced := dict(self.replaced_tokens).get(digest):
            if replaced.handed_back:
                raise TokenError("seat_handed_back", "That seat was handed back to another device.")
            raise TokenError("seat_moved", "That seat has moved to another device.")

    def viewer(self, token: str | None) -> int | None:
        """The seat whose tiles a token may see. Until the game starts, that can change."""
        seat = self.holder(token)
        return seat if seat is not None and self.seats[seat].kind == "person" else None

    def player(self, token: str | None) -> int:
        """The seat that a token may act for."""
        seat = self.viewer(token)
        if seat is None:
            raise TokenError("no_token" if token is None else "wrong_token", "This needs the token of a seat.")
        return seat

    def record(self) -> str:
        """The record of the finished hands. A hand in progress is left out, since it would show everyone's tiles."""
        names = tuple(seat.name or "Open seat" for seat in self.seats)
        headers = {
            "practice": "yes" if self.is_practice else None,
            "commitment": self.commitment,
            "entropy": self.entropy,
            "secret": self.revealed_secret,
        }
        given = {key: text for key, text in headers.items() if text}
        hands = self.state.finished_hands
        if self.records_stand_ins:
            given |= stand_ins.header_for(credit.choices(self.stand_in_acts, len(hands)))
        return games.write_record(GameRecord(self.rules, hands, names, {**given, **self.state.headers}))

    def after(self, events: Iterable[Event]) -> "Table":
        table = self
        for event in events:
            table = table._after(event)
        return table

    def _after(self, event: Event) -> "Table":
        seq = self.seq + 1
        if isinstance(event, Seating):
            seats = with_cpus_named(seats_after(self.seats, event), self.numbers_cpus_by_seat)
            return replace(self, seq=seq, seats=seats, had_host_seat=self.had_host_seat or isinstance(event, Hosted))
        match event:
            case Made():
                raise ValueError("a table is made only once")
            case Readied(seat):
                return replace(self, seq=seq, ready=self.ready | {seat})
            case CameBack(seat):
                return replace(self, seq=seq, seats=self._with_seat(seat, level=None))
            case Rematched():
                return replace(self, seq=seq, rematch=event)
            case TokenReplaced():
                return replace(self._with_new_token(event), seq=seq)
            case HostTokenEnded():
                return replace(self, seq=seq, host_token_works=False)
            case CpusNumberedBySeat():
                return replace(self, seq=seq, numbers_cpus_by_seat=True, seats=with_cpus_named(self.seats, True))
            case StandInsRecorded():
                return replace(self, seq=seq, records_stand_ins=True)
        return self._after_game_event(event)

    def _after_game_event(self, event: Event) -> "Table":
        """Every event that reaches here changes the game, and some change the table too."""
        state = self.state.evolve(event, self)
        seats = self._with_seat(event.seat, level=event.level) if isinstance(event, StoodIn) else self.seats
        acts = credit.stand_in_acts(self.stand_in_acts, self.state, state, seats)
        seq = self.seq + 1
        table = replace(self, seq=seq, moved_seq=seq, state=state, seats=seats, stand_in_acts=acts)
        match event:
            case Dealt():
                seats = tuple(seat._replace(tiles_hidden=False) for seat in seats)
                return replace(table, ready=frozenset(), entropy=self.entropy_for_deal(), seats=seats)
            case TookBack():
                return replace(table, ready=frozenset(), took_back=True)
            case StoodIn(seat):
                return replace(table, ready=self.ready - {seat})
        return table

    def _with_new_token(self, event: TokenReplaced) -> "Table":
        seat = self.seats[event.seat]
        assert seat.digest is not None
        seats = self._with_seat(
            event.seat,
            digest=event.digest,
            handed_back=seat.handed_back + event.handed_back,
            tiles_hidden=seat.tiles_hidden or (event.handed_back and self.phase not in ("waiting", "over")),
        )
        return replace(self, seats=seats, replaced_tokens=(*self.replaced_tokens, (seat.digest, event)))

    def _with_seat(self, seat: int, **changes: Any) -> tuple[Seat, ...]:
        return (*self.seats[:seat], self.seats[seat]._replace(**changes), *self.seats[seat + 1 :])
