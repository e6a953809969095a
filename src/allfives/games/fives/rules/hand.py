"""`Hand`: who leads, whose turn it is, forced draws and passes, muggins calls, and how a hand ends."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from allfives.core.errors import IllegalPlayError
from allfives.core.resigning import check_resignation
from allfives.core.shuffle import Deal
from allfives.core.tiles import Tile
from allfives.games.fives.rules import scoring
from allfives.games.fives.rules.layout import Layout, last_play
from allfives.games.fives.rules.leads import Lead, lead_after
from allfives.games.fives.rules.opening import Opening, check_scores
from allfives.games.fives.rules.options import Rules
from allfives.games.fives.rules.plays import Play, lead_rank
from allfives.games.fives.rules.view import Call, Drew, Laid, Passed, Step, View
from allfives.games.fives.rules.words import lead_rule

Ending = Literal["domino", "blocked", "target", "resigned"]
Left = tuple[Tile, ...] | int
"""What a seat held as a hand ended: the tiles, or only their pips."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hand:
    """The immutable state of one hand, hidden tiles included. Players get a `View` of it."""

    rules: Rules
    deal: Deal
    forced_lead: bool
    scores: tuple[int, ...]
    """Each side's score in the game, including this hand's points so far."""
    tiles: tuple[tuple[Tile, ...], ...]
    """What each seat holds."""
    boneyard: tuple[Tile, ...]
    layout: Layout
    history: tuple[Step, ...] = ()
    turn: int | None
    """The seat that must play; None while a call is awaited, and after the end."""
    end: Ending | None = None
    winner: int | None = None
    """The seat that won the hand."""
    payout: int = 0
    lead: Lead = "given"
    opening: Opening | None = None
    """The position that this hand was taken up from, if any."""
    unknown_seats: frozenset[int] = frozenset()
    """In a record from a real table, the seats whose tiles are not known. Never show what they hold here."""
    unknown_boneyard: bool = False
    """Whether such a record leaves out the boneyard. Never show the tiles that have not been drawn."""
    left: tuple[Left | None, ...] = ()
    """By seat, what such a record shows an unknown seat to have held at the end. It may be empty."""
    unpaid: Ending | None = None
    """How the hand stopped, if its payout cannot be worked out from such a record. It then has no `end`."""
    resigned: int | None = None
    """The seat that resigned the game. If it did so after the hand had ended, the hand keeps its own `end`."""
    resigned_turn: int | None = None
    """What `turn` was just before that."""

    @staticmethod
    def start(rules: Rules, deal: Deal, after: "Hand | None" = None, lot: int | None = None) -> "Hand":
        """Begin a game's first hand, or the one `after` another. `lot` is the seat that a lot chose to lead."""
        if after and not after.end:
            raise IllegalPlayError("the hand before is not finished")
        if after and after.game_winner is not None:
            raise IllegalPlayError("the game is over")
        lead, leader = lead_after(rules, after)
        if lead == "lot" and lot not in range(rules.players):
            raise IllegalPlayError(f"with first_lead=lot, give the seat that leads: lot=0 to {rules.players - 1}")
        scores = after.scores if after else (0,) * rules.sides
        return _begin(rules, deal, Opening(scores, lot if lead == "lot" else leader, Layout(rules)), lead)

    @staticmethod
    def take_up(rules: Rules, deal: Deal, opening: Opening) -> "Hand":
        """Begin a game's first hand from a position. `deal` is what each seat holds there, and the boneyard."""
        check_scores(rules, opening.scores, in_mid_hand=bool(opening.layout.placed))
        opening = opening if any(opening.lacks) else opening._replace(lacks=())  # one form, so that games compare equal
        if opening.turn not in range(rules.players) and (opening.turn is not None or opening.layout.placed):
            raise IllegalPlayError("a position must say whose turn it is")
        hand = replace(_begin(rules, deal, opening, "heaviest" if opening.turn is None else "given"), opening=opening)
        for seat, tiles in enumerate(deal.hands):
            if held := [tile for tile in tiles if not opening.lacked_by(seat).isdisjoint(tile)]:
                raise IllegalPlayError(f"{held[0]} is held by a seat that is said to lack that suit")
        if not hand.legal:
            raise IllegalPlayError("in a position, the seat on turn must hold a tile that fits")
        return hand

    @property
    def leader(self) -> int:
        """The seat that plays first."""
        return self.history[0].seat if self.history else self.turn or self.resigned_turn or 0

    @property
    def led_by(self) -> int:
        """The seat that laid the first tile. In a hand that was taken up, that can be another than `leader`."""
        return self.leader if not self.opening or self.opening.led_by is None else self.opening.led_by

    @property
    def has_unknown_tiles(self) -> bool:
        """Whether some tiles of `deal`, `tiles` and `boneyard` are placeholders, chosen only to fit the record."""
        return self.unknown_boneyard or bool(self.unknown_seats)

    @property
    def pips(self) -> tuple[int, ...]:
        """The pips that each seat holds."""
        return tuple(sum(tile.pips for tile in tiles) for tiles in self.tiles)

    @property
    def game_winner(self) -> int | None:
        """The side that has won the game, if this hand ended it."""
        if self.resigned is not None:
            return 1 - self.rules.side(self.resigned)
        return scoring.leading_side(self.rules, self.scores) if self.end else None

    @property
    def unclaimed(self) -> Laid | None:
        """The last play, if it was not claimed and the hand is waiting for `call` or `let_go`."""
        last = self.history[-1] if self.history and self.turn is None and not (self.end or self.unpaid) else None
        return last if isinstance(last, Laid) else None

    @property
    def ends_if_let_go(self) -> bool:
        """Whether only the wait for a call keeps the hand from its end."""
        return bool(self.unclaimed and ((after := self.let_go()).end or after.unpaid))

    @property
    def legal(self) -> tuple[Play, ...]:
        """Every play open to the seat on turn."""
        if self.turn is None or self.turn in self.unknown_seats:
            return ()
        tiles = self.tiles[self.turn]
        if self.forced_lead and not self.history:
            return (Play(max(tiles, key=lead_rank)),)
        return tuple([play for tile in tiles for play in self.layout.places(tile)])

    def view(self, seat: int | None) -> View:
        """What a seat may know. Pass None for a spectator's view."""
        if seat is not None and seat not in range(self.rules.players):
            raise IllegalPlayError(f"there is no seat {seat}: the seats are 0 to {self.rules.players - 1}")
        looker = None if seat in self.unknown_seats else seat
        return View(
            rules=self.rules,
            seat=seat,
            turn=self.turn,
            scores=self.scores,
            hand=() if looker is None else self.tiles[looker],
            held=tuple(map(len, self.tiles)),
            boneyard=len(self.boneyard),
            forced_lead=self.forced_lead,
            layout=self.layout,
            history=tuple(
                [Drew(s.seat, None) if isinstance(s, Drew) and s.seat != looker else s for s in self.history]
            ),
            legal=self.legal if seat == self.turn else (),
            opening=self.opening,
        )

    def apply(self, play: Play, *, claim: bool = True) -> "Hand":
        """The hand after the seat on turn lays a tile. In Muggins, `claim=False` leaves it waiting for a call."""
        if self.has_unknown_tiles and not (self.legal or self.unclaimed or self.end):
            raise IllegalPlayError("this hand cannot go on, as its record leaves out the tiles that would be needed")
        return self.apply_as_dealt(play, claim=claim)

    def apply_as_dealt(self, play: Play, *, claim: bool = True) -> "Hand":
        """Like `apply`, but placeholders count as held. It is for the reader of a record, which chooses them."""
        seat = self.turn
        if seat is None:
            raise IllegalPlayError("the hand is over" if self.end else "the last play can still be called")
        if play.tile not in self.tiles[seat]:
            raise IllegalPlayError(f"{play.tile} is not in the player's hand")
        if self.forced_lead and not self.history and play.tile != (lead := max(self.tiles[seat], key=lead_rank)):
            kind = "double" if lead.is_double else "tile"
            raise IllegalPlayError(
                f"{lead} must be led, as the heaviest {kind} dealt: {lead_rule(self.rules, self.lead)}"
            )
        layout = self.layout.lay(play)
        count = layout.count
        claimed = claim or self.rules.claims == "auto"
        worth = scoring.worth(self.rules, count)
        points, scores = self._award(seat, worth if claimed else 0)
        laid = Laid(seat, last_play(layout), layout.ends, count, points, not claimed and worth > 0)
        kept = tuple([tile for tile in self.tiles[seat] if tile != play.tile])
        hand = replace(
            self,
            scores=scores,
            tiles=(*self.tiles[:seat], kept, *self.tiles[seat + 1 :]),
            layout=layout,
            history=(*self.history, laid),
            turn=None,
        )
        return hand._after_play(seat) if claimed else hand

    def call(self, seat: int) -> "Hand":
        """The hand after an opponent rightly calls muggins on the last play."""
        laid = self.unclaimed
        if not laid or not laid.missed:
            raise IllegalPlayError("there are no unclaimed points to call")
        if seat not in range(self.rules.players) or self.rules.side(seat) == self.rules.side(laid.seat):
            raise IllegalPlayError("only an opponent can call muggins")
        points, scores = self._award(seat, scoring.worth(self.rules, laid.count))
        history = (*self.history[:-1], replace(laid, call=Call(seat, points)))
        return replace(self, scores=scores, history=history)._after_play(laid.seat)

    def let_go(self) -> "Hand":
        """The hand after nobody calls the last play."""
        return self._after_play(laid.seat) if (laid := self.unclaimed) else self

    def resign(self, seat: int) -> "Hand":
        """The hand after a seat gives up a game of two sides, on turn or not. The scores stand."""
        check_resignation(self.rules, seat, self.game_winner)
        if self.end or self.unpaid:
            return replace(self, resigned=seat)
        hand = self if self.ends_if_let_go else self.let_go()  # a hand that is resigned first has no payout
        return replace(hand, end="resigned", resigned=seat, turn=None, resigned_turn=hand.turn)

    def before_resigning(self) -> "Hand":
        """The hand as it stood when the game was resigned. Any other hand is returned unchanged."""
        if self.resigned is None:
            return self
        end = None if self.end == "resigned" else self.end
        return replace(self, end=end, resigned=None, turn=self.resigned_turn, resigned_turn=None)

    def pay_out(self, end: Ending) -> "Hand":
        """End a hand that is blocked, or whose last play was a seat's last tile."""
        winner = scoring.block_winner(self.rules, self.pips) if end == "blocked" else self.history[-1].seat
        if winner is None:
            return replace(self, end=end, unpaid=None)
        owed = scoring.payout(self.rules, self.pips, winner, blocked=end == "blocked")
        points, scores = self._award(winner, owed.points)
        return replace(self, end=end, unpaid=None, winner=winner, payout=points, scores=scores)

    def _award(self, seat: int, points: int) -> tuple[int, tuple[int, ...]]:
        """The points that a seat gets once the `get_in` rule is applied, and the scores with those added."""
        side = self.rules.side(seat)
        points = scoring.awarded(self.rules, self.scores[side], points)
        return points, (*self.scores[:side], self.scores[side] + points, *self.scores[side + 1 :])

    def _after_play(self, seat: int) -> "Hand":
        if self.rules.finish == "at-once" and max(self.scores) >= self.rules.target:
            return replace(self, end="target")
        if not self.tiles[seat]:
            return replace(self, unpaid="domino") if self.unknown_seats else self.pay_out("domino")
        if self.has_unknown_tiles:  # any draws and passes are the record's to tell
            return replace(self, turn=(seat + 1) % self.rules.players)
        return self._to_next_player(seat)

    def _to_next_player(self, seat: int) -> "Hand":
        """Draw and pass around the table until someone can play, or nobody can."""
        suits = {end.suit for end in self.layout.ends}
        tiles, boneyard, history = list(self.tiles), self.boneyard, list(self.history)

        def can_play(held: tuple[Tile, ...]) -> bool:
            return not all(map(suits.isdisjoint, held))

        while True:
            seat = (seat + 1) % self.rules.players
            while not can_play(tiles[seat]) and self.rules.draw and len(boneyard) > self.rules.reserve:
                history.append(Drew(seat, boneyard[0]))
                tiles[seat], boneyard = (*tiles[seat], boneyard[0]), boneyard[1:]
            if can_play(tiles[seat]):
                return replace(self, tiles=tuple(tiles), boneyard=boneyard, history=tuple(history), turn=seat)
            if not any(map(can_play, tiles)):
                hand = replace(self, tiles=tuple(tiles), boneyard=boneyard, history=tuple(history))
                return hand.pay_out("blocked")
            history.append(Passed(seat))


def before_payout(hand: Hand) -> Hand:
    """A finished hand just before its winner is paid. A hand with no winner is returned unchanged."""
    if hand.winner is None:
        return hand
    scores = list(hand.scores)
    scores[hand.rules.side(hand.winner)] -= hand.payout
    return replace(hand, scores=tuple(scores), end=None, winner=None, payout=0)


def draws_lot(rules: Rules, after: Hand | None) -> bool:
    """Whether a lot decides who leads the first hand, or the one `after` another."""
    return lead_after(rules, after)[0] == "lot"


def _begin(rules: Rules, deal: Deal, opening: Opening, lead: Lead) -> Hand:
    _check_deal(rules, deal, [placed.tile for placed in opening.layout.placed])
    heaviest = max(range(rules.players), key=lambda seat: max(map(lead_rank, deal.hands[seat])))
    return Hand(
        rules=rules,
        deal=deal,
        forced_lead=opening.turn is None,
        scores=opening.scores,
        tiles=deal.hands,
        boneyard=deal.boneyard,
        layout=opening.layout,
        turn=heaviest if opening.turn is None else opening.turn,
        lead=lead,
    )


def _check_deal(rules: Rules, deal: Deal, laid: list[Tile]) -> None:
    sizes = [len(tiles) for tiles in deal.hands]
    if not laid and sizes != [rules.hand_size] * rules.players:
        raise IllegalPlayError(f"a deal gives {rules.hand_size} tiles to each of {rules.players} players")
    if len(sizes) != rules.players or not all(sizes):
        raise IllegalPlayError(f"each of the {rules.players} players must hold a tile")
    if Counter(chain(*deal.hands, deal.boneyard, laid)) != Counter(rules.tiles):
        raise IllegalPlayError(f"a deal has each of the {len(rules.tiles)} tiles once")
