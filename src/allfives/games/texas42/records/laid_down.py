"""The header of a record that says where hands were laid down, such as `laid-down: hand 2 move 18; hand 5 move 26`.

From that move on, nobody chose the hand's tiles, so a review does not grade them.
"""

import re
from collections.abc import Mapping

HEADER = "laid-down"

_PART = re.compile(r"hand ([0-9]{1,9}) move ([1-9][0-9]?)")


def header_for(steps: Mapping[int, int]) -> dict[str, str]:
    """The header, or nothing. `steps` has, by a hand's number, how many moves it had when it was laid down."""
    parts = [f"hand {hand} move {step + 1}" for hand, step in sorted(steps.items())]
    return {HEADER: "; ".join(parts)} if parts else {}


def steps_in(headers: Mapping[str, str]) -> dict[int, int]:
    """Any other text is passed over, since a record has always been free to have any header."""
    parts = (_PART.fullmatch(part.strip()) for part in headers.get(HEADER, "").lower().split(";"))
    return {int(part[1]): int(part[2]) - 1 for part in parts if part}


def for_review(headers: Mapping[str, str]) -> dict[str, str]:
    return header_for(steps_in(headers))
