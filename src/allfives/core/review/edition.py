"""The name of all that a review depends on beside its game, so that a stored one is known to be out of date."""

import hashlib
from functools import cache
from pathlib import Path

_CORE = Path(__file__).parents[1]
_SHARED_CODE = ("review/*.py*", "speech.py*")


@cache
def edition_of(game: Path, code: tuple[str, ...], nets: tuple[Path, ...]) -> str:
    """A hash of a coach's code and its nets, so that nobody has to remember to change a number.

    `code` has patterns within the game's folder. They must match .pyc files too, as the static site has only those.
    """
    digest = hashlib.sha256()
    # A missing net is reported by the kernel, with a clearer message than this could give.
    for file in filter(Path.is_file, [*_files(_CORE, _SHARED_CODE), *_files(game, code), *nets]):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _files(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return sorted(file for pattern in patterns for file in folder.glob(pattern) if file.parent.name != "__pycache__")
