"""`allfives bot`: run a CPU level as a bot, over the bot protocol."""

import json
import sys
from collections.abc import Iterator
from random import Random
from typing import Annotated

import typer

from allfives.cli.common import SeedOption, printing
from allfives.core.requests import MAX_LINE


def bot(
    context: typer.Context,
    level: Annotated[
        str, typer.Option(help="A level or a yardstick. Default: each game's strongest.", show_default=False)
    ] = "expert",
    seed: SeedOption = None,
) -> None:
    """Answer requests of the bot protocol, a line of JSON each, on standard input and output."""
    from allfives.arena.answers import answer, check_level

    source = context.get_parameter_source("level")
    chosen = None if source and source.name == "DEFAULT" else check_level(level)
    seeds = Random(seed)
    for line in _lines():
        if line.strip():
            with printing():
                print(json.dumps(answer(line, chosen, seeds.getrandbits(63))))


def _lines() -> Iterator[bytes]:
    """Yield the lines of standard input. Of a line that is too long, yield the start and skip the rest."""
    while sys.stdin and (line := sys.stdin.buffer.readline(MAX_LINE + 2)):
        yield line
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_LINE)
