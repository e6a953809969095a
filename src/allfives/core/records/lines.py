"""Splitting a record into lines, from text or from a file's bytes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from allfives.core.errors import RecordError
from allfives.core.names import INVISIBLE, QUOTED
from allfives.core.patterns import run_of

MAX_BYTES = 2 * 1024 * 1024

_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_KEY, _VALUE = run_of(f"{QUOTED}|[^:：#]", least=0), run_of(f"{QUOTED}|[^#]", least=0)
_LINE = re.compile(f"({_KEY})(?:[:：]({_VALUE}))?")
_NOT_TEXT = "this is not a text file; save the record as plain text"
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


class Line(NamedTuple):
    """`key: value`, without its comment. Free text has no value."""

    number: int
    key: str
    value: str | None


class RecordWarning(NamedTuple):
    """Something wrong on a line that does not stop the record from being read."""

    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


def lines_of(record: str | bytes) -> Iterator[Line]:
    """The lines that say anything, with single spaces."""
    if len(record) > MAX_BYTES or (isinstance(record, str) and len(record.encode(errors="replace")) > MAX_BYTES):
        raise RecordError(f"a record is at most {MAX_BYTES // 2**20} MB, and this is larger")
    text = (record if isinstance(record, str) else decode(record)).rstrip("\0\x1a")
    if "\0" in text:
        raise RecordError(_NOT_TEXT)
    if text.startswith("{\\rtf"):
        raise RecordError("this is rich text (RTF); save the record as plain text")
    for number, line in enumerate(_LINE_END.split(text.translate(INVISIBLE)), 1):
        parts = _LINE.match(" ".join(line.split()))
        if parts and parts[0].strip(" ,;"):
            yield Line(number, parts[1].strip(), None if parts[2] is None else parts[2].strip())


def has_comment(value: str) -> bool:
    """Whether a line's value has a # outside quotation marks."""
    return not _LINE.fullmatch(f":{value}")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, so that reading text needs only the standard library

    # Tiles look like noise beside prose, hence the high threshold. Whatever is valid UTF-8 is taken as that.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=3, preemptive_behaviour=False)
    if not matches:
        raise RecordError(_NOT_TEXT)
    return str(min(matches, key=lambda match: match.encoding != "utf_8"))
