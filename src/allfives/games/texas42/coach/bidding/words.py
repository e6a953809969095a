"""A holding, a bid and a trump in words."""

from allfives.core.speech import capital, counted, listed, number
from allfives.games.texas42.coach.bidding.holding import Holding
from allfives.games.texas42.rules import TRUMPS, Bid, Trump
from allfives.games.texas42.rules.trumps import DOUBLES, distance_from_seven
from allfives.games.texas42.rules.words import trump_words

_MOST_NAMED = 3
"""A sentence gives more tiles than this by their number."""


def bid_words(bid: Bid) -> str:
    """`31`, `84`, `three marks`, `a plunge`"""
    if bid.partner_names_trump:
        return f"a {bid.kind}"
    return counted(bid.marks, "mark") if bid.marks > 2 else str(bid.points)


def bid_subject(bid: Bid) -> str:
    """To begin a sentence: `A bid of 31`, `A plunge`."""
    return f"A {bid.kind}" if bid.partner_names_trump else f"A bid of {bid_words(bid)}"


def trump_name(trump: Trump, beside: Trump | None = None) -> str:
    """For the middle of a sentence, where a comma would mislead: `fives`, `nello (doubles low)`.

    Beside another form of the same game, the usual form also says how its doubles rank.
    """
    kind, _, doubles = trump_words(trump).partition(", ")
    if not doubles and beside and trump_words(beside).startswith(f"{kind}, "):
        doubles = trump_words(TRUMPS["none-suit" if trump.is_nello else "nello-high"]).partition(", ")[2]
    return f"{kind} ({doubles})" if doubles else kind


def under(trump: Trump, beside: Trump | None = None) -> str:
    """`with fives as trump`, `at nello`"""
    return f"at {trump_name(trump, beside)}" if trump.suit is None else f"with {trump_name(trump)} as trump"


def top_trump(trump: Trump) -> str:
    return "the 6-6" if trump.suit == DOUBLES else "the double"


def trumps_held(holding: Holding) -> str:
    """`four trumps with the top two`, `three trumps without the double`"""
    held, top = len(holding.trumps), holding.top_trumps
    if not held or not holding.missing:
        return "all seven trumps" if held else "no trump"
    if top == held:
        return f"the top {counted(held, 'trump')}" if held > 1 else "only the top trump"
    if top > 1:
        return f"{counted(held, 'trump')} with the top {number(top)}"
    return f"{counted(held, 'trump')} {'with' if top else 'without'} {top_trump(holding.trump)}"


def offs_held(holding: Holding, most_named: int = _MOST_NAMED) -> str:
    """`no offs`, `two offs (6-3 and 4-1)`, `five dangerous tiles`"""
    offs, trump = holding.offs, holding.trump
    if trump.is_nello and not offs:
        return "no tile that stands out as dangerous"
    noun = "dangerous tile" if trump.is_nello else "tile" if trump.is_sevens else "off"
    far = f" that {'is' if len(offs) == 1 else 'are'} two or more pips from seven" if trump.is_sevens else ""
    return counted(len(offs), noun) + far + (f" ({listed(offs)})" if 0 < len(offs) <= most_named else "")


def what_you_hold(holding: Holding, counts: bool) -> str:
    """A sentence. `counts` is whether the bid is one at which count matters."""
    trump, held = holding.trump, offs_held(holding)
    if trump.suit is not None:
        held = f"{trumps_held(holding)}, and {held}"
    elif not (trump.is_nello or trump.is_sevens):
        held = f"{counted(len(holding.winners), 'winner')} and {held}"
    return f"You hold {held}{_risk(holding, counts)}."


def weak_spots(holding: Holding, counts: bool) -> str:
    """`what_you_hold`, cut down to the offs and the count at risk."""
    return f"You hold {offs_held(holding)}{_risk(holding, counts)}."


def _risk(holding: Holding, counts: bool) -> str:
    joint = "with" if holding.offs else "but have"
    return f", {joint} {holding.count_at_risk} count at risk" if counts and holding.at_risk else ""


def note_on(holding: Holding, counts: bool) -> str:
    """A row's line in the table of trumps, which names every tile."""
    trump, offs = holding.trump, holding.offs
    if trump.is_nello:
        return f"Dangerous: {listed(offs)}." if offs else "No tile stands out as dangerous."
    if trump.is_sevens:
        return f"Pips from seven: {listed(sorted(map(distance_from_seven, (*holding.winners, *offs))))}."
    sure = counted(len(holding.winners), "winner")
    parts = [capital(sure if trump.suit is None else trumps_held(holding))]
    parts.append(f"{'Offs' if len(offs) > 1 else 'Off'}: {listed(offs)}" if offs else "No offs")
    if counts and holding.at_risk:
        parts.append(f"Count at risk: {holding.count_at_risk} ({listed(holding.at_risk)})")
    elif counts and offs:
        parts.append("No count at risk")
    return " ".join(f"{part}." for part in parts)
