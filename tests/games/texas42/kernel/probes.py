"""Ways into the kernel's inner functions, which Python cannot otherwise call compiled."""

import numba

from allfives.games.texas42.kernel import beliefs, from_view, position


@numba.njit
def replay(positions, variants, histories, moves):
    """Returns the number of legal moves, and what the bidders and the others score if the hand is settled."""
    now, variant = positions[0], variants[0]
    from_view.replay(now, variant, histories[0])
    side = now.bidder & 1
    listed = 0 if now.stage == position.OVER else position.list_moves(now, variant, moves)
    return listed, position.award(variant, now.bid, now.winner == side, now.points[side])


@numba.njit
def count_deals(known, positions, seat):
    return beliefs.count_deals(known[0], positions[0], seat)


@numba.njit
def sample(known, rngs, positions):
    for at in range(len(positions)):
        beliefs.sample(known[0], rngs[0], positions[at])
