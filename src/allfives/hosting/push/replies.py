"""What a push service answers to a message."""

from typing import NamedTuple


class Reply(NamedTuple):
    status: int | None
    """None if it did not answer."""
    text: str = ""
    retry_seconds: int = 0

    @property
    def is_accepted(self) -> bool:
        return self.status in range(200, 300)

    @property
    def is_gone(self) -> bool:
        """Whether the subscription has ended."""
        return self.status in (404, 410)

    @property
    def may_pass(self) -> bool:
        return self.status is None or self.status == 429 or self.status >= 500
