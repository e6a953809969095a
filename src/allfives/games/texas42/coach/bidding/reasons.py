"""Why one bid, pass or trump beats another."""

from collections.abc import Sequence

from allfives.games.texas42.rules import Move, View


def why(view: View, names: Sequence[str], best: Move, rival: Move | None, seed: int) -> str:
    """Why `best` beats `rival`."""
    return "It gives your side the best chance to win the game."


def what_goes_wrong(view: View, names: Sequence[str], move: Move, best: Move, seed: int) -> str:
    """What is wrong with `move`, without a word on what `best` is."""
    return "Another choice gives your side a better chance to win the game."
