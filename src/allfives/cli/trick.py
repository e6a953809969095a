"""`allfives trick`: who takes a trick of Texas 42, and why."""

import json
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, check_offered, printing, text_or_stdin
from allfives.games import parse_rules

_TRUMP_HELP = "0 to 6, fives, doubles, none (follow me), none-low, none-suit, nello, nello-high, nello-low or sevens."


def trick(
    tiles: Annotated[
        list[str],
        typer.Argument(help='The tiles as played, the lead first: "4-1, 6-4, 3-3, 4-0". With -, standard input.'),
    ],
    trump: Annotated[str, typer.Option(help=_TRUMP_HELP)],
    rules: Annotated[
        str | None, typer.Option("--rules", help="Refuse a trump that these rules lack. Default: any trump.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Say who takes a trick of Texas 42, and why."""
    from allfives.terminal.texas42.trick import TypedTrick

    if rules is not None:
        check_offered("trick", parse_rules(rules))
    typed = TypedTrick.read(text_or_stdin(tiles, "tiles"), trump, rules)
    with printing():
        print(json.dumps({"winner": typed.winner, "points": typed.points}) if as_json else "\n".join(typed.lines()))
