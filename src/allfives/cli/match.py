"""`allfives match`: one player against another, over paired deals."""

import json
import secrets
from pathlib import Path
from typing import Annotated

import typer

from allfives.cli import common
from allfives.cli.common import JobsOption, JsonOption, PlayersOption, RulesOption, SchedulerOption, SeedOption
from allfives.core.errors import AllFivesError
from allfives.games import parse_rules


def match(
    a: Annotated[str, typer.Argument(help='Takes one side: a level, a yardstick, or "cmd:COMMAND" for a bot.')],
    b: Annotated[str, typer.Argument(help="Takes all the other sides.")],
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    games: Annotated[int, typer.Option(min=1, max=10**7, help="Rounded up, so that A has each side equally.")] = 200,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    save: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Keep every game's record there.")] = None,
    timeout: Annotated[float, typer.Option(min=0.01, max=86_400, help="Seconds that a bot has for a reply.")] = 20,
    as_json: JsonOption = False,
) -> None:
    """Play each set of deals from every side, and report A's share of the wins."""
    from allfives.arena.cluster import cluster_workers
    from allfives.arena.match import Match, share
    from allfives.arena.workers import local_workers

    seed = secrets.randbits(32) if seed is None else seed
    settings = Match(a, b, parse_rules(rules, players), seed, timeout, keeps_records=save is not None)
    common.print_target_note(settings.rules)
    settings.prepare(here=scheduler is None)
    if save:
        with common.file_errors(f"cannot make the folder {save}"):
            save.mkdir(parents=True, exist_ok=True)
        if any(save.glob("game-*.txt")):
            raise AllFivesError(f"{save} already holds the games of a match; choose another folder")
    sides = settings.rules.sides
    sets = -(-games // sides)
    wins: list[int] = []
    pool = local_workers(min(jobs or common.cores(), sets)) if scheduler is None else cluster_workers(scheduler)
    with pool as workers, common.progress("games", sets * sides) as advance:
        for won, records in settings.play(range(sets), workers):
            for number, record in enumerate(records, len(wins) * sides + 1):
                path = Path(save or "", f"game-{number:0{len(str(sets * sides))}}.txt")
                with common.file_errors(f"cannot write {path}"), path.open("x", encoding="utf-8") as file:
                    file.write(record)
            wins.append(won)
            advance(sides)
    result = share(wins, sides)
    with common.printing():
        if as_json:
            print(json.dumps(result._asdict()))
        else:
            outcome = common.printable(f"{a} won {result.win_rate:.1%} of {result.games} games against {b}")
            interval = f"95% interval {result.low:.1%} to {result.high:.1%}"
            print(f"{outcome} ({interval}; even is {1 / sides:.1%}; seed {seed})")
