"""Sentences that describe bids, trump, tricks, what each side needs and how a hand ended."""

from collections.abc import Iterable, Iterator, Sequence

from allfives.games.texas42.rules import Bid, Move, Rules, Trick, Trump
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.trumps import count_of
from allfives.games.texas42.rules.view import Known
from allfives.games.texas42.rules.words import counted, trump_words, why_taken
from allfives.terminal.sides import Sides

_DOUBLES = {"high": "high", "low": "low", "suit": "a suit of their own"}


class Commentary(Sides[Rules]):
    def score(self, amount: int) -> str:
        """`1 mark`, or with points `31 points`."""
        return counted(amount, "mark" if self.rules.scoring == "marks" else "point")

    def heading(self, hand: Known) -> str:
        return f"{self.names[hand.shaker]} shakes."

    def bid(self, seat: int, bid: Bid) -> str:
        if bid.partner_names_trump:
            return f"{self.names[seat]} {'plunges' if bid.kind == 'plunge' else 'splashes'} for {bid.marks} marks"
        return f"{self.names[seat]} {f'bids {bid_in_words(bid)}' if bid.points else 'passes'}"

    def trump(self, seat: int, trump: Trump) -> str:
        """What was named, and what it means if it is more than a suit."""
        name = self.names[seat]
        if trump.suit is not None:
            return f"{name} names {trump_words(trump)} as trump."
        if trump.is_sevens:
            return f"{name} calls sevens: everyone plays their tile nearest to seven pips, and the nearest wins."
        rest = f"Nothing is trump, and doubles are {_DOUBLES[trump.doubles]}."
        if trump.is_nello:
            return f"{name} calls nello, and must lose every trick. {self.names[(seat + 2) % 4]} sits out. {rest}"
        return f"{name} calls follow me. {rest}"

    def steps(self, hand: Known, start: int) -> Iterator[tuple[str, bool]]:
        """A sentence for each move from that place in the history and for each trick, and whether it stands out."""
        taken = {trick.tiles[-1]: trick for trick in hand.tricks}
        led = {
            tile: tiles[0] for tiles in (*(trick.tiles for trick in hand.tricks), hand.trick_tiles) for tile in tiles
        }
        for seat, move in hand.history[start:]:
            if isinstance(move, Bid):
                yield f"{self.bid(seat, move)}.", False
            elif isinstance(move, Trump):
                yield self.trump(seat, move), True
            else:
                assert hand.trump
                trumps_in = hand.trump.is_trump(move) and not hand.trump.is_trump(led[move])
                verb = "leads" if led[move] == move else "trumps with" if trumps_in else "plays"
                count = f" ({count_of(move)} count)" if count_of(move) and not hand.trump.is_nello else ""
                yield f"{self.names[seat]} {verb} {move}{count}.", False
                if move in taken:
                    yield self.taken(hand, taken[move]), True

    def plays(self, steps: Iterable[tuple[int, Move]]) -> str:
        return ", ".join(f"{move} from {self.names[seat]}" for seat, move in steps)

    def taken(self, hand: Known, trick: Trick) -> str:
        assert hand.trump
        what = "the trick" if hand.trump.is_nello else counted(trick.points, "point")
        return f"{self.names[trick.winner]} takes {what}. {why_taken(hand.trump, trick.tiles)}"

    def standing(self, hand: Known) -> str:
        """What the bidders still need, and what would set them."""
        assert hand.bid and hand.bidder is not None
        side = self.rules.side(hand.bidder)
        bidders, others, ours, theirs = self.side(side), self.side(1 - side), hand.points[side], hand.points[1 - side]
        left = 7 - len(hand.tricks)
        tricks = "the last trick" if left == 1 else f"{'both' if left == 2 else f'all {left}'} tricks"
        tricks += " that are left" if 1 < left < 7 else ""
        if hand.sitting_out is not None:
            return f"{self.names[hand.bidder]} must lose {tricks}."
        if hand.bid.points >= MARK:
            return f"{bidders} need {tricks}."
        needed, sets = hand.bid.points - ours, MARK - hand.bid.points + 1 - theirs
        if needed <= 0 or sets <= 0:  # with scoring=points, the hand goes on
            fate = "have made their bid" if needed <= 0 else "are set"
            return f"{bidders} have {ours}, and {fate}. {others} have {theirs}."
        return (
            f"{bidders} have {ours}, and need {needed}{' more' * bool(ours)}. "
            f"{others} have {theirs}; {sets}{' more' * bool(theirs)} sets them."
        )

    def ending(self, hand: Known) -> str:
        if hand.end == "resigned":
            return "The game was given up, so this hand scores nothing."
        if hand.bid is None or hand.bidder is None:
            return "All four passed, so the hand is thrown in."
        side, name = self.rules.side(hand.bidder), self.names[hand.bidder]
        if hand.sitting_out is not None:
            how = f"{name} lost every trick" if hand.end == "made" else f"{name} took trick {len(hand.tricks)}"
        elif hand.bid.points >= MARK:
            how = f"{self.side(side)} {'took every trick' if hand.end == 'made' else f'lost trick {len(hand.tricks)}'}"
        elif hand.end == "made":
            how = f"{self.side(side)} took {hand.points[side]} on a bid of {hand.bid.points}"
        else:
            spare = MARK - hand.bid.points
            how = f"{self.side(1 - side)} took {hand.points[1 - side]}, and a bid of {hand.bid.points} can lose {spare}"
        return f"{'Made' if hand.end == 'made' else 'Set'}: {how}. {self._awards(hand)}"

    def summary(self, hand: Known) -> str:
        """A finished hand in one line."""
        if hand.end == "resigned":
            return "resigned."
        if hand.bid is None or hand.bidder is None or hand.trump is None:
            return "thrown in."
        return f"{self.bid(hand.bidder, hand.bid)}, {trump_words(hand.trump)}: {hand.end}. {self._awards(hand)}"

    def _awards(self, hand: Known) -> str:
        sides = sorted((0, 1), key=lambda side: -hand.award[side])
        awards = (f"{self.score(hand.award[side])} to {self.side(side)}" for side in sides if hand.award[side])
        return f"{', and '.join(awards)}."

    def tally(self, scores: Sequence[int]) -> str:
        return f"{self.rules.scoring.capitalize()}: {self.side(0)} have {scores[0]}, {self.side(1)} have {scores[1]}."

    def result(
        self, scores: Sequence[int], winner: int | None, resigned: int | None = None, is_abandoned: bool = False
    ) -> str:
        both = " Both sides reached the target, so the bidders win." * (min(scores, default=0) >= self.rules.target)
        return super().result(scores, winner, resigned, is_abandoned) + both


def bid_in_words(bid: Bid) -> str:
    """`31`, `84 (2 marks)`, `plunge (4 marks)` or `pass`."""
    if not bid.points:
        return bid.kind
    word = bid.kind if bid.partner_names_trump else str(bid.points)
    return word if bid.points < MARK else f"{word} ({counted(bid.marks, 'mark')})"
