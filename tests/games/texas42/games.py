"""Games and hands of Texas 42 for tests."""

from itertools import product

from hypothesis import strategies as st

from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, parse_tiles
from allfives.games.texas42.rules import Hand, Rules

EVERYTHING = "social-42 sevens=yes"

OPTIONS = {
    "scoring": ("marks target=2", "points target=90"),
    "all_pass": ("reshake", "forced"),
    "follow_me": ("high", "any"),
    "nello": ("no", "yes", "any"),
    "plunge": ("no", "yes"),
    "splash": ("no", "yes"),
    "sevens": ("no", "yes"),
}
EVERY_RULES = [
    Rules.parse(" ".join(f"{name}={value}" for name, value in zip(OPTIONS, values, strict=True)))
    for values in product(*OPTIONS.values())
]
any_rules = st.sampled_from(EVERY_RULES)


def deal_with(*hands):
    """The first seats' first tiles are given, and the rest of the set fills the hands in order."""
    given = [parse_tiles(hand) for hand in hands] + [[]] * (4 - len(hands))
    rest = iter(tile for tile in TILES if not any(tile in tiles for tiles in given))
    return Deal(tuple((*tiles, *(next(rest) for _ in range(7 - len(tiles)))) for tiles in given), ())


def hand_after(moves, *hands, rules=EVERYTHING, scores=(0, 0)):
    """Seat 3 shakes, so seat 0 bids first. Commas separate the moves."""
    hand = Hand.start(Rules.parse(rules), deal_with(*hands), 3, scores)
    for move in filter(None, moves.split(", ")):
        hand = hand.apply(move)
    return hand


def random_move(legal, random):
    """Half the bids are passes, and high bids are as common as low ones, so that every contract comes up."""
    named = {str(move): move for move in legal}
    if "pass" in named and random.random() < 0.5:
        return named["pass"]
    return random.choice([legal[0], legal[-1], random.choice(legal), random.choice(legal)])


def random_hand(rules, random):
    """Every moment of a hand that is played at random."""
    tiles = random.sample(TILES, 28)
    hands = tuple(tuple(tiles[at : at + 7]) for at in range(0, 28, 7))
    moments = [Hand.start(rules, Deal(hands, ()), random.randrange(4))]
    while moments[-1].turn is not None:
        moments.append(moments[-1].apply(random_move(moments[-1].legal, random)))
    return moments
