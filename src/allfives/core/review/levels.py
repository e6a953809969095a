"""What each CPU level would have given up at a choice. That is a fair yardstick under any rules and at any score."""

from collections.abc import Mapping
from random import Random
from statistics import mean
from typing import Any

from allfives.core.game import Level

# How often each is asked, as `easy` is partly random. `expert` is left out, as the coach uses its search.
_TRIES = {"easy": 4, "medium": 1, "hard": 1}


def losses_of_levels(
    levels: Mapping[str, Level], view: Any, losses: Mapping[Any, float], random: Random
) -> dict[str, float]:
    """`losses` has each play that a level may choose."""
    return {
        level: round(mean(losses[levels[level].strategy(view, random)] for _ in range(tries)), 4)
        for level, tries in _TRIES.items()
    }
