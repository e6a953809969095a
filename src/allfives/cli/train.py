"""`allfives train`: make the CPU's weights by self-play."""

from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from allfives.cli.common import JobsOption, SchedulerOption, cores, printing, progress
from allfives.core.errors import AllFivesError, quote
from allfives.games import LISTINGS, listing_for, parse_rules

_ROUNDS_BETWEEN_SAVES = 100


def train(
    out: Annotated[Path, typer.Option(help="The folder for the weights.")] = Path("weights"),
    net: Annotated[
        list[str] | None,
        typer.Option(help="Only this net: classic, two, three, four, partners or texas-42. Can be repeated."),
    ] = None,
    rules: Annotated[
        str, typer.Option(help="Without --net, train every net of the game that has these rules.")
    ] = "all-fives",
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play for each net.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Train the CPU's nets by self-play. To play with them, set ALLFIVES_WEIGHTS to their folder."""
    from concurrent.futures import Executor, ThreadPoolExecutor

    from allfives.arena.cluster import cluster_workers

    folders = _nets_and_folders(net or [], rules)
    for folder in set(folders.values()):
        import_module(f"allfives.games.{folder}.kernel").prepare("learning")
    from allfives.native import weights

    with ExitStack() as stack:
        if scheduler is None:
            # Self-play is compiled code that releases the GIL, so threads use every core.
            executor: Executor = stack.enter_context(ThreadPoolExecutor(jobs or cores()))
        else:
            executor = stack.enter_context(cluster_workers(scheduler)).executor
        for name, folder in folders.items():
            training = import_module(f"allfives.arena.training.{folder}").NetTraining(name, seed)
            path = out / f"{name}.npz"
            # Checkpoints go to another folder, so that an interrupted run never overwrites finished weights.
            checkpoint = out / "unfinished" / path.name
            with progress(name, rounds) as advance:
                for done, _ in enumerate(training.run(rounds, executor)):
                    advance(1)
                    if done % _ROUNDS_BETWEEN_SAVES == 0:
                        weights.save(training.net, checkpoint)
            weights.save(training.net, path)
            with suppress(OSError):
                checkpoint.unlink()
                checkpoint.parent.rmdir()
            with printing():
                print(path)


def _nets_and_folders(names: list[str], rules: str) -> dict[str, str]:
    """The nets to train, each with its game's folder."""
    known = {
        name: listing.folder
        for listing in LISTINGS
        for name in import_module(f"allfives.games.{listing.folder}.kernel.nets").NETS
    }
    wanted = listing_for(parse_rules(rules).preset).folder
    for name in names:
        if name not in known:
            raise AllFivesError(f"unknown net {quote(name)}; the nets are {', '.join(known)}")
    return {name: known[name] for name in names} or {name: each for name, each in known.items() if each == wanted}
