"""Starting a practice game from a position that a review, a puzzle or Analyse has shown."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce
from random import Random

from allfives.core.errors import IllegalPlayError, KernelError
from allfives.core.game import Json
from allfives.core.requests import BadRequestError, field
from allfives.core.shuffle import Deal
from allfives.games.texas42 import kernel
from allfives.games.texas42.players.requests import fitting_hand
from allfives.games.texas42.rules import Hand, Rules
from allfives.games.texas42.table.events import TookUpHand

_SWAPS = 200


def take_up(rules: Rules, position: Json, seed: int) -> TookUpHand:
    """The event that starts a game from a `Texas42Position`, with the tiles that its seat cannot see dealt afresh."""
    if position.get("result") or position.get("turn", 0) is None:
        raise BadRequestError("this hand is over, so there is nothing to play on")
    if Rules.parse(field(position, "rules", str)) != rules:
        raise BadRequestError("the position has other rules than the table")
    hand = fitting_hand(position, "turn")
    deal = _likely_deal(hand, position["seat"], seed) or _mixed_deal(hand, position["seat"], Random(seed))
    # Sorted, so that the record does not show which tiles were hidden.
    hands = [list(map(str, sorted(tiles, reverse=True))) for tiles in deal.hands]
    return TookUpHand(hand.shaker, list(hand.scores), hands, [str(step.move) for step in hand.history])


def hand_of(rules: Rules, deal: Deal, event: TookUpHand) -> Hand:
    hand = reduce(Hand.apply, event.moves, Hand.start(rules, deal, event.shaker, event.scores))
    return replace(hand, given_moves=len(event.moves))


def _likely_deal(hand: Hand, seat: int, seed: int) -> Deal | None:
    """One in which the others' bids and plays make sense. It needs the kernel, and is not worth a wait for that."""
    if not kernel.is_available() or kernel.is_warming_up():
        return None
    try:
        deal: Deal = kernel.load("engine").likely_deals(hand.view(seat), seed, 1)[0]
    except KernelError:
        return None
    return deal


def _mixed_deal(hand: Hand, seat: int, random: Random) -> Deal:
    """Swaps hidden tiles at random between the other seats, wherever every move so far stays legal."""
    hidden = [tile for other, tiles in enumerate(hand.tiles) if other != seat for tile in tiles]
    deal, moves = hand.deal, [step.move for step in hand.history]
    for _ in range(_SWAPS):
        # Three at a time reach deals that no swap of two does.
        tiles = random.sample(hidden, min(len(hidden), 3))
        swap = dict(zip(tiles, random.sample(tiles, len(tiles)), strict=True))
        tried = Deal(tuple(tuple(swap.get(tile, tile) for tile in tiles) for tiles in deal.hands), ())
        with suppress(IllegalPlayError):
            reduce(Hand.apply, moves, Hand.start(hand.rules, tried, hand.shaker, hand.scores))
            deal = tried
    return deal
