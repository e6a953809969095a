"""The little of NumPy that a kernel's Python uses: arrays and records laid out in bytes as NumPy would lay them out.

It does no arithmetic, which belongs in compiled code. NumPy itself would nearly double the site's download.
"""

import ast
import builtins
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

Shape = tuple[int, ...]


class Kind(NamedTuple):
    """A type of number."""

    itemsize: int
    alignment: int
    code: str  # for `struct`


class Field(NamedTuple):
    kind: "Kind | Record"
    shape: Shape
    offset: int


bool_, int8, uint8, int16, int32, int64, float16, float32, float64 = (
    Kind(struct.calcsize(code), struct.calcsize(code), code) for code in "?bBhiqefd"
)


class Record:
    """A record type whose fields are aligned as C aligns them."""

    code = ""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields, end = {}, 0
        for name, given in fields.items():
            kind, shape = given if type(given) is tuple else (given, ())
            start = end + -end % kind.alignment
            self._fields[name] = Field(kind, _as_shape(shape), start)
            end = start + kind.itemsize * prod(_as_shape(shape))
        self.names = tuple(fields)
        self.alignment: int = max(field.kind.alignment for field in self._fields.values())
        self.itemsize = end + -end % self.alignment

    def __getitem__(self, name: str) -> Field:
        return self._fields[name]


class Array:
    """A contiguous array. Indexing gives a number, or a view of the same bytes."""

    def __init__(self, memory: memoryview, kind: Any, shape: Shape) -> None:
        self.memory, self.kind, self.shape = memory, kind, shape

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, key: int | str | slice) -> Any:
        part = self._view(key)
        return part._numbers()[0] if part.kind.code and not part.shape else part

    def __setitem__(self, key: int | str | slice, value: Any) -> None:
        self._view(key)._fill(value._numbers() if isinstance(value, Array) else value)

    def tolist(self) -> list[Any]:
        return list(self._numbers()) if len(self.shape) == 1 else [self[at].tolist() for at in range(len(self))]

    def reshape(self, shape: Shape) -> "Array":
        if prod(shape) != prod(self.shape):
            raise ValueError(f"cannot reshape an array of shape {self.shape} into {shape}")
        return Array(self.memory, self.kind, shape)

    def round(self, digits: int) -> "Array":
        """As NumPy rounds, which differs from Python in the last bit."""
        return array([builtins.round(each * 10.0**digits) / 10.0**digits for each in self._numbers()], self.kind)

    def _view(self, key: int | str | slice) -> "Array":
        if isinstance(key, str):
            if prod(self.shape) != 1:
                raise NotImplementedError("a field of several records is not contiguous")
            kind, shape, start = self.kind[key]
            shape = self.shape + shape
        else:
            kind, shape, rows = self.kind, self.shape[1:], range(len(self))[key]
            start = (rows if isinstance(rows, int) else rows.start) * prod(shape) * kind.itemsize
            if isinstance(rows, range):
                if rows.step != 1:
                    raise NotImplementedError("a slice with a step is not contiguous")
                shape = len(rows), *shape
        return Array(self.memory[start : start + prod(shape) * kind.itemsize], kind, shape)

    def _numbers(self) -> tuple[Any, ...]:
        return struct.unpack(f"{prod(self.shape)}{self.kind.code}", self.memory)

    def _fill(self, values: Any) -> None:
        count = prod(self.shape)
        numbers = values if isinstance(values, list | tuple) else [values] * count
        struct.pack_into(f"{count}{self.kind.code}", self.memory, 0, *numbers)


def zeros(shape: int | Shape, kind: Any = float64) -> Array:
    return Array(memoryview(bytearray(prod(_as_shape(shape)) * kind.itemsize)), kind, _as_shape(shape))


def array(values: list[Any], kind: Kind | None = None) -> Array:
    shape = [len(values)]
    while values and isinstance(values[0], list | tuple):
        shape.append(len(values[0]))
        values = [each for row in values for each in row]
    made = zeros(tuple(shape), kind or (int64 if values and all(isinstance(each, int) for each in values) else float64))
    made._fill(values)
    return made


@contextmanager
def load(path: Path, allow_pickle: bool) -> Iterator[dict[str, Array]]:
    """Reads an .npz file of half-precision arrays, by name."""
    with zipfile.ZipFile(path) as archive:
        yield {name.removesuffix(".npy"): _read_npy(archive.read(name)) for name in archive.namelist()}


def _read_npy(contents: bytes) -> Array:
    start = contents.index(b"{")
    end = contents.index(b"\n", start) + 1
    header = ast.literal_eval(contents[start:end].decode())
    if header["descr"] != "<f2" or header["fortran_order"]:
        raise NotImplementedError(f"an array like {header} cannot be read")
    return Array(memoryview(contents)[end:], float16, header["shape"])


def _as_shape(shape: int | Shape) -> Shape:
    return (shape,) if isinstance(shape, int) else shape
