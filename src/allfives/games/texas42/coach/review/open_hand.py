"""A finished hand with every tile face up: whether its bid could be made, and which moves changed that.

This is the only part of a review that looks at hidden tiles, and no grade depends on it.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from allfives.core.speech import counted, listed
from allfives.games.texas42.coach.review.shapes import Texas42OpenHand, Texas42Turn
from allfives.games.texas42.kernel import engine
from allfives.games.texas42.rules import Hand
from allfives.games.texas42.rules.trumps import by_suit

_NOT_A_GRADE = "No player could see the other hands, so that alone does not make the play a mistake."


def open_hand(hand: Hand, number: int, names: Sequence[str]) -> Texas42OpenHand | None:
    """None unless the bid was made or set, and it is known how every tile lay."""
    # The tiles of one unknown seat are those that are left.
    if not (hand.end and hand.trump) or hand.bidder is None or sum(bool(hand.tiles[s]) for s in hand.unknown_seats) > 1:
        return None
    known = replace(hand, unknown_seats=frozenset())
    moments = [each for each in list(known.moments())[hand.given_moves or 0 :] if each.trump]
    results = [_can_be_made(each) for each in moments]
    changes = zip(pairwise(moments), pairwise(results), strict=True)
    turns = [_turn(before, after, now, names) for (before, after), (was, now) in changes if was != now]
    has_points = not (hand.trump.is_nello or hand.trump.is_sevens or moments[0].end)
    return {
        "kind": "open",
        "hand": number,
        "ply": len(hand.history),
        "seat": hand.bidder,
        "dealt": [[*map(str, by_suit(tiles, hand.trump))] for tiles in hand.deal.hands],
        "can_be_made": results[0],
        "points": engine.open_points(moments[0]) if has_points else None,
        "turns": turns,
        "sentence": _sentence(moments[0], results[0], turns),
    }


def _can_be_made(hand: Hand) -> bool:
    return hand.end == "made" if hand.end else engine.can_be_made(hand)


def _turn(before: Hand, after: Hand, can_be_made: bool, names: Sequence[str]) -> Texas42Turn:
    seat, tile = after.history[-1]
    instead = [
        str(other) for other in before.legal if other != tile and _can_be_made(before.apply(other)) != can_be_made
    ]
    did = f"{names[seat]} {'played' if before.trick else 'led'} the {tile} in trick {len(before.tricks) + 1}"
    others = "any other tile" if 1 < len(instead) == len(before.legal) - 1 else f"the {listed(instead, 'or')}"
    now, kept = ("be made", "set") if can_be_made else ("be set", "made")
    return {
        "ply": len(after.history),
        "seat": seat,
        "play": str(tile),
        "can_be_made": can_be_made,
        "instead": instead,
        "sentence": f"After {did}, the bid could {now}. With all hands face up, {others} would have {kept} it.",
    }


def _sentence(start: Hand, can_be_made: bool, turns: Sequence[Texas42Turn]) -> str:
    since = "from where this hand was taken up" if start.tricks or start.trick else "from the first lead"
    result = "made" if can_be_made else "set"
    opening = f"With all four hands face up and the best play by all {since}, the bid would have been {result}."
    if not turns:
        return f"{opening} No play changed that."
    times = f"That changed {counted(len(turns), 'time') if len(turns) > 2 else 'twice'}. The last time, a"
    last = turns[-1]["sentence"]
    return f"{opening} {'But a' if len(turns) == 1 else times}{last[1:]} {_NOT_A_GRADE}"
