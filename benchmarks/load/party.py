"""Simulated players who play at random. Each has a WebSocket for views and an HTTP connection for actions."""

import json
import random
import re
import time
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from benchmarks.load.wire import Http, Screen, seq_of

_FIELDS = [re.compile(rb'"%s":"?([\w-]+)' % name) for name in (b"phase", b"hand_number", b"turn")]
_LEGAL = re.compile(rb'"legal":(\[.*?\])')
_READY = re.compile(rb'"ready":(true|false)')


class Sent(NamedTuple):
    table: str
    seat: int
    action: dict[str, Any]
    status: int | Literal["no answer"]


class RefusedError(Exception):
    pass


class Party:
    """The players at one table, in its first seats. Each connection goes to a random one of `ports`.

    With the tokens of some `profiles`, each new table is played by a random few of them.
    """

    def __init__(
        self,
        ports: Sequence[int],
        seats: Sequence[str] = ("open", "open"),
        sent: list[Sent] | None = None,
        rules: str = "all-fives",
        profiles: Sequence[str] = (),
    ):
        self._profiles = profiles
        self._rules = rules
        self._ports = ports
        self._seats = seats
        self._people = range(seats.count("open"))
        self._sent = sent
        self._links: list[Http] = []
        self._screens: list[Screen] = []
        self._seq = 0
        self._unanswered: tuple[int, dict[str, Any]] | None = None
        self.table = ""
        self.tokens: list[str] = []

    async def connect(self) -> None:
        """Connect to their table, creating one first if they have none."""
        self.close()
        for _ in self._people:
            self._links.append(await Http.open(random.choice(self._ports)))
        if not self.table:
            table = (await self._ask(0, "/api/tables", {"rules": self._rules, "seats": self._seats}))["id"]
            seats = f"/api/tables/{table}/seats"
            profiles = random.sample(self._profiles, len(self._people)) if self._profiles else [None] * 4
            bodies = [{"name": "Ann", "profile": profiles[seat]} for seat in self._people]
            self.tokens = [(await self._ask(seat, seats, body))["token"] for seat, body in enumerate(bodies)]
            self.table, self._seq = table, 1
        for token in self.tokens:
            self._screens.append(await Screen.open(random.choice(self._ports)))
            self._screens[-1].follow(f"/api/tables/{self.table}", token)
        if self._unanswered:  # send it again, as a person would who got no reply
            await self._act(*self._unanswered)

    def close(self) -> None:
        for link in (*self._links, *self._screens):
            link.close()
        self._links, self._screens = [], []

    async def play(self, *, play_again: bool = True) -> float | None:
        """Make the next play, and return the seconds it took to reach another player, or None if play has ended."""
        while True:
            for screen in self._screens:
                await screen.reach(self._seq)
            if (seq := max(screen.seq for screen in self._screens)) > self._seq:
                self._seq = seq
                continue
            view = self._screens[0].view
            phase, hand_number, turn = (_first(field, view) for field in _FIELDS)
            if phase == b"over":
                if not play_again:
                    return None
                self.table = ""
                await self.connect()
            elif phase == b"between-hands":
                await self._act(_READY.findall(view).index(b"false"), {"ready": int(hand_number) + 1})
            elif int(turn) not in self._people:
                self._seq += 1
            else:
                return await self._lay(int(turn))

    async def _lay(self, seat: int) -> float:
        legal = json.loads(_first(_LEGAL, self._screens[seat].view))
        action = {"seq": self._seq, "play": random.choice(legal)}
        sent_at = time.perf_counter()
        await self._act(seat, action)
        other = self._screens[seat - 1]
        await other.reach(self._seq)
        return other.arrived_at - sent_at

    async def _act(self, seat: int, action: dict[str, Any]) -> None:
        status: int | Literal["no answer"] = "no answer"
        self._unanswered = seat, action
        try:
            status, reply = await self._links[seat].ask(f"/api/tables/{self.table}/actions", action, self.tokens[seat])
        finally:
            if self._sent is not None:
                self._sent.append(Sent(self.table, seat, action, status))
        self._unanswered = None
        if status != 200:
            raise RefusedError(status, reply)
        self._seq = seq_of(reply)

    async def _ask(self, seat: int, path: str, body: object) -> Any:
        status, reply = await self._links[seat].ask(path, body)
        if status != 200:
            raise RefusedError(status, reply)
        return json.loads(reply)


def _first(field: re.Pattern[bytes], view: bytes) -> bytes:
    """Return a field's value. Parsing each whole view would take CPU from the server being measured."""
    found = field.search(view)
    assert found, view
    return found[1]
