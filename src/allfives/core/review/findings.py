"""The grades and their thresholds, and the JSON of a review's findings. See docs/review-json.md.

Findings are stored in the database exactly as they are sent, so a change to these shapes must still read old ones.
Chances are from 0 to 1. `hand` counts from 1, and so does `ply`, the number of a play within its hand.
In a game with bidding, a play is any move.
"""

import hashlib
from collections.abc import Iterable
from typing import Literal, NotRequired

from allfives.core.shapes import Shape

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

INACCURACY, MISTAKE, BLUNDER = 0.02, 0.05, 0.10


class Option(Shape):
    play: str
    chance: float
    """The chance to win the game after this play."""
    error: float
    """The standard error of its gap to the best play."""
    points: int
    """In All Fives, what it scores at once. In Texas 42, what the side has taken on average when the hand stops."""
    wins_hand: NotRequired[float]
    """In Texas 42, the chance that the side makes its bid or sets the other's. A hand thrown in counts half."""
    same: NotRequired[list[str]]
    """In Texas 42, the other legal tiles that are equal to this one and so are not listed, if there are any."""


class Decision(Shape):
    """A turn with more than one legal play."""

    kind: Literal["decision"]
    hand: int
    ply: int
    seat: int
    play: str
    best: str
    loss: float
    grade: Grade
    options: list[Option]
    """The plays that lead to different positions, best first. The one that was made is written as in `play`."""
    why: NotRequired[str]
    """Why the best play is better. Only for an inaccuracy or worse."""
    levels: NotRequired[dict[str, float]]
    """What `easy`, `medium` and `hard` would have lost here. Only if there is more than one option."""


class Luck(Shape):
    """A seat's chance with the tiles that it got, minus its mean chance over the tiles that it could have got."""

    kind: Literal["luck"]
    hand: int
    ply: int
    """How many plays of the hand came before it."""
    seat: int
    source: Literal["deal", "draw"]
    tiles: list[str]
    luck: float


class Chance(Shape):
    """A seat's chance to win, judged from its own view: after its own play, or at ply 0 before the deal."""

    kind: Literal["chance"]
    hand: int
    ply: int
    seat: int
    chance: float


Finding = Decision | Luck | Chance


class SeatTotals(Shape):
    loss: float
    luck: float
    choices: int
    """How many of its turns had more than one option."""


def grade_of(loss: float) -> Grade:
    if loss >= MISTAKE:
        return "blunder" if loss >= BLUNDER else "mistake"
    return "inaccuracy" if loss >= INACCURACY else "good" if loss else "best"


def decision_of(hand: int, ply: int, seat: int, play: str, loss: float, options: list[Option]) -> Decision:
    best = options[0]["play"] if loss else play
    return Decision(
        kind="decision",
        hand=hand,
        ply=ply,
        seat=seat,
        play=play,
        best=best,
        loss=loss,
        grade=grade_of(loss),
        options=options,
    )


def seed_at(seed: int, hand: int, ply: int) -> int:
    """Each ply has its own seed. It must not depend on any tile, or hidden tiles could affect the result."""
    return int.from_bytes(hashlib.sha256(f"{seed} {hand} {ply}".encode()).digest()[:7])


def totals(findings: Iterable[Finding], players: int) -> list[SeatTotals]:
    seats = [SeatTotals(loss=0.0, luck=0.0, choices=0) for _ in range(players)]
    for finding in findings:
        seat = seats[finding["seat"]]
        if finding["kind"] == "decision":
            seat["loss"] = round(seat["loss"] + finding["loss"], 4)
            seat["choices"] += len(finding["options"]) > 1
        elif finding["kind"] == "luck":
            seat["luck"] = round(seat["luck"] + finding["luck"], 4)
    return seats


def costliest(findings: Iterable[Finding], how_many: int = 3) -> list[Decision]:
    costly = [each for each in findings if each["kind"] == "decision" and each["loss"] >= INACCURACY]
    return sorted(costly, key=lambda decision: -decision["loss"])[:how_many]


def loss_in_words(loss: float) -> str:
    """`7.1%`. Rounded down, so that it never seems to have reached the next grade."""
    return f"{int(loss * 1000 + 1e-6) / 10:.1f}%"
