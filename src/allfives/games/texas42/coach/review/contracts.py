"""What was bid in a hand and how that ended, as JSON and in a sentence."""

from collections.abc import Sequence

from allfives.core.resigning import resigned_in_words
from allfives.games.texas42.coach.review.shapes import Texas42HandOutline
from allfives.games.texas42.rules import Bid, Hand, Trump
from allfives.games.texas42.rules.options import partner_of
from allfives.games.texas42.rules.words import trump_words

# Every verb is in the past tense, so that it may follow any name, even "You".
_ENDS = {"made": "made it", "set": "got set"}
_DID = {"plunge": "plunged", "splash": "splashed"}


def outline_of(hand: Hand, names: Sequence[str], is_abandoned: bool = False) -> Texas42HandOutline:
    sentence = _sentence(hand.before_resigning(), names, is_final=hand.resigned is not None)
    if hand.resigned is not None:
        sentence = f"{sentence} {resigned_in_words(names[hand.resigned], is_abandoned)}."
    return {
        "shaker": hand.shaker,
        "bidder": hand.bidder,
        "bid": hand.bid.points if hand.bid else None,
        "bid_play": str(hand.bid) if hand.bid else None,
        "trump": hand.trump.name if hand.trump else None,
        "points": list(hand.points),
        "end": hand.end,
        "award": list(hand.award),
        "sentence": sentence,
    }


def _sentence(hand: Hand, names: Sequence[str], is_final: bool) -> str:
    """With `is_final` the hand will never go on, so nothing is said to be still to come."""
    if hand.end == "passed":
        return "All four passed, so the hand was thrown in."
    if hand.stage == "bid" or hand.bidder is None or hand.bid is None:
        return f"The bidding {'was' if is_final else 'is'} not finished."
    bid = f"{names[hand.bidder]} {_DID.get(hand.bid.kind) or _bid(hand.bid)}"
    if hand.trump is None:
        return f"{bid}." if is_final else f"{bid}. Trump is not named yet."
    if hand.bid.partner_names_trump:
        contract, joint = f"{bid}, and {names[partner_of(hand.bidder)]} named {trump_words(hand.trump)}", ". They"
    else:
        contract, joint = f"{bid} {_trump(hand.trump)}", ", and"
    if hand.end:
        return f"{contract}{joint} {_ENDS[hand.end]}."
    return f"{contract}." if is_final else f"{contract}. The hand is not finished."


def _bid(bid: Bid) -> str:
    return f"bid {bid.marks} marks" if bid.marks > 1 else str(bid)


def _trump(trump: Trump) -> str:
    return f"({trump_words(trump)})" if trump.suit is None else f"in {trump_words(trump)}"
