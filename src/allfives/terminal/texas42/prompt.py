"""Reading the move that is typed at the prompt."""

import re
from collections.abc import Sequence

from allfives.core.errors import IllegalPlayError, NotationError, quote
from allfives.core.tiles import Tile
from allfives.games.texas42.rules import PASS, Bid, Move, Trump, View
from allfives.games.texas42.rules.moves import MARK, stage_of
from allfives.games.texas42.rules.notation import read_move
from allfives.games.texas42.rules.trumps import by_suit
from allfives.games.texas42.rules.words import why_not

_LAY_DOWN = re.compile(r"(?:lay(?: (?:it|them))?[- ]?down|lay|claim)[.!]?", re.IGNORECASE)


def is_lay_down(typed: str) -> bool:
    return bool(_LAY_DOWN.fullmatch(typed))


def tile_choices(view: View) -> list[Tile]:
    """The tiles that may be played, in the order in which they are shown and numbered."""
    return [tile for tile in by_suit(view.hand, view.trump) if tile in view.legal]


def bids_in_words(legal: Sequence[Move]) -> str:
    """`pass, 31 to 42, 84 or plunge`"""
    bids = [move for move in legal if isinstance(move, Bid)]
    low = [str(bid.points) for bid in bids if bid.kind == "bid" and bid.points <= MARK]
    words = ["pass"] * (PASS in bids) + ([f"{low[0]} to {low[-1]}"] if len(low) > 2 else low)
    words += [_high_bid_in_words(bid) for bid in bids if bid.points > MARK]
    return f"{', '.join(words[:-1])} or {words[-1]}"


def _high_bid_in_words(bid: Bid) -> str:
    """Players say 84, but `5 marks` for 210."""
    return bid.kind if bid.partner_names_trump else "84" if bid.marks == 2 else f"{bid.marks} marks"


def read_typed(typed: str, view: View) -> Move:
    """A move of the kind that is due. A tile is checked here; the rules say why a bid or a trump is refused."""
    if view.stage == "play":
        return _read_tile(typed, view)
    is_bidding = view.stage == "bid"
    advice = f"type {bids_in_words(view.legal)}" if is_bidding else "type a suit from 0 to 6, doubles or follow me"
    if not typed:
        raise NotationError(f"{advice}, or help")
    move = read_move(typed, view.stage)
    if stage_of(move) == view.stage:
        return move
    if is_bidding:
        first = (
            "trump is named only by whoever wins the bidding" if isinstance(move, Trump) else "the bidding comes first"
        )
        raise IllegalPlayError(f"{first}; {advice}")
    raise IllegalPlayError(
        f"{'the bidding is over' if isinstance(move, Bid) else 'name trump before you lead'}; {advice}"
    )


def _read_tile(typed: str, view: View) -> Tile:
    assert view.trump
    choices = tile_choices(view)
    numbers = {str(number): tile for number, tile in enumerate(choices, 1)}
    if not typed and len(choices) == 1:
        return choices[0]
    if tile := numbers.get(typed.rstrip(".)")):
        return tile
    advice = f"choose {'1' if len(choices) == 1 else f'from 1 to {len(choices)}'}, or type a tile or help"
    if re.fullmatch("[0-9]?", typed):
        raise NotationError(advice)
    move = read_move(typed, "play")
    if move == PASS:
        raise IllegalPlayError(f"there is no passing in a trick; {advice}")
    if not isinstance(move, Tile):
        raise NotationError(f"{quote(typed)} is not a tile; {advice}")
    if move not in view.hand:
        raise IllegalPlayError(f"you do not hold {move}; {advice}")
    if move not in choices:
        raise IllegalPlayError(why_not(view.trump, view.hand, view.led, move))
    return move
