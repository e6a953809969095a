"""Tiles and numbers as people type them. docs/records.md lists the forms."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from allfives.core.errors import NotationError, quote
from allfives.core.patterns import run_of

Halves = tuple[int, int]

DASHES = "-‐‑‒–—―−"

_UNITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_TEENS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_HALF_WORDS = {word: pips for pips, word in enumerate(_UNITS)}
_HALF_WORDS |= {"blank": 0, "nought": 0, "naught": 0, "ace": 1, "deuce": 2, "trey": 3}
_NUMBER_WORDS = _HALF_WORDS | {word: 10 + at for at, word in enumerate(_TEENS)}
_NUMBER_WORDS |= {word: 20 + 10 * at for at, word in enumerate(_TENS)}

_HALF_WORD = "|".join(_HALF_WORDS)
HALF = rf"(?:[0-9](?![0-9])|(?:{_HALF_WORD})(?![a-z]))"
"""A pattern for one half of a tile, as a digit or a word."""
PLURAL_HALF = rf"(?:[0-9](?![0-9])s?|(?:sixes|(?:{_HALF_WORD})s?)(?![a-z]))"
NUMBER = (
    rf"(?:[0-9]{{1,9}}(?![0-9])"
    rf"|(?:(?:{'|'.join(_TENS)})[{DASHES} ](?:{'|'.join(_UNITS[1:])})|{'|'.join(_NUMBER_WORDS)})(?![a-z]))"
)
"""A pattern for a whole number, in digits or in words up to ninety-nine."""
PASS = re.compile(r"(?:pass(?:es|ed)?|knock(?:s|ed)?|can(?:['’]?t|not) (?:go|play))(?![a-z])!?")

_TILE = re.compile(
    rf"[\[(]\s*+({HALF})(?:\s*+,\s*+|\s++)({HALF})\s*+[\])]"
    rf"|(?:[\[(]\s*+)?(?:({HALF})\s*+[{DASHES}|:/x×]\s*+({HALF})|([0-9])([0-9])(?![0-9])"
    rf"|double[{DASHES}\s]*+({PLURAL_HALF}))(?:\s*+[\])])?"
)
# Halves with only a space between them are a tile only where no third half stands beside them.
_SPACED_HALVES = re.compile(rf"({HALF})[^\S\r\n]++({HALF})(?![^\S\r\n]*+(?:[0-9{DASHES[1:]}|:/x×-]|{HALF}))")
_AS_PRINTED = re.compile("[0-6]-[0-6]" + run_of(" [0-6]-[0-6]", least=0))
_FULL_STOP = re.compile(r"\.(?![0-9.])")
_SPACE = re.compile(r"[^\S\r\n]*+")
_SEPARATOR = re.compile(r"[,;\r\n][\s,;]*+")
_JOINER = re.compile(rf"(?:(?<=[\s,;\])])[{DASHES}]++(?![0-9a-z])|[{DASHES}](?=[\[(])|and(?![a-z]))[\s,;]*+")
_LIST_START = re.compile(r"[\[({]\s*+")
_LIST_END = re.compile(r"(?:[\])}]\s*+\.?\s*+)?\Z")
_WORD = re.compile(r"(?:double\s++)?" + run_of(r"[\[(][^\[\]()\r\n]{0,20}[\])]|[^\s,;]"))
# Unicode has two runs of 49 domino characters (0-0, 0-1, … 6-6): horizontal tiles, then vertical ones.
_GLYPHS = {first + n: f" {n // 7}-{n % 7} " for first in (0x1F031, 0x1F063) for n in range(49)}
_VARIATION_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F), "")
_REPLACED = _GLYPHS | _VARIATION_SELECTORS


class Scanner:
    """Reads a list from left to right. Patterns match a plain, lower-case copy; messages quote the text as typed."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._origins: Sequence[int]
        """For each character of the copy, its place in the text."""
        if text.isascii():
            self._plain, self._origins = text.lower(), range(len(text))
        else:
            pieces = [unicodedata.normalize("NFKC", char).translate(_REPLACED).lower() for char in text]
            self._plain, self._origins = "".join(pieces), [at for at, piece in enumerate(pieces) for _ in piece]
        self.at = 0
        self._stands_apart = True
        self.skip_gap(joiners=False)
        if not _TILE.match(self._plain, self.at):
            self.take(_LIST_START, separates=True)

    @property
    def is_done(self) -> bool:
        return bool(_LIST_END.match(self._plain, self.at))

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._plain, self.at)

    def take(self, pattern: re.Pattern[str], *, separates: bool = False) -> re.Match[str] | None:
        """Move past a pattern and any space after it. If it `separates`, a tile like `6 3` may follow."""
        found = self.peek(pattern)
        if found:
            self._move_to(found.end())
            self._stands_apart = separates
        return found

    def take_tile(self, *, spaced: bool = True) -> Halves | None:
        """Move past a tile, and a full stop after it. Without `spaced`, `6 3` is not taken for one."""
        start = self.at
        found = self.take(_TILE) or (self.take(_SPACED_HALVES) if spaced and self._stands_apart else None)
        if not found:
            return None
        halves = [number_of(half) for half in found.groups() if half]
        if max(halves) > 6:
            typed = self.typed(start)
            name = typed if re.fullmatch("[0-9]-[0-9]", typed) else quote(typed)
            raise NotationError(f"there is no tile {name}: each half has 0 to 6 pips")
        self.skip_full_stop()
        return halves[0], halves[-1]

    def need_tile(self) -> Halves:
        if halves := self.take_tile():
            return halves
        raise NotationError(f"{quote(self.word())} is not a tile; write it like 6-3")

    def skip_full_stop(self) -> None:
        self.take(_FULL_STOP, separates=True)

    def skip_gap(self, *, joiners: bool = True) -> None:
        """Move past what may stand between tiles. A dash or an `and` must have something after it."""
        self._move_to(self.at)
        self.take(_SEPARATOR, separates=True)
        start = self.at
        if joiners and self.take(_JOINER, separates=True) and self.is_done:
            self.at = start

    def typed(self, start: int, end: int | None = None) -> str:
        """The text as it was typed, from a value of `at` to another or to here."""
        end = self.at if end is None else end
        while end > start and self._plain[end - 1].isspace():
            end -= 1
        return self._text[self._origins[start] : self._origins[end - 1] + 1] if end > start else ""

    def word(self) -> str:
        """The whole word that reading has stopped in or at, as it was typed."""
        start = self.at
        while start and not self._plain[start - 1].isspace() and self._plain[start - 1] not in ",;":
            start -= 1
        found = _WORD.match(self._plain, self.at)
        return self.typed(start, found.end() if found else self.at)

    def _move_to(self, at: int) -> None:
        space = _SPACE.match(self._plain, at)
        self.at = space.end() if space else at


def number_of(text: str) -> int:
    """The value of lower-case text that matches `HALF`, `PLURAL_HALF` or `NUMBER`."""
    if text[0].isdigit():
        return int(text.removesuffix("s"))
    return sum(_NUMBER_WORDS[word] for word in re.findall("[a-z]+", text.replace("sixes", "six").removesuffix("s")))


def read_tiles(text: str) -> Iterator[Halves]:
    """The halves of each tile in a list."""
    if _AS_PRINTED.fullmatch(text):  # much quicker, and most records are written by allfives
        yield from ((int(tile[0]), int(tile[2])) for tile in text.split())
        return
    scanner = Scanner(on_one_line(text))
    while not scanner.is_done:
        yield scanner.need_tile()
        scanner.skip_gap()


def read_tile(text: str) -> Halves:
    tiles = list(read_tiles(text))
    if len(tiles) != 1:
        raise NotationError(f"{quote(text.strip())} is not one tile; write it like 6-3")
    return tiles[0]


def on_one_line(text: str) -> str:
    return text.replace("\r", " ").replace("\n", " ")
