"""Takes a seat, plays until the game is over, and reconnects for as long as that takes."""

import random
import secrets
import time
from collections.abc import Callable
from typing import TypeVar

from allfives.arena.remote.connection import Connection, OutageError
from allfives.arena.remote.player import Player
from allfives.core.errors import AllFivesError, RefusedError
from allfives.core.game import Json

T = TypeVar("T")

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 8.0  # seconds between tries
_LEAVE_SECONDS = 5
# These refusals mean that the table changed while the action was on its way.
_OVERTAKEN = {"stale", "not_your_turn", "hand_over", "hand_not_over", "game_over", "cannot_call", "tiles_hidden"}
_CATCH_UP_SECONDS = 2
_SEAT_LOST = {
    "wrong_token": "the host took the seat away",
    "seat_moved": "the seat was moved to another device",
    "seat_handed_back": "the seat was handed to someone else",
}


class Seat:
    """`report` is given each sentence about the connection."""

    def __init__(
        self, connection: Connection, report: Callable[[str], None], sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._connection = connection
        self._report = report
        self._sleep = sleep
        self._outage: str | None = None
        self._wait = _FIRST_WAIT
        self._may_be_seated = False

    def look(self) -> Json:
        """A spectator's view."""
        return self._retry(self._connection.first_look)

    def sit(self, name: str, number: int | None) -> None:
        body = {"name": name, "seat": number, "bot": True, "token": self._connection.token}
        body["entropy"] = secrets.token_hex(16)
        self._may_be_seated = True  # even if the reply is lost
        self._retry(lambda: self._connection.send("POST", "seats", body))

    def play(self, player: Player, show: Callable[[Json], None]) -> None:
        """Return when the game is over. `show` is given each view that is acted on."""
        self._retry(lambda: self._play_connected(player, show))

    def leave(self) -> str | None:
        """Open the seat, or after the deal let a CPU stand in. Returns a sentence if the seat is still this one's."""
        if not self._may_be_seated:
            return None
        try:
            view = self._connection.send("POST", "leave", timeout=_LEAVE_SECONDS)
        except OutageError:
            return "The table could not be told that the bot has left."
        except RefusedError as error:
            return "Nobody stands in at a slow table, so it waits for the bot." if error.code == "slow_table" else None
        return None if view["phase"] in ("waiting", "over") else "A CPU stands in for the bot."

    def _play_connected(self, player: Player, show: Callable[[Json], None]) -> None:
        view = self._connection.open_socket()
        while view["phase"] != "over":
            show(view)
            view = self._step(player, view)
        show(view)

    def _step(self, player: Player, view: Json) -> Json:
        """Do what the table waits for, or else wait. Returns the next view."""
        own, connection = view["seats"][view["seat"]], self._connection
        try:
            if own["stand_in"] and not own["tiles_hidden"]:
                view = connection.send("DELETE", "stand-in")
                self._report("A CPU was standing in. The bot has taken its seat back.")
            elif action := player.action(view):
                view = connection.send("POST", "actions", action)
            else:
                self._note_success()
                return connection.newest(view, None)
        except RefusedError as error:
            if error.code not in _OVERTAKEN:
                raise
            return connection.newest(view, _CATCH_UP_SECONDS)
        self._note_success()
        return view if view["phase"] == "over" else connection.newest(view, 0)

    def _retry(self, attempt: Callable[[], T]) -> T:
        """An action that got no reply is never sent again: the next attempt starts from a new view."""
        while True:
            try:
                result = attempt()
            except OutageError as error:
                if (reason := str(error).rstrip(".")) != self._outage:
                    self._report(f"{reason[:1].upper()}{reason[1:]}. Trying again until it works; Ctrl-C stops.")
                self._outage = reason
                self._sleep(max(error.seconds, self._wait * random.uniform(0.5, 1)))
                self._wait = min(2 * self._wait, _LONGEST_WAIT)
            except RefusedError as error:
                raise self._explained(error) from None
            else:
                self._note_success()
                return result

    def _note_success(self) -> None:
        if self._outage:
            self._report("Connected again.")
        self._outage, self._wait = None, _FIRST_WAIT

    def _explained(self, error: RefusedError) -> AllFivesError:
        if error.code == "no_such_table":
            return AllFivesError(f"there is no table at {self._connection.link.page}")
        if error.code == "table_full":
            return AllFivesError("the table is full: every seat is taken")
        return AllFivesError(_SEAT_LOST.get(error.code, str(error)))
