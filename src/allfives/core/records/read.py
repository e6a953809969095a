"""Reading a game record: the headers, and then each hand with its game's own reader."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from allfives.core.errors import AllFivesError, RecordError, quote
from allfives.core.game import GameRecord, ReadHand, RecordFormat
from allfives.core.names import QUOTED, clean_name, name_key, unspell
from allfives.core.patterns import run_of
from allfives.core.records.lines import Line, RecordWarning, lines_of
from allfives.core.records.resigning import read_resignation, who_resigns
from allfives.core.records.seats import Seats
from allfives.core.records.write import VERSION

_HAND = re.compile(r"[-=*_ ]*+hand ?([0-9]{1,9})?[-=*_. ]*+", re.IGNORECASE)
_NAME = re.compile(run_of(f"{QUOTED}|[^,;]"))
_ESSENTIAL = ("format", "rules", "players")
_MOST_WARNINGS = 100


def read_record(record: str | bytes, format_for: Callable[[str], RecordFormat]) -> GameRecord:
    """Check and replay a record. `format_for` picks the game from the text of the `rules` line."""
    above, hands = _split_into_hands(record)
    if not above and not hands:
        raise RecordError("the record is empty", 1)
    found, first_hand_at = _find_headers(above), hands[0][0].number if hands else 1
    _check_given(found, "rules", "all-fives", first_hand_at)
    with _at_line(found["rules"]):
        game = format_for(rules_text := found["rules"].value or "")
    _check_given(found, "players", ", ".join(("Ann", "Bob", "Cy", "Di")[: game.players[0]]), first_hand_at)
    with _at_line(found["players"]):
        names = _read_names(found["players"].value or "", game.players)
    with _at_line(found["rules"]):
        rules = game.parse_rules(rules_text, len(names))
    _check_no_hand_among_headers(above, names, game, has_hands=bool(hands))
    played: list[ReadHand] = []
    seats = Seats(names)
    for number, (title, lines) in enumerate(hands, 1):
        with _at_line(title):
            _check_title(title, played)
        reader = game.hand_reader(rules, names, played[-1].hand if played else None)
        resigned, last = None, title
        for last in lines:
            with _at_line(last):
                if (resigned := read_resignation(last, seats, rules, number)) is not None:
                    break
                reader.read(last)
        with _at_line(last):
            played.append(reader.finish(resigned))
        if resigned is not None:
            later = [*lines[lines.index(last) + 1 :], *(title for title, _ in hands[number:])]
            if later:
                cause = f"the game is already over: {names[resigned]} resigned on line {last.number}"
                raise RecordError(cause, later[0].number)
    headers = {key: line.value or "" for key, line in found.items() if key not in _ESSENTIAL}
    warnings = [warning for each in played for warning in each.warnings]
    if misplaced := found.get("scores before"):
        warnings.insert(
            0, RecordWarning(misplaced.number, '"scores before" is only a note here; put it under "hand 1"')
        )
    if rules.sides == 2 and not (played and played[-1].hand.game_winner is not None):
        warnings[:0] = _resignations_above(above, seats)
    return GameRecord(rules, tuple(each.hand for each in played), names, headers, tuple(warnings[:_MOST_WARNINGS]))


def holder(key: str) -> str | None:
    """The name in `Ann holds`."""
    return key[:-6] if key.lower().endswith(" holds") else None


def names_in(text: str) -> list[str]:
    """The names of a list such as `Ann, "O'Neil, Jr"`."""
    return [unspell(name.strip()) for name in _NAME.findall(text) if name.strip()]


@contextmanager
def _at_line(line: Line) -> Iterator[None]:
    """Add the line's number to any error."""
    try:
        yield
    except AllFivesError as error:
        raise RecordError(str(error), line.number) from None


def _split_into_hands(record: str | bytes) -> tuple[list[Line], list[tuple[Line, list[Line]]]]:
    """The lines above the first hand, and each hand's title with its lines."""
    above: list[Line] = []
    hands: list[tuple[Line, list[Line]]] = []
    for line in lines_of(record):
        if not line.value and _HAND.fullmatch(line.key):
            hands.append((line, []))
        else:
            (hands[-1][1] if hands else above).append(line)
    return above, hands


def _find_headers(lines: list[Line]) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for line in lines:
        key = line.key.lower()
        if line.value is None:
            continue
        if key == "format":
            with _at_line(line):
                _check_format(line.value)
        if key in _ESSENTIAL and key in found and found[key].value != line.value:
            raise RecordError(f"{key} is already given on line {found[key].number}", line.number)
        found.setdefault(key, line)
    return found


def _check_given(found: dict[str, Line], key: str, example: str, first_hand_at: int) -> None:
    if key not in found:
        raise RecordError(f'a record needs a line like "{key}: {example}" above its first hand', first_hand_at)


def _check_no_hand_among_headers(
    lines: list[Line], names: tuple[str, ...], game: RecordFormat, has_hands: bool
) -> None:
    """Taking a deal or a move for a header would lose a hand without a word."""
    keys = set(map(name_key, names))
    for line in lines:
        if line.key == "entropy":  # its value can look like tiles, and a player can have that name
            continue
        if line.value and name_key(unspell(holder(line.key) or "")) in keys:
            raise RecordError('the line "hand 1" is missing above this deal', line.number)
        if not has_hands and name_key(unspell(line.key)) in keys and game.is_move(line.value or ""):
            raise RecordError('the line "hand 1" and its deal are missing above this line', line.number)


def _resignations_above(lines: list[Line], seats: Seats) -> Iterator[RecordWarning]:
    """Among the headers they end nothing, so the game would be taken as unfinished without a word."""
    for line in lines:
        if (named := who_resigns(line, seats)) or (line.key.lower() == "resigned" and line.value):
            example = seats.line(named[0] if named else seats.find(line.value or "") or 0, ": resigns")
            yield RecordWarning(line.number, f"this is only a note here; end the last hand with a line like {example}")


def _check_format(value: str) -> None:
    version = re.fullmatch(r"all[ -]?fives ?([0-9]{1,9})", value, re.IGNORECASE)
    if version and int(version[1]) > VERSION:
        raise RecordError(f'"allfives {version[1]}" is a newer format than this release reads; upgrade allfives')
    if not version or int(version[1]) < 1:
        raise RecordError(f'unknown format {quote(value)}; this release reads "allfives {VERSION}"')


def _read_names(value: str, players: range) -> tuple[str, ...]:
    typed = names_in(value)
    if len(typed) not in players:
        number = f"{players[0]} to {players[-1]}" if len(players) > 1 else players[0]
        raise RecordError(f"the game is for {number} players, with commas between their names; this has {len(typed)}")
    names = tuple(map(clean_name, typed))
    for seat, name in enumerate(names):
        if name_key(name) in map(name_key, names[:seat]):
            raise RecordError(f"two players are called {name}; give each a name of their own")
    return names


def _check_title(title: Line, played: list[ReadHand]) -> None:
    if played and played[-1].hand.game_winner is not None:
        raise RecordError(f"the game is already over, after hand {len(played)}")
    if played and played[-1].unfinished:
        raise RecordError(f"hand {len(played)} is not finished: {played[-1].unfinished}")
    number = _HAND.fullmatch(title.key)
    if number and number[1] and int(number[1]) != len(played) + 1:
        advice = "" if played else '; a record that starts in mid-game also has "hand 1", and then "scores before: …"'
        raise RecordError(f"this is hand {len(played) + 1}, not hand {int(number[1])}{advice}")
