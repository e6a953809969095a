"""Who is at a table, and what they have just said or asked for. None of it is part of the game, or in the log."""

import json
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from allfives.core.errors import LimitError
from allfives.hosting.clock import Clock
from allfives.tables.view import Phrase, SeatRequest

PhraseName = Literal["hello", "nice", "ouch", "thanks", "thinking", "good-game"]

PHRASE_SECONDS = 10.0
MAX_PHRASES = 3  # from one seat in that time
REQUEST_SECONDS = 600.0
MAX_REQUESTS = 8  # for seats, at a table in that time
MAX_SPECTATORS = 200
MAX_SEAT_SOCKETS = 16
# A seat that plays without a socket is heard from at every request. Others are told only this often.
_TELL_SECONDS = 2.0
_SKEW_SECONDS = 10.0  # a time further ahead than this was noted before a clock was set back


class _Said(NamedTuple):
    at: float
    id: str
    digest: str
    phrase: str


class _Request(NamedTuple):
    at: float
    id: str
    digest: str
    """That of the seat's token now, so the request lapses once that is replaced."""
    new_digest: str


@dataclass(slots=True)
class _People:
    """The people whom one worker knows of, by their tokens' digests, since a token can change seats."""

    sockets: dict[str, int] = field(default_factory=dict)
    spectators: int = 0
    heard: dict[str, float] = field(default_factory=dict)
    said: list[_Said] = field(default_factory=list)
    requests: list[_Request] = field(default_factory=list)


class Presence:
    """It keeps monotonic times, so setting the clock changes nothing. Only notes to other workers use wall time."""

    __slots__ = ("_clock", "_digests", "_elsewhere", "_here", "_moved_at", "_on_change", "_since", "_told_at")

    def __init__(self, digests: Callable[[], list[str | None]], on_change: Callable[[], None], clock: Clock) -> None:
        self._clock = clock
        self._digests = digests  # by seat
        self._on_change = on_change
        self._here = _People()
        self._elsewhere = _People()
        self._since = self._moved_at = self._clock.now()
        self._told_at: dict[str, float] = {}

    def is_connected(self, seat: int) -> bool:
        return self._sockets_of(self._digests()[seat]) > 0

    def away_seconds(self, seat: int) -> float | None:
        """None while the seat is connected, or is no person's."""
        digest = self._digests()[seat]
        if digest is None or self._sockets_of(digest):
            return None
        return float(max(0, int(self._clock.now() - self._heard_at(digest, self._since))))

    @property
    def silent_seconds(self) -> float:
        """Since any seat was last connected or acted. It is infinite if none has been, as far as is known."""
        digests = [digest for digest in self._digests() if digest]
        if any(map(self._sockets_of, digests)):
            return 0.0
        return self._clock.now() - max((self._heard_at(digest, -inf) for digest in digests), default=-inf)

    @property
    def idle_seconds(self) -> float:
        return float(int(self._clock.now() - self._moved_at))

    def game_moved(self, seconds_ago: float = 0.0) -> None:
        self._moved_at = self._clock.now() - seconds_ago

    @property
    def spectators(self) -> int:
        return self._here.spectators + self._elsewhere.spectators

    @property
    def phrases(self) -> list[Phrase]:
        if not (recent := self._recent(self._here.said + self._elsewhere.said)):
            return []
        digests = self._digests()
        seated = (said for said in recent if said.digest in digests)
        return [{"id": said.id, "seat": digests.index(said.digest), "phrase": said.phrase} for said in seated]

    @property
    def seat_requests(self) -> list[SeatRequest]:
        if not (self._here.requests or self._elsewhere.requests):  # every view asks
            return []
        return [{"id": each.id, "seat": self._digests().index(each.digest)} for each in self._open_requests()]

    def request_seat(self, digest: str, new_digest: str) -> str:
        """Ask that a new token replace a seat's. Returns the request's id, which is the same when it is asked again."""
        known = self._open_requests()
        if same := [each for each in known if (each.digest, each.new_digest) == (digest, new_digest)]:
            return same[0].id
        if len(self._recent_requests()) >= MAX_REQUESTS:
            raise LimitError("too_many_requests", "Too many people are asking for a seat here. Try again later.", 60)
        free = {str(number) for number in range(1000, 10_000)} - {each.id for each in known}
        request = _Request(self._clock.now(), secrets.choice(list(free)), digest, new_digest)
        self._here.requests = [*(each for each in self._recent_requests() if each in self._here.requests), request]
        self._on_change()
        return request.id

    def digests_asked(self, request_id: str) -> tuple[str, str] | None:
        """Those of the old token and the new one, if the request is still open."""
        return next(((each.digest, each.new_digest) for each in self._open_requests() if each.id == request_id), None)

    def heard_from(self, seat: int) -> None:
        if (digest := self._digests()[seat]) is None:
            return
        now = self._here.heard[digest] = self._clock.now()
        if not self._sockets_of(digest) and now - self._told_at.get(digest, -inf) >= _TELL_SECONDS:
            self._told_at[digest] = now
            self._on_change()

    def say(self, seat: int, phrase: PhraseName) -> None:
        digest = self._digests()[seat]
        assert digest is not None
        if sum(said["seat"] == seat for said in self.phrases) >= MAX_PHRASES:
            raise LimitError("too_often", f"A seat may say {MAX_PHRASES} phrases in {PHRASE_SECONDS:g} seconds.")
        now = self._here.heard[digest] = self._clock.now()
        self._here.said = [*self._recent(self._here.said), _Said(now, secrets.token_hex(6), digest, phrase)]
        self._on_change()

    @contextmanager
    def connect(self, digests: set[str]) -> Iterator[None]:
        """Count a socket for these seats' tokens, or with none of them as a spectator."""
        if not digests and self.spectators >= MAX_SPECTATORS:
            raise LimitError("too_many_spectators", f"A table has room for {MAX_SPECTATORS} spectators.")
        if any(self._sockets_of(digest) >= MAX_SEAT_SOCKETS for digest in digests):
            raise LimitError("too_many_sockets", f"A seat may be open in {MAX_SEAT_SOCKETS} places at once.")
        self._count(digests, 1)
        try:
            yield
        finally:
            self._count(digests, -1)

    def note(self) -> str:
        """What this worker tells the others."""
        here, to_wall = self._here, self._clock.wall() - self._clock.now()
        heard = {digest: here.heard[digest] + to_wall for digest in self._digests() if digest in here.heard}
        said = [each._replace(at=each.at + to_wall) for each in self._recent(here.said)]
        requests = [each._replace(at=each.at + to_wall) for each in self._open_requests() if each in here.requests]
        # Workers of the first release read only notes of four parts.
        more = [requests] if requests else []
        return json.dumps([here.sockets, here.spectators, heard, said, *more], separators=(",", ":"))

    def learn(self, notes: Iterable[tuple[str, float | None]]) -> None:
        """Take the other workers' notes, each with the time when its worker stopped, if it has."""
        now, wall = self._clock.now(), self._clock.wall()
        others = _People(heard=self._elsewhere.heard)  # kept after the note that told of it is gone
        for note, stopped_at in notes:
            sockets, spectators, heard, said, *more = json.loads(note)
            if stopped_at is None:
                others.spectators += spectators
                others.sockets |= {digest: count + others.sockets.get(digest, 0) for digest, count in sockets.items()}
            else:
                heard |= dict.fromkeys(sockets, stopped_at)
            for digest, at in heard.items():
                if at - wall < _SKEW_SECONDS or digest not in others.heard:
                    others.heard[digest] = max(now - max(wall - at, 0), others.heard.get(digest, -inf))
            others.said += (_Said(now + at - wall, *rest) for at, *rest in said if at - wall < _SKEW_SECONDS)
            requests = more[0] if more else []
            others.requests += (_Request(now + at - wall, *rest) for at, *rest in requests if at - wall < _SKEW_SECONDS)
        self._elsewhere = others

    def _open_requests(self) -> list[_Request]:
        """Only each new token's latest, so that a tap on the wrong name can be put right."""
        latest = {each.new_digest: each for each in self._recent_requests()}
        return [each for each in latest.values() if each.digest in self._digests()]

    def _recent_requests(self) -> list[_Request]:
        requests = sorted(self._here.requests + self._elsewhere.requests, key=lambda each: each.at)
        return [each for each in requests if self._clock.now() - each.at < REQUEST_SECONDS]

    def _heard_at(self, digest: str, default: float) -> float:
        return max(
            (each.heard[digest] for each in (self._here, self._elsewhere) if digest in each.heard), default=default
        )

    def _sockets_of(self, digest: str | None) -> int:
        return self._here.sockets.get(digest, 0) + self._elsewhere.sockets.get(digest, 0) if digest else 0

    def _count(self, digests: set[str], step: int) -> None:
        here = self._here
        if not digests:
            here.spectators += step
        for digest in digests:
            here.heard[digest] = self._clock.now()
            if count := here.sockets.pop(digest, 0) + step:
                here.sockets[digest] = count
        self._on_change()

    def _recent(self, said: list[_Said]) -> list[_Said]:
        return sorted(each for each in said if self._clock.now() - each.at < PHRASE_SECONDS) if said else []
