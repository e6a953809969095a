"""Gets a module's machine code from the cache, or from a compiler process, and loads it. Importing this loads no numba.

Compiling runs in another process because it holds the GIL, takes much memory, ignores Ctrl-C and can crash.
"""

import gc
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache as memoize
from functools import cached_property
from importlib import import_module, util
from pathlib import Path

from allfives.core.errors import KernelError
from allfives.native import cache

_COMPILER_RUNS = 3  # in one attempt, in case something kills the process
_COMPILER_SECONDS = 1200
_PAUSE_SECONDS = 10  # after a failed attempt, calls repeat its error for this long
_NUMBA_BYTES = 600 * 2**20  # of address space, with some to spare
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # numba makes millions, and few of them are garbage in a cycle
_CANNOT_LOAD = "numba cannot be loaded; memory may be short, or its install broken"

_is_compiler_process = False


@memoize
def has_numba() -> bool:
    return util.find_spec("numba") is not None


class Loader:
    """Loads the `entry` functions that `module.warm_up()` calls. `sources` are what they are compiled from."""

    def __init__(self, module: str, *sources: Path) -> None:
        self._module, self._sources = module, sources
        self._lock = threading.Lock()
        self._code: bytes | None = None  # once it is here, nothing that happens to the file matters
        self._loaded = False
        self._failure, self._failed_at = "", 0.0

    def is_warming_up(self) -> bool:
        """Whether there is compiling to wait for. An attempt that follows a failure does not count: it may fail too."""
        return has_numba() and not self._failure and not self._read_cache()

    def prepare(self) -> None:
        """Return once the functions can be called, or raise KernelError."""
        if self._loaded or _is_compiler_process:
            return
        with self._attempt():
            if not self._loaded:  # another thread may have done it meanwhile
                code = self._fetch()
                import_module(self._module)
                from allfives.native import compiling

                compiling.load_entries(code)
                self._loaded = True

    def prepare_in_background(self) -> None:
        """Start any compiling that is needed. numba stays out of this process until `prepare` is called."""

        def fetch() -> None:
            with suppress(KernelError), self._attempt():
                self._fetch()

        if not self._lock.locked():
            with suppress(RuntimeError):  # no room for a thread, which `prepare` will report as lack of memory
                threading.Thread(target=fetch, name="allfives-compiler", daemon=True).start()

    @cached_property
    def _path(self) -> Path:
        return cache.path_for(self._module, self._sources)

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        """Admit one thread at a time, and turn any failure into a KernelError that is remembered for a while."""
        with self._lock:
            if self._failure and time.monotonic() < self._failed_at + _PAUSE_SECONDS:
                raise KernelError(self._failure)
            try:
                _check_numba_can_load()
                yield
            except Exception as error:  # a broken install can raise anything
                self._failure = str(error) if isinstance(error, KernelError) else _CANNOT_LOAD
                self._failed_at = time.monotonic()
                raise KernelError(self._failure) from error
            self._failure = ""

    def _read_cache(self) -> bytes | None:
        if not self._code and (code := cache.read(self._path)):
            self._code = code
        return self._code

    def _fetch(self) -> bytes:
        """The code, from the cache or else from a compiler process."""
        import subprocess

        start = f"import sys, {__name__} as loader; loader.run_compiler(*sys.argv[1:])"
        command = [sys.executable, "-P", "-c", start, self._module, *map(str, self._sources)]
        # It must import what this process does, and must not fail over the user's own ALLFIVES_WEIGHTS.
        env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "ALLFIVES_WEIGHTS": ""}
        output = b""
        for _ in range(_COMPILER_RUNS):
            if not self._read_cache():
                # In a session of its own it outlives a server's Ctrl-C, so the next start need not begin again.
                run = subprocess.run(
                    command, input=b"", capture_output=True, env=env, start_new_session=True, timeout=_COMPILER_SECONDS
                )
                self._code, output = self._code or cache.verified(self._path, run.stdout), run.stderr
        if not (code := self._read_cache()):
            cause = "numba could not compile the CPU; memory may be short, or numba's install broken"
            raise KernelError(cause) from RuntimeError(output.decode(errors="replace"))
        return code


def _check_numba_can_load() -> None:
    """Under a tight `ulimit -v`, LLVM and OpenBLAS abort or hang instead of raising, so refuse before they load."""
    if not has_numba():
        raise KernelError("numba is not installed; easy and medium play without it")
    if sys.platform == "linux" and "numba" not in sys.modules:
        import resource

        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        if 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] < used + _NUMBA_BYTES:
            raise KernelError("numba cannot be loaded within this process's memory limit")


def become_compiler() -> None:
    """From now on, an entry is compiled in this process when it is first called."""
    global _is_compiler_process
    _is_compiler_process = True
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def run_compiler(module: str, *sources: str) -> None:
    """The compiler process. It also prints the code, so that its parent gets it even if the cache cannot be written."""
    from filelock import FileLock

    from allfives.native import compiling

    become_compiler()
    path = cache.path_for(module, map(Path, sources))
    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(path.with_suffix(".lock")))  # wait for any other compiler, and use its work
            if cache.read(path):
                return
            path.unlink(missing_ok=True)
        import_module(module).warm_up()
        contents = cache.add_checksum(path, compiling.dump_entries())
        with suppress(OSError):  # a file that is cut short fails its checksum
            path.write_bytes(contents)
    sys.stdout.buffer.write(contents)
