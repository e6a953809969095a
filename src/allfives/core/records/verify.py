"""`allfives verify`: checking a record's deals against the dealer's commitment. See docs/fair-deals.md."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from allfives.core.errors import RecordError, quote
from allfives.core.game import GameRecord
from allfives.core.names import INVISIBLE
from allfives.core.records.values import tile_list
from allfives.core.shuffle import Deal, commitment_to, draw_lot, shuffle

_DIGITS = 64
_LABEL = re.compile(r"^(?:(?:commitment|secret|sha-?256) ?[:=]? ?)*[\"'“‘`<]?(?:0x)?")
_PUNCTUATION = re.compile(r"[-\s:_,.;\"'“”‘’`<>\u00ad\u2010-\u2015]")


class Lot(NamedTuple):
    """The seat on which a record has a hand's lot fall."""

    seat: int
    purpose: str
    """What the lot is for: `the lead`."""
    verb: str
    """What that seat did to the hand: `led`."""


class Dealing(NamedTuple):
    """What a record says of how one hand was dealt."""

    deal: Deal
    unknown_seats: frozenset[int]
    is_given: bool
    """Whether the hand starts from a given position or scores, and so not from a shuffle."""
    lot: Lot | None
    unknown_boneyard: bool = False
    is_drawn_from: bool = False


def read_hex(typed: str, what: str) -> str:
    """Normalise a pasted secret or commitment to 64 lower-case hex digits, dropping any label and punctuation."""
    text = unicodedata.normalize("NFKC", typed.translate(INVISIBLE)).strip().lower()
    digits = _PUNCTUATION.sub("", _LABEL.sub("", text))
    if stray := re.search("[^0-9a-f]", digits):
        raise RecordError(f"{what} must be {_DIGITS} hex digits (0-9, a-f), and {quote(stray[0])} is not one")
    if len(digits) != _DIGITS:
        raise RecordError(f"{what} must be {_DIGITS} hex digits, and has {len(digits)}")
    return digits


def verify(record: GameRecord, dealings: Sequence[Dealing], commitment: str | None = None) -> str:
    """Check the record's secret against the commitment, and every hand's deal and lot against the secret.

    `commitment` defaults to the record's own, and is returned. The first check that fails raises `RecordError`.
    """
    for number, hand in enumerate(dealings, 1):
        if hand.unknown_seats or hand.unknown_boneyard:
            missing = [f"what {record.names[seat]} holds" for seat in sorted(hand.unknown_seats)] or ["the boneyard"]
            raise RecordError(f"hand {number} leaves out {missing[0]}, and only a whole deal can be checked")
    secret = bytes.fromhex(read_hex(_secret_of(record), "the record's secret"))
    if commitment is None:
        if not record.headers.get("commitment"):
            raise RecordError("the record has no commitment; give the one shown before the game with --commitment")
        commitment = read_hex(record.headers["commitment"], "the record's commitment")
    if (digest := commitment_to(secret)) != commitment:
        raise RecordError(f"the secret does not match the commitment: its SHA-256 is {digest}, not {commitment}")
    if not dealings:
        raise RecordError("the record has no hands to check")
    if all(hand.is_given for hand in dealings):
        raise RecordError("the record's only hand starts from a given position or scores, so it has no deal to check")
    rules, entropy = record.rules, record.headers.get("entropy", "")
    source = "the secret and entropy give" if entropy else "the secret gives (the record has no entropy)"
    for number, hand in enumerate(dealings, 1):
        if hand.is_given:
            if not record.headers.get("practice"):
                raise RecordError(f"hand {number} starts from a given position or scores, and the game is not practice")
        elif wrong := _difference(record.names, hand, shuffle(rules, secret, number, entropy)):
            raise RecordError(f"hand {number} is not the deal that {source}: {wrong}")
        elif hand.lot and hand.lot.seat != (lot := draw_lot(rules, secret, number, entropy)):
            done = f"{hand.lot.verb} by {record.names[hand.lot.seat]}"
            raise RecordError(f"hand {number} is {done}, but the lot that {source} falls on {record.names[lot]}")
    return commitment


def is_over(record: GameRecord) -> bool:
    return bool(record.hands) and record.hands[-1].game_winner is not None


def _secret_of(record: GameRecord) -> str:
    if secret := record.headers.get("secret"):
        return secret
    if not record.headers.get("commitment"):
        raise RecordError("the record has no secret; only games played on an allfives server have one")
    if is_over(record):
        raise RecordError('the game is over, but its line "secret: …" is missing; download the record again')
    raise RecordError("the record has no secret yet; download it again when the game is over")


def _difference(names: Sequence[str], hand: Dealing, dealt: Deal) -> str | None:
    written = hand.deal
    for name, held, due in zip(names, written.hands, dealt.hands, strict=True):
        if set(held) != set(due):
            return f"{name} holds {tile_list(set(held) - set(due))} in place of {tile_list(set(due) - set(held))}"
    # Where nobody draws, the boneyard may be left out of a record, and is then read as sorted.
    if not hand.is_drawn_from and written.boneyard == tuple(sorted(dealt.boneyard)):
        return None
    for place, (tile, due_tile) in enumerate(zip(written.boneyard, dealt.boneyard, strict=True), 1):
        if tile != due_tile:
            return f"tile {place} of the boneyard is {tile} in place of {due_tile}"
    return None
