"""Compiling kernels: numba with our caching, and two bit operations that it lacks."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, overload

F = TypeVar("F", bound=Callable[..., Any])

# Widens an array's entry. Inside a kernel, `int` would leave it as narrow as it was.
wide = cast(Callable[[Any], int], np.int64)

# Sums may be reordered, so that they vectorise. Counts of deals are whole numbers below 2**53, so they stay exact.
_OPTIONS = {"nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "nsz", "contract"}}


def _fingerprint() -> str:
    """A hash of every source that can end up inside a kernel."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        source = path.read_bytes()
        if b"@kernel" in source or b"@inline" in source or path.name == "cards.py":
            digest.update(source)
    return digest.hexdigest()[:12]


FINGERPRINT = _fingerprint()


def kernel(function: F) -> F:
    """Compile on first call, release the GIL, and keep the machine code on disk if some folder is writable."""
    # numba notices edits to a kernel's own file only. It names cache files after the function, so a name that
    # carries the fingerprint also retires them when a callee or a constant in another file changes.
    function.__qualname__ += f"_{FINGERPRINT}"
    try:
        return cast(F, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(F, numba.njit(**_OPTIONS)(function))


def inline(function: F) -> F:
    """Compile into the kernels that call it. It may not allocate, and so pays nothing to count references."""
    return cast(F, numba.njit(forceinline=True, no_cpython_wrapper=True, _nrt=False, **_OPTIONS)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[F], F]:
    """Have kernels use one LLVM instruction in place of a Python function of a 64-bit integer."""

    def lowering(_typing: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, builder, _signature, args: emit(builder, args[0])

    native = intrinsic(lowering)

    def register(function: F) -> F:
        overload(function, strict=False, jit_options={"forceinline": True})(lambda bits: lambda bits: native(bits))
        return function

    return register


@_instruction(lambda builder, bits: builder.ctpop(bits))
def count_bits(bits: int) -> int:
    """How many bits are set."""
    return (int(bits) % 2**64).bit_count()


@_instruction(lambda builder, bits: builder.cttz(bits, ir.Constant(ir.IntType(1), 1)))
def lowest_bit(bits: int) -> int:
    """The position of the lowest set bit. There must be one."""
    return (int(bits) & -int(bits)).bit_length() - 1
