"""Why one bid or pass beats another. A figure is given only where it bears the choice out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from allfives.core.speech import capital
from allfives.games.texas42.coach.bidding.auction import Auction, is_above, only
from allfives.games.texas42.coach.bidding.stakes import loses_game, stake_words, wins_game
from allfives.games.texas42.coach.bidding.table import numbers_in
from allfives.games.texas42.coach.bidding.words import bid_subject, bid_words, trump_name
from allfives.games.texas42.coach.speech import percent
from allfives.games.texas42.rules import PASS, Bid, Move, View
from allfives.games.texas42.rules.moves import MARK

if TYPE_CHECKING:
    from allfives.games.texas42.kernel.engine import Estimate

_COUNT_TRICKS = {"ten": 11, "five": 6}
"""What one trick with such a tile in it is worth."""


def why_bid(
    view: View, names: Sequence[str], best: Bid, rival: Bid | None, seed: int, shown: "Mapping[Move, Estimate] | None"
) -> str:
    """The chance, the offs, the count at risk and one reason. It also says if it is forced or outbids the partner."""
    compared = [bid for bid in dict.fromkeys((best, rival, PASS)) if bid and bid in view.legal]
    auction = Auction(view, names, compared, seed, shown)
    if best == PASS:
        return " ".join(_for_passing(auction, rival))
    is_enough = auction.is_last and best == numbers_in(view)[0] and best.points <= MARK
    parts = [auction.prospects(best)]
    if auction.is_forced:
        parts.insert(0, f"The other three passed, so you must bid{f', and {best.points} is enough' * is_enough}.")
    elif auction.partner_has_it:
        parts.append(_over_partner(auction, best, rival))
    if rival and rival != PASS:
        if not (is_enough and rival.marks == best.marks):
            reasons = _against_more if rival.points > best.points else _against_less
            parts.append(next(reasons(auction, best, rival), f"It wins the game more often than {bid_words(rival)}."))
        elif not auction.is_forced:
            parts.append(f"You speak last, so {best.points} is enough.")
    elif len(parts) == 1:
        parts += islice(_for_bidding(auction, best, rival, is_enough), 1)
    return " ".join(parts)


def fault_of_bid(view: View, names: Sequence[str], move: Bid, best: Bid, seed: int) -> str:
    """It reads the same whether `best` is a pass or a lower bid, and whichever higher bid it is."""
    auction = Auction(view, names, (move,), seed)
    if move == PASS:
        return _after_passing(auction)
    if best.points <= move.points:
        yet = ["Even so, another choice wins the game more often."] * (auction.chance_of(move) >= 0.5)
        return " ".join((auction.prospects(move, is_doubtful=True), *yet, *_cost_of_a_set(auction, move)))
    if not auction.is_last and move.marks == best.marks and (stands := auction.forecasts[move].stands) < 0.8:
        return f"{bid_subject(move)} is easy to outbid: its chance to win the bidding is {only(stands)}."
    if move.marks < best.marks and view.rules.scoring == "marks":
        return f"{bid_subject(move)} plays for only {stake_words(view, move)}, and the hand is worth more."
    return f"{bid_subject(move)} does not make the most of this hand, at this score."


def _for_passing(auction: Auction, rival: Bid | None) -> Iterator[str]:
    view = auction.view
    # Nello or sevens can make a mark easier than the least bid.
    easiest = max(numbers_in(view)[:1] + [bid for bid in numbers_in(view) if bid.points == MARK], key=auction.chance_of)
    tried = rival if rival and rival.marks > easiest.marks else easiest
    is_borne_out = auction.chance_of(tried) < 0.5
    if view.bid:
        passing = auction.wins_hand(PASS)
        is_borne_out = is_above(passing, auction.chance_of(tried))
        chance = f", and if you pass, your side wins the hand {percent(passing)} of the time"
        yield f"{auction.standing}{chance * is_borne_out}."
    yield auction.prospects(tried, is_doubtful=True)
    if not is_borne_out:
        yield f"But passing {f'wins the game more often than {bid_words(rival)}' if rival else 'does as well'}."
    elif not view.bid:
        yield from islice(_for_passing_first(auction, tried), 1)


def _for_passing_first(auction: Auction, tried: Bid) -> Iterator[str]:
    """Reasons to pass when nobody has bid, the most telling first."""
    yield from _cost_of_a_set(auction, tried)
    if auction.is_last:
        yield "A pass throws the hand in, which costs nothing."
    elif len(auction.view.history) < 2:
        yield "Your partner has yet to speak."


def _over_partner(auction: Auction, best: Bid, rival: Bid | None) -> str:
    passing = auction.wins_hand(PASS)
    if rival == PASS and not is_above(auction.chance_of(best), passing):
        return "That outbids your partner, but it wins the game more often than passing."
    return f"That outbids your partner: if you pass, your side wins the hand {only(passing)} of the time."


def _for_bidding(auction: Auction, best: Bid, rival: Bid | None, is_enough: bool) -> Iterator[str]:
    """Reasons to bid and not to pass, the most telling first."""
    view = auction.view
    if threat := _threat(auction):
        yield threat
    if view.bid and is_above(auction.chance_of(best), passing := auction.wins_hand(PASS)):
        yield f"If you pass, your side wins the hand {only(passing)} of the time."
    if rival and (view.bid or auction.chance_of(best) < 0.5):
        yield "That still wins the game more often than passing."
    if wins_game(view, best):
        yield "Making your bid wins the game."
    if is_enough:
        yield f"You speak last, so {best.points} is enough."
    if not auction.is_last and (least := numbers_in(view)[0]).points < best.points < MARK:
        yield f"Going past {least.points} makes you harder to outbid."


def _against_more(auction: Auction, best: Bid, rival: Bid) -> Iterator[str]:
    """Reasons not to bid more than `best`, the most telling first."""
    view, name = auction.view, bid_subject(rival)
    chance, is_harder = auction.chance_of(rival), is_above(auction.chance_of(best), auction.chance_of(rival))
    if rival.marks > best.marks:
        risk = f"{name} would risk {stake_words(view, rival)}"
        if wins_game(view, best) and not loses_game(view, best):
            yield f"{risk}, and making {bid_words(best)} already wins the game."
        if loses_game(view, rival) and not loses_game(view, best):
            yield f"{risk}, enough to lose the game."
        if is_harder or chance < 0.5:
            yield f"{risk}, and your chance to make it is {only(chance)}."
    elif is_harder:
        for kind, worth in _COUNT_TRICKS.items():
            if best.points <= (most := MARK - worth) < rival.points < MARK:
                yield f"At {best.points} you can lose a trick with {kind} count in it. Above {most} you cannot."
        yield f"At {rival.points} your chance falls to {percent(chance)}."
    elif rival.points < MARK or view.rules.scoring == "marks":
        yield f"{name} would score no more."


def _against_less(auction: Auction, best: Bid, rival: Bid) -> Iterator[str]:
    """Reasons to bid as much as `best`."""
    view, name = auction.view, bid_words(rival)
    if best.marks > rival.marks:
        if wins_game(view, best) and not wins_game(view, rival) and view.rules.scoring == "marks":
            yield f"Making {name} would leave you short."
        if loses_game(view, rival):
            yield f"A set loses the game even at {name}, so a set at {bid_words(best)} costs no more."
        if auction.chance_of(best) > 0.5:
            yield f"That is good enough to play for {stake_words(view, best)}."
    if best.kind == "bid" and rival.points < MARK:
        trump = auction.trump_for(best)
        if trump.is_nello or trump.is_sevens:
            yield f"{capital(trump_name(trump))} needs a bid of {MARK} or more."
    if not auction.is_last:
        ours, theirs = auction.forecasts[best].stands, auction.forecasts[rival].stands
        if is_above(ours, theirs):
            wins = f"{percent(ours)} of the time, against {percent(theirs)} for {name}"
            yield f"{bid_subject(best)} is harder to outbid: it wins the bidding {wins}."


def _cost_of_a_set(auction: Auction, bid: Bid) -> Iterator[str]:
    if loses_game(auction.view, bid):
        yield "A set would lose the game."
    elif bid.marks > 1 and not bid.partner_names_trump:
        yield f"A set would cost {stake_words(auction.view, bid)}."


def _after_passing(auction: Auction) -> str:
    view = auction.view
    if not view.bid:
        return f"A pass {'throws in' if auction.is_last else 'gives up'} a hand that is worth more."
    passing = f"If you pass, your side wins the hand {only(auction.wins_hand(PASS))} of the time."
    return f"{_threat(auction) or f'{auction.standing}.'} {passing}"


def _threat(auction: Auction) -> str | None:
    if auction.view.bid and auction.opponent_has_it and loses_game(auction.view, auction.view.bid):
        return f"{auction.standing}, and if they make it they win the game."
    return None
