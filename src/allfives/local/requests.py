"""One request to the device's host, as a transaction: what it may read, and what it would store.

The browser's storage is asynchronous, and this code cannot wait. So a request that lacks something ends with
`MissingError`, and the worker sends it again with that added. Nothing is stored until a request has run to its end.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from allfives import games
from allfives.core.entries import Entry
from allfives.core.errors import RefusedError
from allfives.core.game import Json

Value = TypeVar("Value")


class MissingError(Exception):
    """The request needs these streams, or a game's package, or a game's kernel. A game is named by its folder."""

    def __init__(self, streams: Sequence[str] = (), game: str | None = None, kernel: str | None = None) -> None:
        self.needs = {"streams": streams, "game": game, "kernel": kernel}


class NotDownloadedError(RefusedError):
    """A game's package could not be downloaded. The page asks again, as it does of a server that is out of reach."""

    status = 503

    def __init__(self) -> None:
        super().__init__("download_failed", "This game isn’t on this device yet. It needs a connection the first time.")


class Text(NamedTuple):
    """A reply in plain text, such as a record."""

    text: str
    headers: dict[str, str]


class Request:
    def __init__(self, message: Json, file: bytes | None) -> None:
        self.method: str = message["method"]
        self.path, _, query = str(message["path"]).partition("?")
        self.query = dict(parse_qsl(query, keep_blank_values=True))
        self.token: str | None = message.get("token")
        self.body: dict[str, Any] = json.loads(message.get("body") or "{}")
        self.file = file
        self.cpu_problems: dict[str, str] = message.get("cpu_problems", {})
        """By table, why its CPU's last turn failed."""
        self.appends: list[Json] = []
        self.due: dict[str, float] = {}
        """By table, the seconds until its CPU or its timer must be run."""
        self._kernels = message.get("kernels", [])
        self._tried_games = message.get("tried_games", [])
        self._streams = {name: [Entry(*each) for each in kept] for name, kept in message.get("streams", {}).items()}

    def number(self, name: str) -> int | None:
        return int(self.query[name]) if name in self.query else None

    def need_kernel(self, rules: str) -> None:
        """That of the game with these rules, or this preset."""
        if (game := games.listing_for(rules).folder) not in self._kernels:
            raise MissingError(kernel=game)

    @contextmanager
    def needing_games(self) -> Iterator[None]:
        """Around whatever may import a game. The worker adds a game's package only when it is asked for."""
        try:
            yield
        except ModuleNotFoundError as error:
            package, _, game = (error.name or "").rpartition(".")
            if package != games.__name__:
                raise
            raise NotDownloadedError() if game in self._tried_games else MissingError(game=game) from None

    def need_streams(self, streams: Iterable[str]) -> None:
        """Ask for several at once, which saves a round for each."""
        if missing := [stream for stream in streams if stream not in self._streams]:
            raise MissingError(missing)

    def read(self, stream: str) -> list[Entry]:
        """All its entries, with those that this request has appended."""
        self.need_streams([stream])
        return self._streams[stream]

    def append(self, stream: str, entries: Sequence[Entry]) -> None:
        """A stream that was not read is taken to be new. If that is wrong, the worker's write is a conflict."""
        before = self._streams.get(stream, [])
        self.appends.append({"stream": stream, "seq": len(before), "entries": entries})
        self._streams[stream] = [*before, *entries]


class Replayed(Generic[Value]):
    """The values of the streams last used, so that a request replays only what is new.

    Each is kept with the entries that gave it. A write can fail, and another tab can write, so those are compared.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: dict[str, tuple[Sequence[Entry], Value]] = {}

    def value_of(
        self,
        key: str,
        entries: Sequence[Entry],
        begin: Callable[[Entry], Value],
        after: Callable[[Value, Sequence[Entry]], Value],
    ) -> Value:
        known = self._kept.get(key)
        if known is None or known[0] != entries[: len(known[0])]:
            known = entries[:1], begin(entries[0])
        return self.keep(key, entries, after(known[1], entries[len(known[0]) :]))

    def keep(self, key: str, entries: Sequence[Entry], value: Value) -> Value:
        self._kept.pop(key, None)
        self._kept[key] = entries, value
        if len(self._kept) > self._size:
            del self._kept[next(iter(self._kept))]
        return value
