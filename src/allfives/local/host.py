"""Finds a request's route, runs it, and tells the worker what to store and what to reply."""

import json
import re
import time
from collections.abc import Callable
from urllib.parse import unquote

from allfives.core.errors import KernelError, NotFoundError, RefusedError, StorageError, describe
from allfives.core.game import Json
from allfives.core.shuffle import Dealer
from allfives.local import advice
from allfives.local.requests import MissingError, Request, Text
from allfives.local.reviews import Reviews
from allfives.local.scorecards import Cards
from allfives.local.tables import Tables


class Host:
    def __init__(self, dealer: Dealer | None = None, now: Callable[[], float] = time.monotonic) -> None:
        tables = Tables(dealer or Dealer(), now)
        routes = {**tables.routes(), **Cards().routes(), **Reviews(tables).routes(), **advice.routes()}
        self._routes = {re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", name)): run for name, run in routes.items()}

    def answer(self, message: str, file: bytes | None = None) -> str:
        """Both are JSON. The answer says what the request `needs`, or else has its `reply`, `appends` and `due`."""
        request = Request(json.loads(message), file)
        try:
            with request.needing_games():
                result = self._route(request)()
        except MissingError as missing:
            return json.dumps({"needs": missing.needs})
        except (RefusedError, StorageError, KernelError) as error:
            status, code, words = describe(error)
            return json.dumps({"reply": _reply(status, {"code": code, "message": words}), "appends": [], "due": {}})
        return json.dumps({"reply": _reply(200, result), "appends": request.appends, "due": request.due})

    def _route(self, request: Request) -> Callable[[], object]:
        for pattern, run in self._routes.items():
            if found := pattern.fullmatch(f"{request.method} {request.path}"):
                parts = {name: unquote(text) for name, text in found.groupdict().items()}
                return lambda: run(request, **parts)
        raise NotFoundError("not_found", "That needs a server, and this game is on this device.")


def _reply(status: int, result: object) -> Json:
    if isinstance(result, Text):
        return {"status": status, "headers": result.headers, "body": result.text}
    return {"status": status, "headers": {"Content-Type": "application/json"}, "body": json.dumps(result)}
