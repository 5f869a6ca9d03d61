"""Picking out a few of up to 64 items, without a branch for each.

Where few items need more work, and they come irregularly, the processor guesses a branch wrongly
for each of them. So one loop with no branch sets a bit for each such item, and a second visits the
set bits:

    flags = flags_over(limit, values, count)
    while flags:
        item, flags = pop_flag(flags)
"""

import numpy as np

from .arrays import Ints
from .jit import inline, lowest_bit, wide

MOST_FLAGS = 64

# [count]: that many of the lowest bits
_FIRST = np.array([2**count - 1 for count in range(MOST_FLAGS + 1)], np.uint64).view(np.int64)


@inline
def flag_if(condition: bool, item: int) -> int:
    """The item's bit, or 0."""
    return wide(condition) << wide(item)


@inline
def flags_over(limit: int, values: Ints, count: int) -> int:
    """A bit for each of the first `count` values that is over the limit.

    There must be `MOST_FLAGS` values. A loop of a fixed length is vectorised far better.
    """
    flags = 0
    for item in range(MOST_FLAGS):
        flags |= flag_if(values[item] > limit, item)
    return wide(flags & _FIRST[count])


@inline
def pop_flag(flags: int) -> tuple[int, int]:
    """The first item that is flagged, and the flags of the rest. There must be one."""
    one_less = np.uint64(wide(flags)) - np.uint64(1)  # unsigned, as the last flag is the sign bit
    return lowest_bit(flags), flags & wide(one_less)
