"""Ways to answer without thinking. None of them may solve much more than half of a theme's puzzles."""

from collections.abc import Callable, Collection
from functools import lru_cache

from allfives.core.tiles import Tile
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.rules import Bid, Move, Trump, View
from allfives.games.texas42.rules.trumps import DOUBLES, count_of

Shortcut = Callable[[View], Move]


def suit_length(view: View, trump: Trump) -> int:
    return sum(map(trump.is_trump, view.hand))


def longest_suit(view: View) -> Trump:
    """Of two as long, the one whose double is held, and then the higher."""
    suits = [Trump("doubles" if suit == DOUBLES else str(suit)) for suit in range(DOUBLES + 1)]
    return max(suits, key=lambda each: (suit_length(view, each), _has_double(view, each), each.suit))


@lru_cache(maxsize=4)
def by_rules_of_thumb(view: View) -> Move:
    return CPU("medium", 0).choose(view)


def solved_by(view: View, answers: Collection[str]) -> dict[str, bool]:
    """For each shortcut of the view's stage, whether it gives one of the answers."""
    shortcuts = {**_BY_STAGE[view.stage or "play"], "medium": by_rules_of_thumb}
    return {name: str(choose(view)) in answers for name, choose in shortcuts.items()}


def _has_double(view: View, trump: Trump) -> bool:
    return any(tile.is_double and tile.high == trump.suit for tile in view.hand)


def _bid_if(is_good: Callable[[View], bool]) -> Shortcut:
    """The least bid, or else a pass."""
    return lambda view: next(bid for bid in view.legal if isinstance(bid, Bid) and bool(bid.points) == is_good(view))


def _tile_with_most(measure: Callable[[View, Tile], tuple[int, ...]]) -> Shortcut:
    return lambda view: max(
        (t for t in view.legal if isinstance(t, Tile)), key=lambda tile: (measure(view, tile), tile)
    )


def _strength(view: View, tile: Tile) -> int:
    assert view.trump
    return view.trump.rank(tile, view.trump.calls(view.led or tile))


_BY_STAGE: dict[str, dict[str, Shortcut]] = {
    "bid": {
        "pass": _bid_if(lambda _: False),
        "bid the least": _bid_if(lambda _: True),
        "bid on four of a suit": _bid_if(lambda view: suit_length(view, longest_suit(view)) >= 4),
        "bid on two doubles": _bid_if(lambda view: sum(tile.is_double for tile in view.hand) >= 2),
        "bid if nobody has": _bid_if(lambda view: view.bid is None),
    },
    "trump": {"longest suit": longest_suit},
    "play": {
        "most pips": _tile_with_most(lambda _, tile: (tile.pips,)),
        "fewest pips": _tile_with_most(lambda _, tile: (-tile.pips,)),
        "most count": _tile_with_most(lambda _, tile: (count_of(tile), tile.pips)),
        "strongest": _tile_with_most(lambda view, tile: (_strength(view, tile), tile.pips)),
        "weakest": _tile_with_most(lambda view, tile: (-_strength(view, tile), -count_of(tile), -tile.pips)),
    },
}
