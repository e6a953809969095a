"""The steps in order. Every puzzle that is already in the files stays in one of them, so its link keeps working."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from allfives.games.fives.coach.puzzles import catalog
from scripts.puzzles.files import write_puzzles
from scripts.puzzles.fives import mining, selection, wording
from scripts.puzzles.fives.candidates import Candidate

SEEDS = 4700
"""Each is a game."""


def run(seeds: int, checkpoint: Path, afresh: bool) -> None:
    listed, retired = ([], []) if afresh else (_shipped(catalog.puzzles()), _shipped(catalog.retired()))
    if seeds:
        mined = list(map(Candidate.of, mining.mine(seeds, checkpoint)))
        listed, retired = selection.choose(listed + retired, mined)
    _write(catalog.FILE, listed)
    _write(catalog.RETIRED_FILE, retired)


def _shipped(puzzles: dict[str, catalog.Puzzle]) -> list[selection.Themed]:
    return [(Candidate.of(asdict(each)), each.theme) for each in puzzles.values()]


def _write(file: Path, chosen: Sequence[selection.Themed]) -> None:
    levels = selection.difficulties([each for each, _ in chosen])
    puzzles = [wording.puzzle_of(each, theme, levels[each.id]) for each, theme in chosen]
    labels = (each.theme for each in puzzles), (each.seating for each in puzzles), (each.sort for each, _ in chosen)
    write_puzzles(file, puzzles, *labels)
