"""`allfives verify`: check that a served game was dealt as promised."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer

from allfives.cli.common import load_record, printing
from allfives.core.errors import RecordError
from allfives.core.game import GameRecord
from allfives.core.records import verify as checks
from allfives.terminal.games import text_for


def verify(
    file: Annotated[str, typer.Argument(help="The record of a finished game. With -, standard input.")],
    commitment: Annotated[
        str | None, typer.Option("--commitment", help="As shown before the game. Default: the record's own.")
    ] = None,
) -> None:
    """Check that a game's deals follow from its secret, and that the secret is the one committed to."""
    given = None if commitment is None else checks.read_hex(commitment, "the commitment")
    record = load_record(file)
    dealings = list(text_for(record.rules).dealings_of(record.hands))
    try:
        verified = checks.verify(record, dealings, given)
    except RecordError as error:
        raise RecordError(f"not verified: {error}") from None
    with printing():
        print("\n".join(_report_lines(record, dealings, verified, was_given=given is not None)))


def _report_lines(
    record: GameRecord, dealings: list[checks.Dealing], commitment: str, was_given: bool
) -> Iterator[str]:
    hands = sum(not hand.is_given for hand in dealings)
    deals = "The deal follows" if hands == 1 else f"All {hands} deals follow"
    yield f"Verified. {deals} from the secret{' and the entropy' if record.headers.get('entropy') else ''}."
    if lots := [hand.lot.purpose for hand in dealings if hand.lot]:
        yield f"So does the lot for {lots[0]}." if len(lots) == 1 else f"So do all {len(lots)} lots for {lots[0]}."
    yield f"The secret matches the commitment {'that you gave' if was_given else 'in the record'}: {commitment}"
    if not was_given:
        yield "To be sure that it is the one shown before the game, give that one with --commitment."
    elif record.headers.get("commitment") and not _has_commitment(record, commitment):
        yield "The record states another commitment, which is wrong."
    if dealings[0].is_given:
        yield "This was practice. Hand 1 started from a given position, so its deal was not checked."
    elif record.headers.get("practice"):
        yield "This was practice: its deals were known from an earlier game, or a play was taken back."
    if not checks.is_over(record):
        yield "The record stops before the end of the game."


def _has_commitment(record: GameRecord, commitment: str) -> bool:
    with suppress(RecordError):
        return checks.read_hex(record.headers["commitment"], "it") == commitment
    return False
