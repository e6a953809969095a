"""The table of trumps: each one's chance to make a bid, with its offs and the count at risk."""

from allfives.games.texas42.coach.bidding.holding import holding_of
from allfives.games.texas42.coach.bidding.shapes import TrumpChance, TrumpTable
from allfives.games.texas42.rules import Bid, Move, Trump, View
from allfives.games.texas42.rules.words import trump_words


def trump_table(view: View, best: Move | None = None) -> TrumpTable:
    """While bidding it is for `best`, if that is a number, and otherwise for the least that can be bid."""
    from allfives.games.texas42.kernel import engine

    numbers = [move for move in view.legal if isinstance(move, Bid) and move.kind == "bid"]
    bid = view.bid if view.stage == "trump" else best if best in numbers else numbers[0]
    assert isinstance(bid, Bid)
    rows = [_row(view, trump, bid, chance) for trump, chance in engine.make_chances(view, bid).items()]
    return {"bid": bid.points, "trumps": rows, "note": None}


def _row(view: View, trump: Trump, bid: Bid, chance: float) -> TrumpChance:
    holding = holding_of(view.hand, trump)
    return {
        "play": str(trump),
        "name": trump_words(trump),
        "bid": bid.points,
        "chance": round(chance, 4),
        "trumps": [*map(str, holding.trumps)],
        "winners": [*map(str, holding.winners)],
        "offs": [*map(str, holding.offs)],
        "at_risk": [*map(str, holding.at_risk)],
        "note": "",
    }
