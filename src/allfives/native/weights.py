"""Saving and loading a net's weights. The files are plain arrays in .npz format, so loading one runs no code."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from allfives.core.errors import AllFivesError, KernelError
from allfives.native.compiling import Array, aligned_zeros

_CANNOT_LOAD = "cannot load the CPU's weights"


def save(net: Array, path: Path) -> None:
    """`net` is an array of one record, whose fields are its layers."""
    draft = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            np.savez_compressed(file, **{layer: net[layer][0].astype(np.float16) for layer in net.dtype.names})
        draft.replace(path)
    except OSError as error:
        raise AllFivesError(f"cannot write {path}: {(error.strerror or 'it failed').lower()}") from None


@cache
def load(kind: Any, path: Path) -> Array:
    net = aligned_zeros(1, kind)
    try:
        with np.load(path, allow_pickle=False) as arrays:
            for layer in kind.names:
                net[layer][0] = arrays[layer].reshape(kind[layer].shape)
    except FileNotFoundError:
        advice = f"make it with: allfives train --net {path.stem} --out {path.parent}"
        raise KernelError(_CANNOT_LOAD, f"these rules need the net {path}, which does not exist; {advice}") from None
    except Exception as error:  # NumPy and zipfile have many ways to say that a file is damaged
        raise KernelError(_CANNOT_LOAD, str(path), str(error)) from None
    return net
