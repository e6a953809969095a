"""All Fives as the adapters see it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

import numpy as np

from allfives.adapters._chance import ChanceGame
from allfives.adapters._games import Research
from allfives.core.shuffle import Deal
from allfives.core.tiles import TILES, Tile
from allfives.games.fives.kernel import encoding
from allfives.games.fives.players.strong import sample_hand
from allfives.games.fives.records import write_record
from allfives.games.fives.rules import Drew, Game, Hand, Laid, Play, Rules, Step, View, scoring
from allfives.games.fives.rules.hand import draws_lot
from allfives.games.fives.rules.options import as_rules
from allfives.terminal.fives.arms import hand_in_words

_MOST_POINTS = 175  # an upper bound on one play or payout
_HIGHEST = {
    **dict.fromkeys(encoding.FIELDS, len(TILES)),  # those not listed below count tiles
    **dict.fromkeys(["hand", "table", "spinners", "forced_lead"], 1),
    **dict.fromkeys(["doubles", "shorts"], 2),
    **dict.fromkeys(["seat", "turn", "played_by", "played_as"], 4),
    "halves": 8,
    "count": 127,
    "scores": np.iinfo(np.int16).max,  # a game that is played out goes on while it is tied
}


@dataclass(frozen=True, slots=True)
class _Fives(ChanceGame):
    """Chance also chooses each tile drawn, which is first moved to the top of the boneyard."""

    pending: Play | None = None  # a play that is not applied yet, because the next seat is still drawing

    @property
    def turn(self) -> int | None:
        return self.hand.turn if self.hand and not self.pending else None

    def after_tile(self, tile: Tile) -> Self:
        turned = ChanceGame.after_tile(self, tile)
        return turned._apply_pending() if self.hand else turned

    def after_lot(self, seat: int | None) -> Self:
        return replace(self, hand=Hand.start(self.rules, self._deal(), self.before, seat), tiles=())

    def after_play(self, play: Play) -> Self:
        return replace(self, pending=play)._apply_pending()

    def lot_in_words(self, seat: int) -> str:
        return f"seat {seat} leads"

    def _draws_lot(self) -> bool:
        return draws_lot(self.rules, self.before)

    def _steps_text(self, hand: Hand, seats: Collection[int]) -> list[str]:
        steps = [f"{hand.leader} leads", *(_step_text(step, seats) for step in hand.history)]
        if hand is self.hand and self.pending:
            steps += [f"{hand.turn}: {self.pending}", *(_step_text(step, seats) for step in self._draws())]
        return steps

    def _private_text(self, hand: Hand, seats: Collection[int]) -> list[str]:
        steps = (*hand.history, *(self._draws() if hand is self.hand else ()))
        return [_step_text(step, seats) for step in steps if isinstance(step, Drew) and step.seat in seats]

    def _draws(self) -> list[Drew]:
        return [Drew(((self.hand.turn or 0) + 1) % self.rules.players, tile) for tile in self.tiles]

    def _apply_pending(self) -> Self:
        """Apply the pending play, unless the next seat needs more tiles than chance has chosen so far."""
        boneyard = (*self.tiles, *(tile for tile in self.hand.boneyard if tile not in self.tiles))
        deal = self.hand.deal
        deal = Deal(deal.hands, (*deal.boneyard[: len(deal.boneyard) - len(boneyard)], *boneyard))
        hand = replace(self.hand, deal=deal, boneyard=boneyard).apply(self.pending)
        return self if len(boneyard) - len(hand.boneyard) > len(self.tiles) else self._with(hand)


def _step_text(step: Step, seats: Collection[int]) -> str:
    if isinstance(step, Drew):
        return f"{step.seat}: draw {step.tile if step.seat in seats else '?'}"
    return f"{step.seat}: {step.play if isinstance(step, Laid) else 'pass'}"


def _resampled(view: View, before: Hand | None, random: Random) -> Iterator[int]:
    hand = sample_hand(view, before, random)
    yield from (TILES.index(tile) for tiles in hand.deal.hands for tile in tiles)
    if hand.lead == "lot":
        yield hand.leader
    actions = encoding.actions_so_far(hand.layout, hand.history)
    for step in hand.history:
        if isinstance(step, Laid):
            yield next(actions)
        elif isinstance(step, Drew) and step.tile:
            yield TILES.index(step.tile)


def _most_points(rules: Rules) -> int:
    return rules.target + _MOST_POINTS if rules.finish == "at-once" else len(TILES) * _MOST_POINTS


RESEARCH = Research(
    name="all_fives",
    encoding=encoding,
    highest=_HIGHEST,
    private_fields=("hand", "drawn_at"),
    as_rules=as_rules,
    game=Game,
    write_record=write_record,
    hand_in_words=hand_in_words,
    chance_game=_Fives,
    most_moves=len(TILES),
    most_points=_most_points,
    longest_game=lambda rules: rules.target * scoring.per_point(rules),
    resampled=_resampled,
)
