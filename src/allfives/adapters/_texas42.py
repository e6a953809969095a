"""Texas 42 as the adapters see it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from allfives.adapters._chance import ChanceGame, tiles_text
from allfives.adapters._games import Research
from allfives.games.texas42 import kernel
from allfives.games.texas42.players import encoding
from allfives.games.texas42.records import write_record
from allfives.games.texas42.rules import Bid, Game, Hand, Move, Rules, View
from allfives.games.texas42.rules.moves import LEAST_BID, MOST_MOVES_A_HAND
from allfives.games.texas42.rules.options import as_rules


@dataclass(frozen=True, slots=True)
class _Texas42(ChanceGame):
    """The lot is for the first shaker."""

    def after_lot(self, seat: int | None) -> Self:
        before = self.before
        shaker, scores = ((before.shaker + 1) % 4, before.scores) if before else (seat or 0, (0, 0))
        return replace(self, hand=Hand.start(self.rules, self._deal(), shaker, scores), tiles=())

    def after_play(self, play: Move) -> Self:
        return self._with(self.hand.apply(play))

    def lot_in_words(self, seat: int) -> str:
        return f"seat {seat} shakes"

    def _draws_lot(self) -> bool:
        return not self.finished

    def _steps_text(self, hand: Hand, seats: Collection[int]) -> list[str]:
        return [f"{hand.shaker} shakes", *(f"{seat}: {move}" for seat, move in hand.history)]


def _hand_in_words(hand: Hand) -> str:
    bids = ", ".join(f"seat {seat} {move}" for seat, move in hand.history if isinstance(move, Bid))
    lines = [f"Shaker: seat {hand.shaker}. Bidding: {bids or 'none yet'}"]
    if hand.trump:
        lines.append(f"Trump: {hand.trump.name}. Points: {hand.points[0]} to {hand.points[1]}")
        lines.append(f"Trick: {', '.join(f'seat {seat} {tile}' for seat, tile in hand.trick) or 'none open'}")
    for seat, tiles in enumerate(hand.tiles):
        lines.append(f"{'>' if seat == hand.turn else ' '} seat {seat}: {tiles_text([tiles])}".rstrip())
    return "\n".join(
        [*lines, f"Scores: {hand.scores[0]} to {hand.scores[1]}" + f". Ended: {hand.end}" * bool(hand.end)]
    )


def _resampled(view: View, before: Hand | None, random: Random) -> Iterator[int]:
    deal = kernel.load("engine").sample_deal(view, random.getrandbits(63))
    yield from (encoding.number_of(tile) for tiles in deal.hands for tile in tiles)
    if not before:
        yield view.shaker
    yield from (encoding.number_of(step.move) for step in view.history)


def _most_points(rules: Rules) -> int:
    return encoding.HIGHEST_BID if rules.scoring == "points" else Bid("bid", encoding.HIGHEST_BID).marks


RESEARCH = Research(
    name="texas_42",
    encoding=encoding,
    highest=encoding.HIGHEST,
    private_fields=("hand",),
    as_rules=as_rules,
    game=Game,
    write_record=write_record,
    hand_in_words=_hand_in_words,
    chance_game=_Texas42,
    most_moves=MOST_MOVES_A_HAND,
    most_points=_most_points,
    longest_game=lambda rules: 2 * rules.target // (LEAST_BID if rules.scoring == "points" else 1),
    resampled=_resampled,
)
