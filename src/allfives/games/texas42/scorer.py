"""The arithmetic of a Texas 42 scorecard. This module is the game's `core.scorer.Scorer`.

An entry's facts are a hand that was made or set, a hand that was thrown in, or whose shake it is.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from allfives.core.errors import InvalidError, quote
from allfives.core.scorer import PARTNERS_JOINED_BY, Carry, Facts, Line, Row, Worth, checked_points, for_one_side
from allfives.games.texas42.rules import Rules, scoring
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.moves import LEAST_BID, MARK

COLUMNS: Sequence[str] = ("Shaker", "Bidder", "Bid", "Contract", "Result", "Taken")
NAMES_PARTNERS = True

_CONTRACTS = ("nello", "sevens", "plunge", "splash")
"""Each has an option of the same name."""
_OF_A_HAND = ("end", "bidder", "bid", "contract", "taken")
_SEATS = range(Rules.players)
_AND = re.compile(r"\s*&\s*|\s+and\s+", re.IGNORECASE)


def points_of(rules: Rules, points: int | None, pips: int | None) -> int:
    if pips is not None:
        raise InvalidError("bad_pips", 'Texas 42 counts no pips. An entry has "facts", or "side" and "points".')
    if points is None:
        raise InvalidError("bad_request", 'An entry has "facts", or "side" and "points".')
    return checked_points(points)


def worth_of(rules: Rules, facts: Mapping[str, Any]) -> Worth:
    given = {name: value for name, value in facts.items() if value is not None}
    if "shaker" in given:
        _check_only(given, ["shaker"], "Whose shake it is")
        return Worth(0, 0, False, {"shaker": _seat(given, "shaker")})
    if given.get("end") == "passed":
        _check_only(given, ["end"], "A hand that was thrown in")
        if rules.all_pass == "forced":
            raise _refusal("With all_pass=forced the shaker must bid, so no hand is thrown in.")
        return Worth(0, 0, True, given)
    if given.get("end") not in ("made", "set"):
        raise _refusal('"facts" has an "end" of "made", "set" or "passed", or else a "shaker".')
    _check_only(given, _OF_A_HAND, "A hand")
    bidders = rules.side(_seat(given, "bidder"))
    _check_bid(rules, given.get("bid"), given.get("contract"))
    _check_taken(rules, given)
    side = bidders if given["end"] == "made" else 1 - bidders
    return Worth(side, _award(rules, given)[side], True, {name: given[name] for name in _OF_A_HAND if name in given})


def awards(rules: Rules, scores: Sequence[int], entry: Line) -> Sequence[int]:
    if entry.facts and "bid" in entry.facts:
        return _award(rules, entry.facts)
    return for_one_side(scores, entry.side, entry.points)


def winner(rules: Rules, scores: Sequence[int], entry: Line) -> int | None:
    # Both sides score only in a hand that was made, and then the entry's side is the bidders.
    return scoring.game_winner(rules, scores, entry.side)


def carry(entries: Sequence[Line]) -> Carry:
    last_by_first = [_shakers(entries, first)[-1] for first in _SEATS]
    return lambda before: {"shaker": last_by_first[_first_shaker(before)]}


def rows(sides: Sequence[str], entries: Sequence[Line], before: Facts | None) -> Iterator[Row]:
    names = _players(sides)
    for entry, shaker in zip(entries, _shakers(entries, _first_shaker(before)), strict=False):
        facts = entry.facts or {}
        bidder = names[facts["bidder"]] if "bidder" in facts else None
        cells = [names[facts.get("shaker", shaker)], bidder, *map(facts.get, ("bid", "contract", "end", "taken"))]
        yield Row(not facts or "bid" in facts, cells)


def _most_marks(rules: Rules) -> int:
    """The first to bid can bid two marks, or plunge or splash, and each of the others one mark more."""
    return max([2, *(marks for kind, marks in DOUBLES_NEEDED.items() if rules.options[kind] == "yes")]) + 3


def _award(rules: Rules, facts: Mapping[str, Any]) -> scoring.Pair:
    side, taken = rules.side(facts["bidder"]), facts.get("taken", 0)
    points = (MARK - taken, taken) if side else (taken, MARK - taken)
    return scoring.award(rules, side, facts["bid"], facts["end"] == "made", points)


def _first_shaker(before: Facts | None) -> int:
    return int(before["shaker"]) if before else 0


def _shakers(entries: Sequence[Line], first: int) -> list[int]:
    """The seat whose shake it is before each entry, and after the last."""
    seats = [first]
    for entry in entries:
        seats.append(((entry.facts or {}).get("shaker", seats[-1]) + entry.ends_hand) % len(_SEATS))
    return seats


def _players(sides: Sequence[str]) -> list[str]:
    """By seat. Where a side's name is not two names, its players are `Us (A)` and `Us (B)`."""
    pairs = []
    for side in sides:
        names = side.split(PARTNERS_JOINED_BY) if PARTNERS_JOINED_BY in side else _AND.split(side)
        pairs.append(names if len(names) == 2 and all(names) else [f"{side} (A)", f"{side} (B)"])
    return [name for names in zip(*pairs, strict=True) for name in names]


def _check_bid(rules: Rules, bid: Any, contract: Any) -> None:
    most = _most_marks(rules) * MARK
    if type(bid) is not int or not (LEAST_BID <= bid < MARK or bid in range(MARK, most + 1, MARK)):
        raise _refusal(f'"bid" is in points: {LEAST_BID} to {MARK - 1}, or whole marks of {MARK} up to {most}.')
    if contract is None:
        return
    if contract not in _CONTRACTS:
        raise _refusal('"contract" is "nello", "sevens", "plunge" or "splash". Leave it out for any other hand.')
    if rules.options[contract] == "no":
        raise _refusal(f"This card's rules have no {contract}; {contract}=yes allows it.")
    if bid < (least := MARK * DOUBLES_NEEDED.get(contract, 1)):
        raise _refusal(f"{contract.capitalize()} needs a bid of {least} or more, and the bid is {bid}.")


def _check_taken(rules: Rules, facts: Mapping[str, Any]) -> None:
    bid, taken = facts["bid"], facts.get("taken")
    if taken is None:
        if rules.scoring == "points" and bid < MARK:
            raise _refusal(f'With scoring=points, a bid under {MARK} needs "taken": the points that the bidders took.')
    elif bid >= MARK:
        raise _refusal(f'A bid of {MARK} or more is settled by tricks, so it has no "taken".')
    elif type(taken) is not int or not 0 <= taken <= MARK:
        raise _refusal(f'"taken" is from 0 to {MARK}, which is all the points in a hand.')
    elif (end := "made" if taken >= bid else "set") != facts["end"]:
        raise _refusal(f"With {taken} taken, a bid of {bid} was {end}, not {facts['end']}.")


def _seat(facts: Mapping[str, Any], name: str) -> int:
    seat = facts.get(name)
    if type(seat) is not int or seat not in _SEATS:
        raise _refusal(f'"{name}" is a seat from 0 to 3. Seats 0 and 2 are side 0.')
    return seat


def _check_only(facts: Mapping[str, Any], allowed: Sequence[str], what: str) -> None:
    for name in facts:
        if name not in allowed:
            raise _refusal(f"{what} has no {quote(name)}.")


def _refusal(message: str) -> InvalidError:
    return InvalidError("bad_facts", message)
