"""The decorators that compile a kernel with numba, and a few machine operations that numba lacks.

State lives in NumPy records, which numba passes by pointer, with no allocation and no reference counting.
Every integer is signed and 64-bit, because numba silently makes a float of a signed and an unsigned one.
"""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar, cast

from allfives.core.errors import KernelError

try:
    import numba
    import numpy as np
    from llvmlite import ir
    from numba.core import cgutils, compiler, compiler_lock, serialize, types
    from numba.extending import intrinsic, register_jitable
except Exception as error:  # a broken install can raise anything
    raise KernelError("numba cannot be loaded; memory may be short, or its install broken") from error

F = TypeVar("F", bound=Callable[..., Any])

Array = Any  # a NumPy array; Python passes a record to an entry as an array of one
entries: dict[tuple[str, str], Any] = {}  # numba's dispatchers, by module and name
_CACHE_LINE = 64
_RECORD_ALIGNMENT = 16


def inner(function: F) -> F:
    """Mark a function that only compiled code calls. Unlike with `njit`, a constant argument adds no new version."""
    return cast(F, register_jitable(error_model="numpy", no_cfunc_wrapper=True)(function))


def inlined(function: F) -> F:
    """Like `inner`, but the function is always inlined into its caller, and so is all that it calls."""
    return cast(F, register_jitable(error_model="numpy", no_cfunc_wrapper=True, forceinline=True)(function))


def entry(function: F) -> F:
    """Mark a compiled function that Python calls. It releases the GIL, and a `Loader` supplies its machine code."""
    dispatcher = numba.njit(error_model="numpy", nogil=True)(function)
    entries[function.__module__, function.__name__] = dispatcher
    return cast(F, dispatcher)


def dump_entries() -> bytes:
    """Serialize every entry compiled so far, as numba's own cache does. That is not used, as it checks nothing."""
    results = [(name, result._reduce()) for name, each in entries.items() for result in each.overloads.values()]
    return cast(bytes, serialize.dumps(results))


def load_entries(code: bytes) -> None:
    """Give the entries the machine code from `dump_entries`. Their modules must have been imported."""
    with compiler_lock.global_compiler_lock:
        for name, reduced in pickle.loads(code):
            dispatcher = entries[name]
            dispatcher.targetctx.refresh()
            result = compiler.CompileResult._rebuild(dispatcher.targetctx, *reduced)
            if result.signature.args not in dispatcher.overloads:
                dispatcher.add_overload(result)


def record(**fields: Any) -> np.dtype[np.void]:
    """Make a record type. Each field is given as a type, or as a type and a shape."""
    return np.dtype([(name, *kind) if isinstance(kind, tuple) else (name, kind) for name, kind in fields.items()], True)


def aligned_zeros(number: int, kind: np.dtype[np.void]) -> Array:
    """Records of zeros, aligned to the processor's cache lines so that no vector load straddles two."""
    memory = np.zeros(number * kind.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + number * kind.itemsize].view(kind)


# Marks a function that takes numba types, and returns a signature and a function that emits LLVM code.
machine_operation = cast(Callable[[Callable[..., Any]], Callable[..., Any]], intrinsic)


@machine_operation
def count_bits(_typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@machine_operation
def lowest_bit(_typing: Any, bits: Any) -> Any:
    """The index of the lowest bit that is set."""
    return types.int64(types.int64), lambda _, builder, __, args: builder.cttz(args[0], ir.IntType(1)(0))


@machine_operation
def new_record(_typing: Any, kind: Any) -> Any:
    """A record of zeros that lasts until its caller returns.

    Never use `np.zeros(1, kind)[0]`: a record does not keep its array alive, so numba frees that at once.
    """

    def emit(context: Any, builder: Any, *_: Any) -> Any:
        memory = cgutils.alloca_once(builder, context.get_data_type(kind.dtype))
        memory.align = _RECORD_ALIGNMENT
        cgutils.memset(builder, memory, context.get_constant(types.intp, kind.dtype.size), 0)
        return memory

    return kind.dtype(kind), emit


@machine_operation
def copy(_typing: Any, target: Any, source: Any) -> Any:
    """Copy one record over another of its type."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, args[0], args[1], context.get_constant(types.intp, target.size), 1)

    return (types.none(target, source), emit) if target == source else None
