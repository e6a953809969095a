"""The search of the yardstick `montecarlo`: solve the same sampled deals after each move, and count the wins.

It stops solving a move as soon as the remaining deals cannot change the choice.
"""

from typing import NamedTuple

from allfives.native.compiling import Array, copy, entry, new_record

from .from_view import replay
from .position import NAMING, POSITION, play
from .solver import is_made


class Goal(NamedTuple):
    bid: int  # if it is not 0, the moves are trumps for this bid, as if the seat had won the bidding with it
    least: int  # a move must win this many deals
    enough: int  # and wins past this many do not count
    margin: int  # a later move must beat the first by more deals than this


@entry
def best_move(solvers: Array, deals: Array, variants: Array, histories: Array, moves: Array, goal: Goal) -> int:
    """The place of the first move that wins the hand in the most deals, or -1 if none wins enough.

    A row of `deals` has the four seats' tiles as dealt.
    """
    variant, seat, now, after = variants[0], histories[0].seat, new_record(POSITION), new_record(POSITION)
    replay(now, variant, histories[0])
    if goal.bid:
        now.stage, now.turn, now.bid, now.bidder, now.namer = NAMING, seat, goal.bid, seat, seat
    best, least = -1, goal.least
    for at in range(len(moves)):
        wins = deal = 0
        while deal < len(deals) and wins < goal.enough and least <= min(wins + len(deals) - deal, goal.enough):
            copy(after, now)
            for each in range(4):
                after.hands[each] = deals[deal, each] & ~now.played[each]
            play(after, variant, moves[at])
            wins += is_made(solvers[0], after, variant) == (now.bidder & 1 == seat & 1)
            deal += 1
        if wins >= least:
            best, least = at, wins + 1 + (0 if at else goal.margin)
    return best
