"""The drills: their levels, and how their positions are picked from random play."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Literal

from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.coach.lessons.questions import Question, which_may_be_played, who_takes_it
from allfives.games.texas42.rules import Hand, Rules, Trump

Kind = Literal["suits", "traps", "doubles", "follow-me", "mixed"]
"""The levels, easiest first."""

_SUITS = tuple("0123456")
_TRUMPS: dict[Kind, tuple[str, ...]] = {
    "suits": _SUITS,
    "traps": _SUITS,
    "doubles": ("doubles",),
    "follow-me": ("none",),
    "mixed": (*_SUITS, "doubles", "doubles", "doubles", "none", "none"),
}
_TRICKS = 4  # so that the learner still has several tiles to choose from
_RULES = Rules.parse("texas-42")


def is_trap(trump: Trump, led: Tile, tiles: Sequence[Tile]) -> bool:
    """Whether one of the tiles shows a number of the lead, and so seems to follow it, but does not."""
    called = trump.calls(led)
    # With a trump suit, the lead's lower half is too common to be a trap, unless the lead is a trump.
    numbers = set(led) if trump.suit in (None, called) else {called}
    return any(numbers & set(tile) and not trump.follows(tile, called) for tile in tiles)


def taker_questions(kind: Kind, random: Random) -> Iterator[Question]:
    """Endless "Who takes it?" questions."""

    def in_view(hand: Hand) -> tuple[Tile, Sequence[Tile]] | None:
        return (hand.tricks[-1].tiles[0], hand.tricks[-1].tiles) if hand.tricks and not hand.trick else None

    return map(who_takes_it, _positions(kind, random, in_view))


def playable_questions(kind: Kind, random: Random) -> Iterator[Question]:
    """Endless "Which tiles may you play?" questions."""

    def in_view(hand: Hand) -> tuple[Tile, Sequence[Tile]] | None:
        return (hand.led, hand.tiles[0]) if hand.led and hand.turn == 0 else None

    return map(which_may_be_played, _positions(kind, random, in_view))


def _positions(
    kind: Kind, random: Random, in_view: Callable[[Hand], tuple[Tile, Sequence[Tile]] | None]
) -> Iterator[Hand]:
    """One position from each random deal. `in_view` gives its lead and the tiles asked about, if it can be asked.

    The first level has no trap, and every other has one.
    """
    while True:
        found = [
            hand
            for hand in _random_play(random.choice(_TRUMPS[kind]), random)
            if hand.trump and (seen := in_view(hand)) and is_trap(hand.trump, *seen) == (kind != "suits")
        ]
        if found:
            yield random.choice(found)


def _random_play(trump: str, random: Random) -> Iterator[Hand]:
    tiles = random.sample(TILES, len(TILES))
    hand = Hand.start(_RULES, Deal(tuple(tuple(tiles[seat::4]) for seat in range(4)), ()), random.randrange(4))
    for move in ("bid 30", "pass", "pass", "pass", f"trump {trump}"):
        hand = hand.apply(move)
    while len(hand.tricks) < _TRICKS and not (hand := hand.apply(random.choice(hand.legal))).end:
        yield hand
