import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import pushfold
from pokerkit_lab.pushfold.table import DECISIONS, LINES, PLACES, read_table
from pokerkit_lab.stakes.prizes import worth

from .. import naive

payouts = st.lists(st.integers(1, 100), min_size=1, max_size=8).map(lambda prizes: sorted(prizes, reverse=True))
stakes = st.fixed_dictionaries(
    {
        "stacks": st.lists(st.integers(1, 40), min_size=2, max_size=3),
        "blinds": st.sampled_from([(2, 4), (0, 3), (5, 5)]),
        "ante": st.integers(0, 3),
        "bb_ante": st.sampled_from([0, 4]),
        "payouts": st.none() | payouts,
        "folded": st.lists(st.integers(4, 40), max_size=3),
    }
)


@given(st.lists(st.integers(1, 1000), min_size=1, max_size=6), payouts)
def test_icm_matches_every_finishing_order(stacks, prizes):
    assert_allclose(lab.icm(stacks, payouts=prizes), naive.icm(stacks, prizes), rtol=1e-12)


def test_icm_with_ten_players_and_with_empty_stacks():
    assert_allclose(lab.icm([7] * 10, payouts=range(10, 0, -1)), 5.5)
    assert_allclose(lab.icm([0, 30, 0, 10], payouts=[50, 30, 20, 10, 5]), [15, 45, 15, 35])


def test_players_out_in_one_hand_place_by_their_stacks_before_it():
    after, prizes = np.array([[0.0, 0, 0, 100]]), np.array([50.0, 30, 20, 0])
    assert_allclose(worth(after, np.array([10.0, 30, 20, 40]), prizes), [[0, 30, 20, 50]])
    assert_allclose(worth(after, np.array([20.0, 10, 20, 50]), prizes), [[25, 0, 25, 50]])


@given(stakes)
def test_every_ending_conserves_chips_and_prizes(stake):
    table = read_table(**stake)
    assert table.chips.min() >= 0
    assert_allclose(table.chips.sum(axis=2), sum(table.stacks))
    assert_allclose(table.payoffs.sum(axis=2), 0, atol=1e-10)


@given(stakes)
def test_side_pots_match_paying_chip_by_chip(stake):
    table = read_table(**stake | {"bb_ante": 0})
    due = [*[0] * (table.players - 2), *stake["blinds"], *[0] * len(stake["folded"])]
    for line, results in zip(LINES[table.players], table.chips, strict=True):
        inside = [*line, *[0] * len(stake["folded"])]
        paid = [int(min(s, 99 if i else d + stake["ante"])) for s, i, d in zip(table.stacks, inside, due, strict=True)]
        for places, after in zip(PLACES[table.players], results, strict=True):
            shown = [places[seat] if action else None for seat, action in enumerate(inside)]
            assert_allclose(after, np.subtract(table.stacks, paid) + naive.pots(paid, shown), atol=1e-9)


def test_the_big_blind_ante_comes_after_the_blind_and_is_dead_money():
    showdown = read_table([1000, 130], (50, 100), 0, 100, None, ()).chips[-1]
    assert showdown.tolist() == [[1130, 0], [1015, 115], [900, 230]]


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
    table = read_table(stacks, (0.5, 1), 0, 0, None, ())
    assert set(np.array(list(DECISIONS[len(stacks)]))[table.forced]) == forced


def test_bubble_factors():
    stacks, prizes = [50, 30, 20], [65, 35]
    now, won, lost = (lab.icm(after, payouts=prizes)[1] for after in (stacks, [20, 60, 20], [80, 0, 20]))
    assert pushfold.bubble_factors(stacks, prizes).loc[1, 0] == pytest.approx((now - lost) / (won - now))
    assert pushfold.risk_premiums(stacks, prizes).loc[1, 0] == pytest.approx((now - lost) / (won - lost) - 0.5)
    assert pushfold.bubble_factors(stacks, None).loc[0, 2] == pytest.approx(1)
    named = pushfold.solve([30, 20], folded=[50], payouts=prizes).bubble_factors
    assert named.loc["SB", "folded 1"] == pytest.approx((now - lost) / (won - now))


@pytest.mark.parametrize(
    ("stacks", "prizes", "cause"),
    [
        ([1] * 11, [1], "1 to 10"),
        ([0, 0], [1], "all 0"),
        ([1, -1], [1], r"stacks\[1\]"),
        ([1, 2], [1, 2], "first place down"),
    ],
)
def test_bad_icm(stacks, prizes, cause):
    with pytest.raises(lab.InputError, match=cause):
        lab.icm(stacks, payouts=prizes)
