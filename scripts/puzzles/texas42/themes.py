"""Which question a position asks, and which way its answer goes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from allfives.core.tiles import Tile
from allfives.games.texas42.rules import PASS, Move, Trump, View
from allfives.games.texas42.rules.trumps import count_of
from scripts.puzzles.texas42.shortcuts import by_rules_of_thumb, longest_suit, suit_length


class Question(NamedTuple):
    theme: str
    is_yes: bool
    """Whether the answer is to bid, name the longest suit, lead a trump, take the trick, play count, or go higher."""


def most_tempting(view: View, wrong: Sequence[Move]) -> Move:
    """The move that an answer is explained against. `wrong` is best first."""
    if PASS in wrong:
        return PASS
    if view.stage == "trump":
        return max((each for each in wrong if isinstance(each, Trump)), key=lambda each: suit_length(view, each))
    return usual if (usual := by_rules_of_thumb(view)) in wrong else wrong[0]


def question_of(view: View, answer: Move, rival: Move) -> Question:
    """The theme is the first way in which the answer differs from `rival`."""
    if isinstance(answer, Trump):
        return Question("trump", answer == longest_suit(view))
    if not (isinstance(answer, Tile) and isinstance(rival, Tile) and (trump := view.trump)):
        return Question("bid", answer != PASS)

    def takes(tile: Tile) -> bool:
        return trump.winner((*view.trick_tiles, tile)) == len(view.trick)

    def height(tile: Tile) -> tuple[int, int, int]:
        return trump.rank(tile, trump.calls(view.led or tile)), tile.pips, tile.high

    measures: dict[str, Callable[[Tile], tuple[int, ...]]]
    if trump.is_nello:
        measures = {"make-nello" if view.seat == view.bidder else "set-nello": height}
    elif not view.trick:
        measures = {"pulling": lambda tile: (trump.is_trump(tile),), "leading": height}
    else:
        measures = {
            "taking": lambda tile: (takes(tile),),
            "count": lambda tile: (count_of(tile),),
            "keeping": height,
        }
    theme, measure = next((theme, each) for theme, each in measures.items() if each(answer) != each(rival))
    return Question(theme, measure(answer) > measure(rival))
