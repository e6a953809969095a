"""A table as an immutable value: the result of applying its events in order."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from allfives import games
from allfives.core import tokens
from allfives.core.errors import TokenError
from allfives.core.game import Dealt, GameRecord, GameRules, GameState, GameType, Resigned, StoodIn, Timer, TookBack
from allfives.core.records import endings, stand_ins
from allfives.core.shuffle import commitment_to, join_entropy
from allfives.tables import credit
from allfives.tables.events import (
    Abandoned,
    CameBack,
    CpusNumberedBySeat,
    Event,
    Hosted,
    HostTokenEnded,
    Listed,
    Made,
    MetAsStrangers,
    OfferedToResign,
    Pace,
    PaceSet,
    PlayedOn,
    ProfileSeated,
    Readied,
    Rematched,
    ResignedToCpu,
    Seating,
    StandInsRecorded,
    TokenReplaced,
    Unlisted,
    Unrated,
    UnratedReason,
)
from allfives.tables.seats import Seat, new_seats, seats_after, with_cpus_named

EndedBy = Literal["resigned", "abandoned"]


class ResignOffer(NamedTuple):
    seat: int
    seq: int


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
    quiet_seqs: range = range(0)
    """The latest run of seqs between which nothing happened that the player on turn must know of."""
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
    had_profile: bool = False
    unrated: UnratedReason | None = None
    numbers_cpus_by_seat: bool = False
    records_stand_ins: bool = False
    pace: Pace = "relaxed"
    turn_seconds: int | None = None
    listing: Listed | None = None
    among_strangers: bool = False
    resign_offers: tuple[ResignOffer, ...] = ()
    """At most one for each side."""
    ended_by: EndedBy | None = None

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
        """Whether the host has given up their seat, or has not come to a rematch. The lobby's tables have none."""
        if self.listing and not self.listing.has_host:
            return True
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
    def contenders(self) -> tuple[int, ...]:
        """The people who have not resigned."""
        return tuple(number for number in self.people if self.seats[number].resigned_in is None)

    @property
    def is_listed(self) -> bool:
        """Whether it belongs in the lobby, as long as someone is waiting here."""
        return self.listing is not None and any(seat.kind == "open" for seat in self.seats)

    @property
    def timer(self) -> Timer | None:
        """The game's own timer, which never runs at a slow table."""
        return None if self.pace == "slow" else self.state.timer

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

    def is_current(self, seq: int) -> bool:
        """Whether a play that answers the view with this seq still answers the table as it is."""
        return seq == self.seq or (seq in self.quiet_seqs and self.seq in self.quiet_seqs)

    def offer_to(self, seat: int) -> ResignOffer | None:
        """The offer to resign that the seat or its partner has made."""
        return next((each for each in self.resign_offers if self.rules.side(each.seat) == self.rules.side(seat)), None)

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

    def seats_of_profile(self, ids: frozenset[str]) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.profile in ids]

    def holder(self, token: str | None) -> int | None:
        """The seat that a token holds or has reserved. It is None for the host's token, and for no token."""
        if token is None:
            return None
        if isinstance(token, tokens.ProfileToken) and (seats := self.seats_of_profile(token.profiles)):
            return seats[0]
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
        # With two sides, the last hand says who resigned.
        resigned = {
            at: seat.resigned_in for at, seat in enumerate(self.seats) if seat.resigned_in and not self.ended_by
        }
        abandoned = [at for at, seat in enumerate(self.seats) if seat.has_abandoned and seat.resigned_in]
        bots = [at for at, seat in enumerate(self.seats) if seat.is_bot]
        given |= endings.headers_for(names, resigned, abandoned, bots)
        return games.write_record(GameRecord(self.rules, hands, names, {**given, **self.state.headers}))

    def after(self, events: Iterable[Event]) -> "Table":
        table = self
        for event in events:
            table = table._after(event)
            if isinstance(event, ProfileSeated | OfferedToResign | PlayedOn):
                start = table.quiet_seqs.start if table.seq - 1 in table.quiet_seqs else table.seq - 1
                table = replace(table, quiet_seqs=range(start, table.seq + 1))
        return table

    def _after(self, event: Event) -> "Table":
        seq = self.seq + 1
        if isinstance(event, Seating):
            seats = with_cpus_named(seats_after(self.seats, event), self.numbers_cpus_by_seat)
            had_host_seat = self.had_host_seat or isinstance(event, Hosted)
            had_profile = self.had_profile or isinstance(event, ProfileSeated)
            return replace(self, seq=seq, seats=seats, had_host_seat=had_host_seat, had_profile=had_profile)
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
            case PaceSet(pace, turn_seconds):
                return replace(self, seq=seq, pace=pace, turn_seconds=turn_seconds)
            case Listed():
                return replace(self, seq=seq, listing=event, among_strangers=True)
            case Unlisted():
                return replace(self, seq=seq, listing=None, among_strangers=False)
            case Unrated(reason):
                return replace(self, seq=seq, unrated=self.unrated or reason)
            case MetAsStrangers():
                return replace(self, seq=seq, among_strangers=True)
            case OfferedToResign(seat):
                return replace(self, seq=seq, resign_offers=(*self.resign_offers, ResignOffer(seat, seq)))
            case PlayedOn(seat):
                offers = tuple(each for each in self.resign_offers if each != self.offer_to(seat))
                return replace(self, seq=seq, resign_offers=offers)
            case ResignedToCpu(seat):
                return replace(self, seq=seq, seats=self._with_seat(seat, resigned_in=self.state.hand_number))
            case Abandoned(absent):
                seats = tuple(
                    each._replace(has_abandoned=True) if at in absent else each for at, each in enumerate(self.seats)
                )
                return replace(self, seq=seq, seats=seats)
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
                if not self.state.hand_number:
                    seats = tuple(seat._replace(dealt_profile=seat.profile) for seat in seats)
                return replace(table, ready=frozenset(), entropy=self.entropy_for_deal(), seats=seats, resign_offers=())
            case Resigned(seat):
                return table._with_resignation(seat)
            case TookBack():
                return replace(table, ready=frozenset(), took_back=True)
            case StoodIn(seat):
                return replace(table, ready=self.ready - {seat})
        return table

    def _with_resignation(self, seat: int) -> "Table":
        """A person resigns with their partner's agreement, but abandons a game alone."""
        abandoned, side = self.seats[seat].has_abandoned, self.rules.side(seat)
        resigning = [
            at for at in self.people if self.rules.side(at) == side and self.seats[at].has_abandoned == abandoned
        ]
        hand = self.state.hand_number
        seats = tuple(
            each._replace(resigned_in=hand) if at in resigning else each for at, each in enumerate(self.seats)
        )
        return replace(self, seats=seats, resign_offers=(), ended_by="abandoned" if abandoned else "resigned")

    def _with_new_token(self, event: TokenReplaced) -> "Table":
        seat = self.seats[event.seat]
        assert seat.digest is not None
        seats = self._with_seat(
            event.seat,
            digest=event.digest,
            profile=None,
            handed_back=seat.handed_back + event.handed_back,
            tiles_hidden=seat.tiles_hidden or (event.handed_back and self.phase not in ("waiting", "over")),
        )
        return replace(self, seats=seats, replaced_tokens=(*self.replaced_tokens, (seat.digest, event)))

    def _with_seat(self, seat: int, **changes: Any) -> tuple[Seat, ...]:
        return (*self.seats[:seat], self.seats[seat]._replace(**changes), *self.seats[seat + 1 :])
