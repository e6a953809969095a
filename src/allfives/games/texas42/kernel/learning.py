"""Training the net. Self-play tries several moves of a turn on the same deal, and Adam fits their values.

The loss is mostly on the gaps between a turn's moves, from which the luck of the deal cancels.
"""

import math
from typing import Any

import numpy as np

from allfives.games.texas42.rules import Rules
from allfives.native.adam import descend
from allfives.native.compiling import Array, copy, entry, inlined, inner, new_record, record
from allfives.native.lanes import add_scaled, load, store, where_positive, zero
from allfives.native.rng import random_below, random_fraction

from .bid_features import describe_contract
from .inputs import INPUTS, Inputs
from .net import (
    BID_PART,
    CONTRACT_PART,
    NELLO_PART,
    NET,
    SCRATCH,
    TILE_PART,
    UNITS,
    Net,
    Scratch,
    begin_turn,
    evaluate_move,
    evaluate_moves,
    first_layer,
    level_of,
    logistic,
    output,
    run_layers,
    value_scale,
)
from .playouts import chance_without, look_ahead, play_out
from .position import BIDDING, MOST_MOVES, NAMING, OVER, PLAYING, POSITION, Position, deal, list_moves, play, start
from .suits import SEVENS_TRUMP, is_nello
from .variant import Variant, variant_of

_MOST_TRIED = 5
EXAMPLE = record(
    inputs=INPUTS,
    part=np.int64,
    level=np.int64,  # of the bid, for a contract
    tried=np.int64,  # how many moves it has
    ends=(np.int64, _MOST_TRIED + 1),  # where the shared inputs end, and then each move's
    base=(np.float64, _MOST_TRIED),
    scale=(np.float64, _MOST_TRIED),
    target=(np.float64, _MOST_TRIED),
)
Example = Any
_TURN = record(moves=(np.int64, MOST_MOVES), values=(np.float64, MOST_MOVES), slopes=(np.float64, _MOST_TRIED))

_MOST_EXAMPLES_A_HAND = 4 * (1 + _MOST_TRIED) + 1 + 24
_BATCH = 1024
_LAMBDA = 0.6
_HORIZON = 2  # a tile is followed for this many of its seat's choices
_LEVEL_WEIGHT = 0.4  # of the loss on a turn's mean value, against that on the gaps
_NEAR = 0.12  # a move that is this far under the best is tried about one time in three
_TEMPERATURE = 0.02
_EPSILON = 0.03


@entry
def self_play(scratches: Array, nets: Array, variants: Array, examples: Array, bidding_share: float) -> int:
    """Play hands at random scores until the examples are nearly full. Returns how many were filled.

    A bid costs far more to try than a tile, so bids are tried in only `bidding_share` of the hands.
    """
    scratch, net, variant = scratches[0], nets[0], variants[0]
    position, turn, filled = new_record(POSITION), new_record(_TURN), 0
    while filled + _MOST_EXAMPLES_A_HAND <= len(examples):
        rng = scratch.rng
        start(position, 0, random_below(rng, variant.target), random_below(rng, variant.target))
        deal(position, rng)
        studies_bids = random_fraction(rng) < bidding_share
        while position.stage != OVER:
            listed = list_moves(position, variant, turn.moves)
            if listed == 1 or (position.stage == PLAYING and position.trump == SEVENS_TRUMP):
                play(position, variant, turn.moves[0])
                continue
            evaluate_moves(scratch, net, position, variant)
            _sort_moves(scratch, turn)
            chosen = _explore(scratch, turn, listed)
            # Little is learned from a hand that is as good as settled.
            is_open = turn.values[0] > 0.02 and turn.values[listed - 1] < 0.98
            if (studies_bids or position.stage != BIDDING) and (is_open or random_fraction(rng) < 0.2):
                tried = _pick_moves(scratch, turn, listed)
                filled = _try_moves(scratch, net, position, variant, turn.moves[:tried], examples, filled)
            play(position, variant, chosen)
    return filled


@inner
def _sort_moves(scratch: Scratch, turn: Any) -> None:
    for at in range(scratch.listed):
        place = at
        while place and turn.values[place - 1] < scratch.values[at]:
            turn.moves[place], turn.values[place] = turn.moves[place - 1], turn.values[place - 1]
            place -= 1
        turn.moves[place], turn.values[place] = scratch.moves[at], scratch.values[at]


@inner
def _explore(scratch: Scratch, turn: Any, listed: int) -> int:
    """Choose by a softmax of the values, or now and then at random. The noise also makes signals unreliable."""
    if random_fraction(scratch.rng) < _EPSILON:
        return int(turn.moves[random_below(scratch.rng, listed)])
    chosen, total = 0, 0.0
    for at in range(listed):
        weight = math.exp((turn.values[at] - turn.values[0]) / _TEMPERATURE)
        total += weight
        chosen = at if random_fraction(scratch.rng) * total < weight else chosen
    return int(turn.moves[chosen])


@inner
def _pick_moves(scratch: Scratch, turn: Any, listed: int) -> int:
    """Bring to the front the moves to try: the best two, most that are near the best, and a few others."""
    tried = 2
    for at in range(2, listed):
        if tried < _MOST_TRIED - 1 and random_fraction(scratch.rng) < math.exp(
            (turn.values[at] - turn.values[0]) / _NEAR
        ):
            turn.moves[tried], turn.moves[at] = turn.moves[at], turn.moves[tried]
            tried += 1
    if tried < listed and random_fraction(scratch.rng) < 0.4:
        turn.moves[tried] = turn.moves[tried + random_below(scratch.rng, listed - tried)]
        tried += 1
    return tried


@inner
def _try_moves(
    scratch: Scratch, net: Net, position: Position, variant: Variant, moves: Array, examples: Array, filled: int
) -> int:
    """Add a turn's example, and one for the contract of each bid that stands. Returns the new number of examples."""
    example, after, seat = examples[filled], new_record(POSITION), position.turn
    example.part = BID_PART if position.stage == BIDDING else CONTRACT_PART
    if position.stage == PLAYING:
        example.part = NELLO_PART if is_nello(position.trump) else TILE_PART
    example.level = level_of(position.bid) if position.stage == NAMING else 0
    begin_turn(scratch, net, position, variant)
    example.inputs.size = example.tried = 0
    _append(example.inputs, scratch.inputs, 0)
    example.ends[0] = example.inputs.size
    for at in range(len(moves)):
        if position.stage == NAMING:
            describe_contract(example.inputs, position, moves[at])
        else:
            evaluate_move(scratch, net, position, variant, moves[at])
            _append(example.inputs, scratch.inputs, scratch.shared_inputs)
        example.ends[at + 1], example.base[at], example.scale[at] = example.inputs.size, scratch.base, scratch.scale
    example.tried, filled = len(moves), filled + 1
    floor, span = value_scale(position, variant)
    for at in range(len(moves)):
        copy(after, position)
        play(after, variant, moves[at])
        if position.stage == PLAYING:
            example.target[at] = look_ahead(scratch, net, after, variant, seat, _LAMBDA, _HORIZON)
            continue
        luck = play_out(scratch, net, after, variant, seat, _LAMBDA)
        made = (after.winner == seat & 1) - luck
        if position.stage == BIDDING:
            example.target[at] = min(max((chance_without(luck, after, variant, seat & 1) - floor) / span, -4.0), 5.0)
            if after.bidder == after.namer == seat:
                _note_contract(examples[filled], position, after, made)
                filled += 1
        else:
            example.target[at] = made
    return filled


@inlined
def _append(target: Inputs, source: Inputs, first: int) -> None:
    for at in range(first, source.size):
        target.rows[target.size], target.amounts[target.size] = source.rows[at], source.amounts[at]
        target.size += 1


@inner
def _note_contract(example: Example, bidding: Position, after: Position, made: float) -> None:
    example.inputs.size = example.ends[0] = 0
    describe_contract(example.inputs, bidding, after.trump)
    example.part, example.level, example.tried = CONTRACT_PART, level_of(after.bid), 1
    example.ends[1], example.target[0] = example.inputs.size, made


@inner
def _add_gradient(scratch: Scratch, net: Net, gradient: Net, example: Example) -> float:
    """Back-propagate one example's loss. Returns the mean squared error of its moves."""
    part, inputs, errors = example.part, example.inputs, new_record(_TURN).slopes
    store(scratch.shared, 0, first_layer(net, inputs, 0, example.ends[0], zero()))
    mean, squared = 0.0, 0.0
    for at in range(example.tried):
        run_layers(scratch, net, part, inputs, example.ends[at], example.ends[at + 1])
        total = 0.0
        for number in range(part, part + example.level + 1):
            total += output(scratch, net, number)
        value = example.base[at] + example.scale[at] * total if part == BID_PART else logistic(total)
        errors[at] = value - example.target[at]
        mean, squared = mean + errors[at] / example.tried, squared + errors[at] ** 2 / example.tried
    shared_gradient = zero()
    for at in range(example.tried):
        slope = errors[at] - (1 - (1.0 if part == CONTRACT_PART else _LEVEL_WEIGHT)) * mean
        if part == BID_PART:
            slope /= max(example.scale[at], 1.0)
            if not example.scale[at]:
                continue
        run_layers(scratch, net, part, inputs, example.ends[at], example.ends[at + 1])
        first = first_layer(net, inputs, example.ends[at], example.ends[at + 1], load(scratch.shared, 0))
        first, first_gradient = where_positive(first, first), zero()
        for number in range(part, part + example.level + 1):
            gradient.offset[number] += slope
        for unit in range(UNITS):
            if scratch.units[unit] > 0:
                row, delta = UNITS * part + unit, 0.0
                for number in range(part, part + example.level + 1):
                    gradient.third[number, unit] += slope * scratch.units[unit]
                    delta += slope * net.third[number, unit]
                gradient.bias[row] += delta
                store(gradient.second, row, add_scaled(load(gradient.second, row), first, delta))
                first_gradient = add_scaled(first_gradient, load(net.second, row), delta)
        first_gradient = where_positive(first, first_gradient)
        _add_to_rows(gradient, inputs, example.ends[at], example.ends[at + 1], first_gradient)
        shared_gradient = add_scaled(shared_gradient, first_gradient, 1.0)
    _add_to_rows(gradient, inputs, 0, example.ends[0], shared_gradient)
    return squared


@inlined
def _add_to_rows(gradient: Net, inputs: Inputs, first: int, stop: int, lanes: Any) -> None:
    for at in range(first, stop):
        row = inputs.rows[at]
        store(gradient.first, row, add_scaled(load(gradient.first, row), lanes, inputs.amounts[at]))


@entry
def train_epoch(scratches: Array, nets: Array, floats: Array, examples: Array, rate: float) -> float:
    """Make one pass over the examples in minibatches. Returns their mean squared error.

    `nets` are the weights, their gradient and Adam's two averages; `floats` is the same memory as rows of floats.
    """
    batches, total = max(len(examples) // _BATCH, 1), 0.0
    for batch in range(batches):
        # Striding puts one hand's examples into different batches.
        for at in range(batch, len(examples), batches):
            total += _add_gradient(scratches[0], nets[0], nets[1], examples[at])
        descend(floats[0], floats[1], floats[2], floats[3], rate)
    return total / max(len(examples), 1)


def warm_up() -> None:
    """Call what training needs, with no examples. The compiler process runs this."""
    scratch, nets, examples = np.zeros(1, SCRATCH), np.zeros(4, NET), np.zeros(0, EXAMPLE)
    self_play(scratch, nets, variant_of(Rules.parse()), examples, 0.0)
    train_epoch(scratch, nets, nets.view(np.float32).reshape(4, -1), examples, 0.0)
