"""The seam between a game and the shared code: all that a table, a record, a scorecard or a review asks of a game.

A game fills in one `GameType`, and is listed in `allfives.games`. An `Any` below is a type of the game's own,
such as its view or its events, which the shared code only passes along.
"""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self

from allfives.core.acts import Act
from allfives.core.errors import InvalidError
from allfives.core.players import Bots
from allfives.core.records.lines import Line, RecordWarning
from allfives.core.scorer import Scorer
from allfives.core.tiles import Tile

if TYPE_CHECKING:
    from allfives.core.shuffle import Dealer

Json = Mapping[str, Any]
Options = dict[str, str | int]
"""Options as the notation spells them: `{"teams": "no", "target": 100}`."""


class GameRules(Hashable, Protocol):
    """A game's options and its number of players. `str()` gives its notation."""

    @property
    def preset(self) -> str: ...
    @property
    def options(self) -> Options: ...
    @property
    def players(self) -> int: ...
    @property
    def sides(self) -> int: ...
    @property
    def hand_size(self) -> int: ...
    @property
    def tiles(self) -> tuple[Tile, ...]: ...
    def side(self, seat: int) -> int: ...


# These four events change both a table and its game. They are stored, so see `entries.py` before changing one.
@dataclass(frozen=True)
class Dealt:
    hands: list[list[str]]
    boneyard: list[str]


@dataclass(frozen=True)
class TookBack:
    """The hand goes back to just before the seat's last play."""

    seat: int


@dataclass(frozen=True)
class StoodIn:
    """A CPU plays for a person who is away."""

    seat: int
    level: str


@dataclass(frozen=True)
class Resigned:
    """The game ends in mid-hand, with the scores as they stand, and the other side wins. Only with two sides."""

    seat: int


class TableFacts(Protocol):
    """What a game may know of the table that it is played at."""

    @property
    def seq(self) -> int:
        """How many events the table has had."""

    def level_at(self, seat: int) -> str | None:
        """The level of the CPU that plays a seat now, or None if its person does."""

    def seed_for(self, seat: int) -> int:
        """The seed for what that CPU decides now."""


class Timer(NamedTuple):
    """A pause in which nobody is on turn. If it is still on after `seconds`, the table stores `event`."""

    seq: int
    """That of the event which began it."""
    seconds: float
    event: Any
    reason: str
    """A sentence for whoever tries to play meanwhile."""


class GameState(Protocol):
    """A game at a table, as an immutable value."""

    @property
    def rules(self) -> GameRules: ...
    @property
    def phase(self) -> str:
        """`waiting`, `playing`, `between-hands`, `over`, or in a pause a word of the game's own."""

    @property
    def hand_number(self) -> int: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that the hand cannot go on without: the one on turn, or in a pause any that must answer."""

    @property
    def scores(self) -> Sequence[int]:
        """By side, as a view shows them."""

    @property
    def winner(self) -> int | None: ...
    @property
    def timer(self) -> Timer | None: ...
    @property
    def finished_hands(self) -> tuple[Any, ...]: ...
    @property
    def headers(self) -> Mapping[str, str]:
        """What its record must say beside the hands."""

    @property
    def took_up(self) -> Any:
        """The event of `take_up`, in a game that has had one, and otherwise None."""

    def take_up(self, position: Json, seed: int) -> Any:
        """The event that makes a game start from a position that its coach has shown, or a `RefusedError`."""

    def deal(self, dealer: "Dealer", secret: bytes, entropy: str) -> list[Any]:
        """The events that start the next hand. The last is `Dealt`."""

    def acts(self, hand_number: int) -> Iterable[Act]:
        """What has been done in a hand, in order."""

    def decide(self, seat: int, action: Json, table: TableFacts) -> list[Any]:
        """The events of a person's action, or a `RefusedError`.

        For `play`, `lay_down` and `take_back`, the table has already checked that the seat may do so now.
        """

    def cpu_turn(self, table: TableFacts) -> list[Any]:
        """The events of the CPU on turn. It may think for a while, so a server calls it on a thread."""

    def stand_in_events(self, seat: int) -> list[Any]:
        """What a CPU does at once, out of turn, when it stands in for a seat."""

    def evolve(self, event: Any, table: TableFacts) -> Self:
        """The state after one of the game's own events, or one of the four above. `table` is as it was before."""

    def view(self, seat: int) -> Any:
        """What a seat may know, as the game's levels, coach and encoding take it."""

    def view_json(self, seat: int | None, seconds_left: float | None) -> Json:
        """The game's fields of a seat's view, or of a spectator's. `seconds_left` is on the timer."""

    def finished_json(self) -> list[Json]:
        """Each finished hand as a spectator saw it at its end, with at least `scores`, `history` and `result`."""


class RecordedHand(Protocol):
    """What the shared code asks of one hand of any game."""

    @property
    def turn(self) -> int | None: ...
    @property
    def game_winner(self) -> int | None: ...
    @property
    def resigned(self) -> int | None:
        """The seat that resigned the game, in this hand or just after it."""

    @property
    def history(self) -> Sequence[object]: ...


class ReadHand(NamedTuple):
    """A hand as it was read from a record."""

    hand: RecordedHand
    unfinished: str | None
    """Why no hand can follow it, such as `it is Bob's turn`."""
    warnings: Sequence[RecordWarning]


class HandReader(Protocol):
    """Reads one hand, a line at a time. Its errors give only the cause, and the caller adds the line's number."""

    def read(self, line: Line) -> None: ...
    def finish(self, resigned: int | None = None) -> ReadHand:
        """`resigned` is the seat that resigns the game after the last line."""


class RecordFormat(NamedTuple):
    """One game's part of the record format. Each `Any` is that game's own type of rules or hand."""

    parse_rules: Callable[[str, int], GameRules]
    hand_reader: Callable[[Any, tuple[str, ...], Any], HandReader]
    """Takes the rules, the players' names, and the hand before, if there is one."""
    hand_lines: Callable[[Any, Sequence[str], Container[tuple[str, int]]], Iterable[str]]
    """Writes a hand, given the names as the record spells them, and the `kind` and `play` of each stand-in's act."""
    is_move: Callable[[str], bool]
    """Whether a text looks like moves. It tells a misplaced move from a header."""
    first_lines: Callable[[Any, Sequence[str]], Iterable[str]] = lambda *_: ()
    """Writes what only a record's first hand has, above its other lines."""
    players: range = range(2, 5)
    """How many names a record may have."""
    review_headers: Callable[[Mapping[str, str]], Mapping[str, str]] = lambda _: {}
    """Picks out the game's own headers that affect a review, in one spelling."""


class GameRecord(NamedTuple):
    """A record of any game, checked and replayed."""

    rules: GameRules
    hands: tuple[Any, ...]
    names: tuple[str, ...]
    headers: dict[str, str]
    warnings: tuple[RecordWarning, ...] = ()


class Kernel(Protocol):
    """A game's compiled code, which its stronger levels and its coach need."""

    def is_available(self) -> bool: ...
    def is_warming_up(self) -> bool: ...
    def prepare(self) -> None:
        """Return once the code can be run, or raise `KernelError`."""

    def prepare_in_background(self) -> None: ...


class Coach(Protocol):
    """Hints and reviews. Hands and plays count from 1.

    Only `hint`, `findings`, `odds` and `what_goes_wrong` need the kernel.
    """

    def import_all(self) -> None:
        """Import now what needs the kernel. Only a browser does this: anywhere else it would load numba."""

    def hint(self, view: Any, names: Sequence[str]) -> Json: ...
    def aids(self, view: Any) -> Json: ...
    def outline(self, record: GameRecord) -> Json: ...
    def findings(self, record: GameRecord, hand: int, seed: int = 0) -> Iterator[Any]: ...
    def positions(self, record: GameRecord, hand: int, seat: int) -> Sequence[Json]: ...
    def position_after(self, record: GameRecord, hand: int, ply: int, play: str) -> Json: ...
    def what_goes_wrong(self, record: GameRecord, hand: int, ply: int, play: str, best: str) -> str: ...
    def next_deal(self, record: GameRecord, hand: int, seat: int) -> Json: ...
    def edition(self, record: GameRecord) -> str:
        """Names the engine and the sentences that would review this game now."""

    def odds(self, record: GameRecord, seed: int = 0) -> Json | None:
        """What `splits` needs beside the findings, if anything."""

    def splits(self, record: GameRecord, findings: Sequence[Any], odds: Json | None) -> Sequence[Json | None]: ...


class Advisor(Protocol):
    """Advice on a position that a player describes, as docs/http-api.md has it. Only `advise` needs the kernel."""

    def describe(self, asked: Json) -> Json: ...
    def check(self, asked: Json) -> Any:
        """The position as `advise` takes it, or a `RefusedError` if there is nothing to advise on."""

    def advise(self, view: Any, seed: int = 0) -> Json: ...


class Encoding(Protocol):
    """Views as arrays and plays as numbers, for programs that learn."""

    ACTIONS: int
    OBSERVATION_SIZE: int

    def observe(self, view: Any) -> Any: ...
    def action_of(self, view: Any, play: Any) -> int: ...
    def play_of(self, view: Any, action: int) -> Any: ...


class Preset(NamedTuple):
    title: str
    summary: str
    players: int | None = None
    """Its number of players, if it has only one."""


class Level(NamedTuple):
    """One strength of CPU."""

    strategy: Callable[[Any, Random], Any]
    """Gives the play for a view."""
    summary: str
    compiled: bool = False
    """Whether it needs the game's kernel."""
    searches: bool = False
    """Whether it thinks for long enough to be worth several threads."""


class _NoKernel:
    """For a game that has no compiled code."""

    def is_available(self) -> bool:
        return True

    def is_warming_up(self) -> bool:
        return False

    def prepare(self) -> None: ...
    def prepare_in_background(self) -> None: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class GameType:
    """One game. Each `load_…` imports its code when it is first called, and is None if the game lacks that part."""

    name: str
    title: str
    presets: Mapping[str, Preset]
    players: Sequence[int]
    """The numbers of players that it can have."""
    levels: Mapping[str, Level]
    """Weakest first."""
    parse_rules: Callable[[str, int | None], GameRules]
    rules_in_words: Callable[[Any], list[str]]
    start: Callable[[Any], GameState]
    """From rules to the state before the first deal."""
    events: Mapping[str, type]
    """Its own event classes, by the kind that each is stored as."""
    record_format: RecordFormat
    bots: Bots
    scorer: Scorer
    kernel: Kernel = field(default_factory=_NoKernel)
    load_coach: Callable[[], Coach] | None = None
    load_advisor: Callable[[], Advisor] | None = None
    load_encoding: Callable[[], Encoding] | None = None

    def check_has_coach(self) -> None:
        if self.load_coach is None:
            raise InvalidError("no_coach_for_game", f"{self.title} has no hints or reviews yet.")

    def coach(self) -> Coach:
        """Or a `RefusedError`, like `advisor`."""
        self.check_has_coach()
        assert self.load_coach
        return self.load_coach()

    def advisor(self) -> Advisor:
        if self.load_advisor is None:
            raise InvalidError("no_coach_for_game", f"There is no advice on {self.title} yet.")
        return self.load_advisor()

    def players_of(self, preset: str) -> Sequence[int]:
        """The numbers of players that a preset can have."""
        only = self.presets[preset].players
        return (only,) if only else self.players

    def playable_levels(self) -> dict[str, Level]:
        """Those that can play on this machine."""
        return {name: level for name, level in self.levels.items() if self.kernel.is_available() or not level.compiled}
