"""The web app's files: compressed, and revalidated so that an upgrade never mixes old and new modules."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

STATIC = Path(__file__).with_name("static")
# The paths that get the app's page. js/app.js chooses the screen for each.
PAGES = (
    "/",
    "/new",
    "/t/{id}",
    "/puzzles",
    "/puzzles/{id}",
    "/strategy",
    "/strategy/{n}",
    "/strategy/{n}/{id}",
    "/learn",
    "/learn/{id}",
    "/drills",
    "/review",
    "/review/{id}",
)

# The system's own table can be wrong (Windows may call .js plain text), and a browser then refuses the module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


class _Files(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A mount is also handed sockets, on which StaticFiles fails.
        app = super().__call__ if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


class _Index(_Files):
    """The one page, which reads its own address to choose a screen."""

    def get_path(self, scope: Scope) -> str:
        return "index.html"


def serve_pages(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", GZipMiddleware(_Files(directory=STATIC)))
    index = GZipMiddleware(_Index(directory=STATIC))
    app.router.routes.extend(Route(path, index, methods=["GET"], include_in_schema=False) for path in PAGES)
