"""The kernel's deals against a list of all those in which the Python rules allow every move so far."""

from collections import Counter
from itertools import combinations
from math import comb, factorial
from random import Random

import numpy as np
import pytest

from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.kernel.beliefs import BELIEFS
from allfives.games.texas42.kernel.from_view import history_of
from allfives.games.texas42.kernel.position import MOST_MOVES, POSITION
from allfives.games.texas42.kernel.tiles import bits_of
from allfives.games.texas42.kernel.variant import variant_of
from allfives.games.texas42.rules import Bid
from allfives.games.texas42.rules.bidding import legal_bids
from allfives.native.rng import RNG
from tests.games.texas42.games import hand_after
from tests.games.texas42.kernel import probes

SAMPLES_A_DEAL = 40


def could_hold(view, seat, tiles):
    """Whether all that a seat has done was legal, if these are the tiles that it has left."""
    held = [*tiles, *(move for each, move in view.history if each == seat and isinstance(move, Tile))]
    tricks = (*(trick.tiles for trick in view.tricks), view.trick_tiles)
    led = {tile: trick[0] for trick in tricks for tile in trick[1:]}
    for move in (move for each, move in view.history if each == seat):
        if isinstance(move, Tile):
            if move not in view.trump.playable(held, led.get(move)):
                return False
            held.remove(move)
        elif isinstance(move, Bid) and move.partner_names_trump:
            allowed = map(str, legal_bids(view.rules, held, None, False))
            if move.kind not in allowed:
                return False
    return True


def every_deal(view):
    hands = [
        [bits_of(tiles) for tiles in combinations(view.unseen, view.held[seat]) if could_hold(view, seat, tiles)]
        if seat != view.seat
        else [bits_of(view.hand)]
        for seat in range(4)
    ]
    deals = [((), 0)]
    for options in hands:
        deals = [((*deal, bits), used | bits) for deal, used in deals for bits in options if not bits & used]
    return {deal for deal, _ in deals}


def count_and_samples(view, number):
    positions, known = np.zeros(1, POSITION), np.zeros(1, BELIEFS)
    probes.replay(positions, variant_of(view.rules), history_of(view), np.zeros(MOST_MOVES, np.int64))
    count, samples = probes.count_deals(known, positions, view.seat), positions.repeat(number)
    probes.sample(known, np.zeros(1, RNG), samples)
    return count, Counter(map(tuple, samples["hands"].tolist()))


def late_view(moves, random):
    """A view with at most ten unseen tiles, or eleven where a seat sits out with seven."""
    for _ in range(5000):
        tiles = random.sample(TILES, 28)
        hands = [" ".join(map(str, tiles[at : at + 7])) for at in range(0, 28, 7)]
        hand = hand_after("", *hands, rules="social-42 sevens=yes scoring=points")
        for move in moves.split(", "):
            hand = hand.apply(move) if move in map(str, hand.legal) else hand
        if len(hand.history) < 5:
            continue
        seat, most = random.randrange(4), random.randrange(6, 10) + 2 * hand.trump.is_nello
        while hand.turn is not None and len(hand.view(seat).unseen) > most:
            after = [hand.apply(tile) for tile in hand.legal]
            hand = random.choice([each for each in after if each.end is None] or after)
        if hand.turn is not None:
            return hand.view(seat)
    raise AssertionError("no hand lasted")


@pytest.mark.parametrize(
    "moves",
    [
        *(f"bid 30, pass, pass, pass, trump {name}" for name in ("4", "doubles", "none", "none-low", "none-suit")),
        *(f"bid 42, pass, pass, pass, trump {name}" for name in ("nello", "nello-high", "nello-low", "sevens")),
        "plunge, pass, pass, pass, trump 5",
        "splash, splash, pass, pass, trump none",
    ],
)
def test_late_in_a_hand_it_samples_exactly_the_deals_that_fit_and_uniformly(moves):
    random = Random(moves)
    for _ in range(3):
        view = late_view(moves, random)
        deals = every_deal(view)
        count, samples = count_and_samples(view, SAMPLES_A_DEAL * len(deals))
        assert (count, set(samples)) == (len(deals), deals)
        chi_square = sum((times - SAMPLES_A_DEAL) ** 2 / SAMPLES_A_DEAL for times in samples.values())
        assert chi_square < len(deals) + 5 * (2 * len(deals)) ** 0.5


def test_before_any_play_the_deals_are_those_with_the_doubles_that_were_promised():
    view = hand_after("splash", "0-0 1-1 2-2", "3-3 1-0 2-0 2-1 3-0 3-1 3-2").view(1)
    assert count_and_samples(hand_after("bid 30").view(1), 0)[0] == factorial(21) // factorial(7) ** 3
    ways = {doubles: comb(6, doubles) * comb(15, 7 - doubles) * comb(14, 7) for doubles in range(3, 7)}
    count, samples = count_and_samples(view, 5000)
    assert count == sum(ways.values())
    doubles = bits_of(tile for tile in TILES if tile.is_double)
    found = Counter((deal[0] & doubles).bit_count() for deal in samples.elements())
    assert found.keys() <= ways.keys()
    assert [found[each] / 5000 for each in ways] == pytest.approx([each / count for each in ways.values()], abs=0.02)
