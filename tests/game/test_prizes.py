import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import pushfold

from .. import naive
from ..strategies import payouts


@given(st.lists(st.integers(1, 1000), min_size=1, max_size=6), payouts)
def test_icm_matches_every_finishing_order(stacks, prizes):
    assert_allclose(lab.icm(stacks, payouts=prizes), naive.icm(stacks, prizes), rtol=1e-12)


def test_icm_with_ten_players_and_with_empty_stacks():
    assert_allclose(lab.icm([7] * 10, payouts=range(10, 0, -1)), 5.5)
    assert_allclose(lab.icm([0, 30, 0, 10], payouts=[50, 30, 20, 10, 5]), [15, 45, 15, 35])


def test_bubble_factors():
    stacks, prizes = [50, 30, 20], [65, 35]
    now, won, lost = (
        lab.icm(after, payouts=prizes)[1] for after in (stacks, [20, 60, 20], [80, 0, 20])
    )
    assert pushfold.bubble_factors(stacks, prizes).loc[1, 0] == pytest.approx(
        (now - lost) / (won - now)
    )
    assert pushfold.risk_premiums(stacks, prizes).loc[1, 0] == pytest.approx(
        (now - lost) / (won - lost) - 0.5
    )
    assert pushfold.bubble_factors(stacks, None).loc[0, 2] == pytest.approx(1)
    named = pushfold.solve([30, 20], folded=[50], payouts=prizes).bubble_factors
    assert named.loc["SB", "folded 1"] == pytest.approx((now - lost) / (won - now))


@pytest.mark.parametrize(
    ("stacks", "prizes", "cause"),
    [
        ([1] * 10 + [1e-200], [1], "times another"),
        ([0, 0], [1], "all 0"),
        ([1, -1], [1], r"stacks\[1\]"),
        ([1, 2], [1, 2], "first place down"),
    ],
)
def test_bad_icm(stacks, prizes, cause):
    with pytest.raises(lab.InputError, match=cause):
        lab.icm(stacks, payouts=prizes)
