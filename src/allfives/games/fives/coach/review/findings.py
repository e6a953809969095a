"""Where the puzzles still import `Option` from."""

from allfives.core.review.findings import Option

__all__ = ["Option"]
