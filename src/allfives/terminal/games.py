"""The seam between the commands and a game. Each game has a folder here, whose `interface.py` fills in a `GameText`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from allfives.core.game import GameRecord, GameRules, Json
from allfives.core.records.verify import Dealing
from allfives.games import listing_for

if TYPE_CHECKING:
    from allfives.terminal.table import TerminalTable


class Timing(NamedTuple):
    """What `bench` prints."""

    figures: Json
    sentence: str


class GameText(NamedTuple):
    """What the commands print for one game. An `Any` is that game's own type of rules or hand."""

    hand_json: Callable[[Any], Json]
    """One hand, as `replay --json` prints it."""
    replay_lines: Callable[[GameRecord], Iterable[str]]
    dealings_of: Callable[[Sequence[Any]], Iterable[Dealing]]
    """What `verify` checks of each hand."""
    table: Callable[[], "type[TerminalTable[Any]]"]
    """It imports the table when called, since only `play` needs it."""
    bench: Callable[[Any, int | None, int], Timing]
    """Takes the rules, a number of hands or None for the game's usual number, and a seed."""
    refusals: Mapping[str, str]
    """For each command that the game does not have, what to tell someone who asks for it."""
    note: Callable[[Any], str | None] = lambda _: None
    """A remark on rules that are allowed, but are probably not what was meant."""


def text_for(rules: GameRules) -> GameText:
    text: GameText = import_module(f"allfives.terminal.{listing_for(rules.preset).folder}.interface").TEXT
    return text
