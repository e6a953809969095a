"""The net: what each legal move is worth to the seat on turn, from what that seat knows.

It has two ReLU layers and four parts, which share no weights: for a tile, a tile in nello, a contract and a bid.
"""

import math
from typing import Any

import numpy as np

from allfives.games.texas42.rules.moves import LEAST_BID, MARK
from allfives.native import WIDTH
from allfives.native.compiling import count_bits, inlined, inner, lowest_bit, record
from allfives.native.lanes import Lanes, add_rows, dot, load, store, where_positive, zero
from allfives.native.rng import RNG

from .bid_features import ROWS, describe_auction, describe_bid, describe_contract
from .inputs import INPUTS, Inputs
from .play_features import PLAY_ROWS, describe_tile, describe_turn
from .position import MOST_MOVES, NAMING, PASS, PLAYING, PLUNGE, Position, least_bid, list_moves, points_of_bid
from .score_model import chance_from, stakes
from .suits import DOUBLES_TRUMP, FOLLOW_ME, NELLO, SEVENS_TRUMP, TRUMP_TILES, is_nello
from .tiles import DOUBLE_TILES
from .variant import Variant

TILE_PART, NELLO_PART, BID_PART, CONTRACT_PART = range(4)
UNITS = 32  # in each part's second layer
LEVELS = MARK - LEAST_BID + 1
# Each part has one output, except the last. Its log odds of making 30 + n are the sum of its first n + 1 outputs.
_OUTPUTS = CONTRACT_PART + LEVELS
_HOPELESS = 0.25  # a bid with less chance than this is valued without the net, unless it is the least
_DOUBLES_WIN, _DOUBLES_LOSE = 0b101 << FOLLOW_ME, 0b010 << FOLLOW_ME  # the kinds of follow-me

NET = record(
    first=(np.float32, (ROWS, WIDTH)),
    second=(np.float32, (4 * UNITS, WIDTH)),
    bias=(np.float32, 4 * UNITS),
    third=(np.float32, (_OUTPUTS, UNITS)),
    offset=(np.float32, _OUTPUTS),
)
Net = Any

# The working memory of one call into the kernel.
SCRATCH = record(
    shared=(np.float32, (1, WIDTH)),  # the first layer's sum over the inputs that all of a turn's moves share
    units=(np.float32, UNITS),
    inputs=INPUTS,
    shared_inputs=np.int64,
    rng=RNG,
    contracts_key=np.int64,  # the hand and bids that the next three are for
    contracts_known=np.int64,  # a bit for each trump whose row is filled
    contracts=(np.float64, (15, LEVELS)),  # the log odds of making each bid with each trump
    best=(np.float64, LEVELS),  # the chance of each bid with its best trump
    # After `evaluate_move`, a value is base + scale × the net's output. A bid that needs no net has a scale of 0.
    base=np.float64,
    scale=np.float64,
    # After `evaluate_moves`. A value is the reward to expect; see `value_scale` for its worth in the game.
    moves=(np.int64, MOST_MOVES),
    values=(np.float64, MOST_MOVES),
    listed=np.int64,
    work=np.int64,  # the cost so far, in runs of the net
)
Scratch = Any


@inlined
def logistic(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


@inlined
def first_layer(net: Net, inputs: Inputs, start: int, stop: int, total: Lanes) -> Lanes:
    return add_rows(total, net.first, inputs.rows, inputs.amounts, start, stop)


@inner
def run_layers(scratch: Scratch, net: Net, part: int, inputs: Inputs, start: int, stop: int) -> None:
    """Fill `scratch.units` from `scratch.shared` and some more inputs."""
    first = first_layer(net, inputs, start, stop, load(scratch.shared, 0))
    first = where_positive(first, first)
    for unit in range(UNITS):
        row = UNITS * part + unit
        scratch.units[unit] = max(dot(first, load(net.second, row)) + net.bias[row], np.float32(0))
    scratch.work += 1


@inlined
def output(scratch: Scratch, net: Net, number: int) -> float:
    even, odd = net.offset[number], np.float32(0)
    for unit in range(0, UNITS, 2):
        even += scratch.units[unit] * net.third[number, unit]
        odd += scratch.units[unit + 1] * net.third[number, unit + 1]
    return float(even + odd)


@inlined
def level_of(bid: int) -> int:
    return min(bid, MARK) - LEAST_BID


@inner
def contract_odds(scratch: Scratch, net: Net, position: Position, trump: int, level: int) -> float:
    """The log odds that the seat on turn makes a bid with a trump, if it names that."""
    seat = position.turn
    key = position.hands[seat] << 2 | position.shaker - seat & 3
    for other in range(1, 4):
        key = key << 9 | max(position.bids[seat + other & 3], 0)
    key = 2 * key + (position.stage == NAMING and position.bidder != seat)
    if key != scratch.contracts_key:
        scratch.contracts_key, scratch.contracts_known = key, 0
    if not scratch.contracts_known >> trump & 1:
        scratch.contracts_known |= 1 << trump
        scratch.inputs.size = 0
        describe_contract(scratch.inputs, position, trump)
        store(scratch.shared, 0, zero())
        run_layers(scratch, net, CONTRACT_PART, scratch.inputs, 0, scratch.inputs.size)
        odds, least = 0.0, math.inf
        for each in range(LEVELS):
            odds += output(scratch, net, CONTRACT_PART + each)
            least = min(least, odds)
            # Nello and sevens are never bid under 42, so those outputs are not trained.
            scratch.contracts[trump, each] = odds if is_nello(trump) or trump == SEVENS_TRUMP else least
    return float(scratch.contracts[trump, level])


@inner
def likely_trumps(hand: int) -> int:
    """A bit for each trump worth a thought: a longest suit, three of a suit or two with its double, or none."""
    doubles, longest = count_bits(hand & DOUBLE_TILES), 0
    trumps = -1 << NELLO | (_DOUBLES_WIN if doubles > 1 else _DOUBLES_LOSE)
    for trump in range(DOUBLES_TRUMP):
        longest = max(longest, count_bits(hand & TRUMP_TILES[trump]))
    for trump in range(FOLLOW_ME):
        mine = hand & TRUMP_TILES[trump]
        has_double = trump != DOUBLES_TRUMP and mine & DOUBLE_TILES != 0
        trumps |= int(count_bits(mine) + has_double >= min(longest, 3)) << trump
    return int(trumps)


@inner
def _judge_hand(scratch: Scratch, net: Net, position: Position, variant: Variant) -> None:
    for level in range(LEVELS):
        scratch.best[level] = -math.inf
    left = variant.mark_trumps & likely_trumps(position.hands[position.turn])
    while left:
        trump, left = lowest_bit(left), left & left - 1
        contract_odds(scratch, net, position, trump, 0)
        for level in range(0 if variant.trumps >> trump & 1 else LEVELS - 1, LEVELS):
            scratch.best[level] = max(scratch.best[level], scratch.contracts[trump, level])
    for level in range(LEVELS):
        scratch.best[level] = logistic(scratch.best[level])


@inner
def value_scale(position: Position, variant: Variant) -> tuple[float, float]:
    """For the seat on turn: the chance to win the game at a value of 0, and what a value of 1 adds to that."""
    side = position.turn & 1
    bidders = position.bidder & 1 if position.bid else side
    return stakes(position, variant, side, bidders, max(position.bid, LEAST_BID))


@inner
def begin_turn(scratch: Scratch, net: Net, position: Position, variant: Variant) -> None:
    """Compute what all the moves of the seat on turn have in common."""
    if position.stage == PLAYING:
        scratch.inputs.size = 0
        describe_turn(scratch.inputs, PLAY_ROWS * is_nello(position.trump), position, variant)
    elif position.stage == NAMING:
        scratch.inputs.size = 0
    else:
        _judge_hand(scratch, net, position, variant)
        scratch.inputs.size = 0
        describe_auction(
            scratch.inputs, position, variant, (scratch.best[0], scratch.best[5], scratch.best[LEVELS - 1])
        )
    scratch.shared_inputs = scratch.inputs.size
    store(scratch.shared, 0, first_layer(net, scratch.inputs, 0, scratch.inputs.size, zero()))
    scratch.work += 1


@inner
def evaluate_move(scratch: Scratch, net: Net, position: Position, variant: Variant, move: int) -> float:
    """One move's value. Call `begin_turn` first."""
    if position.stage == NAMING:
        return logistic(contract_odds(scratch, net, position, move, level_of(position.bid)))
    inputs = scratch.inputs
    inputs.size = scratch.shared_inputs
    if position.stage == PLAYING:
        part = NELLO_PART if is_nello(position.trump) else TILE_PART
        describe_tile(inputs, PLAY_ROWS * part, position, move)
        run_layers(scratch, net, part, inputs, scratch.shared_inputs, inputs.size)
        return logistic(output(scratch, net, part))
    side, (floor, span) = position.turn & 1, value_scale(position, variant)
    lost, gain, chance = floor, span, 0.5
    if move != PASS:
        lost, gain = stakes(position, variant, side, side, points_of_bid(position, move))
        chance = scratch.best[level_of(move)] if move > PLUNGE else 0.3
    scratch.base, scratch.scale = (lost + chance * gain - floor) / span, gain / span
    if move > PLUNGE and (position.turn == position.shaker or (chance < _HOPELESS and move != least_bid(position))):
        scratch.scale = 0
        return float(scratch.base)
    as_it_is = chance_from(variant, position.scores[side], position.scores[1 - side])
    describe_bid(inputs, position, move, chance, min(max((as_it_is - lost) / gain, 0.0), 1.0))
    run_layers(scratch, net, BID_PART, inputs, scratch.shared_inputs, inputs.size)
    return float(scratch.base + scratch.scale * output(scratch, net, BID_PART))


@inner
def evaluate_moves(scratch: Scratch, net: Net, position: Position, variant: Variant) -> int:
    """List and evaluate every legal move in `scratch`, and return the index of the best.

    A trump that is not worth a thought gets 0. So does every tile in sevens, where the legal ones are all alike.
    """
    scratch.listed, best = list_moves(position, variant, scratch.moves), 0
    worth_a_thought = -1
    if position.stage == NAMING:
        worth_a_thought = likely_trumps(position.hands[position.turn])
    elif position.stage == PLAYING and position.trump == SEVENS_TRUMP:
        worth_a_thought = 0
    if worth_a_thought:
        begin_turn(scratch, net, position, variant)
    for at in range(scratch.listed):
        is_wanted = worth_a_thought >> min(scratch.moves[at], 63) & 1
        scratch.values[at] = evaluate_move(scratch, net, position, variant, scratch.moves[at]) if is_wanted else 0.0
        best = at if scratch.values[at] > scratch.values[best] else best
    return best
