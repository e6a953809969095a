"""The web application, put together."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine

from allfives.core.shuffle import Dealer
from allfives.hosting.clock import Clock
from allfives.hosting.profiles import Profiles
from allfives.hosting.push.notifier import Notifier
from allfives.hosting.push.services import Service
from allfives.hosting.reviews.service import Reviews
from allfives.hosting.scorecards import Cards
from allfives.hosting.tables.deadlines import Deadlines
from allfives.hosting.tables.hints import Hints
from allfives.hosting.tables.host import Host
from allfives.hosting.tables.lobby import Lobby
from allfives.hosting.work_queue import BackgroundWorker
from allfives.server.built_site import BuiltSite
from allfives.server.errors import handle_errors
from allfives.server.middleware.host_names import ForwardedHeaders
from allfives.server.middleware.limits import RATE_LIMIT, RateCounts, SocketLimits
from allfives.server.middleware.request_checks import RequestChecks
from allfives.server.routes import (
    advice,
    devices,
    fives,
    health,
    hints,
    history,
    lobby,
    next_game,
    profile_data,
    profiles,
    push,
    reach,
    reviews,
    scorecards,
    seats,
    sockets,
    summaries,
    tables,
    texas42,
)
from allfives.server.routes.engine import serve_engine
from allfives.server.routes.pages import serve_pages
from allfives.storage.log import EventLog

_DESCRIPTION = """Tables and scorecards of All Fives and Texas 42 dominoes. Seats and sides count from 0.

`/api/tables/{id}/live` is a WebSocket: send `{"token": …}`, or `{"token": null}` to watch, and it sends the View
and then each new one. `/api/scorecards/{id}/live` does the same with a Scorecard."""


def create_app(
    database: Engine,
    *,
    loopback: bool = True,
    dealer: Dealer | None = None,
    clock: Clock | None = None,
    names: Collection[str] = (),
    proxies: Sequence[str] = (),
    site: BuiltSite | None = None,
    push_services: Sequence[Service] = (),
) -> FastAPI:
    """It answers to localhost, to addresses and to `names`; with no names and not on `loopback`, to any name.

    `proxies` are the addresses and networks whose X-Forwarded-* headers are believed. With a `site`, its pages can
    also play games on the device. `push_services` are posted to as well as the browsers' own.
    """

    clock = clock or Clock()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        log = app.state.log = EventLog(database)
        host = app.state.host = Host(log, dealer or Dealer(), clock)
        app.state.profiles = Profiles(log, host, clock)
        app.state.lobby = Lobby(log, host, clock)
        app.state.deadlines = Deadlines(log, host, clock)
        app.state.notifier = Notifier(log, clock, push_services)
        background = app.state.background = BackgroundWorker()
        app.state.reviews = Reviews(log, host.feed, background)
        app.state.cards = Cards(log, host.feed)
        app.state.hints = Hints()
        try:
            yield
        finally:
            await app.state.notifier.close()
            await app.state.deadlines.close()
            await app.state.lobby.close()
            app.state.hints.close()
            await app.state.reviews.close()
            background.close()
            await host.close()
            await log.close()

    app = FastAPI(
        title="allfives",
        version=version("allfives"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # both of these pages load scripts from elsewhere
        redoc_url=None,
    )

    app.state.rate_limit = RATE_LIMIT
    app.state.rate_counts = RateCounts()
    app.state.network = None  # set by whoever listens
    app.state.socket_limits = SocketLimits()

    # `include_router` would build each route again at its first request, and parse source files to do so. That stalls
    # the event loop, and before Python 3.11.8 it can fail if another thread is parsing too (CPython's gh-106905).
    shared = (health, tables, summaries, seats, next_game, hints, advice, reach, reviews, scorecards, lobby)
    for routes in (*shared, profiles, devices, history, profile_data, push, fives, texas42):
        app.router.routes.extend(routes.router.routes)
    serve_pages(app, site)
    if site:
        serve_engine(app, site)
    handle_errors(app)
    app.add_middleware(sockets.Sockets)
    app.add_middleware(RequestChecks, names=names if names or loopback else None)
    if proxies:
        app.add_middleware(ForwardedHeaders, proxies=proxies)
    return app
