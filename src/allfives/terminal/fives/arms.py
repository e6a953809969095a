"""Draws the layout as text: a row for each arm, with its open end marked."""

from collections.abc import Iterator

from allfives.games.fives.rules import End, Hand, Layout, Placed
from allfives.games.fives.rules.words import sum_in_words

_CELL = len("[6|3]")
_INDENT = 11


def draw_layout(layout: Layout, width: int, *, values: bool = True) -> list[str]:
    """Return rows of at most `width` columns. Each arm runs outwards from the first spinner, or else from the lead."""
    if not layout.placed:
        return []
    hub = next((placed for placed in layout.placed if placed.spinner), layout.placed[0])
    return list(_Drawing(layout, width, values).around(hub, None))


def hand_in_words(hand: Hand) -> str:
    """The layout and every seat's tiles, as the research interfaces render them."""
    lines = draw_layout(hand.layout, 80)
    if lines:
        lines.append(f"Count: {sum_in_words(hand.layout.ends)}")
    for seat, tiles in enumerate(hand.tiles):
        score, held = hand.scores[hand.rules.side(seat)], " ".join(map(str, tiles))
        lines.append(f"{'>' if seat == hand.turn else ' '} seat {seat}, {score} points: {held}".rstrip())
    return "\n".join([*lines, f"Boneyard: {len(hand.boneyard)}" + (f". Ended: {hand.end}" if hand.end else "")])


class _Drawing:
    def __init__(self, layout: Layout, width: int, values: bool) -> None:
        self._layout = layout
        self._values = values
        self._per_row = max(1, (width - _INDENT) // _CELL)
        self._width = width

    def around(self, hub: Placed, came_from: Placed | None) -> Iterator[str]:
        """Draw the arms that start at the tile `hub`, and then the arms of each spinner that they lead to."""
        name = _cell(hub, hub.tile.high)
        arms = [self._arm(hub, first) for first in self._neighbours(hub, came_from)]
        rows = [([_cell(placed, suit) for placed, suit in arm], self._tip(arm[-1][0])) for arm in arms]
        rows += [
            ([], self._mark(end)) for end in self._ends(hub) for _ in range(end.room if end.kind == "spinner" else 1)
        ]
        for at, (cells, tip) in enumerate(rows):
            last = at == len(rows) - 1
            fork = ("──" if last else "┬─") if at == 0 else "└─" if last else "├─"
            start = f"  {name} {fork} " if at == 0 else f"  {'':{_CELL}} {fork} "
            yield from self._wrapped(start, f"  {'':{_CELL}} {' ' if last else '│'}  ", cells, tip)
        for arm in arms:
            if self._forks(arm[-1][0]):
                yield from self.around(arm[-1][0], arm[-2][0] if len(arm) > 1 else hub)

    def _wrapped(self, start: str, indent: str, cells: list[str], tip: str) -> Iterator[str]:
        rows = ["".join(cells[at : at + self._per_row]) for at in range(0, len(cells), self._per_row)] or [""]
        if _INDENT + len(rows[-1]) + 1 + len(tip) > self._width:
            rows[-1:] = [rows[-1][:-_CELL], rows[-1][-_CELL:]]
        rows[-1] = f"{rows[-1]} {tip}".strip()
        for at, row in enumerate(rows):
            yield (indent if at else start) + row

    def _neighbours(self, tile: Placed, came_from: Placed | None) -> list[Placed]:
        touching = (other for other in self._layout.placed if other.on == tile.tile or other.tile == tile.on)
        return [other for other in touching if other != came_from]

    def _forks(self, tile: Placed) -> bool:
        """Whether it is a spinner with both sides filled, which gets rows of its own."""
        return tile.spinner and len(self._neighbours(tile, None)) > 1

    def _arm(self, before: Placed, tile: Placed) -> list[tuple[Placed, int]]:
        """List an arm's tiles from the hub outwards, each with the number on its inner half."""
        arm = []
        while True:
            arm.append((tile, (tile.suit if tile.on == before.tile else before.suit) or 0))
            onward = self._neighbours(tile, before)
            if not onward or self._forks(tile):
                return arm
            before, tile = tile, onward[0]

    def _ends(self, tile: Placed) -> list[End]:
        return [end for end in self._layout.ends if end.tile == tile.tile]

    def _tip(self, tile: Placed) -> str:
        return "(see below)" if self._forks(tile) else self._mark(self._ends(tile)[0])

    def _mark(self, end: End) -> str:
        value = end.suit if end.kind == "spinner" and end.value is not None else end.value
        if not self._values or value == end.suit:
            return f"← {end.suit}"
        return f"← {end.suit}, counts {'nothing' if value is None else value}"


def _cell(placed: Placed, inner: int) -> str:
    halves = f"{inner}|{placed.tile.pips - inner}"
    return f"<{halves}>" if placed.spinner else f"[{halves}]"
