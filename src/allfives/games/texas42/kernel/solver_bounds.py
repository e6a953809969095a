"""Points that a side is sure of, found without playing a tile. None of this holds in nello."""

from allfives.native.compiling import count_bits, inlined, lowest_bit

from .solver_state import (
    Frame,
    Solver,
    above,
    all_count,
    choices,
    held_by_side,
    least_count,
    most_count,
    strongest,
    top_trumps,
)


@inlined
def sure_in_trumps(solver: Solver, seat: int) -> int:
    """Between tricks, what a seat's side takes with its top trumps or its spare ones, whoever leads."""
    own, partner = solver.hands[seat & 3] & solver.trumps, solver.hands[seat + 2 & 3] & solver.trumps
    theirs = held_by_side(solver, seat + 1) & solver.trumps
    top = top_trumps(solver, own | partner, theirs)
    spare = max(count_bits(own), count_bits(partner)) - count_bits(theirs)
    return int(max(count_bits(own & top), count_bits(partner & top), spare) + all_count(solver, top))


@inlined
def sure_from_the_top(solver: Solver, seat: int, total: int) -> int:
    """What the leader's side takes if it leads its top trumps and then, if those draw the opponents', its winners."""
    hands, trumps = solver.hands, solver.trumps
    own, left, partner, right = hands[seat], hands[seat + 1 & 3], hands[seat + 2 & 3], hands[seat + 3 & 3]
    winners = top_trumps(solver, own, left | partner | right)
    rounds, partners_trumps = count_bits(winners), count_bits(partner & trumps)
    left &= ~trumps if rounds >= count_bits(left & trumps) else -1
    right &= ~trumps if rounds >= count_bits(right & trumps) else -1
    discards = max(rounds - partners_trumps, 0)  # the leads to which the partner may give count
    if not (left | right) & trumps:
        winners, partner, rest = winners | own & trumps, partner & ~trumps, own & ~trumps
        discards = max(count_bits(winners) - partners_trumps, 0)
        while rest:
            tile, rest = lowest_bit(rest), rest & rest - 1
            suit = solver.members[solver.calls[tile]]
            if not suit & above(tile) & (left | partner | right):
                winners |= 1 << tile
                discards += not suit & partner
    # The opponents take at most the other tricks, and so at most that many tiles from each hand.
    tricks = count_bits(own & ~winners)
    kept = all_count(solver, partner) - _most_in(solver, partner & ~trumps, discards)
    at_risk = _most_in(solver, left, tricks) + _most_in(solver, right, tricks) + all_count(solver, own & ~winners)
    return int(total - tricks - at_risk - min(kept, _most_in(solver, partner, tricks)))


@inlined
def _most_in(solver: Solver, tiles: int, number: int) -> int:
    """The most count in this many of the tiles."""
    tens = min(number, count_bits(tiles & solver.tens))
    return int(10 * tens + 5 * min(number - tens, count_bits(tiles & solver.fives)))


@inlined
def sure_with_trick(solver: Solver, frame: Frame, ours: int) -> int:
    """What the side on turn takes, given that it can take the open trick. `ours` is whether its partner can."""
    seat, called = frame.seat, frame.called
    top = top_trumps(solver, held_by_side(solver, seat), held_by_side(solver, seat + 1))
    own, partner = choices(solver, seat, called), choices(solver, seat + 2, called) if frame.later == 2 else 0
    tricks = max(_later_tricks(solver, seat, top, own), _later_tricks(solver, seat + 2, top, partner))
    given = most_count(solver, (own if ours else partner) & ~top) + least_count(
        solver, choices(solver, seat + 1, called)
    )
    return int(frame.stake + given + tricks + all_count(solver, top))


@inlined
def lost_with_trick(solver: Solver, frame: Frame, theirs: int) -> int:
    """What the opponents take if they take the open trick, apart from the tile that is played now.

    `theirs` is the strongest tile that they have played or can play to it.
    """
    seat, called = frame.seat, frame.called
    top = top_trumps(solver, held_by_side(solver, seat + 1), held_by_side(solver, seat))
    left = choices(solver, seat + 1, called) if frame.later else 0
    tricks = max(_later_tricks(solver, seat + 1, top, left), _later_tricks(solver, seat + 3, top, 0))
    given = most_count(solver, left & ~top) if theirs == frame.best else 0
    given += least_count(solver, choices(solver, seat + 2, called)) if frame.later == 2 else 0
    return int(frame.stake + given + tricks + all_count(solver, top))


@inlined
def lost_with_lead(solver: Solver, seat: int, tile: int, ours: int) -> int:
    """What the opponents take after a lead, given that they can beat `ours`, the best of it and the partner's tiles."""
    called = solver.calls[tile]
    top = top_trumps(solver, held_by_side(solver, seat + 1), held_by_side(solver, seat))
    left, right = choices(solver, seat + 1, called), choices(solver, seat + 3, called)
    given = max(
        most_count(solver, right & ~top) if strongest(solver, left, called) < ours else 0,
        most_count(solver, left & ~top) if strongest(solver, right, called) < ours else 0,
    )
    given += solver.count[tile] + least_count(solver, choices(solver, seat + 2, called))
    tricks = max(_later_tricks(solver, seat + 1, top, left), _later_tricks(solver, seat + 3, top, right))
    return int(1 + given + tricks + all_count(solver, top))


@inlined
def _later_tricks(solver: Solver, seat: int, top: int, playable: int) -> int:
    """How many top trumps a seat is sure to have left after it plays one of these tiles."""
    return int(count_bits(solver.hands[seat & 3] & top) - (playable & top != 0))
