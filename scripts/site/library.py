"""Runs under Pyodide as the site is built. It compiles the modules that the worker needs, and no others, into /out."""

import ast
import codecs
import sys
from importlib import import_module

import allfives.local.start
from allfives.core.records import lines
from allfives.games import GAMES


def imports_inside_functions(path: str) -> set[str]:
    with open(path, "rb") as source:
        functions = [node for node in ast.walk(ast.parse(source.read())) if isinstance(node, ast.FunctionDef)]
    found = [node for function in functions for node in ast.walk(function)]
    plain = {alias.name for node in found if isinstance(node, ast.Import) for alias in node.names}
    return plain | {node.module for node in found if isinstance(node, ast.ImportFrom) and node.module}


allfives.local.start.import_all()
for game in set(GAMES.values()):
    allfives.local.start.import_game(game)
for name, module in [*sys.modules.items()]:
    if name.startswith("allfives") and module.__file__:
        for needed in imports_inside_functions(module.__file__):
            import_module(needed)
# Records come in any of these. A CSV file starts with a signature, and the names in a zip file are in cp437.
for encoding in (*lines.ENCODINGS, "utf_32_le", "utf_32_be", "utf_8_sig", "cp437", "ascii"):
    codecs.lookup(encoding)
# The standard library imports these inside functions, such as those that report an error or warn.
for needed in ("linecache", "traceback", "warnings", "_colorize"):
    import_module(needed)

NEEDED = sorted({path for module in [*sys.modules.values()] if (path := getattr(module, "__file__", None))})

import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

STANDARD = next(path for path in sys.path if path.endswith(".zip"))


def compiled(source: bytes, name: str, optimize: int) -> bytes:
    """A .pyc that is never checked against its source, which is not sent."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


# The zip is not compressed: xz does better on it as a whole.
with zipfile.ZipFile(STANDARD) as whole, zipfile.ZipFile("/out/python_stdlib.zip", "w") as trimmed:
    for path in NEEDED:
        if (name := path.removeprefix(f"{STANDARD}/")) != path:
            # Docstrings are left out, but for Pyodide's own, which it reads.
            optimize = 0 if "pyodide" in name else 2
            trimmed.writestr(zipfile.ZipInfo(f"{name}c"), compiled(whole.read(name), name, optimize))
        elif (name := path.removeprefix("/packages/")) != path:
            target = Path("/out", f"{name}c")
            target.parent.mkdir(parents=True, exist_ok=True)
            # Assertions stay, since they find a damaged game.
            target.write_bytes(compiled(Path(path).read_bytes(), name, 0))
