"""`allfives bench` for All Fives: whole random hands, from shuffle to payout."""

import time

from allfives.games.fives import kernel
from allfives.games.fives.rules import Rules
from allfives.terminal.games import Timing

_HANDS = 2_000_000
_HANDS_A_CALL = 500_000  # compiled code cannot be interrupted, so short calls let Ctrl-C work


def bench(rules: Rules, hands: int | None, seed: int) -> Timing:
    kernel.prepare("playouts")
    from allfives.games.fives.kernel import engine

    number, plays, start = hands or _HANDS, 0, time.perf_counter()
    for first in range(0, number, _HANDS_A_CALL):
        plays += engine.random_hands(rules, hash((seed, first)), min(_HANDS_A_CALL, number - first))
    seconds = time.perf_counter() - start
    return Timing(
        {"hands_per_second": round(number / seconds), "plays_per_second": round(plays / seconds)},
        f"{number / seconds:,.0f} hands a second, {plays / seconds:,.0f} plays a second",
    )
