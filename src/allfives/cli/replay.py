"""`allfives replay`: check and score records."""

import json
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, load_record, print_error, print_target_note, printable, printing
from allfives.core.errors import AllFivesError
from allfives.core.game import GameRecord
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
    warnings = [warning._asdict() for warning in record.warnings]
    return json.dumps(result | ({"warnings": warnings} if warnings else {}))


def _as_text(file: str, record: GameRecord) -> str:
    return "\n".join([f"{printable(file)}: {record.rules}", *text_for(record.rules).replay_lines(record)])
