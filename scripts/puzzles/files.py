"""Writing a file of puzzles."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any


def write_puzzles(file: Path, puzzles: Iterable[Any], *labels: Iterable[str]) -> None:
    """Writes dataclasses in the order of their ids, and prints how often each of some labels occurs."""
    ordered = sorted(puzzles, key=lambda each: each.id)
    file.write_text("".join(json.dumps(asdict(each), separators=(",", ":")) + "\n" for each in ordered), "utf-8")
    print(f"{file.name}: {len(ordered)} puzzles")
    for each in labels:
        print(" ", dict(Counter(each).most_common()))
