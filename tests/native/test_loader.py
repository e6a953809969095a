"""Whatever happens to the cache or the compiler, a loader ends with working code or with a KernelError."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from allfives.core.errors import KernelError
from allfives.native import loader as loading
from allfives.native.loader import Loader
from tests.loops import polls

SOURCE = Path(__file__).with_name("tiny_kernel.py")
PROGRAM = """
from pathlib import Path
from allfives.core.errors import KernelError
from allfives.native.loader import Loader
try:
    Loader("tiny_kernel", Path.cwd()).prepare()
    import tiny_kernel
    print(tiny_kernel.double(21), len(tiny_kernel.double.stats.cache_misses))
except KernelError as error:
    print(error)
"""


class Install:
    """A copy of the tiny kernel, with a cache of its own."""

    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache"
        shutil.copy(SOURCE, folder)
        (folder / "runs").touch()

    def start(self):
        """The loader of a program that has just started."""
        sys.modules.pop("tiny_kernel", None)
        return Loader("tiny_kernel", self.folder)

    def run(self, shell=":"):
        """What a real program prints, after a shell command such as `ulimit`."""
        command = ["sh", "-c", f'{shell}; exec "$0" -c "$1"', sys.executable, PROGRAM]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        assert (run.returncode, run.stderr) == (0, "")
        return run.stdout.strip()

    @property
    def compilers(self):
        """The id of each process that has begun to compile."""
        return list(map(int, (self.folder / "runs").read_text().split()))

    @property
    def file(self):
        (file,) = self.cache.glob("*.nbc")
        return file


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("ALLFIVES_CACHE", str(tmp_path / "cache"))
    return Install(tmp_path)


@pytest.fixture(scope="module")
def full_cache(tmp_path_factory):
    first = Install(tmp_path_factory.mktemp("first"))
    assert first.run(f"export ALLFIVES_CACHE={first.cache}") == "42 0"
    return first.cache


@pytest.fixture
def compiled(install, full_cache):
    shutil.copytree(full_cache, install.cache)
    return install


def assert_works(loader):
    loader.prepare()
    double = sys.modules["tiny_kernel"].double
    assert double(21) == 42
    assert not double.stats.cache_misses, "it was compiled in this process"
    assert not loader.is_warming_up()


def flip_a_bit(file):
    contents = bytearray(file.read_bytes())
    contents[contents.index(b"\x7fELF" if sys.platform == "linux" else b"double") + 100] ^= 1
    file.write_bytes(contents)


def test_a_later_start_compiles_nothing(compiled):
    assert not compiled.start().is_warming_up()
    assert_works(compiled.start())
    assert compiled.compilers == []


def test_a_change_to_any_source_needs_a_new_compile(compiled):
    (compiled.folder / "helper.py").write_text("LIMIT = 2")
    assert compiled.start().is_warming_up()


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: os.truncate(file, file.stat().st_size // 2),
        lambda file: os.truncate(file, 0),
        flip_a_bit,
        os.remove,
    ],
    ids=["halved", "emptied", "garbled", "deleted"],
)
def test_a_damaged_cache_is_compiled_again(compiled, damage):
    damage(compiled.file)
    loader = compiled.start()
    assert loader.is_warming_up()
    assert_works(loader)
    assert_works(compiled.start())
    assert len(compiled.compilers) == 1


def test_damage_while_a_program_runs_does_not_reach_it(compiled):
    loader = compiled.start()
    assert not loader.is_warming_up()
    flip_a_bit(compiled.file)
    assert_works(loader)
    assert compiled.compilers == []


def test_a_write_that_fails_is_done_without(install):
    # Under this limit Python would leave cut-off bytecode behind.
    assert install.run("export PYTHONDONTWRITEBYTECODE=1; ulimit -f 2") == "42 0"
    assert install.start().is_warming_up()


def test_with_no_folder_for_a_cache_it_still_compiles_in_another_process(install):
    install.cache.touch()
    loader = install.start()
    assert loader.is_warming_up()
    assert_works(loader)


def test_a_killed_compiler_is_run_again_and_it_warms_up_until_then(install):
    (install.folder / "kill-1").touch()
    os.mkfifo(install.folder / "wait-2")
    loader = install.start()
    loader.prepare_in_background()
    for _ in polls():
        assert loader.is_warming_up()
        if len(install.compilers) == 2:
            break
    (install.folder / "wait-2").write_text("")
    for _ in polls():
        if not loader.is_warming_up():
            break
    assert_works(loader)
    assert len(install.compilers) == 2


def test_a_failure_is_repeated_without_compiling_until_a_pause_has_passed(install, monkeypatch):
    for run in (1, 2, 3):
        (install.folder / f"kill-{run}").touch()
    loader = install.start()
    monkeypatch.setattr(loading, "_PAUSE_SECONDS", float("inf"))
    for _ in range(2):
        with pytest.raises(KernelError, match="could not compile"):
            loader.prepare()
        assert (len(install.compilers), loader.is_warming_up()) == (3, False)
    monkeypatch.setattr(loading, "_PAUSE_SECONDS", 0)
    os.mkfifo(install.folder / "wait-4")
    loader.prepare_in_background()
    next(True for _ in polls() if len(install.compilers) == 4)
    promised_a_short_wait = loader.is_warming_up()
    (install.folder / "wait-4").write_text("")
    assert not promised_a_short_wait
    assert_works(loader)


def test_two_programs_that_start_together_compile_once(install):
    loaders = [install.start(), install.start()]
    for loader in loaders:
        loader.prepare_in_background()
    for loader in loaders:
        assert_works(loader)
    assert len(install.compilers) == 1


@pytest.mark.parametrize("numba", ["raise OSError('/a/private/path')", "import os; os.abort()"])
def test_a_broken_numba_gets_a_plain_sentence(install, numba):
    (install.folder / "numba").mkdir()
    (install.folder / "numba" / "__init__.py").write_text(numba)
    said = install.run("ulimit -c 0")
    assert "install" in said and "/" not in said


def test_a_numba_that_breaks_after_the_cache_was_filled_gets_a_plain_sentence(compiled):
    (compiled.folder / "numpy").mkdir()
    (compiled.folder / "numpy" / "__init__.py").write_text("raise OSError('/a/private/path')")
    assert compiled.run() == "numba cannot be loaded; memory may be short, or its install broken"


def test_too_little_memory_gets_a_plain_sentence(compiled):
    assert compiled.run("ulimit -v 400000") == "numba cannot be loaded within this process's memory limit"


def test_ctrl_c_ends_a_program_without_waiting_for_its_compiler(install):
    os.mkfifo(install.folder / "wait-1")
    with subprocess.Popen([sys.executable, "-c", PROGRAM], cwd=install.folder, stderr=subprocess.DEVNULL) as program:
        for _ in polls():
            if install.compilers:
                break
        program.send_signal(signal.SIGINT)
    assert program.returncode == -signal.SIGINT
