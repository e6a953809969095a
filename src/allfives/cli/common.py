"""What the commands share: common options, reading records, and printing results, progress and errors."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from allfives.core.errors import AllFivesError, RecordError
from allfives.core.game import GameRecord, GameRules
from allfives.core.records.lines import MAX_BYTES, decode
from allfives.games import listing_for, parse_rules, read_record
from allfives.games.fives.rules import Rules
from allfives.terminal.games import text_for

RulesOption = Annotated[
    str, typer.Option("--rules", help='A preset, then options: "five-up teams=yes target=150", "texas-42 nello=yes".')
]
PlayersOption = Annotated[
    int | None, typer.Option("--players", help="2 to 4 seats. Default: 2, or 4 with teams=yes and in Texas 42.")
]
SeedOption = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same result.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
JobsOption = Annotated[int | None, typer.Option("--jobs", min=1, max=1024, help="How many cores to use. Default: all.")]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Show a progress bar on standard error, or with no terminal a line every 10%. Yields a function to advance it."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as bar:
        task = bar.add_task(title, total=total)

        def advance(steps: int) -> None:
            before = int(bar.tasks[0].completed)
            bar.advance(task, steps)
            if not console.is_terminal and before * 10 // total < (before + steps) * 10 // total < 10:
                print(f"{title} {before + steps}/{total}", file=sys.stderr, flush=True)

        yield advance


def printable(text: str) -> str:
    """Escape control characters, so that a file's name cannot send commands to the terminal."""
    return "".join(repr(char)[1:-1] if char < " " or "\x7f" <= char < "\xa0" else char for char in text)


def print_error(message: str) -> None:
    print(f"allfives: {printable(message)}", file=sys.stderr)


@contextmanager
def printing() -> Iterator[None]:
    """Flush what is printed inside, so that a closed pipe or a full disk ends the command without a traceback."""
    if sys.stdout is None:
        raise AllFivesError("standard output is closed")
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Python flushes again as it exits, which would fail with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise typer.Exit(1) from None
        raise AllFivesError(f"standard output: {(error.strerror or 'cannot be written').lower()}") from None


@contextmanager
def file_errors(subject: str) -> Iterator[None]:
    """Report an OSError as one line that starts with `subject`."""
    try:
        yield
    except OSError as error:
        raise AllFivesError(f"{subject}: {(error.strerror or 'it failed').lower()}") from None


def read_bytes(file: str) -> bytes:
    """Read a file, or standard input for `-`. Stops one byte past the size limit, which shows that it is too large."""
    with file_errors(_name(file)), open(0 if file == "-" else file, "rb", closefd=file != "-") as source:
        return source.read(MAX_BYTES + 1)


def _name(file: str) -> str:
    return "standard input" if file == "-" else file


def text_or_stdin(words: list[str], what: str) -> str:
    """A command's arguments as one text, or standard input for `-`."""
    if words != ["-"]:
        return " ".join(words)
    data = read_bytes("-")
    if len(data) > MAX_BYTES:
        raise AllFivesError(f"the {what} are at most {MAX_BYTES // 2**20} MB, and these are larger")
    return decode(data)


def load_record(file: str) -> GameRecord:
    """Read a record from a file, or from standard input for `-`. Its errors and warnings name the file."""
    try:
        record = read_record(read_bytes(file))
    except RecordError as error:
        raise AllFivesError(f"{_name(file)}{',' if error.line else ':'} {error}") from None
    for warning in record.warnings:
        print_error(f"warning: {_name(file)}, {warning}")
    return record


def check_offered(command: str, rules: GameRules) -> None:
    if refusal := text_for(rules).refusals.get(command):
        raise AllFivesError(refusal)


def fives_rules(command: str, rules: str, players: int | None = None) -> Rules:
    """The rules for a command that only All Fives has. Another game says why it lacks the command."""
    check_offered(command, parse_rules(listing_for(rules).presets[0]))
    return Rules.parse(rules, players)


def print_target_note(rules: GameRules) -> None:
    if note := text_for(rules).note(rules):
        print_error(f"note: {note}")
