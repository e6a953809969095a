"""The steps in order. Every puzzle that is already in the file stays, so its link keeps working."""

from dataclasses import asdict
from pathlib import Path

from allfives.games.texas42 import kernel
from allfives.games.texas42.coach.puzzles import catalog
from scripts.puzzles.files import write_puzzles
from scripts.puzzles.texas42 import mining, selection, wording
from scripts.puzzles.texas42.candidates import Candidate

SEEDS = 6000
"""Each is a hand."""


def run(seeds: int, checkpoint: Path, afresh: bool) -> None:
    kernel.prepare()
    chosen = [] if afresh else [Candidate.of(asdict(each)) for each in catalog.puzzles().values()]
    if seeds:
        chosen = selection.choose(chosen, list(map(Candidate.of, mining.mine(seeds, checkpoint))))
    levels = selection.difficulties(chosen)
    puzzles = [wording.puzzle_of(each, levels[each.id]) for each in chosen]
    write_puzzles(catalog.FILE, puzzles, (each.part for each in puzzles), (each.theme for each in puzzles))
