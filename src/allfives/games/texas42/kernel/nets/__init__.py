"""Where the trained net's file is. One net plays every set of rules."""

import os
from pathlib import Path

NETS = ("texas-42",)
SHIPPED_NET = Path(__file__).parent / f"{NETS[0]}.npz"


def nets_folder() -> Path:
    """The shipped weights, unless ALLFIVES_WEIGHTS names a folder of others. It may have only another game's."""
    shipped = SHIPPED_NET.parent
    named = Path(os.environ.get("ALLFIVES_WEIGHTS") or shipped)
    return shipped if any(named.glob("*.npz")) and not (named / SHIPPED_NET.name).exists() else named


def net_file() -> Path:
    return nets_folder() / SHIPPED_NET.name
