"""Printing to the terminal, or to a pipe."""

from rich.console import Console
from rich.text import Text


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self.is_terminal = self._console.is_terminal

    def print(self, text: str | Text, style: str | None = None) -> None:
        self._console.print(text, style=style)

    def wipe(self) -> None:
        """Clear the window, and what has scrolled out of it."""
        self._console.clear()
        if not self._console.legacy_windows and not self._console.is_dumb_terminal:
            print("\x1b[3J", end="", flush=True)

    def print_unbroken(self, text: str) -> None:
        """For a line that may be copied, which must not be broken at the window's edge."""
        self._console.print(text, soft_wrap=True)
