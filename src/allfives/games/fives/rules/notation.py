"""Plays, passes and open ends as people type them. docs/records.md lists the forms."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from allfives.core.errors import NotationError, quote
from allfives.core.notation import HALF, PASS, PLURAL_HALF, Scanner, number_of, on_one_line
from allfives.core.patterns import run_of
from allfives.core.tiles import TILES, Tile


class TypedPlay(NamedTuple):
    """A play as it was read. `direction` is the word after it, such as `left`, as it was typed."""

    tile: Tile
    on: Tile | None = None
    direction: str | None = None
    text: str | None = None
    """In a list, the whole play as it was typed."""


_PRINTED = {str(tile): tile for tile in TILES}
_SIDE = r"(?:(?:on|to|at)\s++)?(?:the\s++)?(?:left|right|up|down)(?![a-z])"
_DIRECTION = re.compile(rf"(?:,\s*+)?(?:\(\s*+{_SIDE}\s*+\)|{_SIDE})")
_GAP = run_of(r"[,;]|[^\S\r\n]", least=0)
_ON = re.compile(f"{_GAP}on(?![a-z]){_GAP}")
_HALF = re.compile(HALF)
_SUIT = re.compile(PLURAL_HALF)
_NONE = re.compile(r"none\.?\s*+$")
_END_BY_NAME = re.compile(rf"(?:the\s++)?(?:{HALF}|spinner)(?:\s++end)?\.?\s*+(?:$|[;\r\n]|,(?!\s*+[0-9]\s*+[\])]))")
_PLUS = re.compile(r"(?:[+&]|plus(?![a-z]))\s*+")
_TWO_IN_BRACKETS = re.compile(r"\s*+[\[(](\s*+\w++[\s,]++\w++\s*+)[\])]\.?\s*+")


def read_play(text: str) -> TypedPlay:
    """Read `6-3 on 6-6` or a tile alone, with or without a direction."""
    if play := printed_play(text):
        return play
    scanner = Scanner(on_one_line(text))
    play = None if scanner.is_done else take_play(scanner)
    scanner.skip_gap(joiners=False)
    if not play or not scanner.is_done:
        raise not_a_play(text.strip())
    return play


def printed_play(text: str) -> TypedPlay | None:
    """The play, if the text is exactly as allfives prints it. That is much quicker to read."""
    first, on, second = text.partition(" on ")
    if first in _PRINTED and (not on or second in _PRINTED):
        return TypedPlay(_PRINTED[first], _PRINTED.get(second))
    return None


def read_plays(text: str) -> Iterator[TypedPlay]:
    """Read plays separated by commas, line ends, lone dashes or just spaces. Passes lay nothing, and are left out."""
    scanner = Scanner(text)
    while not scanner.is_done:
        start = scanner.at
        if scanner.take(PASS):
            scanner.skip_full_stop()
        elif (play := take_play(scanner)) and not scanner.take(_ON):
            yield play._replace(text=scanner.typed(start))
        else:
            raise not_a_play(scanner.typed(start))
        scanner.skip_gap()


def is_pass(text: str) -> bool:
    """Whether a text is `pass`, `knock` or another form of those words."""
    scanner = Scanner(text)
    found = scanner.take(PASS)
    scanner.skip_full_stop()
    scanner.skip_gap(joiners=False)
    return bool(found) and scanner.is_done


def read_ends(text: str) -> list[Tile | int]:
    """Read open ends, each a number or a double: `6-6, 3, 3 and 2`."""
    scanner = Scanner(_without_brackets(text))
    ends: list[Tile | int] = []
    while not scanner.is_done:
        end = _take_end(scanner)
        if isinstance(end, Tile) and end in ends:
            raise NotationError(f"{end} is given twice; a double is one end, which counts both its halves")
        ends.append(end)
        scanner.skip_gap()
        scanner.take(_PLUS)
    return ends


def read_suits(text: str) -> frozenset[int]:
    """Read suits: `4 1`, or `fours and blanks`, or `none`."""
    scanner = Scanner(_without_brackets(text))
    scanner.take(_NONE)
    suits = set()
    while not scanner.is_done:
        typed = scanner.word()
        suit = scanner.take(_SUIT)
        if not suit or number_of(suit[0]) > 6:
            raise NotationError(f"{quote(typed)} is not a suit; write numbers from 0 to 6, like 4 1")
        suits.add(number_of(suit[0]))
        scanner.skip_full_stop()
        scanner.skip_gap()
    return frozenset(suits)


def take_play(scanner: Scanner) -> TypedPlay | None:
    """The next play, or None if it has an `on` with no tile after it."""
    tile, host = Tile(*scanner.need_tile()), None
    direction = take_direction(scanner)
    if scanner.take(_ON, separates=True):
        if scanner.is_done or not scanner.word().strip("on") or scanner.take(_END_BY_NAME):
            return None
        host = Tile(*scanner.need_tile())
        direction = direction or take_direction(scanner)
    return TypedPlay(tile, host, direction)


def take_direction(scanner: Scanner) -> str | None:
    start = scanner.at
    if not scanner.take(_DIRECTION):
        return None
    typed = scanner.typed(start).lstrip(", ")
    scanner.skip_full_stop()
    return typed


def _take_end(scanner: Scanner) -> Tile | int:
    start, typed = scanner.at, scanner.word()
    if re.fullmatch(r"1[02]\.?", typed):  # the pips of a double, or a tile
        raise _not_an_end(typed)
    if halves := scanner.take_tile(spaced=False):
        if halves[0] != halves[1]:
            raise NotationError(
                f"{quote(scanner.typed(start))} is not a double; "
                f"give only the half that is open, {halves[0]} or {halves[1]}, with commas between ends"
            )
        return Tile(*halves)
    half = scanner.take(_HALF)
    if not half or number_of(half[0]) > 6:
        raise _not_an_end(typed)
    scanner.skip_full_stop()
    return number_of(half[0])


def _without_brackets(text: str) -> str:
    """A list of two numbers would be taken for a tile if it kept its brackets."""
    two = _TWO_IN_BRACKETS.fullmatch(text)
    return two[1] if two else text


def not_a_play(typed: str) -> NotationError:
    return NotationError(f"{quote(typed)} is not a play; write it like 6-3 on 6-6")


def _not_an_end(typed: str) -> NotationError:
    return NotationError(f"{quote(typed)} is not an end; write a number from 0 to 6, or a double like 5-5")
