"""Why one trump beats another."""

from collections.abc import Iterator

from allfives.core.speech import capital, counted
from allfives.games.texas42.coach.bidding.auction import is_above, only
from allfives.games.texas42.coach.bidding.holding import Holding, holding_of
from allfives.games.texas42.coach.bidding.table import make_chances
from allfives.games.texas42.coach.bidding.words import offs_held, top_trump, trump_name, under, what_you_hold
from allfives.games.texas42.coach.speech import percent
from allfives.games.texas42.rules import Trump, View
from allfives.games.texas42.rules.moves import MARK


def why_trump(view: View, best: Trump, rival: Trump | None) -> str:
    assert view.bid
    chances = make_chances(view, view.bid)
    reason = _prospects(view, best, percent(chances[best]), rival)
    if rival is None:
        return reason
    worse = next(_drawbacks(holding_of(view.hand, rival), holding_of(view.hand, best), view.bid.points < MARK), None)
    held, other = f"you would have {worse}" if worse else "", capital(under(rival, best))
    if is_above(chances[best], chances[rival]):
        return f"{reason} {other}, {held and f'{held}, and '}the chance is {only(chances[rival])}."
    if worse:
        return f"{reason} {other}, {held}."
    return f"{reason} It wins the game more often than {trump_name(rival, best)}."


def fault_of_trump(view: View, move: Trump) -> str:
    assert view.bid
    return _prospects(view, move, only(make_chances(view, view.bid)[move]))


def _prospects(view: View, trump: Trump, chance: str, beside: Trump | None = None) -> str:
    assert view.bid
    counts = view.bid.points < MARK
    task = f"make {view.bid.points}" if counts else f"{'lose' if trump.is_nello else 'take'} every trick"
    whose = "your" if counts or trump.is_nello else "your side's"
    held = what_you_hold(holding_of(view.hand, trump), counts)
    return f"{capital(under(trump, beside))}, {whose} chance to {task} is {chance}. {held}"


def _drawbacks(worse: Holding, better: Holding, counts: bool) -> Iterator[str]:
    """The ways in which one holding falls short of another, each to follow "you would have"."""
    trump = worse.trump
    is_alike = (trump.is_nello, trump.is_sevens) == (better.trump.is_nello, better.trump.is_sevens)
    if trump.suit is not None and len(worse.trumps) < len(better.trumps):
        yield f"only {counted(len(worse.trumps), 'trump')}" if worse.trumps else "no trump"
    elif trump.suit is not None and better.top_trumps and not worse.top_trumps:
        yield f"{top_trump(trump)} missing"
    if counts and worse.count_at_risk > better.count_at_risk:
        yield f"{worse.count_at_risk} count at risk"
    if len(worse.offs) > (len(better.offs) if is_alike else 0):
        yield offs_held(worse, most_named=0)
