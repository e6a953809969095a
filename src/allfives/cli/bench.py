"""`allfives bench`: the kernel's speed."""

import json
import time
from typing import Annotated

import typer

from allfives.cli.common import JsonOption, PlayersOption, RulesOption, fives_rules, printing
from allfives.games.fives import kernel


def bench(
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    hands: Annotated[int, typer.Option(min=1, max=10**12, help="How many hands to time.")] = 2_000_000,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the plays.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Time whole random hands of All Fives on one core, from shuffle to payout."""
    parsed = fives_rules("bench", rules, players)
    kernel.prepare("playouts")
    from allfives.games.fives.kernel import engine

    start, plays = time.perf_counter(), 0
    # Compiled code cannot be interrupted, so short calls let Ctrl-C work.
    for first in range(0, hands, 500_000):
        plays += engine.random_hands(parsed, hash((seed, first)), min(500_000, hands - first))
    seconds = time.perf_counter() - start
    with printing():
        if as_json:
            print(json.dumps({"hands_per_second": round(hands / seconds), "plays_per_second": round(plays / seconds)}))
        else:
            print(f"{hands / seconds:,.0f} hands a second, {plays / seconds:,.0f} plays a second")
