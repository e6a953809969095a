"""`allfives match`: one player against another, over paired deals."""

import json
import secrets
from typing import Annotated

import typer

from allfives.cli.common import (
    JobsOption,
    JsonOption,
    PlayersOption,
    RulesOption,
    SeedOption,
    cores,
    printable,
    printing,
    progress,
)
from allfives.rules.options import Rules


def match(
    a: Annotated[str, typer.Argument(help='Takes one side: a level, a yardstick, or "cmd:COMMAND" for a bot.')],
    b: Annotated[str, typer.Argument(help="Takes all the other sides.")],
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    games: Annotated[int, typer.Option(min=1, max=10**7, help="Rounded up, so that A has each side equally.")] = 200,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    timeout: Annotated[float, typer.Option(min=0.01, max=86_400, help="Seconds that a bot has for a reply.")] = 20,
    as_json: JsonOption = False,
) -> None:
    """Play each set of deals from every side, and report A's share of the wins."""
    from allfives.arena.match import Match
    from allfives.arena.statistics import share
    from allfives.arena.workers import local_workers

    plan = Match(a, b, Rules.parse(rules, players), secrets.randbits(32) if seed is None else seed, timeout)
    plan.prepare()
    sides, workers = plan.rules.sides, jobs or cores()
    sets = -(-games // sides)
    wins: list[int] = []
    with local_workers(min(workers, sets)) as executor, progress("games", sets * sides) as advance:
        for won in plan.play(range(sets), executor, workers):
            wins.append(won)
            advance(sides)
    result = share(wins, sides)
    with printing():
        if as_json:
            print(json.dumps(result._asdict()))
        else:
            print(
                f"{printable(a)} won {result.win_rate:.1%} of {result.games} games against {printable(b)} "
                f"(95% interval {result.low:.1%} to {result.high:.1%}; even is {1 / sides:.1%}; seed {plan.seed})"
            )
