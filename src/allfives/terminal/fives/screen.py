"""Printing what a player needs to choose a play: the layout, the seats, their tiles and the numbered plays."""

from collections.abc import Sequence

from allfives.games.fives.rules import Layout, Play, View
from allfives.games.fives.rules.words import sum_in_words
from allfives.terminal.fives.arms import draw_layout
from allfives.terminal.fives.commentary import Commentary, tiles_in_words
from allfives.terminal.screen import Screen

_CHOICE_WIDTH = len("  10) 6-3 on 6-6  ")
_CHOICES_IN_A_COLUMN = 5


class FivesScreen(Screen):
    drawn: Layout | None = None

    def show_layout(self, layout: Layout) -> None:
        self.drawn, counted = layout, layout.rules.claims != "muggins"
        for row in draw_layout(layout, min(self._console.width, 80), values=counted):
            self.print(row)
        if layout.placed and counted:
            self.print(f"  Count: {sum_in_words(layout.ends)}", "bold")

    def show_turn(self, view: View, words: Commentary, choices: Sequence[Play]) -> None:
        if view.layout is not self.drawn:
            self.print("")
            self.show_layout(view.layout)
        self._show_seats(view, words)
        self._show_choices(choices)

    def _show_seats(self, view: View, words: Commentary) -> None:
        others = [seat for seat in range(view.rules.players) if seat != view.seat]
        held = [f"{words.names[seat]} holds {tiles_in_words(view.held[seat])}" for seat in others]
        boneyard = f" Boneyard: {view.boneyard}." if view.rules.draw else ""
        self.print(f"  {words.scores(view.scores)}.{boneyard}", "dim")
        self.print(f"  {', '.join(held)}.", "dim")
        tiles = [f"[{tile.high}|{tile.low}]" for tile in sorted(view.hand, reverse=True)]
        label = "  Your tiles:"
        per_row = max(1, (self._console.width - len(label)) // len(" [6|3]"))
        for at in range(0, len(tiles), per_row):
            self.print(f"{'' if at else label:{len(label)}} {' '.join(tiles[at : at + per_row])}")

    def _show_choices(self, choices: Sequence[Play]) -> None:
        """Print the numbered plays in columns, so that a long list does not push the layout off the screen."""
        cells = [f"  {number:>2}) {choice}".ljust(_CHOICE_WIDTH) for number, choice in enumerate(choices, 1)]
        columns = max(1, self._console.width // _CHOICE_WIDTH)
        rows = max(_CHOICES_IN_A_COLUMN, -(-len(cells) // columns))
        for row in range(min(rows, len(cells))):
            self.print("".join(cells[row::rows]).rstrip(), "cyan")
