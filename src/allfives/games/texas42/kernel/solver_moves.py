"""Which tiles the solver tries, and in what order. The weights were tuned for few nodes, and change no result."""

from allfives.native.compiling import count_bits, inlined, lowest_bit

from .solver_bounds import lost_with_lead, lost_with_trick, sure_with_trick
from .solver_state import (
    NO_TILE,
    Frame,
    Solver,
    above,
    all_held,
    choices,
    held_by_side,
    least_count,
    strongest,
)
from .suits import NO_SUIT

OPEN = -1
"""In place of a value: there are moves to try."""
TILE_BITS = 5
TILE_MASK = (1 << TILE_BITS) - 1


@inlined
def list_leads(solver: Solver, frame: Frame) -> None:
    seat, trumps = frame.seat, solver.trumps
    rest, opponents = solver.hands[seat], held_by_side(solver, seat + 1)
    others = all_held(solver) & ~rest
    while rest:
        tile, rest = lowest_bit(rest), rest & rest - 1
        called, count = solver.calls[tile], solver.count[tile]
        left, right = choices(solver, seat + 1, called), choices(solver, seat + 3, called)
        partner = choices(solver, seat + 2, called)
        ours, theirs = strongest(solver, partner | 1 << tile, called), strongest(solver, left | right, called)
        if ours < theirs:
            priority = (52 if tile < theirs else 34) + 8 * count
            priority += 4 * (least_count(solver, left) + least_count(solver, right))
            priority += 17 if trumps >> tile & 1 and opponents & trumps else 0
        else:
            most = frame.total - lost_with_lead(solver, seat, tile, ours)
            if most < frame.want:
                frame.most = max(frame.most, most)
                continue
            higher = count_bits(opponents & solver.members[called] & above(tile) & ~trumps)
            priority = -4 * (count + least_count(solver, partner)) - 9 * higher
        if trumps >> tile & 1:
            priority += 10 * ((left & trumps != 0) + (right & trumps != 0)) - 22
        priority += solver.success[seat, NO_SUIT, tile] - 17 * (count_bits(left) + count_bits(right))
        _insert(solver, frame, tile, priority, others)


@inlined
def list_follows(solver: Solver, frame: Frame) -> int:
    """Returns OPEN, or what the side is sure of if that is all that it wants."""
    seat, called = frame.seat, frame.called
    rest = choices(solver, seat, called)
    # The strongest tile that each side has played to this trick or can play, leaving out this seat's.
    ours, theirs = (NO_TILE, frame.best) if (frame.taker ^ seat) & 1 else (frame.best, NO_TILE)
    if frame.later:
        theirs = min(theirs, strongest(solver, choices(solver, seat + 1, called), called))
        if frame.later == 2:
            ours = strongest(solver, choices(solver, seat + 2, called), called)
        if min(ours, strongest(solver, rest, called)) < theirs:
            sure = sure_with_trick(solver, frame, ours < theirs)
            if sure >= frame.want:
                return sure
    winners = -1 if ours < theirs else (solver.members[called] | solver.trumps) & above(theirs)
    unlost = frame.total - lost_with_trick(solver, frame, theirs) if rest & ~winners else 0
    others, is_forced = all_held(solver) & ~solver.hands[seat], not rest & rest - 1
    while rest:
        tile, rest = lowest_bit(rest), rest & rest - 1
        count, wins = solver.count[tile], winners >> tile & 1
        if not wins and unlost - count < frame.want:
            frame.most = max(frame.most, unlost - count)
        elif is_forced:
            frame.moves[0], frame.listed = tile, 1
        else:
            priority = 48 + 4 * frame.stake + 6 * count if wins else -8 * count
            priority += 5 * solver.success[seat, called, tile] >> 3
            _insert(solver, frame, tile, priority - _worth_keeping(solver, seat, tile, others), others)
    return OPEN


@inlined
def _worth_keeping(solver: Solver, seat: int, tile: int, others: int) -> int:
    opponents, rest = held_by_side(solver, seat + 1), solver.hands[seat] & ~(1 << tile)
    calls, second = solver.calls[tile], solver.second[tile]
    beaten = count_bits(opponents & solver.members[calls] & ~above(tile))
    if solver.trumps >> tile & 1:
        return int(17 * beaten)
    is_top = not opponents & solver.members[calls] & above(tile)
    guards_count = rest & (solver.members[calls] | solver.members[second]) & (solver.fives | solver.tens) != 0
    voids = 0
    if rest & solver.trumps:
        voids += (rest & solver.members[calls] == 0) & (others & solver.callers[calls] != 0)
        voids += (rest & solver.members[second] == 0) & (others & solver.callers[second] != 0)
    return int(2 * beaten + 10 * (is_top + guards_count - voids))


@inlined
def list_nello_moves(solver: Solver, frame: Frame) -> None:
    """The bidder sheds its highest tile that does not take the trick, and the others play under its lowest."""
    seat, ducker = frame.seat, solver.ducker
    rest, others = choices(solver, seat, frame.called), all_held(solver) & ~solver.hands[seat]
    while rest:
        tile, rest = lowest_bit(rest), rest & rest - 1
        called = solver.calls[tile] if frame.called == NO_SUIT else frame.called
        suit = solver.members[called]
        takes, lower = suit >> tile & 1 and tile < frame.best, suit & ~above(tile + 1)
        if seat == ducker:
            priority = 8 * count_bits(others & solver.members[solver.calls[tile]] & ~above(tile)) * (-1 if takes else 1)
            priority -= 100 if takes else 0
        elif not takes:
            priority = 20 - tile
        elif frame.called == NO_SUIT:
            is_caught = solver.hands[ducker] & suit and not solver.hands[ducker] & lower
            priority = (100 if is_caught else 0) - 8 * count_bits(lower & others)
        else:
            priority = tile - NO_TILE
        _insert(solver, frame, tile, priority + solver.success[seat, frame.called, tile], others)


@inlined
def _insert(solver: Solver, frame: Frame, tile: int, priority: int, others: int) -> None:
    """List a tile in its order, unless one that is as good in every way is listed."""
    for at in range(frame.listed):
        if _are_equal(solver, frame, frame.moves[at] & TILE_MASK, tile, others):
            return
    at = frame.listed
    while at and frame.moves[at - 1] >> TILE_BITS < priority:
        frame.moves[at] = frame.moves[at - 1]
        at -= 1
    frame.moves[at] = priority << TILE_BITS | tile
    frame.listed += 1


@inlined
def _are_equal(solver: Solver, frame: Frame, high: int, low: int, others: int) -> bool:
    """Whether no other seat's tile tells two apart: when they are led, when they follow, or in the open trick."""
    members, callers = solver.members, solver.callers
    high_calls, low_calls = solver.calls[high], solver.calls[low]
    between = above(low) & ~above(high)
    if (members[high_calls] ^ members[low_calls] | members[high_calls] & between) & others:
        return False
    if solver.count[high] != solver.count[low] or (solver.trumps >> high ^ solver.trumps >> low) & 1:
        return False
    if frame.called != NO_SUIT:
        takers = (members[frame.called] | solver.trumps) & above(frame.best)
        if (takers >> high ^ takers >> low) & 1 or (takers >> high & 1 and takers & between & others):
            return False
    leads = (callers[high_calls] | callers[solver.second[high]]) & others
    if leads != (callers[low_calls] | callers[solver.second[low]]) & others:
        return False
    while leads:
        suit = solver.calls[lowest_bit(leads)]
        if members[suit] & between & others:
            return False
        leads &= ~callers[suit]
    return True
