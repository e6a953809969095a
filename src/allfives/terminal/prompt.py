"""Reading what the player types."""

import sys
from contextlib import suppress
from importlib import import_module


def read_line(prompt: str) -> str:
    if sys.stdin is None:
        raise EOFError
    if sys.stdin.isatty() and sys.stdout.isatty():
        # Importing readline gives input() line editing. Windows lacks the module, and has line editing built in.
        with suppress(ImportError):
            import_module("readline")
    typed = input(f"{prompt} ")
    if not sys.stdin.isatty():
        print()
    return typed.strip()


def forget_lines() -> None:
    """So that the up arrow does not show the next player what the last one typed."""
    if clear := getattr(sys.modules.get("readline"), "clear_history", None):
        clear()
