"""`allfives serve`, and plain `allfives`. Imports are inside functions so that other commands start quickly."""

import os
import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from allfives.server.built_site import BuiltSite

HOST = "127.0.0.1"
PORT = 5510
DB_VARIABLE = "ALLFIVES_DB"
SITE_VARIABLE = "ALLFIVES_SITE"

_TEXT_BROWSERS = {"elinks", "links", "links2", "lynx", "w3m", "www-browser"}


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")] = HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = PORT,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            envvar=DB_VARIABLE,
            help="A SQLite file, or postgresql://USER@HOST/NAME.",
            show_default="in your data folder",
        ),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="How many processes serve.")] = 1,
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="A public name to answer to. May be repeated."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="The address or network of a reverse proxy to believe. May be repeated."),
    ] = None,
    rate_limit: Annotated[
        int | None,
        typer.Option(min=0, help="New games a minute from one address; 0 lifts the limit.", show_default="600"),
    ] = None,
    site: Annotated[
        str | None,
        typer.Option(
            metavar="FOLDER",
            help=f'What `make site` built, so that phones can play with no network; "" for none. Also {SITE_VARIABLE}.',
            show_default="dist/site, if it is there",
        ),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="HOST", help="A push service to post to, beside the browsers' own. May be repeated."),
    ] = None,
) -> None:
    """Serve the web app and its HTTP API."""
    from allfives.hosting.push.services import read_service
    from allfives.server.middleware.host_names import read_name, read_proxy
    from allfives.server.middleware.limits import RATE_LIMIT
    from allfives.server.process.serving import Settings, run

    names, proxies = [*map(read_name, name or ())], [*map(read_proxy, proxy or ())]
    rate_limit = RATE_LIMIT if rate_limit is None else rate_limit
    services = [*map(read_service, push_service or ())]
    run(Settings(host, port, db, workers, names, proxies, rate_limit, _site(site), services), _announce)


def open_app() -> None:
    """Start a server on loopback, unless one is already running, and open its page in a browser."""
    if health := _running_health():
        address = f"http://{HOST}:{PORT}"
        print(f"allfives is already running at {address}", flush=True)
        if "message" in health:
            print(health["message"], file=sys.stderr)
        _open_browser(address)
        return

    from allfives.server.process.serving import Settings, run

    def on_ready(address: str, nearby: str | None) -> None:
        _announce(address, nearby)
        # Some launchers do not return until the browser closes.
        threading.Thread(target=_open_browser, args=[address], daemon=True).start()

    run(Settings(HOST, PORT, os.environ.get(DB_VARIABLE) or None, site=_site(None)), on_ready)


def _site(folder: str | None) -> "BuiltSite | None":
    from allfives.server.built_site import choose_site

    # Typer would take an empty variable for one that is not set.
    named = os.environ.get(SITE_VARIABLE) if folder is None else folder
    return choose_site(named, lambda note: print(note, file=sys.stderr))


def _announce(address: str, nearby: str | None) -> None:
    print(f"allfives is at {address}", flush=True)
    if nearby:
        print(f"Phones on this network can use {nearby}", flush=True)
    print("Press Ctrl-C to stop. Games are saved as they are played.", file=sys.stderr)


def _running_health() -> dict[str, str] | None:
    """Return the reply of /healthz if an allfives, healthy or not, is on the usual port."""
    import json
    from contextlib import closing
    from http.client import HTTPConnection, HTTPException

    try:
        with closing(HTTPConnection(HOST, PORT, timeout=10)) as connection:  # longer than /healthz waits
            connection.request("GET", "/healthz")
            health = json.loads(connection.getresponse().read(1024))
    except (OSError, HTTPException, ValueError):
        return None
    return health if isinstance(health, dict) and health.get("app") == "allfives" else None


def _open_browser(address: str) -> None:
    import webbrowser

    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    # With no display Python falls back on a text browser, which would take over the terminal and cannot play.
    if os.path.basename(browser.name) not in _TEXT_BROWSERS:
        browser.open(address)
