"""The CPU's levels. Each turns a view into a play."""

from allfives.players.cpu import CPU, LEVELS, UnknownLevelError

__all__ = ["CPU", "LEVELS", "UnknownLevelError"]
