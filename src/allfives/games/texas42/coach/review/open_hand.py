"""A finished hand with every tile face up: whether its bid could be made, and which moves changed that.

This is the only part of a review that looks at hidden tiles, and no grade depends on it.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from allfives.core.speech import capital, listed
from allfives.games.texas42.coach.review.shapes import Texas42OpenHand, Texas42Turn
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.rules import Hand
from allfives.games.texas42.rules.trumps import by_suit

_NOT_A_GRADE = "Nobody could see the other hands, so it need not have been a mistake."


def open_hand(hand: Hand, number: int, names: Sequence[str]) -> Texas42OpenHand | None:
    """None unless the bid was made or set, and it is known how every tile lay."""
    # The tiles of one unknown seat are those that are left.
    if not (hand.end and hand.trump) or hand.bidder is None or sum(bool(hand.tiles[s]) for s in hand.unknown_seats) > 1:
        return None
    known = replace(hand, unknown_seats=frozenset())
    moments = [each for each in list(known.moments())[hand.given_moves or 0 :] if each.trump]
    results = [_can_be_made(each) for each in moments]
    changes = zip(pairwise(moments), pairwise(results), strict=True)
    slips = [_slip(before, after, now, names) for (before, after), (was, now) in changes if was != now]
    has_points = not (hand.trump.is_nello or hand.trump.is_sevens or moments[0].end)
    return {
        "kind": "open",
        "hand": number,
        "ply": len(hand.history),
        "seat": hand.bidder,
        "dealt": [[*map(str, by_suit(tiles, hand.trump))] for tiles in hand.deal.hands],
        "can_be_made": results[0],
        "points": engine.open_points(moments[0]) if has_points else None,
        "turns": [turn for turn, _ in slips],
        "sentence": _sentence(moments[0], results[0], slips),
    }


def _can_be_made(hand: Hand) -> bool:
    return hand.end == "made" if hand.end else engine.can_be_made(hand)


def _slip(before: Hand, after: Hand, can_be_made: bool, names: Sequence[str]) -> tuple[Texas42Turn, str]:
    """A move that changed the result, and its words to follow "the last slip was"."""
    seat, tile = after.history[-1]
    instead = [
        str(other) for other in before.legal if other != tile and _can_be_made(before.apply(other)) != can_be_made
    ]
    who = "you" if names[seat].casefold() == "you" else names[seat]
    did = f"the {tile} that {who} {'played' if before.trick else 'led'} in trick {len(before.tricks) + 1}"
    others = "any other tile" if 1 < len(instead) == len(before.legal) - 1 else f"the {listed(instead, 'or')}"
    better = f"{others} {'sets' if can_be_made else 'makes'} the bid"
    turn: Texas42Turn = {
        "ply": len(after.history),
        "seat": seat,
        "play": str(tile),
        "can_be_made": can_be_made,
        "instead": instead,
        "sentence": f"{capital(did)} was a slip: face up, {better}.",
    }
    return turn, f"{did}; {better}"


def _sentence(start: Hand, can_be_made: bool, slips: Sequence[tuple[Texas42Turn, str]]) -> str:
    since = " from where the hand was taken up" if start.tricks or start.trick else ""
    opening = f"Face up, best play{since} {'makes' if can_be_made else 'sets'} this bid."
    if not slips:
        return f"{opening} No play changed that."
    return f"{opening} The {'last' if slips[1:] else 'one'} slip was {slips[-1][1]}. {_NOT_A_GRADE}"
