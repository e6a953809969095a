"""Going on with a game from its record, for `allfives play --resume`."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from allfives.core.errors import AllFivesError, RecordError, quote
from allfives.core.game import GameRecord, GameRules
from allfives.core.names import clean_name, name_key
from allfives.core.records import stand_ins
from allfives.core.records.endings import endings_in
from allfives.core.shuffle import new_secret
from allfives.games import GAMES, game_for, write_record
from allfives.terminal.game import PERSON, PLAYED_BY, TerminalGame
from allfives.terminal.record_file import RecordFile

S = TypeVar("S", bound=TerminalGame[Any])

DEFAULT_LEVEL = "medium"
_CPU_NAME = re.compile(r"CPU(?: \d)?(?: \((\w+)\))?")
# These would be untrue of the game as it goes on: its new hands do not come from a server's secret.
_OUTDATED = ("commitment", "entropy", "secret", "scores")


class Flags(NamedTuple):
    """What the command line said. None is a flag that was left out."""

    rules: str | None = None
    players: int | None = None
    level: str | None = None
    name: str | None = None
    seed: int | None = None
    people: tuple[str, ...] = ()


def resume(record: GameRecord, flags: Flags, kind: type[S]) -> S:
    """The record's game, ready for its next play. Raises AllFivesError if it cannot go on, or a flag contradicts it."""
    _check_rules(record.rules, flags)
    game = kind.ready_to_play(record, new_secret(flags.seed))
    listed = _played_by(record)
    people = [seat for seat, name in enumerate(record.names) if listed[seat] == PERSON or not _CPU_NAME.fullmatch(name)]
    free = _still_playing(record, people)
    if flags.people:
        here = [_seat_of(record.names, free, "--people", name) for name in flags.people]
    elif flags.name is not None:
        here = [_seat_of(record.names, free, "--name", flags.name)]
    else:
        here = [seat for seat in free if listed[seat] == PERSON][: kind.MOST_PEOPLE] or [min(free, default=0)]
    levels = [PERSON] * len(listed)
    for seat, level in enumerate(listed):
        if seat in here:
            continue
        if flags.level and seat not in people and level not in (None, flags.level):
            raise _contradiction(f"--level {flags.level}", f"{record.names[seat]} plays at {level}")
        levels[seat] = flags.level or (level if level and level != PERSON else DEFAULT_LEVEL)
    absent, stood_in = frozenset(people) - set(here), stand_ins.choices_in(record.headers)
    return kind(game, record.names, tuple(levels), absent, stood_in, _kept(record, kind.OWN_HEADERS))


def file_for(path: Path, record: GameRecord, resumed: TerminalGame[Any]) -> RecordFile:
    """Where to keep the game: in the file that it came from only if writing there loses nothing, or else beside it."""
    unchanged = {resumed.record()}
    if not resumed.absent and record.headers == resumed.headers:  # as a release that kept no levels wrote it
        unchanged.add(write_record(record))
    return RecordFile.reopen(path, unchanged) or RecordFile.beside(path)


def _check_rules(rules: GameRules, flags: Flags) -> None:
    if flags.players not in (None, rules.players):
        raise _contradiction(f"--players {flags.players}", f"there are {rules.players} players")
    game = GAMES[rules.preset]
    if flags.rules is not None and (
        game_for(flags.rules) is not game or game.parse_rules(flags.rules, rules.players) != rules
    ):
        raise _contradiction(f"--rules {quote(flags.rules)}", f"the rules are {quote(str(rules))}")


def _contradiction(flag: str, fact: str) -> AllFivesError:
    return AllFivesError(f"{flag} contradicts the record, in which {fact}; leave that flag out")


def _played_by(record: GameRecord) -> list[str | None]:
    """By seat, `PERSON` or a level, as the header or else a name like `CPU (easy)` says. None if neither does."""
    game = GAMES[record.rules.preset]
    known = game.bots.levels
    if PLAYED_BY not in record.headers:
        named = [found and found[1] for found in map(_CPU_NAME.fullmatch, record.names)]
        return [level if level in known else None for level in named]
    listed: list[str | None] = [word.strip().lower() for word in record.headers[PLAYED_BY].split(",")]
    if len(listed) != len(record.names) or not {PERSON, *known}.issuperset(listed):
        raise AllFivesError(
            f'the line "{PLAYED_BY}" must give "{PERSON}" or a level for each of the {len(record.names)} players; '
            f"the levels are {', '.join(game.levels)}"
        )
    return listed


def _still_playing(record: GameRecord, people: list[int]) -> list[int]:
    """A CPU plays on for good for someone who has resigned."""
    resigned = endings_in(record).resigned
    free = [seat for seat in people if seat not in resigned]
    if people and not free:
        raise AllFivesError("every person in this game has resigned. To go through it, use allfives review")
    return free


def _seat_of(names: tuple[str, ...], people: list[int], flag: str, name: str) -> int:
    for seat in people or range(len(names)):
        if name_key(names[seat]) == name_key(clean_name(name)):
            return seat
    seats = " or ".join(names[seat] for seat in people or range(len(names)))
    raise _contradiction(f"{flag} {quote(name)}", f"you can be {seats}")


def _kept(record: GameRecord, own: Collection[str]) -> dict[str, str]:
    """The headers to copy. The game writes its own afresh."""
    dropped = (*_OUTDATED, PLAYED_BY, *own, stand_ins.HEADER)
    return {key: value for key, value in record.headers.items() if key not in dropped and _fits(record, key, value)}


def _fits(record: GameRecord, key: str, value: str) -> bool:
    """Whether a header can be written. A record that was typed may have any."""
    try:
        write_record(record._replace(hands=(), headers={key: value}))
    except RecordError:
        return False
    return True
