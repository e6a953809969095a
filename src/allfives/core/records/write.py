"""Writing a game record. A review's id is a hash of this text, so the same game must always give the same bytes."""

from collections.abc import Mapping, Sequence
from typing import Any

from allfives.core.errors import RecordError, quote
from allfives.core.game import GameRecord, GameRules, RecordFormat
from allfives.core.names import seat_names, spell
from allfives.core.records.lines import has_comment
from allfives.core.records.stand_ins import choices_by_hand

VERSION = 1
"""The number in the line `format: allfives 1`."""


def write_record(record: GameRecord, game: RecordFormat) -> str:
    rules, hands, names, headers, _ = record
    if len(names) != rules.players:
        raise RecordError(f"a game of {rules.players} players needs {rules.players} names, not {len(names)}")
    spelled = [spell(name) for name in seat_names(names)]
    lines = [f"format: allfives {VERSION}", f"rules: {rules}", f"players: {', '.join(spelled)}"]
    lines += [_header(key, value, names) for key, value in headers.items()]
    stood_in = choices_by_hand(headers)
    for number, hand in enumerate(hands, 1):
        first = game.first_lines(hand, spelled) if number == 1 else ()
        lines += ["", f"hand {number}", *first, *game.hand_lines(hand, spelled, stood_in[number])]
        if hand.resigned is not None:
            lines.append(f"{spelled[hand.resigned]}: resigns")
    return "\n".join(lines) + "\n"


def write_game(
    rules: GameRules,
    hands: tuple[Any, ...],
    names: Sequence[str] | None,
    headers: Mapping[str, str] | None,
    game: RecordFormat,
) -> str:
    """For a game's library, whose callers may leave out the names and the headers."""
    if names is None:
        names = [f"Player {seat + 1}" for seat in range(rules.players)]
    return write_record(GameRecord(rules, hands, tuple(names), dict(headers or {})), game)


def _header(key: str, value: str, names: Sequence[str]) -> str:
    if not key.replace("-", "_").isidentifier() or key.lower() in ("format", "rules", "players", "hand"):
        raise RecordError(f"{quote(key)} cannot be a header")
    # A name may hold characters that do not print, such as the joiner in an emoji.
    if has_comment(value) or not all(char.isprintable() or char in "".join(seat_names(names)) for char in value):
        raise RecordError(f"the header {key} must be one line without a #")
    return f"{key}: {value}".rstrip()
