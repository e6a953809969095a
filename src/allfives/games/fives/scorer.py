"""The arithmetic of an All Fives scorecard. This module is the game's `core.scorer.Scorer`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from allfives.core.errors import InvalidError
from allfives.core.scorer import Carry, Facts, Line, Row, Worth, checked_points, for_one_side
from allfives.games.fives.rules import Rules, scoring

MAX_PIPS = 168  # the whole set
COLUMNS: Sequence[str] = ("Pips",)
NAMES_PARTNERS = False

# The page's notes for a tied block.
_TIED = ("Blocked and tied: nobody scores.", "Blocked and tied: nobody scores. The heaviest double leads.")


def points_of(rules: Rules, points: int | None, pips: int | None) -> int:
    if pips is not None and points is None:
        if not 0 <= pips <= MAX_PIPS:
            raise InvalidError("bad_pips", f"Pips are from 0 to {MAX_PIPS}, which is the whole set.")
        return scoring.worth(rules, scoring.nearest_five(pips))
    if points is None or pips is not None:
        raise InvalidError("bad_request", 'An entry has exactly one of "points" and "pips".')
    if checked_points(points) % 5 and not rules.pegging:
        raise InvalidError("bad_points", f"Points are a multiple of five, and {points} is not.")
    return points


def worth_of(rules: Rules, facts: Mapping[str, Any]) -> Worth:
    raise InvalidError("bad_facts", 'An All Fives entry has "points" or "pips", and no "facts".')


def awards(rules: Rules, scores: Sequence[int], entry: Line) -> Sequence[int]:
    return for_one_side(scores, entry.side, scoring.awarded(rules, scores[entry.side], entry.points))


def winner(rules: Rules, scores: Sequence[int], entry: Line) -> int | None:
    return scoring.leading_side(rules, scores) if entry.ends_hand or rules.finish == "at-once" else None


def carry(entries: Sequence[Line]) -> Carry:
    return _no_facts


def rows(sides: Sequence[str], entries: Sequence[Line], before: Facts | None) -> Iterator[Row]:
    return (Row(entry.note not in _TIED or entry.points > 0, [entry.pips]) for entry in entries)


def _no_facts(before: Facts | None) -> None:
    return None
