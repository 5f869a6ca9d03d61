import numpy as np
import pytest
from hypothesis import given
from numpy.testing import assert_allclose

from pokerkit_lab.game.push_fold import PushFoldTable

from ..strategies import spots


@given(spots)
def test_what_one_seat_gains_the_others_lose(spot):
    assert_allclose(PushFoldTable.read(**spot).payoffs.sum(axis=2), 0, atol=1e-10)


@pytest.mark.parametrize(
    ("stacks", "forced"),
    [
        ([10, 1], {"BB vs SB"}),
        ([0.8, 10], {"BB vs SB"}),
        ([10, 0.5], {"SB", "BB vs SB"}),
        ([10, 0.4, 10], {"SB", "BB vs SB", "SB vs BTN"}),
        ([0.9, 10, 10], {"BB vs BTN"}),
        ([10, 10, 10], set()),
    ],
)
def test_who_has_no_choice(stacks, forced):
    table = PushFoldTable.read(stacks)
    assert set(np.array(list(table.decisions))[table.forced]) == forced
