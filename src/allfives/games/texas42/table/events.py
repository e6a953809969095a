"""The events that only a Texas 42 table has. They are stored, so see `core/entries.py` before changing one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MadeMove:
    """A bid, a pass, the naming of trump or a tile."""

    seat: int
    play: str


@dataclass(frozen=True)
class LaidDown:
    """The leader is sure of the rest. `plays` are the tiles of every seat, in order, to the end of the hand."""

    seat: int
    plays: list[str]


@dataclass(frozen=True)
class LaidDownOnRecord(LaidDown):
    """The same, in a game whose record says so. The record of an older game must stay as it was."""


@dataclass(frozen=True)
class DrewShaker:
    """This seat shakes the game's first hand."""

    seat: int


@dataclass(frozen=True)
class TookUpHand:
    """The game's first hand starts with these moves already made, once every seat is taken."""

    shaker: int
    scores: list[int]
    hands: list[list[str]]
    """Each seat's seven tiles, as if dealt."""
    moves: list[str]


EVENTS = {
    "made-move": MadeMove,
    "laid-down": LaidDown,
    "laid-down-on-record": LaidDownOnRecord,
    "drew-shaker": DrewShaker,
    "took-up-hand": TookUpHand,
}
