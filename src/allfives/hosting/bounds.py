"""The refusal of more than a table or a server has room for."""

from allfives.hosting.errors import RefusedError


class LimitError(RefusedError):
    """There are too many just now. It may work later."""
