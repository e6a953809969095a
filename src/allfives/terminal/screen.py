"""Printing to the terminal, or to a pipe."""

from rich.console import Console
from rich.text import Text


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self.is_terminal = self._console.is_terminal

    def print(self, text: str | Text, style: str | None = None) -> None:
        self._console.print(text, style=style)

    def print_unbroken(self, text: str) -> None:
        """For a line that may be copied, which must not be broken at the window's edge."""
        self._console.print(text, soft_wrap=True)
