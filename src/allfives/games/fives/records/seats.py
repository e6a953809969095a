"""The messages about whose turn it is, and about what a seat has left."""

from allfives.core.errors import RecordError
from allfives.core.records import seats
from allfives.core.records.values import tile_list
from allfives.games.fives.rules import Hand
from allfives.games.fives.rules.hand import Left
from allfives.games.fives.rules.words import lead_rule


class Seats(seats.Seats):
    def check_turn(self, hand: Hand, seat: int) -> None:
        if hand.game_winner is not None:
            raise RecordError(
                f"the game is already over: {max(hand.scores)} has reached the target of {hand.rules.target}"
            )
        if hand.turn is None:
            if (hand.end or hand.unpaid) == "blocked":
                raise RecordError("the hand is already over: it is blocked")
            last = hand.history[-1].seat
            advice = f"; if {self.names[last]} drew more, write each draw" if last in hand.unknown_seats else ""
            raise RecordError(f"the hand is already over: the last tile has been laid{advice}")
        if seat == hand.turn:
            return
        due = self.names[hand.turn]
        if hand.history or hand.lead == "given":
            advice = f"; write {due}'s play, or each draw and pass" if hand.turn in hand.unknown_seats else ""
            raise RecordError(f"it is {due}'s turn, not {self.names[seat]}'s{advice}")
        what = f"{hand.legal[0]}, the heaviest that was dealt" if hand.forced_lead else f"here, not {self.names[seat]}"
        raise RecordError(f"{due} must lead {what}: {lead_rule(hand.rules, hand.lead)}")

    def check_left(self, hand: Hand, seat: int, left: Left) -> None:
        """Compare a line `left` with the tiles of a seat that is known."""
        held = tile_list(hand.tiles[seat]) or "no tile"
        if isinstance(left, int) and left != hand.pips[seat]:
            raise RecordError(f"{self.names[seat]} is left with {held}: {hand.pips[seat]} pips, not {left}")
        if isinstance(left, tuple) and sorted(left) != sorted(hand.tiles[seat]):
            raise RecordError(f"{self.names[seat]} is left with {held}, not {tile_list(left) or 'none'}")
