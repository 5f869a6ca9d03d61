"""Counters by which kernels on several threads share out work that comes too fast for a pool.

Each operation is one atomic instruction. A thread that sees a change to a counter also sees all
that the thread which changed it had written before.
"""

import threading
from typing import Any

import numba

from .arrays import Ints
from .jit import compiled_to

_COUNTERS = numba.int64[::1]
_ORDERING = "seq_cst"
_LOCK = threading.Lock()  # for when nothing is compiled


def _address(context: Any, builder: Any, counters: Any, place: Any) -> Any:
    return builder.gep(context.make_array(_COUNTERS)(context, builder, counters).data, [place])


def _emit_read(context: Any, builder: Any, counters: Any, place: Any) -> Any:
    return builder.load_atomic(_address(context, builder, counters, place), _ORDERING, align=8)


def _emit_add(context: Any, builder: Any, counters: Any, place: Any, amount: Any) -> Any:
    return builder.atomic_rmw("add", _address(context, builder, counters, place), amount, _ORDERING)


def _emit_claim(context: Any, builder: Any, counters: Any, place: Any, number: Any) -> Any:
    following = builder.add(number, number.type(1))
    swap = builder.cmpxchg(
        _address(context, builder, counters, place), number, following, _ORDERING
    )
    return builder.extract_value(swap, 1)


@compiled_to(_emit_read, numba.int64(_COUNTERS, numba.int64))
def read(counters: Ints, place: int) -> int:
    """A counter as it is now. The compiler would move a plain read out of a loop."""
    return int(counters[place])


@compiled_to(_emit_add, numba.int64(_COUNTERS, numba.int64, numba.int64))
def add(counters: Ints, place: int, amount: int) -> int:
    """Add to a counter, and give what it was before."""
    with _LOCK:
        counters[place] += amount
        return int(counters[place] - amount)


@compiled_to(_emit_claim, numba.boolean(_COUNTERS, numba.int64, numba.int64))
def claim(counters: Ints, place: int, number: int) -> bool:
    """Add 1 to a counter if it is still at this number, and say whether it was."""
    with _LOCK:
        is_ours = bool(counters[place] == number)
        counters[place] += is_ours
        return is_ours
