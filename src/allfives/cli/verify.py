"""`allfives verify`: check that a served game was dealt as promised."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer

from allfives.cli.common import load_record, printing
from allfives.core.errors import RecordError
from allfives.core.records.verify import read_hex
from allfives.games.fives.records import Record
from allfives.games.fives.records import verify as checks


def verify(
    file: Annotated[str, typer.Argument(help="The record of a finished game. With -, standard input.")],
    commitment: Annotated[
        str | None, typer.Option("--commitment", help="As shown before the game. Default: the record's own.")
    ] = None,
) -> None:
    """Check that a game's deals follow from its secret, and that the secret is the one committed to."""
    given = None if commitment is None else read_hex(commitment, "the commitment")
    record = load_record(file)
    try:
        verified = checks.verify(record, given)
    except RecordError as error:
        raise RecordError(f"not verified: {error}") from None
    with printing():
        print("\n".join(_report_lines(record, verified, was_given=given is not None)))


def _report_lines(record: Record, commitment: str, was_given: bool) -> Iterator[str]:
    hands = sum(not hand.opening for hand in record.game.hands)
    deals = "The deal follows" if hands == 1 else f"All {hands} deals follow"
    yield f"Verified. {deals} from the secret{' and the entropy' if record.headers.get('entropy') else ''}."
    if lots := sum(hand.lead == "lot" and bool(hand.history) for hand in record.game.hands):
        yield "So does the lot for the lead." if lots == 1 else f"So do all {lots} lots for the lead."
    yield f"The secret matches the commitment {'that you gave' if was_given else 'in the record'}: {commitment}"
    if not was_given:
        yield "To be sure that it is the one shown before the game, give that one with --commitment."
    elif record.headers.get("commitment") and not _has_commitment(record, commitment):
        yield "The record states another commitment, which is wrong."
    if record.game.hands[0].opening:
        yield "This was practice. Hand 1 started from a given position, so its deal was not checked."
    elif record.headers.get("practice"):
        yield "This was practice: its deals were known from an earlier game, or a play was taken back."
    if not record.game.is_over:
        yield "The record stops before the end of the game."


def _has_commitment(record: Record, commitment: str) -> bool:
    with suppress(RecordError):
        return read_hex(record.headers["commitment"], "it") == commitment
    return False
