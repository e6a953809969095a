"""The net's inputs before the play: a hand with one trump, for its chance of each bid, and a turn to bid."""

from allfives.native.compiling import count_bits, inlined, inner, lowest_bit

from .inputs import BID_KINDS, HAND_ROWS, Inputs, Rows, add, add_amount, add_flag, bid_kind, describe_hand
from .play_features import PLAY_ROWS
from .position import NAMING, NOT_YET, PASS, PLUNGE, Position, least_bid
from .suits import FOLLOW_ME, NELLO, SEVENS_TRUMP
from .tiles import DOUBLE_TILES, count_in
from .variant import Variant

# The first layer has the rows for a tile, then the same again for nello, and then these.
_CONTRACT = 2 * PLAY_ROWS
_rows = Rows(_CONTRACT + HAND_ROWS)
_TILE_BY_TRUMP, _PLACE, _FOR_PARTNER = _rows.take(15 * 28), _rows.take(4), _rows.take()
_BIAS, _TILE, _DOUBLES, _COUNT, _BIDS = (
    _rows.take(),
    _rows.take(28),
    _rows.take(8),
    _rows.take(8),
    _rows.take(3 * BID_KINDS),
)
_OPTIONS, _BEST, _HIGH = _rows.take(6), _rows.take(3), _rows.take(4 * BID_KINDS)
_MOVE, _RAISE, _CHANCE, _BAND, _EVEN = (
    _rows.take(4 * BID_KINDS),
    _rows.take(4),
    _rows.take(4),
    _rows.take(11),
    _rows.take(),
)
_TILE_IN_PASS, _TILE_IN_PLUNGE = _rows.take(28), _rows.take(28)
ROWS = _rows.take()


@inlined
def _add_tiles(inputs: Inputs, first_row: int, tiles: int) -> None:
    while tiles:
        add(inputs, first_row + lowest_bit(tiles))
        tiles &= tiles - 1


@inner
def describe_contract(inputs: Inputs, position: Position, trump: int) -> None:
    """The hand of the seat on turn, as if it had won the bidding and named this trump."""
    seat = position.turn
    describe_hand(inputs, _CONTRACT, position, trump)
    _add_tiles(inputs, _TILE_BY_TRUMP + 28 * trump, position.hands[seat])
    add(inputs, _PLACE + (position.shaker - seat & 3))
    add_flag(inputs, _FOR_PARTNER, position.stage == NAMING and position.bidder != seat)


@inner
def describe_auction(inputs: Inputs, position: Position, variant: Variant, best: tuple[float, float, float]) -> None:
    """The inputs that all of a turn's bids share. `best` is the hand's chance of 30, 35 and 42."""
    seat, hand = position.turn, position.hands[position.turn]
    add(inputs, _BIAS)
    _add_tiles(inputs, _TILE, hand)
    add(inputs, _DOUBLES + count_bits(hand & DOUBLE_TILES))
    add(inputs, _COUNT + count_in(hand) // 5)
    for other in range(3):
        add(inputs, _BIDS + BID_KINDS * other + bid_kind(position.bids[seat + 1 + other & 3]))
    high = position.bids[position.bidder] if position.bid else NOT_YET
    add(inputs, _HIGH + BID_KINDS * (position.bidder - seat & 3 if position.bid else 0) + bid_kind(high))
    add_flag(inputs, _OPTIONS, variant.by_points)
    add_flag(inputs, _OPTIONS + 1, variant.forced)
    add_flag(inputs, _OPTIONS + 2, variant.mark_trumps >> FOLLOW_ME + 1 & 1 == 1)
    add_flag(inputs, _OPTIONS + 3, variant.mark_trumps >> NELLO & 1 == 1)
    add_flag(inputs, _OPTIONS + 4, variant.mark_trumps >> NELLO + 1 & 1 == 1)
    add_flag(inputs, _OPTIONS + 5, variant.mark_trumps >> SEVENS_TRUMP & 1 == 1)
    for level in range(3):
        add_amount(inputs, _BEST + level, 2 * best[level])


@inner
def describe_bid(inputs: Inputs, position: Position, move: int, chance: float, even: float) -> None:
    """`chance` is of making it. `even` is where the score as it is lies between losing this hand and winning it."""
    place = position.shaker - position.turn & 3
    add(inputs, _MOVE + BID_KINDS * place + bid_kind(move))
    add_amount(inputs, _EVEN, 4 * (even - 0.5))
    if move <= PLUNGE:
        _add_tiles(inputs, _TILE_IN_PASS if move == PASS else _TILE_IN_PLUNGE, position.hands[position.turn])
    else:
        add(inputs, _RAISE + min(move - least_bid(position), 3))
        add_amount(inputs, _CHANCE + place, 2 * chance)
        add(inputs, _BAND + int(10 * chance))
