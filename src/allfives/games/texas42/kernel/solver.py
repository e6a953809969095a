"""The exact result of a hand when every tile is seen and everyone plays perfectly.

Each search asks one question: can the side on turn take so many of the points that are left? Its answer is a bound on
those points, a lower one for yes and an upper one for no. A node is one tile played. The stack is explicit, because
numba cannot safely cache a recursive function.
"""

from allfives.games.texas42.rules.moves import MARK
from allfives.native.compiling import Array, copy, count_bits, entry, inlined, inner, lowest_bit, new_record
from allfives.native.rng import wrapping_product

from .from_view import replay
from .position import NOBODY, POSITION, Position, legal_tiles, needs, next_seat, play
from .solver_bounds import sure_from_the_top, sure_in_trumps
from .solver_moves import OPEN, TILE_MASK, list_follows, list_leads, list_nello_moves
from .solver_state import NO_TILE, PLACE, Frame, Solver, above, all_held, held_by_side, key_of, set_up, strongest
from .suits import NO_SUIT, SEVENS_TRUMP, is_nello
from .variant import Variant

_BOUND_BITS = 6  # an entry of the table is a key, a lower bound and an upper bound
_BOUND_MASK = (1 << _BOUND_BITS) - 1
_SCATTER = 0x2545F4914F6CDD1D
_STEP_DOWN = 5


@entry
def solve(solvers: Array, variants: Array, histories: Array, for_points: int) -> int:
    """The bidders' points, or else 1 if the bid is made."""
    position = new_record(POSITION)
    replay(position, variants[0], histories[0])
    return final_points(solvers[0], position) if for_points else int(is_made(solvers[0], position, variants[0]))


@inner
def is_made(solver: Solver, position: Position, variant: Variant) -> bool:
    """Whether the bid is made, from any moment after trump is named."""
    side = position.bidder & 1
    if position.winner != NOBODY:
        return bool(position.winner == side)
    if position.trump == SEVENS_TRUMP:
        return bool(_winner_of_sevens(position, variant) == side)
    set_up(solver, position)
    want = 1 if is_nello(position.trump) else needs(position, side)
    return _bidders_bound(solver, position, want) >= want


@inner
def final_points(solver: Solver, position: Position) -> int:
    """The bidders' points after seven tricks, in any contract but nello and sevens."""
    set_up(solver, position)
    low, high = 0, MARK - position.points[0] - position.points[1]
    want = high  # a no is cheap when far too much is wanted, so it starts at the top
    while low < high:
        bound = _bidders_bound(solver, position, want)
        if bound >= want:
            low, want = bound, bound + high + 1 >> 1
        else:
            high, want = bound, max(bound - _STEP_DOWN, low + 1)
    return int(position.points[position.bidder & 1] + low)


@inlined
def _winner_of_sevens(position: Position, variant: Variant) -> int:
    """The tiles that a seat may choose between are equally near seven, so any of them will do."""
    now = new_record(POSITION)
    copy(now, position)
    while now.winner == NOBODY:
        play(now, variant, lowest_bit(legal_tiles(now)))
    return int(now.winner)


@inner
def _bidders_bound(solver: Solver, position: Position, want: int) -> int:
    root, seat = solver.frames[0], next_seat(position, position.turn)
    root.seat, root.called, root.taker, root.later = position.turn, position.called, position.taker, 0
    while seat != position.leader:
        root.later, seat = root.later + 1, next_seat(position, seat)
    root.best = PLACE[position.trump, position.best] if position.stake else NO_TILE
    root.stake = max(position.stake, 1)
    root.total = 1 if is_nello(position.trump) else MARK - position.points[0] - position.points[1]
    is_bidders = not (position.turn ^ position.bidder) & 1
    root.want = want if is_bidders else root.total - want + 1
    bound = _search(solver)
    return int(bound if is_bidders else root.total - bound)


@inlined
def _search(solver: Solver) -> int:
    level = 0
    while True:
        value = _expand(solver, solver.frames[level])
        while value != OPEN:
            if not level:
                return value
            level -= 1
            value = _back_up(solver, solver.frames[level], solver.frames[level + 1], value)
        _play(solver, solver.frames[level], solver.frames[level + 1])
        level += 1


@inlined
def _expand(solver: Solver, frame: Frame) -> int:
    """Return the frame's value if that needs no search. Otherwise list its moves, and return OPEN."""
    frame.most = frame.listed = frame.tried = 0
    if frame.called == NO_SUIT:
        value = _look_up(solver, frame)
        if value != OPEN:
            return value
    if solver.ducker != NOBODY:
        list_nello_moves(solver, frame)
    elif frame.called == NO_SUIT:
        list_leads(solver, frame)
    else:
        value = list_follows(solver, frame)
        if value != OPEN:
            return value
    return OPEN if frame.listed else _close(solver, frame, frame.most)


@inlined
def _look_up(solver: Solver, frame: Frame) -> int:
    """Between tricks, answer from the points left, the table or the sure tricks, or else return OPEN."""
    seat, total = frame.seat, frame.total
    if frame.want <= 0 or frame.want > total:
        return 0 if frame.want <= 0 else int(total)
    if not solver.hands[seat]:  # only nello gets this far, and the bidder has taken no trick
        return 0
    if count_bits(all_held(solver)) == 4 and solver.ducker == NOBODY:
        solver.nodes += 4
        taking = strongest(solver, all_held(solver), solver.calls[lowest_bit(solver.hands[seat])])
        return int(total) if held_by_side(solver, seat) >> taking & 1 else 0
    frame.key = key_of(solver, seat)
    stored = solver.table[_slot(solver, frame.key)]
    if stored >> 2 * _BOUND_BITS == frame.key:
        frame.low, frame.high = stored >> _BOUND_BITS & _BOUND_MASK, stored & _BOUND_MASK
    elif solver.ducker != NOBODY:
        frame.low, frame.high = 0, total
    else:
        frame.low, frame.high = sure_in_trumps(solver, seat), total - sure_in_trumps(solver, seat + 1)
        if frame.low < frame.want <= frame.high:
            frame.low = max(frame.low, sure_from_the_top(solver, seat, total))
    return int(frame.low if frame.low >= frame.want else frame.high if frame.high < frame.want else OPEN)


@inlined
def _slot(solver: Solver, key: int) -> int:
    return int(wrapping_product(key, _SCATTER) >> 50 & solver.slots)


@inlined
def _play(solver: Solver, frame: Frame, child: Frame) -> None:
    seat, tile, ducker = frame.seat, frame.moves[frame.tried] & TILE_MASK, solver.ducker
    solver.hands[seat] ^= 1 << tile
    solver.nodes += 1
    called = solver.calls[tile] if frame.called == NO_SUIT else frame.called
    takes = ((solver.members[called] | solver.trumps) & above(frame.best)) >> tile & 1
    taker, stake = seat if takes else frame.taker, frame.stake + solver.count[tile]
    if frame.later:
        child.seat = seat + 2 & 3 if ducker == seat + 3 & 3 else seat + 1 & 3
        child.later, child.called, child.stake, child.total = frame.later - 1, called, stake, frame.total
        child.best, child.taker = tile if takes else frame.best, taker
    else:
        if ducker != NOBODY:  # the hand's one point goes to the others if the bidder takes a trick
            taker, stake = (taker + 1 & 3, 1) if taker == ducker else (taker, 0)
        child.seat, child.later, child.called = taker, 3 if ducker == NOBODY else 2, NO_SUIT
        child.best, child.stake, child.total = NO_TILE, 1, frame.total - stake
    want = frame.total - frame.want + 1 if (child.seat ^ seat) & 1 else frame.want
    child.want = want - (frame.total - child.total)


@inlined
def _back_up(solver: Solver, frame: Frame, child: Frame, value: int) -> int:
    """Take back a tile, given its child's value. Returns the frame's value, or OPEN if another tile must be tried."""
    seat, tile = frame.seat, frame.moves[frame.tried] & TILE_MASK
    solver.hands[seat] ^= 1 << tile
    value = child.total - value if (child.seat ^ seat) & 1 else value + frame.total - child.total
    if value < frame.want:
        frame.most, frame.tried = max(frame.most, value), frame.tried + 1
        return OPEN if frame.tried < frame.listed else _close(solver, frame, frame.most)
    for at in range(frame.tried + (frame.listed > 1)):
        tile = frame.moves[at] & TILE_MASK
        success = solver.success[seat, frame.called, tile]
        solver.success[seat, frame.called, tile] = success + ((64 if at == frame.tried else -61) - success >> 2)
    return _close(solver, frame, value)


@inlined
def _close(solver: Solver, frame: Frame, value: int) -> int:
    """Keep the value of a lead in the table."""
    if frame.called == NO_SUIT:
        low, high = (value, frame.high) if value >= frame.want else (frame.low, value)
        solver.table[_slot(solver, frame.key)] = (frame.key << _BOUND_BITS | low) << _BOUND_BITS | high
    return value
