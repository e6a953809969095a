"""`allfives advise` for Texas 42."""

from collections.abc import Iterator

from allfives.core.errors import AllFivesError
from allfives.core.speech import capital, listed
from allfives.games.texas42.coach.advice import Texas42Advice
from allfives.games.texas42.coach.bidding import TrumpTable
from allfives.games.texas42.coach.bidding.words import bid_words, under
from allfives.games.texas42.coach.speech import percent
from allfives.games.texas42.coach.typed_position import NAMES, hand_of, read_position
from allfives.games.texas42.rules import Bid, Hand, Rules
from allfives.terminal.advice import AdviceText, Asked, read_numbers

_WHO = ("you", NAMES[1], "your partner", NAMES[3])
_TRUMPS_SHOWN = 4


def _read(asked: Asked) -> tuple[Rules, Hand]:
    rules = Rules.parse(asked.rules, asked.players)
    if flag := asked.first_of("table", "held", "lacks"):
        raise AllFivesError(f"{flag} is for All Fives; Texas 42 takes --bids, and later --trump and --played")
    texts = asked.bids or "", asked.trump or "", asked.played or ""
    scores = read_numbers("--scores", asked.scores)
    return rules, hand_of(read_position(rules, asked.hand, *texts, scores, trump_goes="with --trump"))


def _lines(hand: Hand, found: Texas42Advice) -> Iterator[str]:
    yield f"{_situation(hand)}\n"
    names = [" or ".join((option["play"], *option.get("same", ()))) for option in found["options"]]
    for name, option in zip(names, found["options"], strict=True):
        chances = f"wins the game {option['chance']:>6.1%}   the hand {option['wins_hand']:>4.0%}"
        yield f"{name:<{max(map(len, names))}}   {chances}"
    if "trumps" in found:
        yield from _table_lines(found["trumps"])
    yield f"\n{found['options'][0]['play']}: {found['why']}"


def _situation(hand: Hand) -> str:
    """The seats are named as the reasons name them."""
    score = f"The score is {hand.scores[0]} to {hand.scores[1]}."
    if hand.stage == "bid" or not hand.bid or hand.bidder is None:
        said = [
            f"{_WHO[seat]} {f'bid {bid_words(bid)}' if bid.points else 'passed'}"
            for seat, bid in hand.history
            if isinstance(bid, Bid)
        ]
        return f"{capital(listed(said)) if said else 'You speak first'}. {score}"
    contract = f"{capital(_WHO[hand.bidder])} bid {bid_words(hand.bid)}"
    if not hand.trump:
        return f"{contract}, and you name trump. {score}"
    played = [f"{_WHO[seat]} played {tile}" for seat, tile in hand.trick]
    taken = f"Your side has taken {hand.points[0]}, and theirs {hand.points[1]}."
    return f"{contract} {under(hand.trump)}. {taken} {capital(listed(played)) if played else 'You lead'}."


def _table_lines(table: TrumpTable) -> Iterator[str]:
    rows = table["trumps"][:_TRUMPS_SHOWN]
    names = [row["name"] + (f" at {row['bid']}" if row["bid"] != table["bid"] else "") for row in rows]
    yield f"\nThe chance to make {bid_words(Bid('bid', table['bid']))}:"
    for name, row in zip(names, rows, strict=True):
        yield f"{name:<{max(map(len, names))}}   {percent(row['chance']):>8}   {row['note']}"
    if table["note"]:
        yield table["note"]


ADVICE = AdviceText(_read, _lines)
