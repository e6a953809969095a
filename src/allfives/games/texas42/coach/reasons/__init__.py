"""The sentences that say why one move is better than another, in hints, reviews and puzzles.

The reason for a tile is an `Idea`: a fact on the table that holds for it and not for its rival. Both tiles are played
out on the same likely deals, and `choosing` takes the first idea that those forecasts bear out. Bids and trumps are
explained by `coach.bidding`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from allfives.core.tiles import Tile
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach import bidding
from allfives.games.texas42.coach.equal_tiles import equal_moves
from allfives.games.texas42.coach.reasons import choosing, plain
from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Situation
from allfives.games.texas42.coach.reasons.speech import Speech
from allfives.games.texas42.coach.reasons.statistic import Statistic
from allfives.games.texas42.coach.speech import Voice
from allfives.games.texas42.rules import Move, View

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Estimate

Shown = Mapping[Move, "Estimate"] | None
"""A ranking that the player sees beside a reason. A chance that is in both is quoted from it."""

_DEALS = 300
_SECOND_LOOK = 3
"""Before a statistic is given in place of an idea, the tiles are compared on this many times as many deals."""


class Reason(NamedTuple):
    kind: str
    """The idea's name, such as `give-count`. It is `statistic` if there is none, and `equal` for equal tiles."""
    sentence: str


def explain(
    view: View, names: Sequence[str], best: Tile, rival: Tile, seed: int = 0, deals: int = _DEALS, shown: Shown = None
) -> Reason:
    """Why one legal tile is better than another, addressed to the seat on turn."""
    if rival in equal_moves(view)[best]:
        return Reason("equal", plain.are_equal(Voice(view, names), [best, rival]))
    idea, say = _compare(view, names, best, rival, seed, deals)
    if shown and isinstance(idea, Statistic):
        here, there = (
            forecast._replace(hand=shown[tile].hand, points=shown[tile].points)
            for tile, forecast in ((best, say.odds.here), (rival, say.odds.there))
        )
        say = replace(say, odds=replace(say.odds, here=here, there=there))
    return Reason(idea.kind, idea.merit(say))


def tells_against(view: View, reason: Reason, best: Tile, other: Tile) -> bool:
    """Whether a reason for `best` names another tile, or the table shows the same idea against that one."""
    at = Situation(view)
    ideas = choosing.on_the_table(Outlook(at, best), Outlook(at, other))
    return str(other) in reason.sentence or any(idea.kind == reason.kind for idea in ideas)


def why(view: View, names: Sequence[str], best: Move, rival: Move | None, seed: int, shown: Shown = None) -> str:
    """Why `best` beats `rival`, at any stage of a hand. With no rival, what `best` does."""
    if not isinstance(best, Tile):
        return bidding.why(view, names, best, rival, seed, shown)
    if isinstance(rival, Tile) and rival != best:
        return explain(view, names, best, rival, seed, shown=shown).sentence
    return plain.about(Voice(view, names), best)


def what_goes_wrong(view: View, names: Sequence[str], move: Move, best: Move, seed: int) -> str:
    """What is wrong with `move`, in words that do not give away `best`."""
    if not isinstance(move, Tile) or not isinstance(best, Tile):
        return bidding.what_goes_wrong(view, names, move, best, seed)
    if move in equal_moves(view)[best]:
        return "Nothing goes wrong: no tile is better."
    idea, say = _compare(view, names, best, move, seed, _DEALS)
    return idea.flaw(say)


def _compare(view: View, names: Sequence[str], best: Tile, rival: Tile, seed: int, deals: int) -> tuple[Idea, Speech]:
    at = Situation(view)
    better, worse = Outlook(at, best), Outlook(at, rival)
    for sample in (deals, _SECOND_LOOK * deals):
        here, there = kernel.load("engine").forecasts(view, seed, sample, (best, rival))
        odds = Evidence(here, there, view.rules.scoring == "points" and at.count_matters)
        if idea := choosing.borne_out(better, worse, odds):
            break
    return idea or Statistic(), Speech(view, names, better, worse, odds)
