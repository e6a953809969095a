"""A long search that can be stopped and carried on."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

_Found = TypeVar("_Found")
_REPORT_EVERY = 500


def carried_on(checkpoint: Path, seeds: int, search: Callable[[int], _Found | None]) -> Iterator[_Found | None]:
    """What `search` finds with each seed, which must be JSON. The checkpoint has a line for each seed that is done."""
    lines = checkpoint.read_text().split("\n")[:-1] if checkpoint.exists() else []
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    total = 0
    with checkpoint.open("a") as file:
        file.truncate(sum(len(line) + 1 for line in lines))  # drops a line that was cut off
        for seed in range(seeds):
            if seed < len(lines):
                found = json.loads(lines[seed])
            else:
                print(json.dumps(found := search(seed)), file=file, flush=True)
                if seed % _REPORT_EVERY == 0:
                    print(f"{seed} of {seeds}: {total} positions", file=sys.stderr)
            total += found is not None
            yield found
