"""`allfives bench` for Texas 42: exact solves of random deals."""

import time
from collections.abc import Iterator
from random import Random

from allfives.core.shuffle import deal_from
from allfives.games.texas42 import kernel
from allfives.games.texas42.rules import PASS, TRUMPS, Bid, Hand, Rules
from allfives.games.texas42.rules.moves import LEAST_BID
from allfives.terminal.games import Timing

_HANDS = 5000


def hands_to_solve(rules: Rules, number: int, seed: int) -> Iterator[Hand]:
    """Random deals in which seat 0 is to lead, with its longest suit as trump (the lowest such)."""
    random = Random(seed)
    for _ in range(number):
        hand = Hand.start(rules, deal_from(rules, random.sample(rules.tiles, len(rules.tiles))), shaker=3)
        lengths = [sum(suit in tile for tile in hand.tiles[0]) for suit in range(7)]
        for move in (Bid("bid", LEAST_BID), PASS, PASS, PASS, TRUMPS[str(lengths.index(max(lengths)))]):
            hand = hand.apply(move)
        yield hand


def bench(rules: Rules, hands: int | None, seed: int) -> Timing:
    engine, number = kernel.load("engine"), hands or _HANDS
    seconds, points, nodes = 0.0, 0, 0
    for hand in hands_to_solve(rules, number, seed):
        start = time.perf_counter()
        solution = engine.solve(hand, for_points=True)
        seconds += time.perf_counter() - start
        points, nodes = points + solution.value, nodes + solution.nodes
    return Timing(
        {"solves_per_second": round(number / seconds), "mean_points": round(points / number, 2)},
        f"{number / seconds:,.0f} solves a second, with a mean of {points / number:.1f} points "
        f"and {nodes / number:,.0f} nodes",
    )
