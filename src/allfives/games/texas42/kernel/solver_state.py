"""The solver's memory, and its own numbering of the tiles.

A tile's place is its number in an order that runs from strongest to weakest in every suit at once, with the trumps
first. So of any tiles that could take a trick, the one with the lowest bit does.
"""

from typing import Any

import numpy as np

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules.trumps import Trump
from allfives.native.compiling import count_bits, inlined, inner, lowest_bit, record

from .position import NOBODY, Position
from .suits import CALLS, EVERY_TRUMP, NO_SUIT, SECOND_SUIT, TRUMP_TILES, is_nello
from .tiles import COUNT

NO_TILE = 28
"""The place after the weakest."""
_SUITS = NO_SUIT + 1
_MOST_TABLE_BITS = 13
_FIRST_SEVEN = 0x7F

FRAME = record(
    seat=np.int64,
    later=np.int64,  # how many seats play to this trick after this one
    called=np.int64,  # NO_SUIT before the lead
    best=np.int64,  # the tile that has the trick so far
    taker=np.int64,  # and its seat
    stake=np.int64,  # the trick's points so far
    total=np.int64,  # the points that nobody has taken, with the stake
    want=np.int64,  # the question is whether this seat's side takes this many of them
    most=np.int64,  # an upper bound on what it takes with any tile that has been ruled out
    listed=np.int64,
    tried=np.int64,
    moves=(np.int64, 7),  # best first: a tile in the low bits, under its priority
    key=np.int64,  # the rest are for a lead: the position in the table, and the bounds known on entry
    low=np.int64,
    high=np.int64,
)
Frame = Any

SOLVER = record(
    hands=(np.int64, 4),
    trumps=np.int64,
    fives=np.int64,
    tens=np.int64,
    ducker=np.int64,  # the bidder in nello, and otherwise NOBODY
    members=(np.int64, _SUITS),  # the tiles that follow each suit
    callers=(np.int64, _SUITS),  # and those that call it
    calls=(np.int64, NO_TILE),
    second=(np.int64, NO_TILE),  # the other suit that a tile follows
    count=(np.int64, NO_TILE),
    pattern=(np.int64, _FIRST_SEVEN + 1),  # see `key_of`
    success=(np.int8, (4, _SUITS, 32)),  # [seat, suit called, tile]: how well it has done lately, from -64 to 64
    nodes=np.int64,  # every tile that the search has played
    frames=(FRAME, NO_TILE + 1),
    slots=np.int64,  # a mask: a short ending uses less of the table, which is then quicker to clear
    table=(np.int64, 1 << _MOST_TABLE_BITS),
)
Solver = Any  # never from `new_record`: LLVM takes minutes over one so large


def _places(trump: Trump) -> list[int]:
    def weakness(tile: Tile) -> tuple[bool, bool, int, int]:
        return not trump.is_trump(tile), tile.is_double == (trump.doubles == "low"), -tile.high, -tile.low

    order = sorted(TILES, key=weakness)
    return [order.index(tile) for tile in TILES]


PLACE = np.array([_places(trump) for trump in EVERY_TRUMP])
"""[trump, tile]"""


@inner
def set_up(solver: Solver, position: Position) -> None:
    """Take a position's hands and trump, and forget the last one's. Nello is worth one point, and has no count."""
    trump = position.trump
    solver.ducker = position.bidder if is_nello(trump) else NOBODY
    solver.trumps, solver.fives, solver.tens = _FIRST_SEVEN if TRUMP_TILES[trump] else 0, 0, 0
    for suit in range(_SUITS):
        solver.members[suit] = solver.callers[suit] = 0
    for tile in range(NO_TILE):
        place, count = PLACE[trump, tile], 0 if is_nello(trump) else COUNT[tile]
        calls, second = CALLS[trump, tile], SECOND_SUIT[trump, tile]
        solver.calls[place], solver.second[place], solver.count[place] = calls, second, count
        solver.callers[calls] |= 1 << place
        solver.members[calls] |= 1 << place
        solver.members[second] |= (second != NO_SUIT) << place
        solver.fives |= (count == 5) << place
        solver.tens |= (count == 10) << place
    for seat in range(4):
        solver.hands[seat], left = 0, 0 if seat == position.sitting_out else position.hands[seat]
        while left:
            solver.hands[seat] |= 1 << PLACE[trump, lowest_bit(left)]
            left &= left - 1
    _list_patterns(solver)
    solver.slots = (1 << min(_MOST_TABLE_BITS, 2 * (7 - position.tricks))) - 1
    for slot in range(solver.slots + 1):
        solver.table[slot] = 0


@inlined
def _list_patterns(solver: Solver) -> None:
    hands = solver.hands
    for tiles in range(1, _FIRST_SEVEN + 1):
        top = lowest_bit(tiles)
        holder = (hands[1] >> top & 1) + 2 * (hands[2] >> top & 1) + 3 * (hands[3] >> top & 1)
        digit = 1 + holder + 4 * (solver.count[top] // 5)  # from 1 to 12
        solver.pattern[tiles] = 13 * solver.pattern[tiles & tiles - 1] + digit if solver.trumps else tiles


@inlined
def key_of(solver: Solver, leader: int) -> int:
    """A position between tricks, in 49 bits. Of the trumps it keeps only who holds each, in order, and its count."""
    live = all_held(solver)
    return int((solver.pattern[live & _FIRST_SEVEN] << 21 | live >> 7) << 2 | leader)


@inlined
def all_held(solver: Solver) -> int:
    return int(solver.hands[0] | solver.hands[1] | solver.hands[2] | solver.hands[3])


@inlined
def held_by_side(solver: Solver, seat: int) -> int:
    return int(solver.hands[seat & 1] | solver.hands[seat & 1 | 2])


@inlined
def choices(solver: Solver, seat: int, called: int) -> int:
    """The tiles that a seat may play. Its number may be past 3."""
    hand: int = solver.hands[seat & 3]
    following: int = hand & solver.members[called]
    return following if following else hand


@inlined
def strongest(solver: Solver, tiles: int, called: int) -> int:
    """The tile of these that would take the trick, or NO_TILE if none could."""
    return int(lowest_bit(tiles & (solver.members[called] | solver.trumps) | 1 << NO_TILE))


@inlined
def above(tile: int) -> int:
    return (1 << tile) - 1


@inlined
def top_trumps(solver: Solver, tiles: int, rivals: int) -> int:
    """The trumps among these tiles that no rival beats."""
    return int(tiles & solver.trumps & (rivals & -rivals) - 1)


@inlined
def all_count(solver: Solver, tiles: int) -> int:
    return int(5 * count_bits(tiles & solver.fives) + 10 * count_bits(tiles & solver.tens))


@inlined
def most_count(solver: Solver, tiles: int) -> int:
    return 10 if tiles & solver.tens else 5 if tiles & solver.fives else 0


@inlined
def least_count(solver: Solver, tiles: int) -> int:
    return 0 if tiles & ~(solver.fives | solver.tens) else 5 if tiles & solver.fives else 10 if tiles else 0
