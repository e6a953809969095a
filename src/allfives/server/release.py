"""Names the web app's release by a hash of its files, and writes that name into the page and the service worker.

The static site's builder uses the functions here too.
"""

import hashlib
import html
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path

from allfives.server import study_files
from allfives.server.game_files import game_of

PACKAGE = Path(__file__).parents[1]

_CODE_URL = re.compile(r'(?<=")/static/(?=[^"]+\.(?:css|js)")')
_SITE_PLACEHOLDER = '<meta name="allfives" content="{}" />'
_WORKER_PLACEHOLDER = '{ id: "", files: [], games: {}, engine: null, standalone: false }'
_NEVER_LOADED_BY_A_PAGE = ("index.html", "outdated.js", "service-worker.js")


class Release:
    """One version of the web app's files, with the `engine` of a built site if the server has one.

    The page asks for its code under /static/v-HASH/, and modules import by relative paths. So every request names
    the release that its page was loaded from, and no page can mix two.
    """

    def __init__(self, static: Path, engine: Mapping[str, object] | None = None) -> None:
        self._static = static
        self._engine = engine
        # The study files are made from the package's code, and the levels on offer depend on what is installed.
        parts = [_hash_of(static), source_hash(), study_files.read("setup.json").decode(), engine]
        self.id = f"v-{hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:10]}"

    def page(self) -> str:
        page = _CODE_URL.sub(f"/static/{self.id}/", (self._static / "index.html").read_text("utf-8"))
        return fill_page(page, {"engine": self._engine} if self._engine else {})

    @cached_property
    def worker(self) -> str:
        """The service worker's script, with the list of files that the pages need offline."""
        names = [name for name in _names_in(self._static) if name not in _NEVER_LOADED_BY_A_PAGE]
        files = [f"static/{self.id}/{name}" if name.endswith((".js", ".css")) else f"static/{name}" for name in names]
        files += [f"static/{self.id}/study/{name}" for name in study_files.names()]
        return service_worker_script(self.id, files, self._engine, standalone=False, static=self._static)


def fill_page(page: str, site: Mapping[str, object]) -> str:
    """Writes `site` into the text of index.html, for web/lib/site.js to read."""
    content = html.escape(json.dumps(site, separators=(",", ":")))
    return _replace_once(page, _SITE_PLACEHOLDER, _SITE_PLACEHOLDER.replace("{}", content))


def service_worker_script(
    release_id: str,
    files: Iterable[str],
    engine: Mapping[str, object] | None,
    standalone: bool,
    static: Path = PACKAGE / "web",
) -> str:
    """The service worker of a release, whose id is the name of its folder: `v-HASH`.

    `files` are paths from the worker's folder, and only those under static/ are used. The worker adds the page and
    the engine's script. The id must change whenever any of them does.
    """
    shared: list[str] = []
    games: dict[str, list[str]] = {}
    for path in sorted(path for path in files if path.startswith("static/")):
        (games.setdefault(game, []) if (game := game_of(path)) else shared).append(path)
    described = {"id": release_id, "files": shared, "games": games, "engine": engine, "standalone": standalone}
    release = json.dumps(described)
    return _replace_once((static / "service-worker.js").read_text("utf-8"), _WORKER_PLACEHOLDER, release)


def source_hash() -> str:
    """A hash of all the package's files, which tells whether a site was built from this code."""
    return _hash_of(PACKAGE)


def _replace_once(text: str, placeholder: str, filled: str) -> str:
    assert text.count(placeholder) == 1, placeholder
    return text.replace(placeholder, filled)


def _names_in(folder: Path) -> list[str]:
    """Leaves out what Python, an editor or the system may have put there."""
    paths = (path.relative_to(folder) for path in folder.rglob("*.*") if path.is_file())
    return sorted(
        path.as_posix() for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    )


@cache
def _hash_of(folder: Path) -> str:
    """Hashes names and contents but not dates, so that every machine with the same release agrees."""
    digest = hashlib.sha256()
    for name in _names_in(folder):
        digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return digest.hexdigest()[:10]
