"""Stands in for `native.loader`, and calls the entries of the modules that the worker has attached."""

import json
import struct
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from allfives.core.errors import KernelError
from allfives.native.wasm.arrays import Array

_ALIGNMENT = 64

Run = Callable[[str, str, bytearray], object]
"""Takes an entry's name, its arguments as JSON strings, and the block that they point into, which it updates."""

_entries: dict[str, tuple[Run, int, dict[str, Any]]] = {}  # by name: its module's `run` and `base`, and its signature


def attach(run: Run, base: int, signatures: str) -> None:
    """`base` is the address in the module's memory to which `run` copies a block. `compiler` writes `signatures`."""
    _entries.update({name: (run, base, signature) for name, signature in json.loads(signatures).items()})


def has_numba() -> bool:
    """Its work was done when the site was built."""
    return True


class Loader:
    def __init__(self, module: str, *sources: Path) -> None:
        self._module = module

    def is_warming_up(self) -> bool:
        return False

    def prepare(self) -> None:
        kernel = self._module.rpartition(".")[0]
        if not any(name.startswith(f"{kernel}.") for name in _entries):
            raise KernelError("its part of the download has not arrived")
        import_module(self._module)

    def prepare_in_background(self) -> None:
        pass


def call(name: str, arguments: Sequence[Any]) -> Any:
    """Copies the arrays into one block and back, and passes them as numba's own calling convention does."""
    run, base, signature = _entries[name]
    block = bytearray(_ALIGNMENT)  # it starts with room for the result, and then for an exception
    numbers, placed = [base, base + 8], []
    for value, expected in zip(_flattened(arguments), signature["arguments"], strict=True):
        given = [value.kind.itemsize, len(value.shape)] if isinstance(value, Array) else None
        if given != expected:
            raise TypeError(f"{name} was compiled for an array's item size and dimensions of {expected}, not {given}")
        if isinstance(value, Array):
            block += bytes(-len(block) % _ALIGNMENT)
            placed.append((value, len(block)))
            numbers += _array_fields(value, base + len(block))
            block += value.memory
        else:
            numbers.append(int(value) if isinstance(value, bool) else value)
    # As strings, since JavaScript would round a number of more than 53 bits.
    if run(name, json.dumps([*map(str, numbers)]), block):
        raise KernelError("its compiled code failed", name)
    for value, start in placed:
        value.memory[:] = memoryview(block)[start : start + len(value.memory)]
    return struct.unpack_from(code, block)[0] if (code := signature["result"]) else None


def _flattened(values: Sequence[Any]) -> Iterator[Any]:
    for value in values:
        yield from _flattened(value) if isinstance(value, tuple) else [value]


def _array_fields(array: Array, address: int) -> list[int]:
    """Its owner and Python object, of which it has neither; its count and item size; its data, shape and strides."""
    strides = [array.kind.itemsize]
    for size in reversed(array.shape[1:]):
        strides.insert(0, strides[0] * size)
    count = len(array.memory) // array.kind.itemsize
    return [0, 0, count, array.kind.itemsize, address, *array.shape, *strides]
