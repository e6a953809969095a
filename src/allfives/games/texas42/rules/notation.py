"""Bids, trumps and tiles as people type them. docs/records.md lists the forms."""

import re

from allfives.core import notation
from allfives.core.errors import NotationError, quote
from allfives.core.notation import DASHES, HALF, NUMBER, PLURAL_HALF, Scanner, number_of, on_one_line
from allfives.core.records.values import PLAYS
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules.moves import LEAST_BID, MARK, PASS, Bid, Move, Stage
from allfives.games.texas42.rules.trumps import TRUMPS, Trump

_BIDS = (
    PASS,
    Bid("plunge"),
    Bid("splash"),
    *(Bid("bid", points) for points in (*range(LEAST_BID, MARK + 1), 2 * MARK)),
)
_USUAL: tuple[Move, ...] = (*_BIDS, *TRUMPS.values(), *TILES)
PRINTED = {str(move): move for move in _USUAL}
"""The usual moves as allfives writes them, which are much quicker to look up than to scan."""

_END = r"(?![a-z0-9])"
_GAP = rf"[{DASHES}_ ]?"
_NO_OTHER_HALF = rf"(?!\s*+[{DASHES}|:/x×]\s*+{HALF}(?!\s*+[{DASHES}|:/x×]))"

_I = re.compile(r"i(?:['’]ll)?\s++")
_NO_BID = re.compile(rf"(?:no\s++bid|p){_END}")
_BID_WORD = r"(?:bids?|bidding)(?![a-z])\s*+[:=]?\s*+"
_PLUNGE = re.compile(rf"(?:{_BID_WORD})?(?:a\s++)?(?:(plunge)[sd]?|splash(?:e[sd])?){_END}")
_MARKS = re.compile(rf"(?:{_BID_WORD})?(?:({NUMBER})[{DASHES}\s]*+|a\s++)?marks?{_END}")
_POINTS = rf"({NUMBER}){_NO_OTHER_HALF}(?:\s*+(?:points?|pts?){_END})?"
_NUMBER_BID = re.compile(_BID_WORD + _POINTS)
_BARE_BID = re.compile(rf"(?!{HALF}\s++{HALF})(?:[\[(]\s*+(?=[0-9]{{2}}))?{_POINTS}(?:\s*+[\])])?")
_WORTH = re.compile(rf"(?:\(\s*+|for\s++)({NUMBER})\s*+(marks?)?{_END}(?:\s*+\))?")

_VERB = (
    r"(?:(?:calls?|called|names?|named|declares?|declared|picks?|picked|chooses?|chose|makes?\s++it"
    r"|go|goes|went|plays?|in)\s++)?"
)
_BEFORE = r"(?P<before>trumps?(?![a-z])\s*+(?:(?:is|are)\s++|[:=]\s*+|[-–—]\s*+)?)?"
_AFTER = rf"(?P<after>\s++(?:(?:are|is|as|for)\s++)?trumps?{_END})?"
_NO_TRUMP = rf"none|nt|no{_GAP}trumps?|follow{_GAP}me"
_NELLO = rf"n[ei]ll?{_GAP}o|nil|low{_GAP}boy|low"
_OWN_SUIT = r"(?:a\s++|their\s++)?(?:own\s++)?suit(?:\s++of\s++their\s++own)?"
_DOUBLES_ARE = (
    rf"(?:[{DASHES}_,(\s]*+(?:(?:with\s++)?doubles?\s++(?:(?:are|as)\s++)?)?"
    rf"(?:(?P<rank>high|low)|(?P<own>{_OWN_SUIT})){_END}\)?)?"
)
_TRUMP = re.compile(
    rf"{_VERB}{_BEFORE}(?:(?:(?P<none>{_NO_TRUMP})|(?P<nello>{_NELLO})){_END}{_DOUBLES_ARE}"
    rf"|(?P<sevens>sevens|7['’]?s){_END}|(?P<doubles>doubles|double(?![{DASHES}\s]*+{PLURAL_HALF})){_END}"
    rf"|(?P<suit>{PLURAL_HALF})(?P<plural>['’]s)?{_END}{_NO_OTHER_HALF}){_AFTER}"
)
_RANK_ALONE = re.compile(rf"doubles\s++(?:are\s++)?(high|low){_END}")
_TILE_VERB = re.compile(
    r"(?:trump(?:s|ed)|follow(?:s|ed)?|(?:sluff|slough|discard)(?:s|ed)?|throws?|threw)\s++(?:with\s++)?"
)

_EXAMPLES: dict[Stage | None, str] = {
    "bid": "a bid; write it like bid 31, 2 marks or pass",
    "trump": "a trump; write it like trump 5, trump doubles or follow me",
    "play": "a tile; write it like 6-3",
    None: "a move; write it like bid 31, pass, trump 5 or 6-3",
}


def read_move(text: str, stage: Stage | None) -> Move:
    """Read one move. `stage` is the kind that is due, which tells the bid 31 from the tile 3-1."""
    if text in PRINTED:
        return PRINTED[text]
    scanner = Scanner(on_one_line(text).rstrip("! "))
    move = take_move(scanner, stage)
    scanner.skip_gap(joiners=False)
    if move is None or not scanner.is_done:
        raise not_a_move(text.strip(), stage)
    return move


def read_trump(text: str) -> Trump:
    move = read_move(text, "trump")
    if not isinstance(move, Trump):
        raise not_a_move(text.strip(), "trump")
    return move


def take_move(scanner: Scanner, stage: Stage | None) -> Move | None:
    """Move past the next move of a list, if there is one. It need not be of the kind that is due."""
    scanner.take(_I, separates=True)
    move = _take_bid(scanner, stage) or _take_trump(scanner, stage) or _take_tile(scanner)
    scanner.skip_full_stop()
    return move


def not_a_move(typed: str, stage: Stage | None) -> NotationError:
    return NotationError(f"{quote(typed)} is not {_EXAMPLES[stage]}")


def _take_bid(scanner: Scanner, stage: Stage | None) -> Bid | None:
    """A bid may have its worth after it, as in `84 (2 marks)` and `plunge for 4 marks`."""
    start = scanner.at
    if scanner.take(notation.PASS) or scanner.take(_NO_BID):
        return PASS
    bid = _take_bid_alone(scanner, stage)
    if bid is None or not (found := scanner.peek(_WORTH)):
        return bid
    worth = number_of(found[1]) * (MARK if found[2] else 1)
    agrees = worth in (bid.points, bid.marks * MARK if found[2] else None)
    if not (found[2] or agrees or (bid.partner_names_trump and worth % MARK == 0)):
        return bid  # the next of a list such as (31) (32)
    scanner.take(_WORTH)
    if bid.partner_names_trump:
        return Bid(bid.kind, worth)
    if not agrees:
        raise NotationError(f"{quote(scanner.typed(start))} is two different bids: {bid.points} is {_marks(bid.marks)}")
    return bid


def _take_bid_alone(scanner: Scanner, stage: Stage | None) -> Bid | None:
    start = scanner.at
    if found := scanner.take(_PLUNGE):
        return Bid("plunge" if found[1] else "splash")
    if found := scanner.take(_MARKS):
        return Bid("bid", MARK * number_of(found[1] or "1"))
    if not (found := scanner.take(_NUMBER_BID) or (scanner.take(_BARE_BID) if stage == "bid" else None)):
        return None
    points = number_of(found[1])
    if 0 < points < 10:  # at a table, "two" can be 32 or two marks
        advice = f"write bid {LEAST_BID + points} or {_marks(points)}"
        raise NotationError(f"{quote(scanner.typed(start))} could be points or marks; {advice}")
    return Bid("bid", points)


def _marks(number: int) -> str:
    return "1 mark" if number == 1 else f"{number} marks"


def _take_trump(scanner: Scanner, stage: Stage | None) -> Trump | None:
    start, found = scanner.at, scanner.peek(_TRUMP)
    if not found:
        return None
    if alone := scanner.take(_RANK_ALONE):
        advice = f"write follow me, doubles {alone[1]}; or nello, doubles {alone[1]}"
        raise NotationError(f"{quote(scanner.typed(start))} needs its game: {advice}")
    if suit := found["suit"]:
        is_named = found["before"] or found["after"] or found["plural"] or suit.endswith("s")
        if not is_named and stage != "trump":
            return None
    scanner.take(_TRUMP, separates=True)
    if suit:
        if number_of(suit) > 6:
            raise NotationError(f"{quote(scanner.typed(start))} is not a suit; the suits are 0 to 6, and doubles")
        return TRUMPS[str(number_of(suit))]
    name = next(name for name in ("none", "nello", "sevens", "doubles") if found[name])
    # A plain name stands for its usual doubles: high in follow me, and a suit of their own in nello.
    return TRUMPS.get(f"{name}-{'suit' if found['own'] else found['rank']}", TRUMPS[name])


def _take_tile(scanner: Scanner) -> Tile | None:
    if not scanner.take(PLAYS, separates=True):
        scanner.take(_TILE_VERB, separates=True)
    halves = scanner.take_tile()
    return Tile(*halves) if halves else None
