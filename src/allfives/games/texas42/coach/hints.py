"""A hint: the best move, and which other move it is explained against. `reasons` writes the sentence."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, NotRequired, TypedDict

from allfives.core.review.grading import is_as_good
from allfives.core.speech import listed
from allfives.core.tiles import Tile
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach import bidding, reasons
from allfives.games.texas42.coach.bidding.words import bid_words, trump_name
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.coach.reasons import plain
from allfives.games.texas42.coach.reasons.speech import is_bidding_side, joined
from allfives.games.texas42.coach.speech import Voice
from allfives.games.texas42.players import medium, strong
from allfives.games.texas42.rules import PASS, Bid, Move, Trump, View
from allfives.games.texas42.rules.lay_down import sure_leads
from allfives.games.texas42.rules.moves import MARK

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Estimate

Ranking = Mapping[Move, "Estimate"]

_DECIDED = 0.02
"""With a chance this close to 0 or 1, tiles are level because none is likely to change the result."""
_MOST_GAP, _MOST_HAND_GAP = 0.01, 0.05
"""The most that a move which is about as good may give up of the chance to win the game, and a tile of the hand's."""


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


def why_best(view: View, names: Sequence[str], ranking: Ranking, best: Move, seed: int, is_shown: bool = False) -> str:
    """Why a move is the best of a ranking, or as good as any, and which others are about as good.

    `is_shown` is whether the player sees the ranking's figures too.
    """
    voice, shown = Voice(view, names), ranking if is_shown else None
    equals = [move for move in equal_moves(view)[best] if move != best]
    level = [move for move in ranking if move not in (best, *equals) and _is_level(ranking, best, move)]
    rival = rival_of(view, ranking, best)
    if not isinstance(best, Tile):
        if isinstance(best, Bid):  # another number for the same stake is no news
            level = [move for move in level if isinstance(move, Bid) and move.marks != best.marks]
        if _outbids_partner(view, best) and PASS in level:
            level = [PASS]
        return joined(reasons.why(view, names, best, rival, seed, shown), _as_good(best, level, equals))
    if len(view.legal) > 1 and not _is_for_points(view) and (lost := plain.hand_is_lost(view)):
        return lost
    if not isinstance(rival, Tile):
        return _little_to_choose(voice, ranking, best, seed) if level else plain.about(voice, best)
    reason = reasons.explain(view, names, best, rival, seed, shown=shown)
    return joined(reason.sentence, _as_good(best, _blameless(view, reason, best, rival, level), equals))


def rival_of(view: View, ranking: Ranking, best: Move) -> Move | None:
    """Of the moves that are clearly worse, the one that a person would most likely make: `medium`'s, or the best.

    A bid over the partner's is set only against a pass.
    """
    same = equal_moves(view)[best]
    worse = [move for move in ranking if move not in same and not _is_level(ranking, best, move)]
    return _tempting(view, [move for move in worse if move == PASS or not _outbids_partner(view, best)])


def _is_level(ranking: Ranking, best: Move, move: Move) -> bool:
    """Whether a move may be called about as good. Noise excuses only a small gap."""
    ours, theirs = ranking[best], ranking[move]
    if isinstance(move, Tile) and ours.hand - theirs.hand > _MOST_HAND_GAP:
        return False
    return is_as_good(ranking, move) and ours.chance - theirs.chance <= _MOST_GAP


def _outbids_partner(view: View, move: Move) -> bool:
    return isinstance(move, Bid) and move != PASS and is_bidding_side(view)


def _is_for_points(view: View) -> bool:
    return view.rules.scoring == "points" and view.bid is not None and view.bid.points < MARK


def _blameless(view: View, reason: reasons.Reason, best: Tile, rival: Tile, moves: Sequence[Move]) -> list[Move]:
    """Those tiles that a reason does not tell against."""
    tiles = [move for move in moves if isinstance(move, Tile) and move not in equal_moves(view)[rival]]
    return [tile for tile in tiles if not reasons.tells_against(view, reason, best, tile)]


def _tempting(view: View, moves: Sequence[Move]) -> Move | None:
    if not moves:
        return None
    usual = medium.choose(view, Random(0))
    return usual if usual in moves else moves[0]


def _as_good(best: Move, level: Sequence[Move], equals: Sequence[Move]) -> str:
    if not level:
        return f"The {listed(equals)} {'is' if len(equals) == 1 else 'are'} just as good." if equals else ""
    if isinstance(move := level[0], Bid):
        name = {"pass": "Passing", "bid": f"Bidding {bid_words(move)}"}.get(move.kind, f"A {move.kind}")
        return f"{name} is about as good."
    if isinstance(move, Trump):
        assert isinstance(best, Trump)
        return f"Naming {trump_name(move, best)} is about as good."
    tiles = [*equals, *level]
    return f"The {listed(tiles[:3])} {'is' if len(tiles) == 1 else 'are'} about as good."


def _little_to_choose(voice: Voice, ranking: Ranking, best: Tile, seed: int) -> str:
    """The words for a tile when all the others are about as good."""
    view = voice.view
    others = [move for move in ranking if move != best]
    rest = f"the {others[0]} is" if len(view.legal) == 2 else "your other tiles are"
    if (leads := sure_leads(view)) and leads[0] in equal_moves(view)[best]:
        return f"The rest are yours, whatever anyone holds: lead the {listed(leads)}, in that order."
    hands = [estimate.hand for estimate in ranking.values()]
    if not _is_for_points(view) and (min(hands) > 1 - _DECIDED or max(hands) < _DECIDED):
        result = "made" if (hands[0] > 0.5) == is_bidding_side(view) else "set"
        if plain.settles(view, best):
            return plain.what_it_does(voice, best)
        return f"The bid is all but {result}, so there is little to choose: {rest} about as good."
    level = [move for move in others if move not in equal_moves(view)[best]]
    rival = _tempting(view, level)
    assert isinstance(rival, Tile)
    reason = reasons.explain(view, voice.names, best, rival, seed)
    if reason.kind == "statistic":
        return joined(plain.what_it_does(voice, best), f"There is little to choose: {rest} about as good.")
    return joined(
        reason.sentence, _as_good(best, _blameless(view, reason, best, rival, level), ()) or "It is a close call."
    )
