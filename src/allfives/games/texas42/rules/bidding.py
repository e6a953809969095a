"""What may be bid and what may be named as trump, and the reason where something may not."""

from collections.abc import Sequence
from functools import cache

from allfives.core.tiles import Tile
from allfives.games.texas42.rules.moves import LEAST_BID, MARK, PASS, Bid
from allfives.games.texas42.rules.options import Rules
from allfives.games.texas42.rules.trumps import TRUMPS, Trump

DOUBLES_NEEDED = {"plunge": 4, "splash": 3}
"""It is also the least number of marks that each is worth."""


def legal_bids(rules: Rules, hand: Sequence[Tile], high: Bid | None, is_last: bool) -> tuple[Bid, ...]:
    """`high` is the highest bid so far. `is_last` is for the shaker, who may have to bid."""
    points = high.points if high else 0
    bids = (
        _numbers_above(points)
        if is_last and not high and rules.all_pass == "forced"
        else (PASS, *_numbers_above(points))
    )
    doubles = sum(tile.is_double for tile in hand)
    if rules.plunge and doubles >= DOUBLES_NEEDED["plunge"]:
        bids += (Bid("plunge", worth_of("plunge", points)),)
    if rules.splash and doubles >= DOUBLES_NEEDED["splash"]:
        bids += (Bid("splash", worth_of("splash", points)),)
    return bids


def worth_of(kind: str, high: int) -> int:
    """The points of a plunge or a splash, over a bid of `high` points."""
    return MARK * max(DOUBLES_NEEDED[kind], high // MARK + 1)


def why_not_bid(rules: Rules, hand: Sequence[Tile], high: Bid | None, bid: Bid) -> str:
    """The cause, for a bid that is not among the legal ones."""
    if bid.kind == "pass":
        return "the other three have passed, so the shaker must bid (all_pass=forced)"
    if bid.partner_names_trump:
        if rules.options[bid.kind] == "no":
            return f"these rules have no {bid.kind}; {bid.kind}=yes allows it"
        doubles = sum(tile.is_double for tile in hand)
        return f"a {bid.kind} needs {DOUBLES_NEEDED[bid.kind]} doubles, and this hand has {doubles or 'none'}"
    points = high.points if high else 0
    *numbers, most = (each.points for each in _numbers_above(points))
    allowed = f"only {most} ({most // MARK} marks)"
    if numbers:
        allowed = f"{numbers[0]} to {MARK}, or {most}" if len(numbers) > 1 else f"{MARK} or {most}"
    after = f"after {points}, " if high else ""
    return f"{bid.points} cannot be bid; {after}a bid is {allowed}"


def legal_trumps(rules: Rules, bid: Bid) -> tuple[Trump, ...]:
    return tuple(trump for trump in TRUMPS.values() if not why_not_trump(rules, bid, trump))


def why_not_trump(rules: Rules, bid: Bid, trump: Trump) -> str | None:
    """The cause, or None if it may be named."""
    if trump.name.startswith("none-") and rules.follow_me != "any":
        return f"these rules have no {trump.name}; follow_me=any allows it"
    if trump.name.startswith("nello-") and rules.nello != "any":
        return f"these rules have no {trump.name}; nello=any allows it"
    if not (trump.is_nello or trump.is_sevens):
        return None
    option = "nello" if trump.is_nello else "sevens"
    if rules.options[option] == "no":
        return f"these rules have no {option}; {option}=yes allows it"
    if bid.partner_names_trump:
        return f"{option} cannot be named on a {bid.kind}"
    return f"{option} needs a bid of {MARK} or more, and the bid is {bid.points}" if bid.points < MARK else None


@cache
def _numbers_above(high: int) -> tuple[Bid, ...]:
    if high >= 2 * MARK:
        return (Bid("bid", high + MARK),)
    return tuple(Bid("bid", points) for points in (*range(max(LEAST_BID, high + 1), MARK + 1), 2 * MARK))
