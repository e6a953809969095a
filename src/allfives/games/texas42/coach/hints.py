"""A hint: the best move, and which other move it is explained against. `reasons` writes the sentence."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, NotRequired, TypedDict

from allfives.core.review.grading import is_as_good
from allfives.core.speech import listed
from allfives.core.tiles import Tile
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach import bidding, reasons
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.coach.reasons import plain
from allfives.games.texas42.coach.reasons.speech import is_bidding_side, joined
from allfives.games.texas42.coach.speech import Voice
from allfives.games.texas42.players import medium, strong
from allfives.games.texas42.rules import Bid, Move, Trump, View
from allfives.games.texas42.rules.lay_down import sure_leads
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.words import trump_words

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Estimate

Ranking = Mapping[Move, "Estimate"]

_DECIDED = 0.02
"""With a chance this close to 0 or 1, tiles are level because none is likely to change the result."""


class Hint(TypedDict):
    play: str
    """One of the view's legal moves: `bid 31`, `trump 5` or `6-4`."""
    why: str
    trumps: NotRequired[bidding.TrumpTable]
    """While bidding or naming trump, each trump's chance, offs and count at risk."""


def hint(view: View, names: Sequence[str]) -> Hint:
    """The best move and why. A review starts with the same search, so following a hint is graded best."""
    ranking = kernel.load("engine").rank(view, 0)
    best = strong.preferred(view, ranking)
    found: Hint = {"play": str(best), "why": why_best(view, names, ranking, best, 0)}
    if not isinstance(best, Tile):
        found["trumps"] = bidding.trump_table(view, best)
    return found


def why_best(view: View, names: Sequence[str], ranking: Ranking, best: Move, seed: int) -> str:
    """Why a move is the best of a ranking, or as good as any, and which others are about as good."""
    equals = [move for move in equal_moves(view)[best] if move != best]
    level = [*equals, *(move for move in ranking if move not in (best, *equals) and is_as_good(ranking, move))]
    rival = rival_of(view, ranking, best)
    if rival is None and isinstance(best, Tile) and len(level) > len(equals):
        return _little_to_choose(Voice(view, names), ranking, best, seed)
    why = reasons.why(view, names, best, rival, seed)
    return why if rival is None and isinstance(best, Tile) else joined(why, _as_good(level, equals))


def rival_of(view: View, ranking: Ranking, best: Move) -> Move | None:
    """Of the moves that are clearly worse, the one that a person would most likely make: `medium`'s, or the best."""
    same = equal_moves(view)[best]
    return _tempting(view, [move for move in ranking if move not in same and not is_as_good(ranking, move)])


def _tempting(view: View, moves: Sequence[Move]) -> Move | None:
    if not moves:
        return None
    usual = medium.choose(view, Random(0))
    return usual if usual in moves else moves[0]


def _as_good(level: Sequence[Move], equals: Sequence[Move]) -> str:
    if equals and len(equals) == len(level):
        return f"The {listed(equals)} {'is' if len(equals) == 1 else 'are'} just as good."
    if not level:
        return ""
    if isinstance(move := level[0], Bid):
        name = {"pass": "Passing", "bid": f"Bidding {move.points}"}.get(move.kind, f"A {move.kind}")
        return f"{name} is about as good."
    if isinstance(move, Trump):
        return f"Naming {trump_words(move).replace(', ', ' with ')} is about as good."
    return f"The {listed(level[:3])} {'is' if len(level) == 1 else 'are'} about as good."


def _little_to_choose(voice: Voice, ranking: Ranking, best: Tile, seed: int) -> str:
    """The words for a tile when all the others are about as good."""
    view = voice.view
    assert view.bid
    others = [move for move in ranking if move != best]
    rest = f"the {others[0]} is" if len(view.legal) == 2 else "your other tiles are"
    if (leads := sure_leads(view)) and leads[0] in equal_moves(view)[best]:
        return f"The rest are yours, whatever anyone holds: lead the {listed(leads)}, in that order."
    hands = [estimate.hand for estimate in ranking.values()]
    is_for_points = view.rules.scoring == "points" and view.bid.points < MARK
    if not is_for_points and (min(hands) > 1 - _DECIDED or max(hands) < _DECIDED):
        result = "made" if (hands[0] > 0.5) == is_bidding_side(view) else "set"
        if plain.settles(view, best):
            return plain.what_it_does(voice, best)
        return f"The bid is all but {result}, so there is little to choose: {rest} about as good."
    rival = _tempting(view, [move for move in others if move not in equal_moves(view)[best]])
    assert isinstance(rival, Tile)
    reason = reasons.explain(view, voice.names, best, rival, seed)
    if reason.kind == "statistic":
        return joined(plain.what_it_does(voice, best), f"There is little to choose: {rest} about as good.")
    return f"{reason.sentence} But there is little in it: {rest} about as good."
