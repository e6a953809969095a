"""A scorecard, or an evening of them, as a CSV file for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from operator import add

from allfives.core.scorer import Facts
from allfives.scorecards.card import Card

# Where a cell could start a formula. In much of Europe a semicolon begins a new cell, even within these quotes.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[=+\-@＝＋－＠])""")
_NUMBER_OR_DATE = re.compile(r"\d[\d\s.,:/%-]*")


def card_csv(card: Card, sides: Sequence[str], facts_before: Facts | None = None) -> bytes:
    """A row for each entry, ending in every side's score so far."""
    return _as_file([_headings(card, sides), *_rows(card, sides, facts_before)])


def evening_csv(cards: Sequence[Card], dates: Sequence[str]) -> bytes:
    """The same rows for all of an evening's cards, each after its date, its game's number and that game's winner."""
    sides = cards[0].sides
    rows: list[Sequence[object]] = [["Date", "Game", "Winner", *_headings(cards[0], sides)]]
    facts = None
    for number, (card, date) in enumerate(zip(cards, dates, strict=True), 1):
        winner = "" if card.totals.winner is None else _as_text(sides[card.totals.winner])
        rows += ([date, number, winner, *row] for row in _rows(card, sides, facts))
        facts = card.carry(facts)
    return _as_file(rows)


def _headings(card: Card, sides: Sequence[str]) -> list[str]:
    return ["Hand", "Side", "Points", "Awarded", *card.scorer.COLUMNS, "Note", *map(_as_text, sides)]


def _rows(card: Card, sides: Sequence[str], facts_before: Facts | None) -> Iterator[list[object]]:
    hand, scores, entries = 1, [0] * len(sides), list(card.entries.values())
    own_rows = card.scorer.rows(sides, entries, facts_before)
    for entry, awards, row in zip(entries, card.totals.awards, own_rows, strict=True):
        scores = list(map(add, scores, awards))
        side = sides[entry.side] if row.has_side else "Nobody"
        cells = [hand, side, entry.points, awards[entry.side], *row.cells, entry.note, *scores]
        yield [_as_text(cell) if isinstance(cell, str) else cell for cell in cells]
        hand += entry.ends_hand


def _as_file(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in the system's own code page


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running =1+1, and from taking 6-3 for the third of June."""
    return f"'{text}" if _NUMBER_OR_DATE.fullmatch(text) else _FORMULA.sub("'", text)
