"""Finds the folder that `make site` wrote, and reads from it the engine that plays games on a device."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from allfives.core.errors import AllFivesError
from allfives.server.release import PACKAGE, source_hash

FORMAT = 3
"""Raise it when the pages need something that an older engine lacks: a route of local/, a field or a message."""

_ENGINE_PATH = re.compile(r"engine/\w[\w.-]*", re.ASCII)


@dataclass(frozen=True)
class BuiltSite:
    source: str
    """The `source_hash` of the code that it was built from."""
    engine: dict[str, Any]
    """As web/lib/site.js describes it."""
    files: dict[str, bytes] = field(repr=False)
    """The engine's files by path. They are held in memory, so the folder may be rebuilt while a server runs."""


def choose_site(named: str | None, note: Callable[[str], None]) -> BuiltSite | None:
    """The site in the `named` folder, or with None the first that is found. An empty name asks for no site."""
    if named is not None:
        return _read_and_compare(Path(named), note) if named else None
    for folder in _usual_folders():
        try:
            if folder.exists():
                return _read_and_compare(folder, note)
        except (AllFivesError, OSError) as error:
            note(f"{error} It is not used.")
    return None


def read_site(folder: Path) -> BuiltSite:
    try:
        if not folder.is_dir():
            raise AllFivesError(f"There is no folder {folder}. `make site` builds the site in dist/site.")
        described = json.loads((folder / "site.json").read_bytes())
        if described["format"] > FORMAT:
            raise AllFivesError(f"The site in {folder} was built by a newer allfives. Upgrade, or run `make site`.")
        if described["format"] < FORMAT:
            raise AllFivesError(f"The site in {folder} is too old for this allfives. Run `make site`.")
        return BuiltSite(described["source"], described["engine"], _engine_files(folder, described["engine"]))
    except PermissionError:
        raise AllFivesError(f"The site in {folder} cannot be read: permission denied.") from None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise AllFivesError(f"{folder} is not a whole site as `make site` builds it.") from None


def _engine_files(folder: Path, engine: dict[str, Any]) -> dict[str, bytes]:
    sizes = {each["path"]: each["bytes"] for kind in ("files", "games", "kernels") for each in engine[kind].values()}
    paths = [engine["worker"], *sizes]
    if not all(map(_ENGINE_PATH.fullmatch, paths)):
        raise ValueError("A file is outside engine/.")
    files = {path: (folder / path).read_bytes() for path in paths}
    if any(len(files[path]) != size for path, size in sizes.items()):
        raise ValueError("A file is cut short.")
    return files


def _read_and_compare(folder: Path, note: Callable[[str], None]) -> BuiltSite:
    site = read_site(folder)
    if site.source != source_hash():
        note(f"The site in {folder} was built from other code than this server's. `make site` renews it.")
    return site


def _usual_folders() -> list[Path]:
    """dist/site in the clone that the package runs from, if it does, and in the current folder."""
    roots = [PACKAGE.parents[1], Path()] if PACKAGE.parent.name == "src" else [Path()]
    return list(dict.fromkeys((root / "dist" / "site").resolve() for root in roots))
