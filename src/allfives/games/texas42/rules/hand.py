"""`Hand`: one deal, from the first bid to the trick that settles it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import reduce

from allfives.core.errors import IllegalPlayError
from allfives.core.resigning import check_resignation
from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, Tile
from allfives.games.texas42.rules import bidding, scoring, words
from allfives.games.texas42.rules.moves import MARK, Bid, Move, Step, stage_of
from allfives.games.texas42.rules.notation import read_move
from allfives.games.texas42.rules.options import Rules, partner_of
from allfives.games.texas42.rules.trumps import Trump, points_of
from allfives.games.texas42.rules.view import Ending, Known, Trick, View

_KNOWN = tuple(field.name for field in fields(Known))
_DUE = {"bid": "a bid or a pass", "trump": "the naming of trump", "play": "a tile"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Hand(Known):
    """An immutable hand, with every tile in it. Give players a `view` instead."""

    deal: Deal
    tiles: tuple[tuple[Tile, ...], ...]
    """Each seat's tiles that are still to be played."""
    game_winner: int | None = None
    """The side that won the game with this hand."""
    unknown_seats: frozenset[int] = frozenset()
    """The seats whose tiles a record from a real table leaves out. What they hold here is a guess that fits."""
    plays_on: bool = False
    """Whether it goes on to the seventh trick and scores nothing. See `played_on`."""
    given_moves: int | None = None
    """In a practice hand that began from a position, and not from a shuffle: how many moves had been made there."""
    resigned: int | None = None
    """The seat that resigned the game. If it did so after the hand had ended, the hand keeps its own `end`."""

    @staticmethod
    def start(rules: Rules, deal: Deal, shaker: int, scores: Sequence[int] = (0, 0)) -> "Hand":
        if [len(tiles) for tiles in deal.hands] != [7] * 4 or {*sum(map(tuple, deal.hands), ())} != {*TILES}:
            raise IllegalPlayError("a deal is all 28 tiles, seven to each of four seats")
        if shaker not in range(4):
            raise IllegalPlayError(f"the shaker is a seat from 0 to 3, not {shaker!r}")
        return Hand(
            rules=rules,
            deal=deal,
            tiles=tuple(map(tuple, deal.hands)),
            shaker=shaker,
            scores=(scores[0], scores[1]),
            stage="bid",
            turn=(shaker + 1) % 4,
        )

    @property
    def scores_before(self) -> scoring.Pair:
        return self.scores[0] - self.award[0], self.scores[1] - self.award[1]

    @property
    def legal(self) -> tuple[Move, ...]:
        """The moves of the seat on turn."""
        if self.turn is None or self.turn in self.unknown_seats:
            return ()
        if self.trump:
            return self.trump.playable(self.tiles[self.turn], self.led)
        if self.bid and self.stage == "trump":
            return bidding.legal_trumps(self.rules, self.bid)
        return bidding.legal_bids(self.rules, self.tiles[self.turn], self.bid, self.turn == self.shaker)

    def view(self, seat: int | None) -> View:
        """What a seat may know. Pass None for a spectator's view."""
        if seat is not None and seat not in range(4):
            raise IllegalPlayError(f"the seats are 0 to 3, not {seat!r}")
        return View(
            **{name: getattr(self, name) for name in _KNOWN},
            seat=seat,
            hand=() if seat is None or seat in self.unknown_seats else self.tiles[seat],
            held=tuple(map(len, self.tiles)),
            legal=self.legal if seat == self.turn else (),
        )

    def apply(self, move: Move | str) -> "Hand":
        """Make a move for the seat on turn."""
        seat, stage = self.turn, self.stage
        if seat is None or stage is None:
            raise IllegalPlayError("the hand is over")
        if seat in self.unknown_seats:
            raise IllegalPlayError("the record does not say which tiles this player holds")
        if move is None:  # as text it would be the trump "none"
            raise IllegalPlayError(f"None is not a move; the next move is {_DUE[stage]}")
        if not isinstance(move, Bid | Trump | Tile):
            move = read_move(str(move), stage)
        if stage_of(move) != stage:
            raise IllegalPlayError(f"{move} cannot come now; the next move is {_DUE[stage]}")
        if isinstance(move, Tile):
            return self._play(seat, move)
        return self._bid(seat, move) if isinstance(move, Bid) else self._name_trump(seat, move)

    def resign(self, seat: int) -> "Hand":
        """The hand after a seat gives up the game for its side, on turn or not. The scores stand."""
        check_resignation(self.rules, seat, self.game_winner)
        winner = 1 - self.rules.side(seat)
        return replace(self, stage=None, turn=None, end=self.end or "resigned", resigned=seat, game_winner=winner)

    def before_resigning(self) -> "Hand":
        """The hand as it stood when the game was resigned. Any other hand is returned unchanged."""
        if self.resigned is None:
            return self
        start = Hand.start(self.rules, self.deal, self.shaker, self.scores_before)
        hand = reduce(Hand.apply, (step.move for step in self.history), start)
        return replace(hand, unknown_seats=self.unknown_seats, given_moves=self.given_moves)

    def moments(self) -> Iterator["Hand"]:
        """The hand before each of its moves, and then as it is now."""
        hand = Hand.start(self.rules, self.deal, self.shaker, self.scores_before)
        for at, step in enumerate(self.history):
            given = self.given_moves and min(self.given_moves, at)
            yield replace(hand, unknown_seats=self.unknown_seats, given_moves=given)
            hand = hand.apply(step.move)
        yield self

    def played_on(self) -> "Hand":
        """A hand that was settled early, going on to its seventh trick as people often do."""
        if self.end not in ("made", "set") or len(self.tricks) == 7:
            return self
        return replace(self, stage="play", turn=self.tricks[-1].winner, plays_on=True)

    def _bid(self, seat: int, asked: Bid) -> "Hand":
        bid = next((each for each in self.legal if str(each) == str(asked)), None)
        if not isinstance(bid, Bid):
            raise IllegalPlayError(bidding.why_not_bid(self.rules, self.tiles[seat], self.bid, asked))
        if bid.partner_names_trump and asked.points not in (0, bid.points):
            raise IllegalPlayError(f"a {bid.kind} is {bid.marks} marks here, not {asked.marks}")
        bidder, high = (seat, bid) if bid.points else (self.bidder, self.bid)
        hand = replace(self, history=(*self.history, Step(seat, bid)), bidder=bidder, bid=high, turn=(seat + 1) % 4)
        if seat != self.shaker:
            return hand
        if bidder is None or high is None:
            return replace(hand, stage=None, turn=None, end="passed")
        return replace(hand, stage="trump", turn=partner_of(bidder) if high.partner_names_trump else bidder)

    def _name_trump(self, seat: int, trump: Trump) -> "Hand":
        assert self.bid
        if cause := bidding.why_not_trump(self.rules, self.bid, trump):
            raise IllegalPlayError(cause)
        history, sitting_out = (*self.history, Step(seat, trump)), partner_of(seat) if trump.is_nello else None
        return replace(self, history=history, stage="play", trump=trump, sitting_out=sitting_out)

    def _play(self, seat: int, tile: Tile) -> "Hand":
        assert self.trump
        held = self.tiles[seat]
        if tile not in held:
            raise IllegalPlayError(f"{tile} is not in this player's hand")
        if tile not in self.trump.playable(held, self.led):
            raise IllegalPlayError(words.renege(self.trump, held, self.led, tile))
        step = Step(seat, tile)
        left = (*self.tiles[:seat], tuple(each for each in held if each != tile), *self.tiles[seat + 1 :])
        history, trick = (*self.history, step), (*self.trick, step)
        following = (seat + 2) % 4 if (seat + 1) % 4 == self.sitting_out else (seat + 1) % 4
        if following != trick[0].seat:
            return replace(self, history=history, tiles=left, trick=trick, turn=following)
        seats, tiles = tuple(each.seat for each in trick), (*self.trick_tiles, tile)
        taken = Trick(seats, tiles, seats[self.trump.winner(tiles)], points_of(tiles))
        ours, theirs = self.points
        points = (ours, theirs + taken.points) if self.rules.side(taken.winner) else (ours + taken.points, theirs)
        tricks = (*self.tricks, taken)
        hand = replace(self, history=history, tiles=left, trick=(), tricks=tricks, points=points, turn=taken.winner)
        return hand._after_trick()

    def _after_trick(self) -> "Hand":
        assert self.bid and self.bidder is not None
        is_last, side = len(self.tricks) == 7, self.rules.side(self.bidder)
        if self.plays_on:
            return replace(self, stage=None, turn=None) if is_last else self
        end = self._outcome(side, self.bid.points, is_last)
        if end is None or (self.rules.scoring == "points" and self.bid.points < MARK and not is_last):
            return self
        award = scoring.award(self.rules, side, self.bid.points, end == "made", self.points)
        scores = self.scores[0] + award[0], self.scores[1] + award[1]
        winner = scoring.game_winner(self.rules, scores, side)
        return replace(self, stage=None, turn=None, end=end, award=award, scores=scores, game_winner=winner)

    def _outcome(self, side: int, bid: int, is_last: bool) -> Ending | None:
        if self.sitting_out is not None:
            return "set" if self.points[side] else "made" if is_last else None
        needed = min(bid, MARK)
        return "made" if self.points[side] >= needed else "set" if self.points[1 - side] > MARK - needed else None
