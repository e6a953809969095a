"""Puts the static site together: its pages, its study files and its engine."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from allfives.core.errors import AllFivesError
from allfives.games import GAMES
from allfives.server import study_cache, study_files
from allfives.server.built_site import FORMAT
from allfives.server.release import service_worker_script, source_hash
from scripts.site import pages
from scripts.site.engine import build_engine, notices

Files = dict[str, bytes]


def build_files(server: str | None = None) -> Files:
    """Every file of the site, by its path. `server` is where it sends those who want to play a friend."""
    if not all(game.kernel.is_available() for game in GAMES.values()):
        raise AllFivesError("it needs numba, which is not installed")
    with ThreadPoolExecutor() as pool:  # the engine is built by other processes
        building = pool.submit(build_engine)
        code = pages.code() | {f"study/{name}": study_cache.read(name) for name in study_files.names()}
        engine, engine_files = building.result()
    return assemble(code, engine, server) | engine_files | {"notices.txt": notices()}


def assemble(code: Files, engine: dict[str, object], server: str | None) -> Files:
    """The files of one release, but for the engine's own. `code` goes in a folder that is named by the release."""
    site = {"standalone": True, "server": server, "engine": engine}
    fixed = pages.fixed_files()
    digests = {path: hashlib.sha256(data).hexdigest() for path, data in (code | fixed).items()}
    parts = [digests, site, pages.page("", site), service_worker_script("", [], None, standalone=True)]
    release = f"v-{hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:10]}"
    static = {f"static/{release}/{path}": data for path, data in code.items()} | fixed
    return static | {
        "index.html": pages.page(release, site).encode(),
        "service-worker.js": service_worker_script(release, static, engine, standalone=True).encode(),
        "site.json": json.dumps({"format": FORMAT, "source": source_hash(), "engine": engine}, indent=2).encode(),
    }


def write_site(folder: Path, build: Callable[[], Files]) -> None:
    """Replaces the folder's site, once the new one is whole. A folder that holds anything else is refused."""
    if folder.exists() and any(folder.iterdir()) and not (folder / "site.json").is_file():
        raise AllFivesError(f"{folder} holds something other than a site, which would be lost")
    files = build()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
        for path, data in files.items():
            Path(draft, path).parent.mkdir(parents=True, exist_ok=True)
            Path(draft, path).write_bytes(data)
        # The folder itself stays, since a file server may be running in it. So do files such as CNAME.
        for made in sorted(Path(draft).iterdir(), key=Path.is_file):
            if made.is_dir():
                shutil.rmtree(folder / made.name, ignore_errors=True)
            made.replace(folder / made.name)
