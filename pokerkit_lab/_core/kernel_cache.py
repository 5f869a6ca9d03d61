"""numba's cache of machine code, made to survive damaged files and a full disk.

numba keeps an index (.nbi) for each kernel, and a data file (.nbc) for each of its signatures.
Both are pickles, which it trusts. Here a file that cannot be read is a miss, so the kernel is
compiled, and the file is replaced.
"""

import pickle
import zlib
from contextlib import suppress
from typing import Any

from numba.core import caching, serialize


class _WithChecksum(caching.CompileResultCacheImpl):  # type: ignore[misc]
    """What goes in a data file. Damaged machine code may still unpickle, and would crash LLVM."""

    def reduce(self, compiled: Any) -> tuple[int, bytes]:
        pickled = serialize.dumps(super().reduce(compiled))
        return zlib.crc32(pickled), pickled

    def rebuild(self, target_context: Any, stored: tuple[int, bytes]) -> Any:
        checksum, pickled = stored
        if zlib.crc32(pickled) != checksum:
            raise pickle.UnpicklingError("the checksum is wrong")
        return super().rebuild(target_context, pickle.loads(pickled))


class KernelCache(caching.FunctionCache):  # type: ignore[misc]
    """One kernel's files. Making it raises `RuntimeError` if no folder for them is writable."""

    _impl_class = _WithChecksum

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        """The compiled kernel, or None."""
        try:
            return super().load_overload(signature, target_context)
        except Exception:  # unpickling garbage can raise anything
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        """Keep the compiled kernel, if the disk will take it."""
        with suppress(OSError):
            try:
                super().save_overload(signature, compiled)
            except Exception:  # saving starts by reading the index, which may be damaged
                self.flush()  # writes an empty one
                super().save_overload(signature, compiled)
