"""Texas 42 in compiled code: the rules again as bit sets, the net, the search over sampled deals, and the solver.

The players and the coach use `engine`, and training uses `learning`. This file and `nets` need no numba. The other
modules import it, so call `prepare` before importing them.
"""

import sys
from pathlib import Path
from types import ModuleType

from allfives.core import tiles
from allfives.games.texas42.rules import trumps
from allfives.native.loader import Loader, has_numba

# The order of the tiles and their ranks under each trump are compiled in as constants.
SOURCES = Path(__file__).parent, Path(tiles.__file__), Path(trumps.__file__)
_LOADERS = {part: Loader(f"{__name__}.{part}", *SOURCES) for part in ("engine", "learning")}

is_available = has_numba
is_warming_up = _LOADERS["engine"].is_warming_up
prepare_in_background = _LOADERS["engine"].prepare_in_background


def prepare(part: str = "engine") -> None:
    """Return once a module's compiled functions can be called, or raise KernelError. The first call may compile."""
    _LOADERS[part].prepare()


def load(part: str) -> ModuleType:
    """Prepare a module and return it, for callers that must not import numba at their top."""
    prepare(part)
    return sys.modules[f"{__name__}.{part}"]
