"""Compiling kernels: numba with our caching, and two bit operations that it lacks."""

import hashlib
import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import event
from numba.core.registry import CPUDispatcher
from numba.extending import intrinsic, overload

from . import compiling, interrupts
from .kernel_cache import KernelCache

F = TypeVar("F", bound=Callable[..., Any])

# Widens an array's entry. Inside a kernel, `int` would leave it as narrow as it was.
wide = cast(Callable[[Any], int], np.int64)

# Sums may be reordered, so that they vectorise. Counts of deals are whole numbers below 2**53, so
# they stay exact.
_FAST_MATH = {"reassoc", "nsz", "contract"}
_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "fastmath": _FAST_MATH,
    "no_cfunc_wrapper": True,  # nothing calls through a C pointer, so spare compiling for one
}
_FINGERPRINT_DIGITS = 12
_COMPILED = re.compile(rb"@(kernel|inline|allocating)")
# These have no compiled function, but decide a kernel's constants, its options or its stored form.
_ALSO_IN_THE_FINGERPRINT = ("cards.py", "jit.py", "kernel_cache.py", "lanes.py")


def _fingerprint() -> str:
    """A hash of every source that can end up inside a kernel."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256()
    for path in sorted(package.rglob("*.py")):
        source = path.read_bytes()
        if _COMPILED.search(source) or path.name in _ALSO_IN_THE_FINGERPRINT:
            digest.update(source)
    return digest.hexdigest()[:_FINGERPRINT_DIGITS]


FINGERPRINT = _fingerprint()


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    """What `numba.njit` makes, with our cache, and with Ctrl-C held until a call returns.

    numba calls Python from C both to return an array and, through LLVM, to compile. Ctrl-C would
    become a `SystemError` in the first, and be lost in the second.
    """

    def enable_caching(self) -> None:
        self._cache = KernelCache(self.py_func)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        with interrupts.held():
            return super().__call__(*arguments, **keywords)


class _Announcer(event.Listener):  # type: ignore[misc]
    """Shows the notice while a kernel compiles. Loading one from the cache is no such event."""

    def __init__(self) -> None:
        self._showing = ExitStack()
        self._depth = 0  # a kernel compiles those that it calls. numba's lock guards the count.

    def on_start(self, compilation: Any) -> None:
        if isinstance(compilation.data["dispatcher"], _Kernel):
            self._depth += 1  # first, since `on_end` follows even if the notice raises
            if self._depth == 1:
                self._showing.enter_context(compiling.notice())

    def on_end(self, compilation: Any) -> None:
        if isinstance(compilation.data["dispatcher"], _Kernel):
            self._depth -= 1
            if self._depth == 0:
                self._showing.close()


event.register("numba:compile", _Announcer())


def kernel(function: F) -> F:
    """Compile on first call, release the GIL, and keep the machine code on disk if possible."""
    if numba.config.DISABLE_JIT:
        return function
    # numba notices edits to a kernel's own file only. It names cache files after the function, so a
    # name that carries the fingerprint also retires them when a callee or a constant in another
    # file changes.
    function.__qualname__ += f"_{FINGERPRINT}"
    compiled = _Kernel(function, targetoptions={"nopython": True, **_OPTIONS})
    with suppress(RuntimeError):  # no folder for the cache is writable
        compiled.enable_caching()
    return cast(F, compiled)


def inline(function: F) -> F:
    """Compile into the kernels that call it.

    It may not allocate, and so pays nothing to count references.
    """
    compiler = numba.njit(forceinline=True, no_cpython_wrapper=True, _nrt=False, **_OPTIONS)
    return cast(F, compiler(function))


def allocating(function: F) -> F:
    """Like `inline`, for a function that makes arrays.

    Working space is best made inside the kernel that uses it. The compiler then knows that it
    overlaps no other array, which makes a sweep up to a sixth quicker.
    """
    return cast(F, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[F], F]:
    """Have kernels use one LLVM instruction in place of a Python function of a 64-bit integer.

    `emit(builder, bits)` writes the instruction. The Python body runs only outside compiled code.
    """

    def generate_code(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return emit(builder, arguments[0])

    def signature_and_code(_typing_context: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), generate_code

    native = intrinsic(signature_and_code)

    def implementation_for(bits: Any) -> Any:
        """numba passes the argument's type, and compiles the function that it gets back."""
        return lambda bits: native(bits)

    def register(function: F) -> F:
        overload(function, strict=False, jit_options={"forceinline": True})(implementation_for)
        return function

    return register


def _emit_population_count(builder: Any, bits: Any) -> Any:
    """LLVM's count of set bits."""
    return builder.ctpop(bits)


def _emit_trailing_zeros(builder: Any, bits: Any) -> Any:
    """LLVM's count of the zeros below the lowest set bit, with a promise that there is one."""
    never_zero = ir.Constant(ir.IntType(1), 1)
    return builder.cttz(bits, never_zero)


@_instruction(_emit_population_count)
def count_bits(bits: int) -> int:
    """How many of the 64 bits are set."""
    unsigned = int(bits) % 2**64
    return unsigned.bit_count()


@_instruction(_emit_trailing_zeros)
def lowest_bit(bits: int) -> int:
    """The position of the lowest set bit. There must be one."""
    lowest_alone = int(bits) & -int(bits)
    return lowest_alone.bit_length() - 1
