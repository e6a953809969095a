"""The table of trumps: each one's chance to make a bid, with its offs and the count at risk."""

from allfives.core.speech import counted, listed, number
from allfives.games.texas42 import kernel
from allfives.games.texas42.coach.bidding.holding import holding_of
from allfives.games.texas42.coach.bidding.shapes import TrumpChance, TrumpTable
from allfives.games.texas42.coach.bidding.words import note_on
from allfives.games.texas42.rules import TRUMPS, Bid, Move, Trump, View
from allfives.games.texas42.rules.bidding import DOUBLES_NEEDED
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.words import trump_words


def trump_table(view: View, best: Move | None = None) -> TrumpTable:
    """While bidding it is for `best`, if that is a number, and otherwise for the least that can be bid."""
    numbers = numbers_in(view)
    bid = view.bid if view.stage == "trump" else best if best in numbers else numbers[0]
    assert isinstance(bid, Bid)
    rows = {trump: _row(view, trump, bid, chance) for trump, chance in make_chances(view, bid).items()}
    if view.stage == "bid" and bid.points < MARK and (view.rules.nello != "no" or view.rules.sevens):
        mark = Bid("bid", MARK)
        rows = {trump: _row(view, trump, mark, chance) for trump, chance in make_chances(view, mark).items()} | rows
    return {"bid": bid.points, "trumps": sorted(rows.values(), key=lambda row: -row["chance"]), "note": _note(view)}


def numbers_in(view: View) -> list[Bid]:
    """The legal bids that are numbers, from the least. While bidding there is always one."""
    return [move for move in view.legal if isinstance(move, Bid) and move.kind == "bid"]


def make_chances(view: View, bid: Bid) -> dict[Trump, float]:
    """Best first."""
    chances: dict[Trump, float] = kernel.load("engine").make_chances(view, bid)
    return chances


def _row(view: View, trump: Trump, bid: Bid, chance: float) -> TrumpChance:
    holding, counts = holding_of(view.hand, trump), bid.points < MARK
    return {
        "play": str(trump),
        "name": trump_words(trump),
        "bid": bid.points,
        "chance": round(chance, 4),
        "trumps": [*map(str, holding.trumps)],
        "winners": [*map(str, holding.winners)],
        "offs": [*map(str, holding.offs)],
        "at_risk": [*map(str, holding.at_risk)] if counts else [],
        "note": note_on(holding, counts),
    }


def _note(view: View) -> str | None:
    if view.stage == "trump" and view.bid and view.bid.partner_names_trump:
        return partners_doubles(view, view.bid)
    kinds = [move.kind for move in view.legal if isinstance(move, Bid) and move.partner_names_trump]
    if not kinds:
        return None
    offs = holding_of(view.hand, TRUMPS["none"]).offs
    doubles = counted(sum(tile.is_double for tile in view.hand), "double")
    weak = f" With no trump, your {listed(offs)} could be beaten." if offs else ""
    return f"With {doubles} you may {listed(kinds, 'or')}: your partner names trump, and you need every trick.{weak}"


def partners_doubles(view: View, bid: Bid) -> str:
    """What a plunge or a splash tells the partner who must name trump."""
    unseen, shown = [tile for tile in view.unseen if tile.is_double], DOUBLES_NEEDED[bid.kind]
    if len(unseen) == shown:
        return f"Your partner holds the {listed(sorted(unseen, reverse=True))}, so your side has every double."
    return f"Your partner holds at least {number(shown)} of the {number(len(unseen))} doubles that you lack."
