"""Sorting puzzles into easy, medium and hard."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import get_args

from allfives.core.puzzles import Difficulty


def by_thirds(puzzles: Iterable[tuple[str, Hashable, float]]) -> dict[str, Difficulty]:
    """By id, from each puzzle's id, sort of answer and effort.

    A third of each sort is easy, and a third hard, so that a difficulty says nothing of the answer.
    """
    sorts: dict[Hashable, list[tuple[float, str]]] = defaultdict(list)
    for id, sort, effort in puzzles:
        sorts[sort].append((effort, id))
    levels = get_args(Difficulty)
    return {id: levels[3 * at // len(same)] for same in sorts.values() for at, (_, id) in enumerate(sorted(same))}
