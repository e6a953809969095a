"""`allfives replay`: check and score records."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, load_record, print_error, print_target_note, printable, printing
from allfives.core.errors import AllFivesError
from allfives.core.game import GameRecord
from allfives.core.records.endings import endings_in, resigner
from allfives.core.speech import listed
from allfives.terminal.games import text_for


def replay(
    files: Annotated[list[str], typer.Argument(help="Records of either game. With -, standard input.")],
    as_json: JsonOption = False,
) -> None:
    """Check game records, and score them."""
    failed = False
    for file in files:
        try:
            record = load_record(file)
        except AllFivesError as error:
            print_error(str(error))
            failed = True
            continue
        print_target_note(record.rules)
        with printing():
            print(_as_json(file, record) if as_json else _as_text(file, record))
    if failed:
        raise typer.Exit(1)


def _as_json(file: str, record: GameRecord) -> str:
    last = record.hands[-1] if record.hands else None
    result = {
        "file": file,
        "scores": last.scores if last else (0,) * record.rules.sides,
        "winner": last.game_winner if last else None,
        "hands": list(map(text_for(record.rules).hand_json, record.hands)),
    }
    if (seat := resigner(record)) is not None:
        result["resigned"] = seat
    if resigned := endings_in(record).resigned:
        result["resigned_to_cpu"] = [{"seat": seat, "hand": hand} for seat, hand in resigned.items()]
    warnings = [warning._asdict() for warning in record.warnings]
    return json.dumps(result | ({"warnings": warnings} if warnings else {}))


def _as_text(file: str, record: GameRecord) -> str:
    remarks = (f"  {remark}" for remark in _remarks(record))
    return "\n".join([f"{printable(file)}: {record.rules}", *text_for(record.rules).replay_lines(record), *remarks])


def _remarks(record: GameRecord) -> Iterator[str]:
    """What the headers say of the players, where the result has not said it."""
    names, (resigned, abandoned, bots) = record.names, endings_in(record)
    for seat, hand in resigned.items():
        if seat not in abandoned:
            yield f"{names[seat]} resigned in hand {hand}, and a CPU played on."
    if others := [names[seat] for seat in abandoned if seat != resigner(record)]:
        yield f"{listed(others)} abandoned the game."
    if bots:
        yield f"{listed([names[seat] for seat in bots])} {'were bots' if bots[1:] else 'was a bot'}."
