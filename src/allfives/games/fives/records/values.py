"""What stands after the colon on a line of a hand: a move, or the tiles left."""

import re
from typing import NamedTuple

from allfives.core.errors import RecordError, quote
from allfives.core.notation import DASHES, HALF, NUMBER, Scanner, number_of
from allfives.core.records.values import PLAYS, is_nothing, is_unknown, take_score
from allfives.core.tiles import TILES, Tile, parse_tiles
from allfives.games.fives.rules.hand import Left
from allfives.games.fives.rules.notation import TypedPlay, is_pass, not_a_play, printed_play, take_direction, take_play


class Lays(NamedTuple):
    play: TypedPlay
    claimed: bool = True
    score: int | None = None
    """The score written after it."""


class Calls(NamedTuple):
    score: int | None


class Draws(NamedTuple):
    tiles: tuple[Tile | None, ...]
    """None for a tile that is not named."""


class Passes(NamedTuple):
    """A pass has nothing more to it."""


Move = Lays | Calls | Draws | Passes

_BARE_NUMBER = re.compile(rf"\[? ?{NUMBER} ?\]?$")
_CALLED = re.compile(f"{NUMBER}$")
_UNCLAIMED = re.compile(r"\(unclaimed\)|unclaimed")
_MUGGINS = re.compile(r"muggins!?")
_DRAW = re.compile("(?:draws?|drew)(?: (.+))?", re.IGNORECASE)
_HOW_MANY = re.compile(rf"(?:x ?)?({HALF})|({NUMBER}) (?:tiles?|times)|twice")
_MISPLACED = re.compile(r"(?:has\s++)?left(?![a-z])|(?:holds|has)(?![a-z])")
_PIPS = re.compile(rf"({NUMBER})(?: ?pips?)?\.?$")
_LONE_NUMBER = re.compile(rf"(?:[\[(] ?[0-9]++ ?[\])]|[0-9]{{2}}|[0-9](?! ?[{DASHES}|:/x×]))")


def read_move(text: str) -> Move:
    text = text.rstrip(".,;! ")
    if printed := printed_play(text):
        return Lays(printed)
    if drawn := _DRAW.fullmatch(text):
        return _draws(drawn[1])
    if is_pass(text):
        return Passes()
    scanner = Scanner(text)
    if scanner.take(_MISPLACED):
        raise RecordError(f'cannot read {quote(text)}; the word goes before the colon: "NAME holds: …", "NAME left: …"')
    scanner.take(PLAYS, separates=True)
    is_call = scanner.take(_MUGGINS)
    play = None if is_call or scanner.is_done else take_play(scanner)
    claimed, score = True, None
    scanner.skip_gap()
    while not scanner.is_done:
        if play and claimed and scanner.take(_UNCLAIMED):
            claimed = False
        elif score is None and (written := take_score(scanner)) is not None:
            score = written
        elif is_call and score is None and (found := scanner.take(_CALLED)):
            score = number_of(found[0])
        elif scanner.take(_BARE_NUMBER):
            raise RecordError(f'{quote(text)} could end in a tile or a score; write a score like "scores 15" or "(15)"')
        elif play and (direction := take_direction(scanner)) and not play.direction:
            play = play._replace(direction=direction)
        else:
            raise not_a_play(text)
        scanner.skip_full_stop()
        scanner.skip_gap()
    if is_call:
        return Calls(score)
    if not play:
        raise not_a_play(text)
    return Lays(play, claimed, score)


def _draws(text: str | None) -> Draws:
    if not text or text in ("?", "？"):
        return Draws((None,))
    if how_many := _HOW_MANY.fullmatch(text.lower()):
        number = number_of(how_many[1] or how_many[2] or "2")
        if not 0 < number < len(TILES):
            raise RecordError(f"{quote(text)} is not a number of tiles that can be drawn")
        return Draws((None,) * number)
    return Draws(tuple(parse_tiles(text)) or (None,))


def read_left(text: str) -> Left | None:
    """Tiles, or their pips. It is None for `?`."""
    if is_unknown(text):
        return None
    if is_nothing(text):
        return ()
    if re.search(r"left ?:", text, re.IGNORECASE):
        raise RecordError('write each "left" on a line of its own')
    scanner = Scanner(text)
    if scanner.at == 0 and (pips := scanner.take(_PIPS)):
        return number_of(pips[1])
    tiles = []
    while not scanner.is_done:
        if scanner.take(_LONE_NUMBER):
            raise RecordError(
                f"{quote(text)} could be pips or tiles; write one number for all the pips, or tiles like 5-4 2-2"
            )
        tiles.append(Tile(*scanner.need_tile()))
        scanner.skip_gap()
    return tuple(tiles)
