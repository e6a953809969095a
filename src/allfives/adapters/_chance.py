"""A game in which no tile is fixed until it is dealt or drawn, as OpenSpiel's chance nodes need."""

from dataclasses import dataclass, replace
from typing import Any, Self

from allfives.rules.hand import Hand
from allfives.rules.options import Rules
from allfives.rules.shuffle import Deal, deal_from
from allfives.rules.steps import Drew, Laid, Step
from allfives.rules.tiles import Play, Tile


@dataclass(frozen=True, slots=True)
class Unfolding:
    """Immutable. The order of `hand`'s boneyard means nothing: each draw moves the tile drawn to its top."""

    rules: Rules
    finished: tuple[Hand, ...] = ()
    hand: Hand | None = None
    """None during a deal."""
    waiting: Play | None = None
    """A play whose next seat is still drawing."""
    tiles: tuple[Tile, ...] = ()
    """Those of the deal or of the draws so far."""

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    @property
    def face_down(self) -> list[Tile]:
        """What chance may turn up next; nothing when it is a player's turn."""
        if self.hand and not self.waiting:
            return []
        return sorted(set(self.hand.boneyard if self.hand else self.rules.tiles) - set(self.tiles))

    def after_tile(self, tile: Tile) -> "Unfolding":
        turned = replace(self, tiles=(*self.tiles, tile))
        if self.hand:
            return turned._settled()
        if len(turned.tiles) < self.rules.players * self.rules.hand_size:
            return turned
        deal = deal_from(self.rules, [*turned.tiles, *turned.face_down])
        hand = Hand.start(self.rules, deal, self.finished[-1] if self.finished else None)
        return Unfolding(self.rules, self.finished, hand)

    def after_play(self, play: Play) -> "Unfolding":
        return replace(self, waiting=play)._settled()

    def known_to(self, seat: int | None) -> str:
        """All that a seat has ever seen; with None, all that has happened."""
        lines = [_told(hand, seat) for hand in (*self.finished, self.hand) if hand]
        if self.hand and self.waiting:
            drawer = ((self.hand.turn or 0) + 1) % self.rules.players
            draws = [_step(Drew(drawer, tile if seat in (None, drawer) else None)) for tile in self.tiles]
            lines[-1] = ", ".join([lines[-1], f"{self.hand.turn}: {self.waiting}", *draws])
        elif self.tiles:
            size = self.rules.hand_size
            own = self.tiles if seat is None else sorted(self.tiles[seat * size : (seat + 1) * size])
            lines.append(f"dealing {len(self.tiles)}: {' '.join(map(str, own))}")
        return "\n".join(lines)

    def _settled(self) -> "Unfolding":
        assert self.hand and self.waiting
        boneyard = (*self.tiles, *(tile for tile in self.hand.boneyard if tile not in self.tiles))
        deal = self.hand.deal
        deal = Deal(deal.hands, (*deal.boneyard[: len(deal.boneyard) - len(boneyard)], *boneyard))
        hand = replace(self.hand, deal=deal, boneyard=boneyard).apply(self.waiting)
        if len(boneyard) - len(hand.boneyard) > len(self.tiles):
            return self
        if hand.end:
            return Unfolding(self.rules, (*self.finished, hand))
        return Unfolding(self.rules, self.finished, hand)


def _told(hand: Hand, seat: int | None) -> str:
    def tiles(hands: tuple[tuple[Tile, ...], ...]) -> str:
        return " / ".join(" ".join(map(str, sorted(held))) for held in hands)

    history = hand.history if seat is None else hand.view(seat).history
    leader = hand.history[0].seat if hand.history else hand.turn
    dealt = tiles(hand.deal.hands if seat is None else (hand.deal.hands[seat],))
    shown = [f"shown {tiles(hand.tiles)}, scores {' '.join(map(str, hand.scores))}"] if hand.end else []
    return ", ".join([f"dealt {dealt}", f"{leader} leads", *map(_step, history), *shown])


def _step(step: Step) -> str:
    if isinstance(step, Laid):
        return f"{step.seat}: {step.play}"
    return f"{step.seat}: draw {step.tile or '?'}" if isinstance(step, Drew) else f"{step.seat}: pass"
