"""The solver and `montecarlo`'s search as Python calls them. `engine` offers these, and compiles them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from allfives.core.errors import IllegalPlayError
from allfives.games.texas42.rules import TRUMPS, Game, Hand, Move, View
from allfives.native.compiling import Array

from . import montecarlo, prepare, solver
from .from_view import codes_of, history_of
from .solver_state import SOLVER
from .variant import variant_of


class Solution(NamedTuple):
    value: int
    nodes: int  # the tiles that the search played


def can_be_made(hand: Hand) -> bool:
    """Whether the bid is made from here, with all hands open and best play by all."""
    return hand.end == "made" if hand.end in ("made", "set") else bool(solve(hand, for_points=False).value)


def open_points(hand: Hand) -> int:
    """The bidders' points after seven tricks, with all hands open and everyone playing for points."""
    return solve(hand, for_points=True).value


def solve(hand: Hand, *, for_points: bool) -> Solution:
    """The value is the bidders' points, or else 1 if the bid is made."""
    if hand.trump is None:
        raise IllegalPlayError("a hand can be solved only once trump is named")
    if for_points and (hand.trump.is_nello or hand.trump.is_sevens):
        raise IllegalPlayError(f"{hand.trump.name} is not played for points")
    prepare()
    solvers = np.zeros(1, SOLVER)
    value = solver.solve(solvers, variant_of(hand.rules), history_of(hand), int(for_points))
    return Solution(value, int(solvers["nodes"][0]))


def most_winning(view: View, deals: Array, tiles: Sequence[Move], margin: int) -> Move:
    """The first tile to win the hand in the most deals with open hands. `tiles[0]` has a start of `margin` deals."""
    return tiles[_best_place(view, deals, tiles, montecarlo.Goal(bid=0, least=0, enough=len(deals), margin=margin))]


def makes_often(view: View, deals: Array, trump: Move, bid: int, times: int) -> bool:
    """Whether the seat, as the bidder, makes a bid with this trump in this many of the deals."""
    return _best_place(view, deals, [trump], montecarlo.Goal(bid, least=times, enough=times, margin=0)) >= 0


def warm_up() -> None:
    hand = Game.new(seed=0).hand
    for move in ("bid 30", "pass", "pass", "pass", TRUMPS["none"]):
        hand = hand.apply(move)
    can_be_made(hand)
    most_winning(hand.view(hand.turn), history_of(hand)["hands"].copy(), hand.legal, 0)


def _best_place(view: View, deals: Array, moves: Sequence[Move], goal: montecarlo.Goal) -> int:
    prepare()
    solvers = np.zeros(1, SOLVER)
    return montecarlo.best_move(solvers, deals, variant_of(view.rules), history_of(view), codes_of(moves), goal)
