"""Compiling kernels: numba with our options and our cache, and two bit operations that it lacks."""

import functools
import hashlib
import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import codegen, compiler, event
from numba.extending import lower_builtin, type_callable, typeof_impl

from . import compiling, interrupts

F = TypeVar("F", bound=Callable[..., Any])

# Widens an array's entry. Inside a kernel, `int` would leave it as narrow as it was. It also hides
# the value of a constant, for which numba would compile a callee once more.
wide = cast(Callable[[Any], int], np.int64)

_njit = functools.partial(
    numba.njit,
    nogil=True,
    error_model="numpy",
    # Sums may be reordered, so that they vectorise. Counts of deals are whole numbers below 2**53,
    # so they stay exact.
    fastmath={"reassoc", "nsz", "contract"},
    no_cfunc_wrapper=True,  # nothing calls through a C pointer, so spare compiling for one
)
_COMPILED = re.compile(rb"@(kernel|inline|allocating)|compiled_to")


def _fingerprint(package: Path) -> str:
    """A hash of the sources, so that no upgrade meets the machine code of another release.

    In a checkout, where every edit would then compile everything again, it leaves out the files
    that hold no compiled function, but for `cards.py`, which gives kernels their constants.
    """
    is_installed = not (package.parent / "pyproject.toml").exists()
    digest = hashlib.sha256()
    for path in sorted(package.rglob("*.py")):
        source = path.read_bytes()
        if is_installed or _COMPILED.search(source) or path.name == "cards.py":
            digest.update(source)
    return digest.hexdigest()[:12]


FINGERPRINT = _fingerprint(Path(__file__).parents[1])


class _Kernel:
    """A compiled function, with Ctrl-C held until it returns, and a cache that is allowed to fail.

    numba calls Python from C both to return an array and, through LLVM, to compile. Ctrl-C would
    become a `SystemError` in the first, and be lost in the second.

    If a file of the cache cannot be read or written, we empty its folder for the next process, and
    this one goes on without a cache. That holds for all kernels, since they call each other.
    """

    cache_has_failed = False

    def __init__(self, function: Callable[..., Any]) -> None:
        # numba notices edits to a kernel's own file only. It names cache files after the function,
        # so a name that carries the fingerprint also retires them when another file changes.
        function.__qualname__ += f"_{FINGERPRINT}"
        self._cached = self._uncached = _njit(function)
        with suppress(RuntimeError):  # no folder for the cache is writable
            self._cached = _njit(function, cache=True)

    @property
    def dispatcher(self) -> Any:
        """What `numba.njit` made of the function."""
        return self._uncached if _Kernel.cache_has_failed else self._cached

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        with interrupts.held():
            try:
                return self.dispatcher(*arguments, **keywords)
            except (MemoryError, numba.TypingError):  # all that a kernel itself can raise
                raise
            except Exception:  # unpickling a damaged file can raise anything
                if self._cached is self._uncached:
                    raise
            _Kernel.cache_has_failed = True
            with suppress(OSError):
                for path in Path(self._cached.stats.cache_path).glob("*.nb[ic]"):
                    path.unlink()
            return self._uncached(*arguments, **keywords)


class _Announcer(event.Listener):  # type: ignore[misc]
    """Shows the notice while a kernel compiles. Loading one from the cache is no such event."""

    def __init__(self) -> None:
        self._notice = ExitStack()
        self._outermost = None  # a kernel compiles those that it calls. numba's lock guards this.

    def on_start(self, compilation: Any) -> None:
        is_ours = compilation.data["dispatcher"].py_func.__qualname__.endswith(FINGERPRINT)
        if is_ours and self._outermost is None:
            self._outermost = compilation.data
            self._notice = compiling.notice()

    def on_end(self, compilation: Any) -> None:
        if compilation.data is self._outermost:
            self._outermost = None
            self._notice.close()


event.register("numba:compile", _Announcer())
# So that one kernel can call another.
typeof_impl.register(_Kernel, lambda callee, context: typeof_impl(callee.dispatcher, context))


def kernel(function: F) -> F:
    """Compile on first call, release the GIL, and keep the machine code on disk if possible."""
    return function if numba.config.DISABLE_JIT else cast(F, _Kernel(function))


class _StepLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    """The LLVM code of a function that only ever runs as a part of a kernel.

    numba would optimise it and make machine code of it, and do so again in each caller. Leaving
    both to the kernel takes up to a third off the wait for a first answer.
    """

    def _optimize_final_module(self) -> None:
        """The kernel's own optimising is enough."""

    def _finalize_final_module(self) -> None:
        self._finalized = True
        self._get_module_for_linking()  # which keeps a copy, for the callers
        for function in self._final_module.functions:
            if not function.is_declaration:
                function.linkage = "available_externally"  # so it gets no machine code here
        super()._finalize_final_module()


class _StepCompiler(compiler.Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, _library: None, *rest: Any) -> None:
        super().__init__(typing, target, _StepLibrary(target.codegen(), "step"), *rest)


_step = functools.partial(
    _njit, forceinline=True, no_cpython_wrapper=True, pipeline_class=_StepCompiler
)


def inline(function: F) -> F:
    """Compile into the kernels that call it.

    It may not allocate, and so pays nothing to count references.
    """
    return cast(F, _step(function, _nrt=False))


def allocating(function: F) -> F:
    """Like `inline`, for a function that makes arrays.

    Working space is best made inside the kernel that uses it. The compiler then knows that it
    overlaps no other array, which makes a sweep up to a sixth quicker.
    """
    return cast(F, _step(function))


def compiled_to(emit: Callable[..., Any], signature: Any) -> Callable[[F], F]:
    """Have kernels replace a function by the LLVM code that `emit` writes.

    It is called as `emit(context, builder, *arguments)`. The function's own body runs only outside
    compiled code.
    """

    def register(function: F) -> F:
        def typing(context: Any) -> Any:
            @functools.wraps(function)  # numba reads the parameters' names
            def signature_for(*types: Any) -> Any:
                return signature if all(map(context.can_convert, types, signature.args)) else None

            return signature_for

        def lowering(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(context, builder, *arguments)

        type_callable(function)(typing)
        lower_builtin(function, *signature.args)(lowering)
        return function

    return register


_ON_64_BITS = numba.int64(numba.int64)
_NEVER_ZERO = ir.IntType(1)(1)  # a promise to LLVM


@compiled_to(lambda _, builder, bits: builder.ctpop(bits), _ON_64_BITS)
def count_bits(bits: int) -> int:
    """How many of the 64 bits are set."""
    unsigned = int(bits) % 2**64
    return unsigned.bit_count()


@compiled_to(lambda _, builder, bits: builder.cttz(bits, _NEVER_ZERO), _ON_64_BITS)
def lowest_bit(bits: int) -> int:
    """The position of the lowest set bit. There must be one."""
    lowest_alone = int(bits) & -int(bits)
    return lowest_alone.bit_length() - 1
