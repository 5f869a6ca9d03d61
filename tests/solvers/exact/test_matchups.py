"""Sums over the table as it is stored, against the same sums over the table spelt out."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pokerkit_lab.solvers.exact import matchups

from ...pushfold.judge import cube


@pytest.mark.parametrize("hands", [pytest.param(6, marks=pytest.mark.twin), 169])
def test_sums_over_ranges(hands):
    rng = np.random.default_rng(0)
    ranges = rng.random((3, hands)) * (rng.random((3, hands)) < 0.7)
    expected = np.zeros((3, 3, hands, 13))
    for first in range(hands):
        by_second = np.tensordot(ranges, cube()[first, :hands, :hands], axes=1)
        expected += ranges[:, first, None, None, None] * by_second
    assert_allclose(matchups.sum_over_ranges(ranges), expected, rtol=1e-13)


@pytest.mark.twin
@pytest.mark.parametrize("first", [0, 77, 168])
def test_single_hands(first):
    seconds = np.array([168, 77, 0, 5])
    assert_array_equal(matchups.counts_of(first, seconds), cube()[first, seconds])
