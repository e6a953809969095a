"""Replaying the moves of a hand as they are read, and saying in the players' names why one is wrong."""

import re
from collections.abc import Iterator
from dataclasses import replace

from allfives.core.errors import AllFivesError, RecordError, quote
from allfives.core.records.lines import RecordWarning
from allfives.core.records.setup import WrittenDeal
from allfives.core.tiles import Tile
from allfives.games.texas42.records.unseen import UnseenTiles
from allfives.games.texas42.records.values import Written
from allfives.games.texas42.rules import PASS, Bid, Hand, Move, Rules, Trump, words
from allfives.games.texas42.rules.moves import stage_of
from allfives.games.texas42.rules.trumps import count_of

_TO_DO = {"bid": "bid", "trump": "name trump", "play": "play"}


class Replay:
    """Takes a hand's moves in order."""

    def __init__(
        self, rules: Rules, written: WrittenDeal, shaker: int, scores: tuple[int, ...], where: str = "on line"
    ) -> None:
        """`where` comes before a move's `line`, in a message that points back to that move."""
        self._names = written.seats.names
        self._unseen = UnseenTiles(written.held, self._names, where)
        self._settled = self.now = Hand.start(rules, self._unseen.deal, shaker, scores)
        """`now` goes on through any tricks that are written after the hand was settled."""
        self._points: list[tuple[int, Tile, int]] = []
        """The line, tile and number, wherever a number is written after a tile."""

    @property
    def hand(self) -> Hand:
        return replace(self._settled, unknown_seats=self._unseen.in_doubt())

    @property
    def whose_turn(self) -> str:
        assert self.now.turn is not None and self.now.stage
        leads = self.now.stage == "play" and not self.now.trick
        return f"it is {self._names[self.now.turn]}'s turn to {'lead' if leads else _TO_DO[self.now.stage]}"

    def make(self, seat: int | None, written: Written, line: int) -> None:
        """With no `seat`, the move is that of whoever is on turn."""
        move, typed, points = written
        try:
            seat = self._check_turn(seat, move, typed)
            if isinstance(move, Tile):
                self._check_tile(seat, move, line)
            elif (
                isinstance(move, Bid) and seat in self._unseen.seats and self.now.rules.options.get(move.kind) == "yes"
            ):
                self._unseen.bid(seat, move)
                self._redeal()
            self._advance(move)
        except AllFivesError as error:
            raise RecordError(str(error) if typed == str(move) else f"{quote(typed)}: {error}") from None
        if isinstance(move, Tile) and points is not None:
            self._points.append((line, move, points))

    def check_bidder(self, seat: int | None) -> None:
        """Call before reading a seat's move. Out of turn, a trump such as `6` would be refused as a bid."""
        if self.now.stage == "bid" and seat not in (None, self.now.turn):
            assert seat is not None
            raise self._out_of_turn(seat, PASS)

    def check_sitting_out(self, seat: int) -> None:
        if seat != self.now.sitting_out:
            raise RecordError(
                f"{self._names[seat]} does not sit out; only a bidder's partner does, after nello is named"
            )

    def warnings(self) -> Iterator[RecordWarning]:
        """A number after a tile may be that tile's count or its trick's points. It never changes the game."""
        for line, tile, points in self._points:
            for trick in self.now.tricks:
                if tile in trick.tiles and points not in (trick.points, count_of(tile)):
                    yield RecordWarning(line, f"the trick with {tile} is worth {trick.points}, not {points}")

    def _check_turn(self, seat: int | None, move: Move, typed: str) -> int:
        """The seat on turn, if it is `seat` and this kind of move is due."""
        hand = self.now
        if hand.turn is None:
            why = "all four passed" if hand.end == "passed" else "its seventh trick has been played"
            raise RecordError(f'the hand is already over: {why}; a new deal needs its own "hand" line')
        if stage_of(move) != hand.stage:
            is_second_bid = hand.stage == "trump" and re.fullmatch("3[0-6]|4[0-2]", typed) and seat != hand.turn
            advice = "; each player bids only once" if is_second_bid else self._advice(move)
            raise RecordError(f"{move} cannot come now: {self.whose_turn}{advice}")
        if seat is not None and seat == hand.sitting_out:
            raise RecordError(f"{self._names[seat]} sits out, as the partner of a nello bidder")
        if seat is not None and seat != hand.turn:
            raise self._out_of_turn(seat, move)
        return hand.turn

    def _out_of_turn(self, seat: int, move: Move) -> RecordError:
        return RecordError(f"{self.whose_turn}, not {self._names[seat]}'s{self._advice(move)}")

    def _advice(self, move: Move) -> str:
        hand = self.now
        if hand.stage == "bid" and isinstance(move, Tile):
            return "; the bids and the naming of trump come before the first tile"
        if hand.stage == "bid" and isinstance(move, Trump):
            if move.is_nello or move.is_sevens:
                return f"; {'nello' if move.is_nello else 'sevens'} is named after the bidding, on a bid of 42 or more"
            return "; trump is named after all four have bid or passed"
        if hand.stage == "bid" and not hand.history:
            return f"; {self._names[hand.shaker]} shook, and the bidding starts on the shaker's left"
        if hand.stage == "bid":
            return "; each player bids once, and a pass is written too"
        if isinstance(move, Bid):
            return "; the bidding is over" if hand.stage == "trump" or not hand.tricks else ""
        if hand.stage == "trump" and hand.bid and hand.bid.partner_names_trump:
            return f"; on a {hand.bid.kind} the bidder's partner names it"
        if hand.stage == "trump":
            return "" if isinstance(move, Trump) else '; write it like "trump 5" or "follow me"'
        if hand.tricks and not hand.trick and hand.trump and isinstance(move, Tile):
            return f"; in the last trick, {_in_a_clause(words.why_taken(hand.trump, hand.tricks[-1].tiles))}"
        return ""

    def _check_tile(self, seat: int, tile: Tile, line: int) -> None:
        hand, name = self.now, self._names[seat]
        assert hand.trump
        if player := next((self._names[step.seat] for step in hand.history if step.move == tile), None):
            raise RecordError(f"{player} has already played {tile}")
        if seat in self._unseen.seats:
            self._unseen.play(seat, tile, hand, line)
            self._redeal()
        elif tile not in hand.tiles[seat]:
            raise RecordError(f"{name} does not hold {tile}")
        elif tile not in hand.legal:
            raise RecordError(words.renege(hand.trump, hand.tiles[seat], hand.led, tile, name))

    def _redeal(self) -> None:
        """Make the same moves again, from the deal that now fits."""
        hand = self.now
        self.now = Hand.start(hand.rules, self._unseen.deal, hand.shaker, hand.scores_before)
        for step in hand.history:
            self._advance(step.move)

    def _advance(self, move: Move) -> None:
        self.now = self.now.apply(move)
        if not self.now.plays_on:
            self._settled, self.now = self.now, self.now.played_on()


def _in_a_clause(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].removesuffix(".")
