import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab.pushfold import plausible_field


@given(st.integers(1, 500), st.lists(st.integers(1, 50), max_size=9), st.floats(0, 3))
def test_with_the_known_stacks_it_has_every_player_and_every_chip(others, known, spread):
    field = plausible_field(others + len(known), 1000, known=known, spread=spread)
    assert len(field) == others
    assert field.min() > 0
    assert field.sum() + sum(known) == pytest.approx(1000)


def test_the_spread_is_that_of_the_logarithms():
    assert plausible_field(4, 100, spread=0).tolist() == [25] * 4
    field = plausible_field(10_000, 1e6)
    assert np.log(field).std() == pytest.approx(0.7, abs=1e-3)
    assert np.mean(abs(np.log2(field / np.median(field))) < 1) == pytest.approx(2 / 3, abs=0.02)


def test_a_final_table_has_no_field():
    assert plausible_field(2, 0.3, known=[0.1, 0.2]).tolist() == []


@pytest.mark.parametrize(
    ("players", "chips", "cause"),
    [
        (2, 100, "3 players are known already"),
        (3, 100, "add up to 60, but chips_in_play is 100"),
        (9, 60, "leaves none"),
        (9, 25, "leaves none"),
    ],
)
def test_totals_that_contradict_the_known_stacks(players, chips, cause):
    with pytest.raises(lab.InputError, match=cause):
        plausible_field(players, chips, known=[10, 20, 30])
