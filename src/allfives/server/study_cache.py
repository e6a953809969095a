"""Keeps the large study files on disk, since making them takes seconds from a server's games at every start."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from allfives.native.cache import add_checksum, verified
from allfives.server import study_files
from allfives.server.release import source_hash


@cache
def read(name: str) -> bytes:
    """As `study_files.read`. It works without the disk if that cannot be read or written."""
    if not name.endswith(".bin"):
        return study_files.read(name)
    folder = os.environ.get("ALLFIVES_CACHE") or platformdirs.user_cache_path("allfives", appauthor=False)
    path = Path(folder, "study", name)
    label = Path(f"{source_hash()}-{path.name}")  # so a file that other code made fails its checksum
    with suppress(OSError):
        if content := verified(label, path.read_bytes()):
            return content
    content = study_files.read(name)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(add_checksum(label, content))
    return content
