"""Where the trained net's file is. One net plays every set of rules."""

import os
from pathlib import Path

NETS = ("texas-42",)


def nets_folder() -> Path:
    """The folder that ALLFIVES_WEIGHTS names, if it has a net for 42, and otherwise the shipped one."""
    named = os.environ.get("ALLFIVES_WEIGHTS")
    return Path(named) if named and Path(named, f"{NETS[0]}.npz").exists() else Path(__file__).parent


def net_file() -> Path:
    return nets_folder() / f"{NETS[0]}.npz"
