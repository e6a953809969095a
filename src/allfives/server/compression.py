"""A route whose reply is compressed. Most of the API's are too short to gain by it."""

from collections.abc import Callable
from typing import Any

from fastapi.routing import APIRoute
from starlette.middleware.gzip import GZipMiddleware


class CompressedRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        self.app = GZipMiddleware(self.app)
