"""A game's kernel for the browser: the WebAssembly module, and the nets that it reads."""

import hashlib
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

from allfives import games
from allfives.core.errors import AllFivesError
from allfives.server.release import PACKAGE
from scripts.site.node import CLONE, files_in, run_for_files
from scripts.tools import LINKER_HELP, find_linker

_CACHE = CLONE / "dist/cache"


def kernels() -> dict[str, ModuleType]:
    """The package of each game that has compiled code, by the game's folder. It has `SOURCES`, `engine` and `nets`."""
    found: dict[str, object] = {listing.folder: games.load(listing.folder).kernel for listing in games.LISTINGS}
    return {game: kernel for game, kernel in found.items() if isinstance(kernel, ModuleType)}


def build_kernel(kernel: ModuleType) -> dict[str, bytes]:
    """kernel.wasm and kernel.json. Compiling takes a minute, so they are kept until their source changes."""
    if not (linker := find_linker()):
        raise AllFivesError(LINKER_HELP)
    kept = _CACHE / f"kernel-{_source_hash(kernel)}"
    if not kept.is_dir():
        compiler = ["-m", "allfives.native.wasm.compiler", f"{kernel.__name__}.engine", "{out}", linker]
        files = run_for_files(sys.executable, *compiler)
        _CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_CACHE) as draft, suppress(OSError):  # another build may have kept it
            Path(draft, "made").mkdir()
            for name, data in files.items():
                Path(draft, "made", name).write_bytes(data)
            Path(draft, "made").rename(kept)
        return files
    return files_in(kept)


def kernel_data(kernel: ModuleType) -> dict[str, bytes]:
    """The nets, by their paths from the package's parent folder. ALLFIVES_WEIGHTS may name others."""
    nets = import_module(f"{kernel.__name__}.nets")
    folder = nets.__name__.replace(".", "/")
    return {f"{folder}/{name}.npz": (nets.nets_folder() / f"{name}.npz").read_bytes() for name in nets.NETS}


def _source_hash(kernel: ModuleType) -> str:
    digest = hashlib.sha256(f"{version('numba')} {version('llvmlite')}".encode())
    for source in (PACKAGE / "native", PACKAGE / "native/wasm/compiler.py", *kernel.SOURCES):
        for file in sorted(source.glob("*.py")) if source.is_dir() else [source]:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
