"""How much work a search can do on this machine within a limit on time. Only a browser sets such a limit."""

from collections import deque

TRIAL_WORK = 5000
"""A search of this much is enough to measure the machine."""

_LEAST_SHARE = 0.1  # docs/benchmarks.md has the expert's strength down to this share of its work


class Pace:
    """Each kernel has its own, since a unit of work costs more in one game than in another."""

    limit: float | None = None
    """In seconds, for every kernel. With none, a seed fixes every search."""

    def __init__(self) -> None:
        self._rates: deque[float] = deque(maxlen=3)

    @property
    def needs_trial(self) -> bool:
        return self.limit is not None and not self._rates

    def note(self, work: int, seconds: float) -> None:
        if work >= TRIAL_WORK / 2 and seconds > 0:
            self._rates.append(work / seconds)

    def allowed(self, wanted: int) -> int:
        """It goes by the quickest recent search, since a phone can sleep in the middle of one."""
        if self.limit is None or not self._rates:
            return wanted
        return round(min(wanted, max(wanted * _LEAST_SHARE, self.limit * max(self._rates))))
