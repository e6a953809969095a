"""`allfives train`: make the CPU's weights by self-play."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from allfives.cli.common import JobsOption, SchedulerOption, check_offered, cores, printing, progress
from allfives.core.errors import AllFivesError, quote
from allfives.games import listing_for, parse_rules
from allfives.games.fives import kernel
from allfives.games.fives.kernel.nets import NETS

_ROUNDS_BETWEEN_SAVES = 100


def train(
    out: Annotated[Path, typer.Option(help="The folder for the weights.")] = Path("weights"),
    net: Annotated[list[str] | None, typer.Option(help=f"Only this net: {', '.join(NETS)}. Can be repeated.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play for each net, of 65,000 plays.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Train the value nets of All Fives by self-play. To play with them, set ALLFIVES_WEIGHTS to their folder."""
    for name in net or ():
        if name not in NETS:
            check_offered("train", parse_rules(listing_for(name).presets[0]))
            raise AllFivesError(f"unknown net {quote(name)}; the nets are {', '.join(NETS)}")
    kernel.prepare("learning")
    from concurrent.futures import Executor, ThreadPoolExecutor

    from allfives.arena.cluster import cluster_workers
    from allfives.arena.training import Training
    from allfives.native import weights

    with ExitStack() as stack:
        if scheduler is None:
            # Self-play is compiled code that releases the GIL, so threads use every core.
            executor: Executor = stack.enter_context(ThreadPoolExecutor(jobs or cores()))
        else:
            executor = stack.enter_context(cluster_workers(scheduler)).executor
        for name in net or NETS:
            training, path = Training(name, seed), out / f"{name}.npz"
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
