"""The routes behind Analyse, on this device."""

from collections.abc import Callable

from allfives import games
from allfives.core.game import Advisor, Json
from allfives.local.requests import Request


def routes() -> dict[str, Callable[..., object]]:
    return {
        "POST /api/positions": lambda request: _advisor(request).describe(request.body),
        "POST /api/advice": _advise,
    }


def _advise(request: Request) -> Json:
    view = _advisor(request).check(request.body)
    request.need_kernel(request.body.get("rules", ""))
    return _advisor(request).advise(view)


def _advisor(request: Request) -> Advisor:
    return games.game_for(request.body.get("rules", "")).advisor()
