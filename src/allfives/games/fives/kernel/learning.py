"""Training the net: self-play makes examples with TD(λ) targets, and Adam descends their log loss."""

import numpy as np

from allfives.games.fives.rules import Rules
from allfives.native.adam import descend
from allfives.native.compiling import Array, copy, entry, inner, new_record, record
from allfives.native.lanes import add_scaled, load, store, where_positive, zero
from allfives.native.rng import random_below, random_fraction

from .features import INPUTS
from .net import (
    CERTAIN,
    NET,
    SCRATCH,
    SECOND_WIDTH,
    Net,
    chance,
    evaluate_move,
    evaluate_moves,
    first_layer,
    play_and_note,
    second_layer,
)
from .position import NOBODY, POSITION, Position, deal, game_winner, new_game, next_leader, side_of
from .score_model import chance_after_hand, fitted_variant
from .variant import Variant

EXAMPLE = record(
    inputs=INPUTS,
    base_odds=np.float64,
    odds_per_ten=np.float64,
    seat=np.int64,
    best=np.float64,  # the net's chance after the turn's best move
    explored=np.bool_,  # whether a move other than the best was made
    target=np.float64,  # the chance that the net should have given
)

_LAMBDA = 0.6
_EPSILON = 0.04  # ε-greedy exploration: the share of moves that are chosen at random
_BATCH = 512


@entry
def self_play(scratches: Array, nets: Array, variants: Array, examples: Array) -> int:
    """Play games until the examples are nearly full, with one for each move. Returns how many were filled."""
    scratch, net, variant, position = scratches[0], nets[0], variants[0], new_record(POSITION)
    filled = 0
    new_game(position, variant, scratch.rng)
    while filled + 28 <= len(examples):
        first = filled
        while not position.end:
            best = evaluate_moves(scratch, net, position, variant)
            chosen = random_below(scratch.rng, scratch.listed) if random_fraction(scratch.rng) < _EPSILON else best
            if scratch.odds[best] == CERTAIN:
                chosen = best
            else:
                evaluate_move(scratch, net, position, variant, scratch.moves[chosen])
                example = examples[filled]
                copy(example.inputs, scratch.inputs)
                example.base_odds, example.odds_per_ten = scratch.base_odds, scratch.odds_per_ten
                example.seat, example.best, example.explored = position.turn, chance(scratch.odds[best]), chosen != best
                filled += 1
            play_and_note(position, variant, scratch.moves[chosen])
        _set_targets(position, variant, examples, first, filled)
        if game_winner(position, variant) == NOBODY:
            deal(position, variant, scratch.rng, next_leader(position, variant))
        else:
            new_game(position, variant, scratch.rng)
    return filled


@inner
def _set_targets(position: Position, variant: Variant, examples: Array, first: int, stop: int) -> None:
    """Set each example's target to its λ-return, working back from the hand's end. An exploring move cuts the trace."""
    for seat in range(variant.players):
        target = chance_after_hand(position, variant, side_of(variant, seat))
        for at in range(stop - 1, first - 1, -1):
            example = examples[at]
            if example.seat == seat:
                example.target = target
                target = example.best + (0.0 if example.explored else _LAMBDA) * (target - example.best)


@inner
def _add_gradient(net: Net, gradient: Net, second: Array, example: Array) -> float:
    """Back-propagate one example's log loss. Returns its squared error."""
    first = first_layer(net, example.inputs, 0, zero())
    first = where_positive(first, first)
    tens = 0.0
    for unit in range(SECOND_WIDTH):
        second[unit] = second_layer(net, first, unit)
        tens += second[unit] * net.third[unit]
    error = chance(example.base_odds + example.odds_per_ten * tens) - example.target
    first_gradient = zero()
    for unit in range(SECOND_WIDTH):
        if second[unit] > 0:
            delta = error * example.odds_per_ten * net.third[unit]
            gradient.third[unit] += error * example.odds_per_ten * second[unit]
            gradient.bias[unit] += delta
            store(gradient.second, unit, add_scaled(load(gradient.second, unit), first, delta))
            first_gradient = add_scaled(first_gradient, load(net.second, unit), delta)
    first_gradient = where_positive(first, first_gradient)
    for at in range(example.inputs.size):
        row = example.inputs.rows[at]
        store(gradient.first, row, add_scaled(load(gradient.first, row), first_gradient, example.inputs.amounts[at]))
    return float(error * error)


@entry
def train_epoch(nets: Array, floats: Array, examples: Array, rate: float) -> float:
    """Make one pass over the examples in minibatches. Returns their mean squared error.

    `nets` are the weights, their gradient and Adam's two averages; `floats` is the same memory as rows of floats.
    """
    second = np.zeros(SECOND_WIDTH)
    batches, total = max(len(examples) // _BATCH, 1), 0.0
    for batch in range(batches):
        # Striding puts one game's examples into different batches.
        for at in range(batch, len(examples), batches):
            total += _add_gradient(nets[0], nets[1], second, examples[at])
        descend(floats[0], floats[1], floats[2], floats[3], rate)
    return total / len(examples)


def warm_up() -> None:
    """Call what training needs, with no examples. The compiler process runs this."""
    nets, examples = np.zeros(4, NET), np.zeros(0, EXAMPLE)
    self_play(np.zeros(1, SCRATCH), nets, fitted_variant(Rules.parse()), examples)
    train_epoch(nets, nets.view(np.float32).reshape(4, -1), examples, 0.0)
