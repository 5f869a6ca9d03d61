import numba
import numpy as np
import pytest

from pokerkit_lab._core.flags import MOST_FLAGS, flags_over, pop_flag


@numba.njit
def visited(limit, values, count):
    items = []
    flags = flags_over(limit, values, count)
    while flags:
        item, flags = pop_flag(flags)
        items.append(item)
    return items


@pytest.mark.twin
@pytest.mark.parametrize("count", [0, 1, 40, MOST_FLAGS - 1, MOST_FLAGS])
@pytest.mark.parametrize("limit", [-1, 1, 3])
def test_the_flagged_items_are_those_over_the_limit_in_order(limit, count):
    values = np.random.default_rng(0).integers(4, size=MOST_FLAGS, dtype=np.uint16)
    values[-1] = 3  # its flag is the sign bit
    assert visited(limit, values, count) == np.flatnonzero(values[:count] > limit).tolist()
