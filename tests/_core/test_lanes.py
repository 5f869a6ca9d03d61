import numba
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from pokerkit_lab._core.lanes import LANES, lanes, load, store


@pytest.mark.twin
def test_lanes_do_what_rows_of_an_array_do():
    @numba.njit
    def combine(table):
        store(
            table, 2, lanes(1.0, 2.0, 3.0, 4.0) * load(table, 0) - load(table, 1) + load(table, 3)
        )

    table = np.arange(1 + 4.0 * LANES)[1:].reshape(4, LANES) ** 2
    unaligned = np.empty(1 + table.size)[1:].reshape(table.shape)
    unaligned[:] = table
    combine(unaligned)
    table[2] = [1, 2, 3, 4] * table[0] - table[1] + table[3]
    assert_array_equal(unaligned, table)
