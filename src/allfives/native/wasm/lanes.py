"""Stands in for `native.lanes`, so that a kernel's modules can be imported."""

from typing import Any

from allfives.native.wasm.compiling import compiled_only

Lanes = Any


def __getattr__(name: str) -> Any:
    """Every other name is an operation."""
    if name.startswith("_"):
        raise AttributeError(name)
    return compiled_only
