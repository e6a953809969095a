"""Laying a hand down: whether the leader takes every trick that is left, however the other tiles lie."""

from collections.abc import Sequence
from itertools import combinations, islice

from allfives.core.tiles import Tile
from allfives.games.texas42.rules.hand import Hand
from allfives.games.texas42.rules.trumps import Trump, by_suit, count_of, distance_from_seven
from allfives.games.texas42.rules.view import View


def sure_leads(view: View) -> list[Tile] | None:
    """An order of leads in which the seat takes every trick that is left, or None if it cannot be sure.

    It reads only the seat's view, so the offer to lay down tells nothing about the other hands.
    """
    trump = view.trump
    if not trump or trump.is_nello or not view.legal or view.trick or len(view.hand) < 2:
        return None
    unseen = view.unseen
    if trump.is_sevens:
        own = sorted(view.hand, key=distance_from_seven)
        nearest = sorted(map(distance_from_seven, unseen))
        return own if all(distance_from_seven(tile) <= best for tile, best in zip(own, nearest, strict=False)) else None
    left, leads = by_suit(view.hand, trump), list[Tile]()
    # A safe lead only ever makes later leads safer, so the first that is found will do.
    while left:
        lead = next((tile for tile in left if _is_safe(trump, tile, leads, unseen)), None)
        if lead is None:
            return None
        left.remove(lead)
        leads.append(lead)
    return leads


def played_out(hand: Hand, leads: Sequence[Tile]) -> Hand:
    """The hand once these leads have settled it. The others' choices change nothing, so each gives the least count."""
    leader, to_lead = hand.turn, iter(leads)
    while hand.turn is not None:
        tiles = (move for move in hand.legal if isinstance(move, Tile))
        hand = hand.apply(next(to_lead) if hand.turn == leader else min(tiles, key=lambda tile: (count_of(tile), tile)))
    return hand


def is_played_out(hand: Hand, step: int) -> bool:
    """Whether a hand's moves after the first so many are those of a lay-down."""
    if step >= len(hand.history):
        return False
    before = next(islice(hand.moments(), step, None))
    leads = None if hand.unknown_seats else sure_leads(before.view(before.turn))
    return leads is not None and played_out(before, leads).history == hand.history


def _is_safe(trump: Trump, lead: Tile, earlier: Sequence[Tile], unseen: Sequence[Tile]) -> bool:
    called = trump.calls(lead)
    rank = trump.rank(lead, called)
    return all(_has_fallen(trump, tile, earlier, unseen) for tile in unseen if trump.rank(tile, called) > rank)


def _has_fallen(trump: Trump, tile: Tile, leads: Sequence[Tile], unseen: Sequence[Tile]) -> bool:
    """Whether these leads must have drawn a tile, even from a seat that held every other tile of its suits."""
    called = [suit for suit in map(trump.calls, leads) if trump.follows(tile, suit)]
    # Hall's condition: the holder keeps it only if each group of its suits has a spare tile for every lead.
    for suits in (group for size in (1, 2) for group in combinations(set(called), size)):
        spare = sum(other != tile and any(trump.follows(other, suit) for suit in suits) for other in unseen)
        if sum(suit in suits for suit in called) > spare:
            return True
    return False
