"""The options, files and messages that commands share."""

import sys
from typing import Annotated

import typer

from allfives.records import Record, RecordError, read_record
from allfives.records.record import MAX_BYTES
from allfives.rules.errors import AllFivesError

RulesOption = Annotated[str, typer.Option("--rules", help='A preset, then options: "five-up teams=yes target=150".')]
PlayersOption = Annotated[int | None, typer.Option("--players", help="2 to 4 seats. Default: 2, or 4 with teams=yes.")]
SeedOption = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same result.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that a file's name cannot steer the terminal."""
    return "".join(repr(char)[1:-1] if char < " " or "\x7f" <= char < "\xa0" else char for char in text)


def complain(message: str) -> None:
    print(f"allfives: {printable(message)}", file=sys.stderr)


def load_record(file: str) -> Record:
    """Read a record from a file, or from standard input for `-`. Its errors name the file."""
    name = "standard input" if file == "-" else file
    try:
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as source:
            # One byte past the limit is enough to refuse it.
            return read_record(source.read(MAX_BYTES + 1))
    except OSError as error:
        raise AllFivesError(f"{name}: {(error.strerror or 'cannot be read').lower()}") from None
    except RecordError as error:
        raise AllFivesError(f"{name}{',' if error.line else ':'} {error}") from None
