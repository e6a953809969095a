"""A game as OpenSpiel needs it: a chance node chooses each tile as it is dealt, and each lot."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from allfives.core.shuffle import Deal, deal_from
from allfives.core.tiles import Tile


@dataclass(frozen=True, slots=True)
class ChanceGame(ABC):
    """An immutable state. Each game has a subclass, and an `Any` is that game's own rules, hand or play."""

    rules: Any
    finished: tuple[Any, ...] = ()
    hand: Any = None  # None during a deal
    tiles: tuple[Tile, ...] = ()  # that chance has chosen, and that are in no hand yet

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    @property
    def before(self) -> Any:
        """The last hand that was finished, if any."""
        return self.finished[-1] if self.finished else None

    @property
    def turn(self) -> int | None:
        """None if it is chance's."""
        return self.hand.turn if self.hand else None

    @property
    def awaits_lot(self) -> bool:
        """Whether the tiles are dealt, and chance has yet to choose a seat."""
        return not self.hand and len(self.tiles) == self.rules.players * self.rules.hand_size

    @property
    def face_down(self) -> list[Tile]:
        """The tiles that chance can choose next. There are none on a player's turn, or for a lot."""
        if self.awaits_lot or self.turn is not None:
            return []
        return sorted(set(self.hand.boneyard if self.hand else self.rules.tiles) - set(self.tiles))

    def after_tile(self, tile: Tile) -> Self:
        turned = replace(self, tiles=(*self.tiles, tile))
        return turned.after_lot(None) if turned.awaits_lot and not self._draws_lot() else turned

    @abstractmethod
    def after_lot(self, seat: int | None) -> Self: ...
    @abstractmethod
    def after_play(self, play: Any) -> Self: ...
    @abstractmethod
    def lot_in_words(self, seat: int) -> str: ...

    def known_to(self, seats: Collection[int]) -> str:
        """Everything that these seats have seen in the game, as text."""
        lines = [self._hand_text(hand, seats) for hand in (*self.finished, self.hand) if hand]
        if self.tiles and not self.hand:
            lines.append(f"dealing {len(self.tiles)}: {self._deal_text(seats)}")
        return "\n".join(lines)

    def dealt_to(self, seats: Collection[int]) -> str:
        """What only these seats have seen, as text."""
        lines = [
            ", ".join([tiles_text(hand.deal.hands[seat] for seat in seats), *self._private_text(hand, seats)])
            for hand in filter(None, (*self.finished, self.hand))
        ]
        return "\n".join(lines if self.hand else [*lines, self._deal_text(seats)])

    @abstractmethod
    def _draws_lot(self) -> bool: ...
    @abstractmethod
    def _steps_text(self, hand: Any, seats: Collection[int]) -> list[str]:
        """What these seats have seen happen in a hand since its deal."""

    def _private_text(self, hand: Any, seats: Collection[int]) -> list[str]:
        """The part of that which the other seats have not seen."""
        return []

    def _deal(self) -> Deal:
        return deal_from(self.rules, [*self.tiles, *sorted(set(self.rules.tiles) - set(self.tiles))])

    def _with(self, hand: Any) -> Self:
        """The game once its hand has become this one."""
        return (
            type(self)(self.rules, (*self.finished, hand)) if hand.end else type(self)(self.rules, self.finished, hand)
        )

    def _hand_text(self, hand: Any, seats: Collection[int]) -> str:
        dealt = tiles_text(hand.deal.hands[seat] for seat in seats)
        shown = [f"shown {tiles_text(hand.tiles)}, scores {' '.join(map(str, hand.scores))}"] if hand.end else []
        return ", ".join([f"dealt {dealt}", *self._steps_text(hand, seats), *shown])

    def _deal_text(self, seats: Collection[int]) -> str:
        size = self.rules.hand_size
        return tiles_text(self.tiles[seat * size : (seat + 1) * size] for seat in seats)


def tiles_text(hands: Iterable[tuple[Tile, ...]]) -> str:
    return " / ".join(" ".join(map(str, sorted(held))) for held in hands)
