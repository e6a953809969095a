"""Installs this clone into the Python that runs it, leaving out what would have to be built from source.

The markers in pyproject.toml do that on most platforms. They cannot see musl (Alpine Linux), nor a 32-bit Python on a
64-bit system.
"""

import platform
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def pip_installs(libc: str, is_64_bit: bool) -> list[list[str]]:
    """The arguments of each `pip install` to run. `libc` matters only on Linux."""
    project = ["--editable", str(ROOT)]
    if is_64_bit and (sys.platform != "linux" or libc == "glibc"):
        return [project]
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    left_out = ("numba",) if is_64_bit else ("numba", "webpush")  # cryptography has wheels for musl
    return [[each for each in dependencies if not each.startswith(left_out)], ["--no-deps", *project]]


if __name__ == "__main__":
    for arguments in pip_installs(platform.libc_ver()[0], sys.maxsize > 2**32):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if status := subprocess.call([*pip, *arguments]):
            sys.exit(status)
