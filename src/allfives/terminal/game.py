"""`TerminalGame`: a game, who plays each seat, taking a play back, and a record from which it can go on."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from allfives.core.acts import Act
from allfives.core.game import GameRecord, GameRules
from allfives.core.names import new_name, seat_names
from allfives.core.records import stand_ins
from allfives.core.records.endings import endings_in
from allfives.core.shuffle import new_secret
from allfives.games import write_record

PLAYED_BY = "played-by"
"""The header that lists, by seat, `person` or a CPU's level."""
PERSON = "person"


class PlayedGame(Protocol):
    """What the shared code asks of any game's `Game`."""

    @property
    def rules(self) -> GameRules: ...
    @property
    def hands(self) -> tuple[Any, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def is_over(self) -> bool: ...
    def resign(self, seat: int) -> Self: ...


G = TypeVar("G", bound=PlayedGame)


@dataclass(frozen=True)
class TerminalGame(ABC, Generic[G]):
    game: G
    names: tuple[str, ...]
    levels: tuple[str, ...]
    """By seat, a CPU's level or `PERSON`."""
    absent: frozenset[int] = frozenset()
    """The seats of other people, for whom a CPU stands in."""
    stood_in: frozenset[stand_ins.Choice] = frozenset()
    headers: Mapping[str, str] = field(default_factory=dict)

    MOST_PEOPLE: ClassVar[int] = 1
    """How many may share the keyboard."""
    OWN_HEADERS: ClassVar[Collection[str]] = ()
    """The keys that `own_headers` can have."""

    @staticmethod
    @abstractmethod
    def ready_to_play(record: GameRecord, secret: bytes) -> G:
        """The record's game with a seat on turn, or an error. New hands are dealt from `secret`."""

    @staticmethod
    @abstractmethod
    def acts_in(hand: Any) -> Iterable[Act]: ...

    @abstractmethod
    def moments(self, number: int) -> Sequence[tuple[G, int, object]] | None:
        """For each move of a hand: the game before it, its seat, and the move. None if some tiles are not known."""

    def own_headers(self) -> dict[str, str]:
        """What a record must say, beside its hands, for the game to go on."""
        return {}

    @classmethod
    def new(cls, rules: GameRules, level: str, seed: int | None, *people: str | None) -> Self:
        """`people` are the first seats' names, with None for a CPU's seat."""
        seated: Sequence[str | None] = [*people, *[None] * (rules.players - len(people))]
        cpus = [f"CPU {seat}" if rules.players > 2 else "CPU" for seat in range(rules.players)]
        names = seat_names(cpu if name is None else new_name(name) for name, cpu in zip(seated, cpus, strict=True))
        game = cls.ready_to_play(GameRecord(rules, (), names, {}), new_secret(seed))
        return cls(game, names, tuple(level if name is None else PERSON for name in seated))

    @property
    def people(self) -> list[int]:
        """The seats of those at the keyboard."""
        return [seat for seat, level in enumerate(self.levels) if level == PERSON]

    @property
    def resigned(self) -> Collection[int]:
        """With three or more sides, the seats for which a CPU plays on."""
        return endings_in(GameRecord(self.game.rules, (), self.names, dict(self.headers))).resigned

    def advanced(self, game: G) -> Self:
        """After one move, which has led to `game`."""
        number = len(self.game.hands)
        acts = set(self.acts_in(game.hands[number - 1])) - set(self.acts_in(self.game.hands[-1]))
        chosen = {stand_ins.Choice(number, act.kind, act.play) for act in acts if act.play and act.seat in self.absent}
        return replace(self, game=game, stood_in=self.stood_in | chosen)

    def undone(self) -> tuple[Self, object] | None:
        """The game before the last move of a person, and that move. None if there is none to take back."""
        for number in range(len(self.game.hands), 0, -1):
            if (moments := self.moments(number)) is None:
                break
            for game, seat, move in reversed(moments):
                if seat in self.people:
                    kept = {(act.kind, act.play) for act in self.acts_in(game.hands[-1])}
                    stood_in = frozenset(
                        each
                        for each in self.stood_in
                        if each.hand < number or (each.hand == number and each[1:] in kept)
                    )
                    headers = {**self.headers, "practice": "yes"}
                    return replace(self, game=game, stood_in=stood_in, headers=headers), move
        return None

    def record(self) -> str:
        headers = {PLAYED_BY: ", ".join(self.levels), **self.headers, **stand_ins.header_for(self.stood_in)}
        return write_record(GameRecord(self.game.rules, self.game.hands, self.names, headers | self.own_headers()))
