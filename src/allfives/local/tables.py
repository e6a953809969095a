"""The tables on this device, and their routes. Everyone at one is at this device, so nobody is ever away."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from allfives import games
from allfives.core import tokens
from allfives.core.entries import DEVICE, replaying
from allfives.core.errors import NotFoundError, NotNowError, StorageError, describe, refusing
from allfives.core.game import Json
from allfives.core.shuffle import Dealer
from allfives.local.requests import NotDownloadedError, Replayed, Request, Text
from allfives.tables import actions, changes, commands, next_game, waiting_room
from allfives.tables.events import Event, Rematched, decode, decode_first
from allfives.tables.hands import hands_json
from allfives.tables.help import aids_json, check_hint, hint_json
from allfives.tables.summary import summary_json
from allfives.tables.table import Table
from allfives.tables.view import Phrase, SeatRequest, view_json

_KEPT_TABLES = 4


class _AllPresent:
    def __init__(self) -> None:
        self.idle_seconds = 0.0
        self.spectators = 0
        self.phrases: list[Phrase] = []
        self.seat_requests: list[SeatRequest] = []

    def is_connected(self, seat: int) -> bool:
        return True

    def away_seconds(self, seat: int) -> None:
        return None


class Tables:
    def __init__(self, dealer: Dealer, now: Callable[[], float]) -> None:
        self._dealer = dealer
        self._now = now
        self._tables = Replayed[Table](_KEPT_TABLES)
        self._deadlines: dict[str, tuple[int, float]] = {}  # by table: its timer's `seq`, and when that runs out

    def routes(self) -> dict[str, Callable[..., object]]:
        return {
            "GET /api/rules": _read_rules,
            "POST /api/summaries": self._read_summaries,
            "POST /api/tables": self._make,
            "GET /api/tables/{id}": self._look,
            "POST /api/tables/{id}/seats": self._sit,
            "PUT /api/tables/{id}/name": self._rename,
            "POST /api/tables/{id}/actions": self._act,
            "POST /api/tables/{id}/rematch": self._rematch,
            "POST /api/tables/{id}/swap": self._swap,
            "GET /api/tables/{id}/hint": self._read_hint,
            "GET /api/tables/{id}/aids": self._read_aids,
            "GET /api/tables/{id}/hands": lambda request, id: {"hands": hands_json(self.find(request, id))},
            "GET /api/tables/{id}/record": self._read_record,
            "POST /worker/tables/{id}/step": self._step,
        }

    def find(self, request: Request, table_id: str) -> Table:
        if not (entries := request.read(table_id) if tokens.is_local(table_id) else []):
            raise NotFoundError("no_such_table", "There is no such game on this device.")
        with replaying("table", DEVICE):
            return self._tables.value_of(
                table_id,
                entries,
                lambda first: Table.new(table_id, decode_first(first)),
                lambda table, new: table.after([decode(table.game, entry) for entry in new]),
            )

    def _make(self, request: Request) -> Json:
        host_token = tokens.new_token()
        made = commands.make(request.body.get("rules", "all-fives"), request.body["seats"], host_token, self._dealer)
        table = self._begin(request, commands.start_from(made, request.body.get("from"), self._dealer))
        return {"id": table.id, "host_token": host_token, "commitment": table.commitment}

    def _look(self, request: Request, id: str) -> Json:
        return self._view(request, self.find(request, id), request.token)

    def _sit(self, request: Request, id: str) -> Json:
        table, sent, body = self.find(request, id), request.token, request.body
        own = waiting_room.seat_token(table, sent, body.get("token"))
        events = waiting_room.take_seat(table, sent, own, body.get("name"), body.get("seat"), body.get("entropy") or "")
        return {"seat": self._run(request, table, events).player(own), "token": own}

    def _rename(self, request: Request, id: str) -> Json:
        table = self.find(request, id)
        events = waiting_room.rename(table, table.player(request.token), request.body["name"])
        return self._view(request, self._run(request, table, events), request.token)

    def _act(self, request: Request, id: str) -> Json:
        table = self.find(request, id)
        table = self._run(request, table, actions.act(table, table.player(request.token), request.body))
        return self._view(request, table, None if request.query.get("view") == "spectator" else request.token)

    def _rematch(self, request: Request, id: str) -> Json:
        finished = self.find(request, id)
        next_game.check_finished(finished, request.token)
        if finished.rematch and request.read(finished.rematch.table_id):
            table = self.find(request, finished.rematch.table_id)
        else:
            # The id is not derived as on a server: a rematch that was removed, or played on another device, may have
            # left a result under that one. Both tables are stored in one transaction, so there is still only one.
            table = self._begin(request, next_game.rematch(finished, self._dealer))
            self._run(request, finished, [Rematched(finished.player(request.token), table.id)])
        return {"id": table.id, "commitment": table.commitment}

    def _swap(self, request: Request, id: str) -> Json:
        finished = self.find(request, id)
        next_game.check_finished(finished, request.token)
        host_token, own = tokens.new_token(), tokens.new_token()
        events = next_game.swap(finished, finished.player(request.token), host_token, own, self._dealer)
        new = self._begin(request, events)
        made = {"id": new.id, "commitment": new.commitment, "host_token": host_token}
        return {**made, "seat": new.player(own), "token": own}

    def _read_hint(self, request: Request, id: str) -> Json:
        table = self.find(request, id)
        seat = table.player(request.token)
        check_hint(table, seat)
        request.need_kernel(table.rules.preset)
        return hint_json(table, seat)

    def _read_aids(self, request: Request, id: str) -> Json:
        table = self.find(request, id)
        return aids_json(table, table.player(request.token))

    def _read_record(self, request: Request, id: str) -> Text:
        return Text(self.find(request, id).record(), {"Content-Type": "text/plain; charset=utf-8"})

    def _read_summaries(self, request: Request) -> list[Json]:
        request.need_streams(asked["id"] for asked in request.body["tables"])
        return [self._news_of(request, asked["id"], asked.get("tokens", [])) for asked in request.body["tables"]]

    def _news_of(self, request: Request, table_id: str, seat_tokens: list[str]) -> Json:
        try:
            with request.needing_games():
                table = self.find(request, table_id)
        except (NotDownloadedError, NotFoundError, NotNowError, StorageError) as error:
            problem = {"code": describe(error)[1], "message": str(error)}
            return {"id": table_id, "summary": None, "problem": problem}
        # All of a rematch's people sit down together, so none is ever kept waiting there.
        return {"id": table_id, "summary": summary_json(table, seat_tokens, _AllPresent(), None), "problem": None}

    def _step(self, request: Request, id: str) -> None:
        """Play one turn of a CPU, or end a timer that has run out. The worker sends this when it is `due`."""
        with suppress(NotFoundError):  # it was removed meanwhile
            table = self.find(request, id)
            if level := table.cpu_on_turn:
                if table.game.levels[level].compiled:
                    request.need_kernel(table.rules.preset)
                table = self._run(request, table, table.state.cpu_turn(table))
            elif (timer := table.state.timer) and self._seconds_left(table) == 0:
                table = self._run(request, table, commands.time_out(table, timer.seq))
            self._note_due(request, table)

    def _begin(self, request: Request, events: Sequence[Event]) -> Table:
        return self._store(request, changes.begin(tokens.LOCAL_PREFIX + tokens.new_id(), events, self._dealer))

    def _run(self, request: Request, table: Table, events: Sequence[Event]) -> Table:
        return self._store(request, changes.apply(table, events, self._dealer)) if events else table

    def _store(self, request: Request, change: changes.Change) -> Table:
        entries, table = change
        request.append(table.id, entries)
        return self._tables.keep(table.id, request.read(table.id), table)

    def _view(self, request: Request, table: Table, token: str | None) -> Json:
        """Looking at a table starts its CPU or its timer, so a reload resumes them."""
        self._note_due(request, table)
        problem = request.cpu_problems.get(table.id) if table.cpu_on_turn else None
        return view_json(table, table.viewer(token), _AllPresent(), self._seconds_left(table), problem)

    def _note_due(self, request: Request, table: Table) -> None:
        if (seconds := 0.0 if table.cpu_on_turn else self._seconds_left(table)) is not None:
            request.due[table.id] = seconds

    def _seconds_left(self, table: Table) -> float | None:
        """The time left on the game's timer, which starts when this host first sees it."""
        if (timer := table.state.timer) is None:
            self._deadlines.pop(table.id, None)
            return None
        if self._deadlines.get(table.id, (None,))[0] != timer.seq:
            self._deadlines[table.id] = timer.seq, self._now() + timer.seconds
        return round(max(0.0, self._deadlines[table.id][1] - self._now()), 2)


def _read_rules(request: Request) -> Json:
    with refusing("bad_rules"):
        return games.rules_json(games.parse_rules(request.query.get("rules", "all-fives"), request.number("players")))
