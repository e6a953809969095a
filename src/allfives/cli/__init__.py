"""The command line. Each command imports what it needs when it runs, so that the quick ones stay quick."""

import gc
import io
import sys
from typing import Annotated

import typer

from allfives.cli import advise, bench, bot, count, join, match, play, replay, review, serve, train, trick, verify
from allfives.cli.common import print_error
from allfives.core.errors import AllFivesError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (serve.serve, play.play, count.count, trick.trick, replay.replay, bot.bot, match.match, bench.bench):
    app.command()(command)
app.command()(join.join)
app.command()(train.train)
app.command()(review.review)
app.command()(advise.advise)
app.command()(verify.verify)


@app.callback(invoke_without_command=True)
def _run_without_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """All Fives and Texas 42 dominoes. With no command, serves both on this machine and opens a browser."""
    if version:
        from importlib import metadata

        print(f"allfives {metadata.version('allfives')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.open_app()


def main() -> None:
    gc.set_threshold(20_000)  # at the usual 700, collecting takes a quarter of the time that imports do
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A name that the terminal's encoding lacks must not stop a game.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="allfives")
    except AllFivesError as error:
        print_error(str(error))
        sys.exit(1)
