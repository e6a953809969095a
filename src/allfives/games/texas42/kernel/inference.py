"""Weighting sampled deals by how likely the other seats' bids, passes, trump and plays were with those tiles.

Each seat is taken to choose by a softmax of the net's values, and now and then at random.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from allfives.native.compiling import Array, copy, entry, inner, new_record, record
from allfives.native.rng import random_fraction

from .beliefs import BELIEFS, count_deals, sample
from .from_view import History, replay
from .net import Net, Scratch, evaluate_moves, likely_trumps
from .position import NOT_YET, PLAYING, POSITION, Position, legal_tiles, play, start
from .variant import Variant

TEMPERATURE = 0.05
AT_RANDOM = (0.04, 0.03, 0.1)  # by stage
_REMEMBERED = 4096
_TRIAL_WORK = 1500
_THRESHOLD = 0.5  # of a typical weight

SAMPLER = record(
    beliefs=BELIEFS,
    position=POSITION,  # as the seat sees it
    seats=(np.int64, 3),  # the others, with the most telling first
    # Sums of the weights after each of those seats, and of their squares.
    weights=(np.float64, 3),
    squares=(np.float64, 3),
    # A hash table for each, from its tiles to the likelihood of its moves.
    hands=(np.int64, (3, _REMEMBERED)),
    likelihoods=(np.float64, (3, _REMEMBERED)),
)
Sampler = Any


class Query(NamedTuple):
    """The argument that every entry starts with. Each field is an array of one record."""

    variant: Array
    history: Array
    scratch: Array
    net: Array
    sampler: Array


@inner
def _likelihood(scratch: Scratch, net: Net, variant: Variant, history: History, seat: int, dealt: int) -> float:
    position, likelihood = new_record(POSITION), 1.0
    start(position, history.shaker, history.scores[0], history.scores[1])
    position.hands[seat] = dealt
    for step in range(history.steps):
        move, stage = history.moves[step], position.stage
        if position.turn == seat and (stage != PLAYING or legal_tiles(position) != 1 << move):
            top = scratch.values[evaluate_moves(scratch, net, position, variant)]
            own, total = 0.0, 0.0
            for at in range(scratch.listed):
                weight = math.exp((scratch.values[at] - top) / TEMPERATURE)
                own, total = weight if scratch.moves[at] == move else own, total + weight
            at_random = AT_RANDOM[stage]
            likelihood *= (1 - at_random) * own / total + at_random / scratch.listed
        play(position, variant, move)
    return likelihood


@inner
def _try_deal(
    sampler: Sampler, scratch: Scratch, net: Net, variant: Variant, history: History, position: Position
) -> float:
    """Sample a deal and return its weight, or 0 if it is dropped.

    Most deals fit the bidding badly. So one whose weight falls below a threshold is either dropped or raised to the
    threshold, by a lot that keeps its mean (rejection control).
    """
    sample(sampler.beliefs, scratch.rng, position)
    scratch.work += 1
    weight, namer = 1.0, position.namer
    if position.stage == PLAYING and namer != history.seat:
        is_odd = not likely_trumps(position.hands[namer] | position.played[namer]) >> position.trump & 1
        if is_odd and random_fraction(scratch.rng) > 1 / 16:
            return 0.0
        weight = 16.0 if is_odd else 1.0
    for at in range(3):
        seat = sampler.seats[at]
        if position.bids[seat] == NOT_YET:
            continue
        dealt = position.hands[seat] | position.played[seat]
        slot = dealt * 0x9E3779B1 >> 24 & _REMEMBERED - 1
        if sampler.hands[at, slot] != dealt:
            sampler.hands[at, slot] = dealt
            sampler.likelihoods[at, slot] = _likelihood(scratch, net, variant, history, seat, dealt)
        weight *= sampler.likelihoods[at, slot]
        threshold = _THRESHOLD * sampler.squares[at] / max(sampler.weights[at], 1e-300)
        sampler.weights[at] += weight
        sampler.squares[at] += weight * weight
        if weight < threshold:
            if random_fraction(scratch.rng) * threshold >= weight:
                return 0.0
            weight = threshold
    return weight


@inner
def next_deal(query: Query, position: Position) -> float:
    """Make `position` the seat's own, with a sampled deal, and return that deal's weight. Call `begin` first."""
    sampler, scratch, net = query.sampler[0], query.scratch[0], query.net[0]
    variant, history, weight = query.variant[0], query.history[0], 0.0
    copy(position, sampler.position)
    while not weight:
        weight = _try_deal(sampler, scratch, net, variant, history, position)
    return weight


@inner
def _count_deals(query: Query) -> None:
    sampler, history = query.sampler[0], query.history[0]
    replay(sampler.position, query.variant[0], history)
    if not count_deals(sampler.beliefs, sampler.position, history.seat):
        raise ValueError("no deal fits this view")


@inner
def begin(query: Query) -> None:
    sampler, seat = query.sampler[0], query.history[0].seat
    _count_deals(query)
    first = (sampler.position.namer - seat - 1 & 3) % 3 if sampler.position.bid else 0
    for at in range(3):
        sampler.seats[at] = seat + 1 + (first + at) % 3 & 3
    # The first deals only set the thresholds.
    position, until = new_record(POSITION), query.scratch[0].work + _TRIAL_WORK
    while query.scratch[0].work < until:
        next_deal(query, position)


@entry
def weighted_deals(query: Query, hands: Array, weights: Array) -> None:
    """Fill each row of `hands` with the four seats' tiles as dealt."""
    position = new_record(POSITION)
    begin(query)
    for at in range(len(hands)):
        weights[at] = next_deal(query, position)
        for seat in range(4):
            hands[at, seat] = position.hands[seat] | position.played[seat]


@entry
def uniform_deal(query: Query, hands: Array) -> None:
    sampler = query.sampler[0]
    _count_deals(query)
    sample(sampler.beliefs, query.scratch[0].rng, sampler.position)
    for seat in range(4):
        hands[seat] = sampler.position.hands[seat] | sampler.position.played[seat]
