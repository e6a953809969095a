"""Seeded positions for testing the CPU, and what a person would see in them, worked out with the rules alone."""

from functools import cache
from random import Random

from allfives.core.shuffle import deal_from
from allfives.core.tiles import TILES
from allfives.games.texas42.players.cpu import CPU
from allfives.games.texas42.rules import PASS, Hand
from tests.games.texas42.games import EVERY_RULES, random_move


def medium(view):
    return CPU("medium").choose(view)


def new_hand(rules, random):
    scores = random.randrange(rules.target), random.randrange(rules.target)
    return Hand.start(rules, deal_from(rules, random.sample(TILES, 28)), random.randrange(4), scores)


@cache
def moments():
    """Each moment of some hands under all sorts of rules. Most bids are low, and half the tiles are at random."""
    random, found = Random(42), []
    for number in range(500):
        hand = new_hand(random.choice(EVERY_RULES), random)
        while hand.turn is not None:
            found.append(hand)
            if hand.stage == "bid":
                move = _bid(hand, number, random)
            elif hand.stage == "trump" and number % 4 == 1:
                move = random.choice(hand.legal[-5:])
            elif hand.stage == "play" and random.random() < 0.5:
                move = medium(hand.view(hand.turn))
            else:
                move = random_move(hand.legal, random)
            hand = hand.apply(move)
    return found


def _bid(hand, number, random):
    if number % 4 == 0:
        return random_move(hand.legal, random)
    if hand.bid:
        return PASS
    plunges = [bid for bid in hand.legal if bid.kind == "plunge"]
    return plunges[0] if plunges else "bid 42" if number % 4 == 1 else "bid 30"


@cache
def views():
    return [hand.view(hand.turn) for hand in moments()]


@cache
def trick_plays():
    """Each view with a choice of tiles in a contract with suits and count, and what `medium` plays there."""
    choices = [view for view in views() if view.trump and len(view.legal) > 1]
    return [(view, medium(view)) for view in choices if not view.trump.is_nello and not view.trump.is_sevens]


def taker(view, *more):
    """The seat that has the open trick, after any more tiles."""
    return (view.trick[0].seat + view.trump.winner([*view.trick_tiles, *more])) % 4


def partner(view):
    return (view.seat + 2) % 4


def may_hold(view, seat):
    """The unseen tiles, less those of the suits that a seat has failed to follow."""
    trump, tiles = view.trump, view.unseen
    open_trick = [step.seat for step in view.trick], view.trick_tiles
    for seats, played in (*((trick.seats, trick.tiles) for trick in view.tricks), open_trick):
        if seat in seats and not trump.follows(played[seats.index(seat)], suit := trump.calls(played[0])):
            tiles = [tile for tile in tiles if not trump.follows(tile, suit)]
    return tiles


def is_sure(view):
    """Whether the side that has the trick keeps it, whatever the other side's later seat holds."""
    later = [(view.trick[0].seat + place) % 4 for place in range(len(view.trick) + 1, 4)]
    rivals = [tile for seat in later if seat % 2 != taker(view) % 2 for tile in may_hold(view, seat)]
    return all(taker(view, tile) == taker(view) for tile in rivals)
