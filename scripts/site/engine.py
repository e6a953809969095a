"""The files that run the game in a browser: the worker's script, Python, its library, games and kernels."""

import hashlib
import json
import lzma
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from allfives.server.game_files import game_of
from allfives.server.release import PACKAGE
from scripts.site.kernel import build_kernel, kernel_data, kernels
from scripts.site.node import MODULES, esbuild, run_for_files

PYODIDE = MODULES / "pyodide"
PACKAGES_FOLDER = "/packages"
"""Where allfives is in the worker's file system. web/worker/python.js puts it on Python's path."""

_HERE = Path(__file__).parent
_NOTICES = """allfives is under the MIT licence. The files in engine/ also hold the work of others, unchanged but for
being compiled, minified, or left out where allfives does not use it:

Pyodide {pyodide}, under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.

Python, under the Python Software Foundation License: https://docs.python.org/3/license.html.
Copyright (c) 2001 Python Software Foundation; All Rights Reserved.

xz-decompress, under the MIT licence. Its source and its authors are at https://github.com/httptoolkit/xz-decompress.

charset-normalizer:

{charset_normalizer}"""


def build_engine() -> tuple[dict[str, object], dict[str, bytes]]:
    """Its description, as web/lib/site.js reads it, and its files by path."""
    with ThreadPoolExecutor() as pool:
        python, libraries = pool.submit(_python), pool.submit(_libraries)
        compiled = {game: pool.submit(_kernel, kernel) for game, kernel in kernels().items()}
        worker = bundle_worker(PACKAGE / "web/worker/main.js")
    library, games = libraries.result()
    files: dict[str, bytes] = {}

    def add(start: str, data: bytes, suffix: str = "bin") -> dict[str, object]:
        path = f"engine/{start}{hashlib.sha256(data).hexdigest()[:10]}.{suffix}"
        files[path] = data
        return {"path": path, "bytes": len(data)}

    packs = {"python": python.result(), "library": library}
    described: dict[str, object] = {
        "worker": add("worker-", worker, "js")["path"],
        "files": {name: add(f"{name}-", data) for name, data in packs.items()},
        # The service worker finds an earlier release's files for a game by these starts.
        "games": {game: add(f"games.{game}.", data) for game, data in games.items()},
        "kernels": {
            game: add(f"games.{game}.kernel." if game in games else "kernel-", data.result())
            for game, data in compiled.items()
        },
    }
    return described, files


def notices() -> bytes:
    licence = next(file for file in distribution("charset-normalizer").files or () if file.name == "LICENSE")
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    return _NOTICES.format(pyodide=version, charset_normalizer=licence.read_text()).encode()


def pack(files: dict[str, bytes]) -> bytes:
    """As web/worker/files.js unpacks it. A static host may compress nothing, and xz is a quarter smaller than gzip."""
    sizes = json.dumps({name: len(data) for name, data in files.items()}).encode()
    return lzma.compress(b"".join([sizes, b"\n", *files.values()]), check=lzma.CHECK_CRC32)


def bundle_worker(script: Path) -> bytes:
    only_in_node = ["--external:node:*", "--external:ws"]
    return esbuild(script, "--bundle", "--format=esm", *only_in_node)[script.name]


def _python() -> bytes:
    """Pyodide's lock file is sent without its packages, as none is ever loaded."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    return pack({"pyodide.asm.wasm": wasm, "pyodide-lock.json": json.dumps(lock).encode()})


def _libraries() -> tuple[bytes, dict[str, bytes]]:
    """allfives and the modules that it needs, compiled by the Python that will run them: the shared, then by game."""
    spec = find_spec("charset_normalizer")
    assert spec and spec.origin
    packages = PACKAGE, Path(spec.origin).parent
    files = run_for_files("node", _HERE / "in-pyodide.js", _HERE / "library.py", "{out}", *packages)
    by_game: dict[str | None, dict[str, bytes]] = {}
    for name, data in files.items():
        by_game.setdefault(game_of(name), {})[f"{PACKAGES_FOLDER}/{name}" if "/" in name else name] = data
    return pack(by_game[None]), {game: pack(modules) for game, modules in by_game.items() if game}


def _kernel(kernel: ModuleType) -> bytes:
    nets = {f"{PACKAGES_FOLDER}/{name}": data for name, data in kernel_data(kernel).items()}
    return pack(build_kernel(kernel) | nets)
