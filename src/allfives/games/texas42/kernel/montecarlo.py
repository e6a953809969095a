"""The search of the yardstick `montecarlo`: solve the same sampled deals after each move, and count the wins.

It stops solving a move as soon as the remaining deals cannot change the choice.
"""

from typing import NamedTuple

from allfives.native.compiling import Array, copy, entry, new_record, record
from allfives.native.rng import RNG

from .beliefs import BELIEFS, count_deals, sample
from .from_view import replay
from .position import NAMING, POSITION, play
from .solver import is_made
from .solver_state import SOLVER

WORKSPACE = record(solver=SOLVER, beliefs=BELIEFS, rng=RNG)


class Goal(NamedTuple):
    bid: int  # if it is not 0, the moves are trumps for this bid, as if the seat had won the bidding with it
    least: int  # a move must win this many deals
    enough: int  # and wins past this many do not count


@entry
def best_move(spaces: Array, samples: Array, variants: Array, histories: Array, moves: Array, goal: Goal) -> int:
    """The place of the first move that wins the hand in the most deals, or -1 if none wins enough."""
    space, variant, seat, now = spaces[0], variants[0], histories[0].seat, new_record(POSITION)
    replay(now, variant, histories[0])
    count_deals(space.beliefs, now, seat)
    if goal.bid:
        now.stage, now.turn, now.bid, now.bidder, now.namer = NAMING, seat, goal.bid, seat, seat
    for deal in range(len(samples)):
        copy(samples[deal], now)
        sample(space.beliefs, space.rng, samples[deal])
    best, least = -1, goal.least
    for at in range(len(moves)):
        wins = deal = 0
        while deal < len(samples) and wins < goal.enough and least <= min(wins + len(samples) - deal, goal.enough):
            copy(now, samples[deal])
            play(now, variant, moves[at])
            wins += is_made(space.solver, now, variant) == (now.bidder & 1 == seat & 1)
            deal += 1
        if wins >= least:
            best, least = at, wins + 1
    return best
