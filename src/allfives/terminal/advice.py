"""What `allfives advise` needs of a game. Each game's folder has an `advice.py` that fills it in."""

import re
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from allfives.core.errors import NotationError, quote
from allfives.core.game import GameRules
from allfives.core.notation import DASHES
from allfives.games import listing_for

_NUMBER_GAP = re.compile(rf"\s*+(?:[{DASHES},;:/]|and|to)\s*+|\s++")


class Asked(NamedTuple):
    """The flags that describe a position, as they were typed. One that was not given is None."""

    rules: str
    players: int | None
    hand: str
    scores: str | None
    table: str | None
    held: str | None
    lacks: Sequence[str] | None
    bids: str | None
    trump: str | None
    played: str | None

    def first_of(self, *names: str) -> str | None:
        """The first of these flags that was given, such as `--held`."""
        return next((f"--{name}" for name in names if getattr(self, name) is not None), None)


class AdviceText(NamedTuple):
    read: Callable[[Asked], tuple[GameRules, Any]]
    """The rules, and the position as the game's `Advisor.advise` takes it."""
    lines: Callable[[Any, Any], Iterable[str]]
    """From that position and the advice on it."""


def advice_text_for(rules: str) -> AdviceText:
    text: AdviceText = import_module(f"allfives.terminal.{listing_for(rules).folder}.advice").ADVICE
    return text


def read_numbers(flag: str, text: str | None) -> list[int] | None:
    if text is None:
        return None
    words = _NUMBER_GAP.split(text.strip(" ,.()[]"))
    if not all(re.fullmatch(r"\d{1,9}", word) for word in words):
        raise NotationError(f"{flag} takes whole numbers with commas between them, not {quote(text)}")
    return list(map(int, words))
