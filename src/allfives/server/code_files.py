"""Answers requests for the web app's scripts and style sheets from memory, already compressed.

A first visit asks for hundreds of them, on the event loop that also runs the games.
"""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response


def code_reply(file: Path, media_type: str, asked: Headers) -> Response:
    """For a client that accepts gzip. The file is read again if it has changed, so an edit shows on a reload."""
    content, tag = _compressed(file, file.stat().st_mtime_ns)
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if tag in asked.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers | {"Content-Encoding": "gzip"}, media_type=media_type)


@lru_cache(maxsize=1024)
def _compressed(file: Path, _changed_at: int) -> tuple[bytes, str]:
    content = file.read_bytes()
    return gzip.compress(content, mtime=0), f'"{hashlib.sha256(content).hexdigest()[:12]}"'
