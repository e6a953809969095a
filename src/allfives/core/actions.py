"""Plays as numbers, for programs that learn."""

import operator
from collections.abc import Mapping
from typing import Any, TypeVar

from allfives.core.errors import IllegalPlayError

P = TypeVar("P")


def legal_play(legal: Mapping[int, P], action: Any) -> P:
    """The play that an action stands for, given those of the legal actions."""
    try:
        return legal[operator.index(action)]
    except TypeError:
        raise IllegalPlayError(f"an action is an integer, not {action!r}") from None
    except KeyError:
        choices = ", ".join(f"{number} ({play})" for number, play in legal.items()) or "none"
        raise IllegalPlayError(f"action {action} is not legal; the legal actions are {choices}") from None
