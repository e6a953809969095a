"""Where the trained net's file is. One net plays every set of rules."""

import os
from pathlib import Path

NETS = ("texas-42",)


def nets_folder() -> Path:
    """The shipped weights, unless ALLFIVES_WEIGHTS names a folder of others. It may have only another game's."""
    shipped = Path(__file__).parent
    named = Path(os.environ.get("ALLFIVES_WEIGHTS") or shipped)
    return shipped if any(named.glob("*.npz")) and not (named / f"{NETS[0]}.npz").exists() else named


def net_file() -> Path:
    return nets_folder() / f"{NETS[0]}.npz"
