"""What a seat did in a hand, in terms that any game can give."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Act(NamedTuple):
    """One thing that a seat did in a hand."""

    step: int
    """Its place in a view's `history`."""
    seat: int
    kind: str
    """That step's `action`, or else the field of the step that shows it. Laying a tile is `play`."""
    play: int | None
    """The number of the play that it is or answers, from 1. None if the rules forced it."""
    is_move: bool = True
    """Whether it is a turn that the seat chose, as a tile or a bid is, and a draw or a call is not."""


def mark_steps(history: list[Any], acts: Iterable[Act]) -> None:
    """Add `stand_in` to these acts in a view's history. Views may share a step, so it is replaced and not changed."""
    mark = {"stand_in": True}
    for act in acts:
        step = history[act.step]
        history[act.step] = step | (mark if step["action"] == act.kind else {act.kind: step[act.kind] | mark})
