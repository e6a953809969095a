"""`allfives bench`: the kernel's speed."""

import json
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, PlayersOption, RulesOption, printing
from allfives.games import parse_rules
from allfives.terminal.games import text_for

_HANDS_HELP = "How many hands to time. For Texas 42 the default is 5,000."


def bench(
    context: typer.Context,
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    hands: Annotated[int, typer.Option(min=1, max=10**12, help=_HANDS_HELP)] = 2_000_000,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the plays.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Time the kernel on one core: random hands of All Fives, or exact solves of open hands of Texas 42."""
    parsed = parse_rules(rules, players)
    is_given = (source := context.get_parameter_source("hands")) and source.name != "DEFAULT"
    timing = text_for(parsed).bench(parsed, hands if is_given else None, seed)
    with printing():
        print(json.dumps(timing.figures) if as_json else timing.sentence)
