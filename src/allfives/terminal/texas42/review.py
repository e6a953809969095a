"""The parts of `allfives review` that are those of Texas 42: each hand's contract, and its tiles face up."""

from collections.abc import Iterator

from allfives.core.names import spell
from allfives.core.review.findings import loss_in_words
from allfives.games.texas42.coach.review.shapes import Texas42OpenHand
from allfives.games.texas42.rules import TRUMPS
from allfives.games.texas42.rules.words import trump_words
from allfives.terminal.review import Review, ReviewWords, wrapped

_BIDS = {"pass": "passed", "plunge": "plunged", "splash": "splashed"}


def _did(move: str) -> str:
    if move.startswith("trump "):
        return f"named {trump_words(TRUMPS[move.removeprefix('trump ')])}"
    return move if move.startswith("bid ") else _BIDS.get(move, f"played {move}")


def _open_hands(review: Review) -> list[Texas42OpenHand]:
    return [finding for finding in review.findings if finding["kind"] == "open"]


def _contract(review: Review, hand: int) -> Iterator[str]:
    yield wrapped(review.outline["hands"][hand - 1]["sentence"], "  ")


def _face_up(review: Review, hand: int) -> Iterator[str]:
    names = review.record.names
    for opened in (each for each in _open_hands(review) if each["hand"] == hand):
        yield ""
        for name, tiles in zip(names, opened["dealt"], strict=True):
            yield f"  {name:{max(map(len, names))}}  held {' '.join(tiles)}"
        yield wrapped(opened["sentence"], "  ")


def _how_to_be_graded(review: Review) -> Iterator[str]:
    yield "To have a player graded, add the seven tiles above the hand's first bid, like this:"
    yield f"  {spell(review.record.names[0])} holds: 6-6 6-5 6-3 6-1 5-5 3-2 1-0"


WORDS = ReviewWords(
    scores=lambda rules: str(rules.scoring).capitalize(),
    luck="the deals and how the hidden tiles lay",
    move="move",
    did=_did,
    before_hand=_contract,
    after_hand=_face_up,
    more_json=lambda review: {"open_hands": _open_hands(review)},
    if_nobody_is_known=_how_to_be_graded,
    mean_loss=loss_in_words,
)
