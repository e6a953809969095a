"""Serves the web app's page and files, compressed, and so that an upgrade never mixes old and new modules."""

import asyncio
import mimetypes
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from allfives.server import study_cache, study_files
from allfives.server.built_site import BuiltSite
from allfives.server.code_files import code_reply
from allfives.server.middleware.security_headers import page_headers
from allfives.server.release import Release

STATIC = Path(__file__).parents[2] / "web"
# The paths that get the app's page. web/app.js chooses the screen for each.
PAGES = (
    "/",
    "/new",
    "/profile",
    "/play",
    "/t/{id}",
    "/puzzles",
    "/puzzles/{id}",
    "/strategy",
    "/strategy/{n}",
    "/strategy/{n}/{id}",
    "/learn",
    "/learn/{id}",
    "/drills",
    "/analyse",
    "/review",
    "/review/{id}",
    "/score",
    "/score/{id}",
)

# The system's own table can be wrong (Windows may call .js plain text), and a browser then refuses the module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
_TYPES |= {".png": "image/png", ".webmanifest": "application/manifest+json"}
_CODE = (".js", ".css")


class _Files(StaticFiles):
    def __init__(self, release: Release) -> None:
        super().__init__(directory=STATIC)
        self._release = release
        self._making = asyncio.Lock()
        self._code = {path.relative_to(STATIC).as_posix(): path for kind in _CODE for path in STATIC.rglob(f"*{kind}")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A mount is also handed sockets, on which StaticFiles fails.
        app = super().__call__ if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        folder, _, rest = Path(path).as_posix().partition("/")
        if folder == self._release.id:
            path = rest
        elif folder.startswith("v-"):
            return _outdated(rest)
        folder, _, name = Path(path).as_posix().partition("/")
        if folder == "study" and name in study_files.names() and scope["method"] in ("GET", "HEAD"):
            return await self._study_file(name)
        asked, file = Headers(scope=scope), self._code.get(Path(path).as_posix())
        if file and scope["method"] == "GET" and "gzip" in asked.get("accept-encoding", ""):
            with suppress(FileNotFoundError):  # an upgrade may have removed it
                return code_reply(file, _TYPES[file.suffix], asked)
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        # A table loads dozens of small files, so headers add up. The ETag is enough for revalidation.
        del response.headers["last-modified"], response.headers["accept-ranges"]
        if not path.endswith(_CODE):
            response.headers.update(_page_headers(scope))
        return response

    async def _study_file(self, name: str) -> Response:
        # One thread at a time, since each takes the GIL from the games in play.
        async with self._making:
            content = await asyncio.to_thread(study_cache.read, name)
        media_type = "application/json" if name.endswith(".json") else "application/octet-stream"
        return Response(content, headers={"Cache-Control": "no-cache"}, media_type=media_type)


def _outdated(path: str) -> Response:
    """Answers a request for a module of another release with one that reloads the page."""
    if not path.endswith(".js"):
        raise HTTPException(404)
    headers = {"Cache-Control": "no-store", "Allfives-Outdated": "yes"}
    return Response((STATIC / "outdated.js").read_bytes(), headers=headers, media_type=_TYPES[".js"])


def _page_headers(scope: Scope) -> dict[str, str]:
    host = Headers(scope=scope)["host"].lower()  # request_checks.py has checked it
    return page_headers(host, scope["scheme"] == "https")


def serve_pages(app: FastAPI, site: BuiltSite | None) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    release = Release(STATIC, site.engine if site else None)
    fresh = {"Cache-Control": "no-cache"}

    def page(request: Request) -> Response:
        """Every screen gets the same page, which chooses the screen from its address."""
        return Response(release.page(), headers=fresh | _page_headers(request.scope), media_type=_TYPES[".html"])

    def worker(request: Request) -> Response:
        """It is served at the root, because a worker controls only the addresses beneath its own."""
        return Response(release.worker, headers=fresh | _page_headers(request.scope), media_type=_TYPES[".js"])

    app.mount("/static", GZipMiddleware(_Files(release)))
    for path, answer in (dict.fromkeys(PAGES, page) | {"/service-worker.js": worker}).items():
        app.router.routes.append(Route(path, answer, include_in_schema=False, middleware=[Middleware(GZipMiddleware)]))
