"""Compiled lanes, against the same functions on numpy arrays."""

import numba
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pokerkit_lab._core.lanes import (
    FRACTION,
    SHORT_FLOAT,
    aligned_zeros,
    as_floats,
    as_stored,
    filled,
    if_above,
    load,
    store,
    store_rounded,
    transpose,
    width,
)

FLOATS = [np.float64, np.float32]


def squares(dtype, rows):
    """A table that is not aligned."""
    lanes = width(np.empty(0, dtype))
    return (np.arange(1 + rows * lanes, dtype=dtype) ** 2)[1:].reshape(rows, lanes)


@pytest.mark.twin
@pytest.mark.parametrize("dtype", FLOATS)
def test_lanes_do_what_rows_of_an_array_do(dtype):
    @numba.njit
    def combine(table):
        sums = filled(table, 3.0) * load(table, 0) - load(table, 1) + load(table, 3)
        halves = load(table, 1) / filled(table, 2.0)
        store(table, 2, if_above(load(table, 0), filled(table, 9.0), sums, halves))

    table = squares(dtype, 4)
    expected = table.copy()
    expected[2] = np.where(table[0] > 9, 3 * table[0] - table[1] + table[3], table[1] / 2)
    combine(table)
    assert_array_equal(table, expected)


@pytest.mark.twin
@pytest.mark.parametrize("dtype", FLOATS)
def test_a_square_is_transposed_and_the_rest_is_left(dtype):
    table = squares(dtype, 20)
    square = slice(3, 3 + width(table))
    expected = table.copy()
    expected[square] = table[square].T
    numba.njit(lambda table: transpose(table, 3))(table)
    assert_array_equal(table, expected)


@pytest.mark.parametrize(("dtype", "last_place"), [(FRACTION, 1 / 60_000), (SHORT_FLOAT, 2**-8)])
def test_rounding_that_varies_leaves_no_bias_in_a_short_table(dtype, last_place):
    @numba.njit
    def store_and_load(numbers, short, rounding, out):
        store_rounded(short, 0, load(numbers, 0), rounding)
        store(out, 0, load(short, 0))

    numbers = np.random.default_rng(0).uniform(0.5, 1, (1, 16)).astype(np.float32)
    numbers[0, :2] = 0.5, 1
    short = np.zeros((1, 16), dtype)
    loaded = np.zeros((64, 1, 16), np.float32)
    for rounding, out in zip(np.arange(1, 128, 2) / 128, loaded, strict=True):
        store_and_load(numbers, short, rounding, out)
        assert_array_equal(short, as_stored(numbers, dtype, rounding))
        assert_array_equal(out, as_floats(short))
    assert last_place / 2 < abs(loaded - numbers).max() < last_place
    assert_allclose(loaded.mean(axis=0, dtype=float), numbers, atol=last_place / 50, rtol=0)


@pytest.mark.parametrize("dtype", [*FLOATS, FRACTION])
def test_a_new_table_starts_on_a_line_of_the_cache(dtype):
    tables = [aligned_zeros((rows, 16), dtype) for rows in range(1, 9)]
    assert {table.ctypes.data % 64 for table in tables} == {0}
